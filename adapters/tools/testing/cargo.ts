import { readDiagnostics } from "../cargo/diagnostics.js";
import { Excerpt, paragraph } from "./excerpt.js";
import { adapterFor, type LogReader, numberBefore, type Status, type Test } from "./report.js";

const RESULT = /^test (.+?)(?: - (?:should panic|compile(?: fail)?))? \.\.\. (ok|FAILED|ignored)(?:, (.*))?$/;
const QUIET_FAILURE = /^(.+) --- FAILED$/;
const QUIET_MARKS = /^([.iF]+)(?: \d+\/\d+)?$/;
const HEADING = /^---- (.+) stdout ----$/;
const TOTALS = /^test result: (?:ok|FAILED)\. \d+ passed; /;
const PANIC = /^thread '(.+?)'(?: \(\d+\))? panicked at (.+):(\d+):\d+:$/;
const DOCTEST = /^(.+?) - .*\(line (\d+)\)$/;
const SAYS_NOTHING = /^$|^ +(?:Running|Doc-tests) |^all doctests ran in |^note: .*run with `RUST_BACKTRACE=/;
const STATUSES: Record<string, Status> = {
  ...{ ok: "passed", FAILED: "failed", ignored: "skipped" },
  ...{ ".": "passed", F: "failed", i: "skipped" },
};

/** Reads the log of `cargo test`: the compiler's diagnostics, and then the report of each test program. */
export const read: LogReader = (report) => {
  let section: "compiling" | "running" | "failures" | "successes" = "compiling";
  let current: Excerpt | undefined;
  /** What each failing test has printed. With --nocapture only the place of its panic is known. */
  const printed = new Map<string, Excerpt>();
  const panics = new Map<string, Partial<Test>>();

  const compiler = readDiagnostics(
    ({ path, line_number, severity, code, message }) => {
      if (severity !== "error") report.keep(`${path}:${line_number}: warning: ${message.split("\n")[0]}`);
      else
        report.add({ name: path, status: "error", path, line_number, message: code ? `${code}: ${message}` : message });
    },
    (line) => (SAYS_NOTHING.test(line) ? undefined : report.keep(line)),
  );

  function addFailures() {
    for (const [name, lines] of printed) {
      report.add({ name, status: "failed", ...panics.get(name), ...readFailure(name, lines.take()) });
    }
    printed.clear();
    panics.clear();
  }

  function whileRunning(line: string) {
    const [, name, result, reason] = RESULT.exec(line) ?? [];
    const failing = result === "FAILED" ? name : QUIET_FAILURE.exec(line)?.[1];
    const marks = QUIET_MARKS.exec(line)?.[1];
    const [, thread, path, line_number] = PANIC.exec(line) ?? [];
    if (thread) panics.set(thread, { path, line_number });
    if (failing) report.progress({ name: failing, status: "failed" });
    else if (name && result) report.progress({ name, status: STATUSES[result] as Status, message: reason });
    else if (marks) for (const mark of marks) report.count(STATUSES[mark] as Status);
    else if (!SAYS_NOTHING.test(line)) report.keep(line);
  }

  /** The section comes twice: with what each test has printed, and then with only their names. */
  function inFailures(line: string) {
    const heading = HEADING.exec(line)?.[1];
    const name = heading ?? (current ? undefined : /^ {4}(.+)$/.exec(line)?.[1]);
    if (name && !printed.has(name)) printed.set(name, new Excerpt());
    if (heading) current = printed.get(heading);
    else current?.add(line);
  }

  function line(line: string) {
    if (TOTALS.test(line)) {
      addFailures();
      const [passed, failed, skipped, deselected] = ["passed", "failed", "ignored", "filtered out"].map((word) =>
        numberBefore(line, word),
      );
      report.total({ passed, failed, skipped, deselected }, line);
      section = "compiling";
    } else if (section !== "failures" && /^running \d+ tests?$/.test(line)) {
      compiler.end();
      section = "running";
    } else if (section === "compiling") compiler.line(line);
    else if (line === "failures:" || line === "successes:") {
      [section, current] = [line === "failures:" ? "failures" : "successes", undefined];
    } else if (section === "failures") inFailures(line);
    else if (section === "running") whileRunning(line);
    else if (line !== "") report.keep(line);
  }

  function end() {
    compiler.end();
    addFailures();
  }

  return { line, end };
};

export const parse = adapterFor(read);

/** Tells a test's panic from what it printed before, and keeps only the project's own frames of a backtrace. */
function readFailure(name: string, all: string[]): Partial<Test> {
  const lines = withOwnFrames(all).filter((line) => !line.startsWith("note: ") || !SAYS_NOTHING.test(line));
  const panicAt = lines.findIndex((line) => PANIC.test(line));
  const panic = PANIC.exec(lines[panicAt] ?? "")?.slice(2);
  // A documentation test panics in a temporary file.
  const [path, line_number] = DOCTEST.exec(name)?.slice(1) ?? panic ?? [];
  const output = panic && paragraph(lines.slice(0, panicAt));
  return { ...(path && { path, line_number }), message: paragraph(lines.slice(panicAt + 1)), output };
}

function withOwnFrames(lines: string[]): string[] {
  const start = lines.indexOf("stack backtrace:");
  if (start < 0) return lines;
  const isOtherFrame = (line: string) => /^ +\d+: |^ +at (?:\/rustc\/|.*\/(?:rustlib|\.cargo)\/)/.test(line);
  const rest = lines.slice(start + 1).filter((line) => !isOtherFrame(line));
  return [...lines.slice(0, start), ...rest.map((line) => line.replace(/^ +at /, "at "))];
}
