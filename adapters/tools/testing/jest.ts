import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Excerpt, indentOf } from "./excerpt.js";
import { readError } from "./javascript-stack.js";
import { adapterFor, type LogReader, numberBefore, type Status } from "./report.js";

const FILE = /^ ?(PASS|FAIL) +(?:\.\/)?(.+?)(?: \([\d.]+ m?s.*\))?$/;
const HEADING = /^ {2}● (.+)$/;
const RESULT = /^ +([✓✕○✎]) (?:(?<=[○✎] )(?:skipped|todo) )?(.*?)(?: \(\d+ m?s\))?$/;
const TOTALS = /^Tests: +(?:\d+ \w+, )*\d+ total$/;
const CLOSING = /^(?:Test Suites:|Snapshots: +(?:\d+ passed, )?\d+ total|Time: |Ran all test suites)/;
const NOT_LOADED = "Test suite failed to run";
const STATUSES: Record<string, Status> = { "✓": "passed", "✕": "failed", "○": "skipped", "✎": "skipped" };

/** Reads the report of Jest's default reporter. */
export const read: LogReader = (report) => {
  let file: { path: string; hasFailed: boolean } | undefined;
  let failure: { name: string; lines: Excerpt } | undefined;
  /** Under a file's name, the verbose report has a tree: these are the `describe` blocks above the current line. */
  let suites: string[] | undefined;
  /** After many files Jest prints all failures a second time. */
  let isRepeating = false;

  function closeFailure() {
    if (!failure || !file) return;
    const isFile = failure.name === NOT_LOADED;
    const error = readError(failure.lines.take(), file.path);
    report.add({ name: isFile ? file.path : failure.name, status: isFile ? "error" : "failed", ...error });
    failure = undefined;
  }

  function readTree(line: string, above: string[]) {
    above.length = Math.min(above.length, indentOf(line) / 2 - 1);
    const [, mark, title] = RESULT.exec(line) ?? [];
    if (!mark) above.push(line.trim());
    else report.progress({ name: [...above, title].join(" › "), status: STATUSES[mark] as Status, path: file?.path });
  }

  function line(line: string) {
    if (line === "Summary of all failing tests") isRepeating = true;
    if (isRepeating && !line.startsWith("Test Suites:")) return;
    isRepeating = false;

    const heading = HEADING.exec(line)?.[1];
    // A test can fail twice, in its body and in a hook.
    if (failure && heading === failure.name) return;
    if (failure && (line === "" || line.startsWith("   "))) return failure.lines.add(line);
    closeFailure();

    const [, verdict, path] = FILE.exec(line) ?? [];
    if (heading || !/^(?: {2})+\S/.test(line) || /^ {2}console\.\w+$/.test(line)) suites = undefined;
    if (path) {
      file = { path: withoutProject(path, report.context.cwd), hasFailed: verdict === "FAIL" };
      suites = [];
    } else if (heading && heading !== "Console" && file?.hasFailed) failure = { name: heading, lines: new Excerpt() };
    else if (suites) readTree(line, suites);
    else if (TOTALS.test(line)) {
      const [passed, failed] = [numberBefore(line, "passed"), numberBefore(line, "failed")];
      report.total({ passed, failed, skipped: numberBefore(line, "skipped", "todo") }, line);
      file = undefined;
    } else if (line !== "" && !CLOSING.test(line)) report.keep(line);
  }

  return { line, end: closeFailure };
};

export const parse = adapterFor(read);

/** The display name of a project stands before a file's path. Both may hold spaces, so only the disk tells them apart. */
function withoutProject(heading: string, cwd: string): string {
  if (!heading.includes(" ")) return heading;
  const words = heading.split(" ");
  const paths = words.map((_, at) => words.slice(at).join(" ").replace(/^\.\//, ""));
  return paths.find((path) => existsSync(resolve(cwd, path))) ?? heading;
}
