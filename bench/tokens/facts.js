import { readFileSync } from "node:fs";
import { execaSync } from "execa";

const ADVICE = /^\s*(hint:|\(use |\(fix |\(all conflicts|Try |Use '|Please |'git <command>|If you are sure)/;
const TIME =
  /(?:[A-Z][a-z]{2} )?[A-Z][a-z]{2} +\d+ +(?:[\d:]{5,8}(?: \d{4})?(?: [-+]\d{4})?|\d{4})|\d{4}-\d\d-\d\d(?: [\d:.]+(?: [-+]\d{4})?)?/g;
const ROUNDED_SIZE = /\b\d+(?:\.\d)?[KMGT]i?\b/g;
const WORD = /[\p{L}\d_]+/gu;

const programs = new Map();

/** The bytes of a tool's program, in which all its headings and fixed phrases stand. */
function programOf(tool) {
  if (!programs.has(tool)) {
    const path = execaSync("sh", ["-c", `command -v ${tool}`], { reject: false }).stdout;
    programs.set(tool, path.startsWith("/") ? readFileSync(path, "latin1").toLowerCase() : "");
  }
  return programs.get(tool);
}

/**
 * The names and numbers in a bare output that the wrapped one lacks. Left aside are advice, the tool's own fixed words,
 * and times and rounded sizes where the wrapped output has exact ones. What is left needs a reader's judgement.
 */
export function missingFacts(line, bare, wrapped) {
  let text = bare
    .split("\n")
    .filter((each) => !ADVICE.test(each))
    .join("\n");
  if (/\d{4}-\d\d-\d\dT/.test(wrapped)) text = text.replace(TIME, "");
  if (wrapped.includes("_bytes")) text = text.replace(ROUNDED_SIZE, "");
  const shown = wrapped.toLowerCase();
  const tool = /(?:^|&& )(?!cd )(\w+)/.exec(line)[1];
  const isFixedWord = (word) => /^\D+$/.test(word) && programOf(tool).includes(word);
  return [...new Set(text.toLowerCase().match(WORD))].filter((word) => !shown.includes(word) && !isFixedWord(word));
}
