import { Excerpt } from "./excerpt.js";
import { readError } from "./javascript-stack.js";
import { adapterFor, type LogReader, numberBefore, type Report, type Status, type Test } from "./report.js";

/** In a workspace, the name of a project stands before a file: between bars, or padded where there are colours. */
const PROJECT = "(?:\\|.+?\\| | \\S+ {2})?";
const HEADING = new RegExp(`^ FAIL {2}${PROJECT}(.+?)(?: > (.+)| \\[ .+ \\])?$`);
const FILE_RESULT = new RegExp(`^ [✓❯↓] ${PROJECT}(.+?) \\((\\d+) tests?(.*)\\)(?: \\d+ms.*)?$`);
const TEST_RESULT = new RegExp(`^ ([✓×↓□]) ${PROJECT}(.+?) > (.+?)(?: \\d+ms.*)?$`);
/** Under a file that has failed or was slow, its tests are listed without their suites. */
const LISTED_TEST = /^ {3,}([✓×↓□❯→]) (.+?)(?: \d+ms.*)?$/;
const RULE = /^⎯+(?: (.+) ⎯+|\[\d+\/\d+\]⎯*)?$/;
const UNHANDLED = /^(?:Unhandled (?:Rejection|Error)|Uncaught Exception)$/;
const TOTALS = /^ +Tests {2}(?:no tests|\d.* \(\d+\))$/;
const SAYS_NOTHING =
  /^$|^ RUN {2}v\d|^ +(?:Test Files|Errors|Start at|Duration) {2}|^[·x*-]*·[·x*-]*$|^Vitest caught \d+ unhandled|^This might cause false positive/;
const STATUSES: Record<string, Status> = { "✓": "passed", "×": "failed", "↓": "skipped", "□": "skipped" };

/** Reads the report of Vitest's reporters for a terminal: default, verbose, dot and the like. */
export const read: LogReader = (report) => {
  /** Tests that have failed alike are listed together, above one error. */
  let failures: Test[] = [];
  let hasError = false;
  let listedFile: string | undefined;
  const error = new Excerpt();
  /** A test with several errors has a heading for each. It waits here for the next one. */
  let last: Test | undefined;

  function hold(failure?: Test) {
    if (last && failure?.status === "failed" && failure.name === last.name && failure.path === last.path) {
      if (failure.message !== last.message) last.message += `\n\n${failure.message}`;
      return;
    }
    if (last) report.add(last);
    last = failure;
  }

  function closeError() {
    const lines = error.take().map((line) => line.replace(/^(This error originated in ".+" test file\.) .*/, "$1"));
    const origin = /^This error originated in "(.+)" test file/m.exec(lines.join("\n"))?.[1];
    for (const failure of failures) hold({ ...failure, ...readError(lines, failure.path ?? origin) });
    [failures, hasError] = [[], false];
  }

  function end() {
    closeError();
    hold();
  }

  function line(line: string) {
    const [, path, name] = HEADING.exec(line) ?? [];
    const rule = RULE.exec(line);
    if (path) {
      if (hasError) closeError();
      failures.push({ name: name ?? path, status: name ? "failed" : "error", path });
    } else if (rule) {
      closeError();
      const title = rule[1] ?? "";
      if (UNHANDLED.test(title)) failures.push({ name: title, status: "error" });
      else if (!/^(?:Failed (?:Suites|Tests) \d+|Unhandled Errors|)$/.test(title)) report.keep(title);
    } else if (TOTALS.test(line)) {
      end();
      const [passed, failed] = [numberBefore(line, "passed", "expected fail"), numberBefore(line, "failed")];
      report.total({ passed, failed, skipped: numberBefore(line, "skipped", "todo") }, line);
    } else if (failures.length > 0) {
      hasError = true;
      error.add(line);
    } else listedFile = readProgress(report, line, listedFile);
  }

  return { line, end };
};

export const parse = adapterFor(read);

/** Gives the file whose tests the next line may list. */
function readProgress(report: Report, line: string, listedFile?: string): string | undefined {
  const [, file, tests, others = ""] = FILE_RESULT.exec(line) ?? [];
  if (file) {
    const [failed, skipped] = [numberBefore(others, "failed"), numberBefore(others, "skipped", "todo")];
    report.count("passed", Number(tests) - failed - skipped);
    report.count("failed", failed);
    report.count("skipped", skipped);
    return file;
  }
  const [, mark, path, name] = TEST_RESULT.exec(line) ?? [];
  if (mark && name) {
    report.progress({ name, status: STATUSES[mark] as Status, path });
    return path;
  }
  const [, listedMark, title] = (listedFile && LISTED_TEST.exec(line)) || [];
  if (title && listedMark === "×") report.announce({ name: title, status: "failed", path: listedFile });
  if (!title && !SAYS_NOTHING.test(line)) report.keep(line);
  return listedFile;
}
