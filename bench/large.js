import { existsSync } from "node:fs";
import { join } from "node:path";
import { history, parserInputs, tree } from "./inputs.js";
import { outputSize, peakMemory, printTable, race } from "./measure.js";

const runs = 5;
const shell = (script) => ["sh", "-c", script];

function commits(folder, count) {
  const path = join(folder, `log-${count}`);
  return existsSync(path) ? path : history(path, count);
}

export function log({ folder, wrap, jc }) {
  const calls = {
    json: [wrap, "git", "--", "log"],
    ...Object.fromEntries(
      ["ndjson", "yaml", "table", "text"].map((format) => [format, [wrap, "-o", format, "git", "--", "log"]]),
    ),
    "json, `--fields hash,subject`": [wrap, "--fields", "hash,subject", "git", "--", "log"],
    "json, first 20 records": [wrap, "--limit", "20", "git", "--", "log"],
  };
  const cwd = commits(folder, 100_000);
  const [bare, theirs, ...ours] = race([["git", "log"], [jc, "git", "log"], ...Object.values(calls)], { runs, cwd });
  const text = outputSize(["git", "log"], { cwd });
  const rows = Object.entries(calls).map(([name, call], at) => [
    name,
    ours[at],
    theirs / ours[at],
    ours[at] / bare,
    outputSize(call, { cwd }) / text,
  ]);
  const header = ["Output", "ms", "Times faster than jc", "Time against git", "Size against git's text"];
  printTable("`git log` of 100,000 commits", header, [["bare git", bare], ["jc", theirs], ...rows]);
}

export async function memory({ folder, wrap }) {
  const rows = [];
  for (const count of [100_000, 1_000_000]) {
    const cwd = commits(folder, count);
    const call = [wrap, "git", "--", "log"];
    const [time] = race([call], { runs: 1, cwd });
    rows.push([
      count.toLocaleString("en"),
      time,
      await peakMemory(call, { cwd }),
      await peakMemory(call, { cwd, slow: true }),
    ]);
  }
  printTable("Memory of `git log`", ["Commits", "ms", "Peak, MB", "With a slow reader, MB"], rows);
}

export async function trees({ folder, wrap, jc }) {
  const [tenth, whole] = [10_000, 100_000].map((files) => tree(join(folder, `tree-${files}`), files));
  const rows = [];
  for (const [line, jcParser, field] of [
    ["ls -lR tree", "--ls", "name"],
    ["find tree", undefined, "path"],
    ["du -a tree", "--du", "path"],
    ["grep -r parser tree", undefined, "text"],
    ["tar -tvf tree.tar", undefined, "path"],
    ["git diff 4b825dc642cb6eb9a060e54bf8d69288fbee4904 HEAD", undefined, "path"],
    ["git archive HEAD"],
  ]) {
    const [tool, ...args] = line.split(" ");
    const call = (...options) => [wrap, ...options, tool, "--", ...args];
    const peer = jcParser ? [shell(`${line} | ${jc} ${jcParser}`)] : [];
    // GNU grep and tar do less when they see that they write to /dev/null.
    const [bare, ours, theirs] = race([shell(`${line} | cat`), call(), ...peer], { runs, cwd: whole });
    const [smaller] = race([call()], { runs, cwd: tenth });
    const sizeOf = (command) => outputSize(command, { cwd: whole }) / outputSize([tool, ...args], { cwd: whole });
    const peak = await peakMemory(call(), { cwd: whole });
    const name = `\`${line.replace(/ \w{40}/, " EMPTY")}\``;
    rows.push([
      name,
      bare,
      ours,
      theirs && theirs / ours,
      smaller,
      peak,
      sizeOf(call()),
      field && sizeOf(call("--fields", field)),
    ]);
  }
  const header = [
    "Call",
    "Bare, ms",
    "Wrapped, ms",
    "Times faster than jc",
    "At a tenth, ms",
    "Peak, MB",
    "Size against text",
    "With one field",
  ];
  printTable("A tree of 100,000 files", header, rows);
}

export async function parsers({ folder, wrap, jc }) {
  const [tenth, whole] = [50_000, 500_000].map((records) => parserInputs(join(folder, `parsers-${records}`), records));
  const call = ({ manifest, file }) => [wrap, "--manifest", manifest, "cat", "--", file];
  const rows = [];
  for (const [at, input] of whole.entries()) {
    const peer = input.jc ? [shell(`${jc} ${input.jc} <${input.file}`)] : [];
    const [smaller, ours, theirs] = race([call(tenth[at]), call(input), ...peer], { runs: 3 });
    rows.push([`\`${input.type}\``, ours, theirs && theirs / ours, smaller, await peakMemory(call(input), {})]);
  }
  printTable(
    "Parsers, on 500,000 records",
    ["Parser", "ms", "Times faster than jc", "At a tenth, ms", "Peak, MB"],
    rows,
  );
}
