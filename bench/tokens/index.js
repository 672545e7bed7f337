// What a model reads for ordinary command lines: bare, and behind shims as JSON and as a table.
// ONLY picks lines by a pattern, and SHOW=1 prints what each gave.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { median, printTable } from "../measure.js";
import { missingFacts } from "./facts.js";
import { makeFixture } from "./fixture.js";

const { ONLY = "", SHOW } = process.env;
const SETS = ["lines.txt"];
const FORMATS = ["json", "table"];
const FIXED_DATES = { GIT_AUTHOR_DATE: "2027-01-01T12:00:00Z", GIT_COMMITTER_DATE: "2027-01-01T12:00:00Z" };

export function tokens({ folder, wrap }) {
  Object.assign(process.env, FIXED_DATES, { npm_config_update_notifier: "false" });
  mkdirSync(join(folder, "fixture"));
  makeFixture(join(folder, "fixture"));
  execaSync(wrap, ["shim", "install", "--dir", join(folder, "shims")]);
  for (const set of SETS)
    report(
      set,
      linesOf(set).map((line) => measure(line, folder)),
    );
}

const linesOf = (set) =>
  readFileSync(join(import.meta.dirname, set), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#") && new RegExp(ONLY).test(line));

/** Types one line three times, each time in a fresh copy of the fixture at the same path. */
function measure(entry, folder) {
  const [line, preparation = ":"] = entry.split(" ## ").reverse();
  const shimmed = { PATH: `${join(folder, "shims")}:${process.env.PATH}` };
  const type = (env) => {
    const reset = `rm -rf work; cp -a fixture work; cd work/repo; git status >/dev/null; ${preparation}`;
    execaSync("bash", ["-c", reset], { cwd: folder, reject: false });
    const options = { cwd: join(folder, "work/repo"), env, stdin: "ignore", all: true, reject: false };
    return execaSync("bash", ["-c", line], options).all;
  };
  const texts = { bare: type({}), json: type(shimmed), table: type({ ...shimmed, CLISPEC_WRAP_OUTPUT: "table" }) };
  if (SHOW) console.log(`\n$ ${entry}\n${Object.values(texts).join("\n--\n")}`);
  const counts = Object.entries(texts).map(([name, text]) => [name, countTokens(text)]);
  const isCut = /"truncated":true/.test(texts.json);
  return { entry, isCut, ...Object.fromEntries(counts), missing: missingFacts(line, texts.bare, texts.json) };
}

function report(set, measured) {
  const results = measured.filter(({ isCut }) => !isCut);
  const total = (name) => results.reduce((sum, result) => sum + result[name], 0);
  // Where the bare tool is silent, every token of ours counts as that many times more.
  const ratio = (result, name) => Math.max(1, result[name]) / Math.max(1, result.bare);
  const isOver = (result, name) => result[name] > 3 * result.bare + 40;
  printTable(
    `${set}: ${results.length} lines with complete output, ${total("bare")} tokens bare`,
    ["Format", "Total against bare", "Median line", "Lines over 3x plus 40"],
    FORMATS.map((name) => [
      name,
      total(name) / total("bare"),
      median(results.map((result) => ratio(result, name))),
      `${results.filter((result) => isOver(result, name)).length}`,
    ]),
  );
  const row = ({ entry, bare, json, table }) => [`\`${entry}\``, `${bare}`, `${json}`, `${table}`];
  const dearest = results.toSorted((a, b) => b.json - b.bare - (a.json - a.bare));
  const listed = dearest.filter((result, at) => at < 10 || FORMATS.some((name) => isOver(result, name)));
  printTable("The dearest lines", ["Line", "Bare", "JSON", "Table"], listed.map(row));
  const lacking = results.filter(({ missing }) => missing.length > 0);
  const words = ({ entry, missing }) => [`\`${entry}\``, missing.slice(0, 12).join(" ")];
  printTable("Words of the bare text that the JSON lacks", ["Line", "Words"], lacking.map(words));
}
