import { Excerpt, indentOf, paragraph } from "./excerpt.js";
import { readError } from "./javascript-stack.js";
import { errorLines, readDetails } from "./node-tap.js";
import { adapterFor, type LineReader, type LogReader, type Report, type Test } from "./report.js";

const TOTAL = /^[#ℹ] (tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/;
const TAP_RESULT = /^( *)(ok|not ok) \d+ - (.*?)(?: # (SKIP|TODO)\b.*)?$/;
const SPEC_RESULT = /^( *)([✔✖⚠﹣▶]) (.*?)( \([\d.]+ms\))?( # .*)?$/;

/** Reads the report of `node --test`, which is TAP or, from Node 23 on and where it is asked for, `spec`. */
export const read: LogReader = (report) => {
  const totals: Record<string, number> = {};
  let reader = readSpec(report);
  return {
    line(line) {
      const [, name, number] = TOTAL.exec(line) ?? [];
      if (/^TAP version \d+$/.test(line)) {
        reader.end();
        reader = readTap(report);
      } else if (name === undefined) reader.line(line);
      else totals[name] = Number(number);
      if (name !== "duration_ms") return;
      const { tests = 0, pass = 0, fail = 0, cancelled = 0, skipped = 0, todo = 0 } = totals;
      report.total({ passed: pass, failed: fail + cancelled, skipped: skipped + todo }, `tests ${tests}`);
    },
    end: () => reader.end(),
  };
};

export const parse = adapterFor(read);

function readTap(report: Report): LineReader {
  const titles: string[] = [];
  const printed = new Excerpt();
  let result: { test: Test; details: Excerpt; margin: string } | undefined;

  function closeResult() {
    if (!result) return;
    const { test } = result;
    const details = readDetails(result.details.take());
    result = undefined;
    // A suite is no test, and a test that fails through its subtests has no error of its own.
    if (test.status !== "failed") {
      if (details.type?.[0] !== "suite") report.progress(test);
    } else if (details.failureType?.[0] !== "subtestsFailed") {
      report.count("failed");
      addFailure(report, test.name, details.location?.[0], errorLines(details), printed.take());
    }
    report.keep(...printed.take());
  }

  function line(line: string) {
    if (result && line === `${result.margin}...`) return closeResult();
    if (result && (line === "" || line.startsWith(result.margin))) {
      return line === `${result.margin}---` ? undefined : result.details.add(line);
    }
    closeResult();
    const text = line.replace(/\\([\\#])/g, "$1");
    const depth = Math.floor(indentOf(line) / 4);
    const [, indent, verdict, , directive] = TAP_RESULT.exec(line) ?? [];
    const title = /^ *# Subtest: (.*)$/.exec(text)?.[1];
    if (title !== undefined) titles.splice(depth, titles.length, title);
    else if (verdict) {
      const status = directive ? "skipped" : verdict === "ok" ? "passed" : "failed";
      const name = titles.slice(0, depth + 1).join(" > ");
      result = { test: { name, status }, details: new Excerpt(), margin: `${indent}  ` };
    } else if (!/^ *1\.\.\d+$/.test(line)) printed.add(text.replace(/^ *# ?/, ""));
  }

  return {
    line,
    end() {
      closeResult();
      report.keep(...printed.take());
    },
  };
}

/** The spec reporter lists each test as it ends, and after its totals the failures again, with their places. */
function readSpec(report: Report): LineReader {
  const suites: string[] = [];
  const printed = new Excerpt();
  /** The failures of the first list. Their lines come again in the second, where they have no suites. */
  const listed = new Map<string, { name: string; printed: string[] }>();
  let isInSecondList = false;
  let place: string | undefined;
  /** The error that follows a result is indented further than that. */
  let error: { indent: number; lines: Excerpt; close(lines: string[]): void } | undefined;

  function closeError() {
    error?.close(error.lines.take());
    error = undefined;
  }

  function inFirstList(line: string, [, indent = "", mark, title = "", duration, directive]: string[]) {
    const depth = indent.length / 2;
    const isSuiteEnd = suites.length > depth && suites[depth] === title;
    suites.length = Math.min(suites.length, depth);
    const name = [...suites, title].join(" > ");
    if (mark === "▶" && !duration) suites.push(title);
    else if (!isSuiteEnd) {
      const status = directive || mark === "﹣" ? "skipped" : mark === "✔" ? "passed" : "failed";
      report.progress({ name, status });
    }
    // What a file has printed before it failed as a whole is the cause.
    const isFile = mark === "✖" && depth === 0 && /\.[cm]?[jt]s$/.test(title);
    if (mark === "✖") listed.set(line.trim(), { name, printed: isFile ? printed.take() : [] });
    if (mark === "✖" || mark === "⚠") error = { indent: indent.length, lines: new Excerpt(), close() {} };
    report.keep(...printed.take());
  }

  function inSecondList(line: string, [, , , title = "", , directive]: string[]) {
    const [first, location] = [listed.get(line), place];
    const close = (lines: string[]) => {
      if (!directive)
        addFailure(report, first?.name ?? title, location, withoutProperties(lines), first?.printed ?? []);
    };
    error = { indent: 0, lines: new Excerpt(), close };
    place = undefined;
  }

  function line(line: string) {
    const result = SPEC_RESULT.exec(line);
    const isNextResult = result && !isInSecondList;
    if (error && !isNextResult && (line === "" || indentOf(line) > error.indent)) return error.lines.add(line);
    closeError();
    if (line === "✖ failing tests:") isInSecondList = true;
    else if (result) (isInSecondList && (place || listed.has(line)) ? inSecondList : inFirstList)(line, result);
    else if (isInSecondList && line.startsWith("test at ")) place = line.slice("test at ".length);
    else if (line !== "") {
      isInSecondList = false;
      printed.add(line.replace(/^ *ℹ /, ""));
    }
  }

  return {
    line,
    end() {
      closeError();
      report.keep(...printed.take());
    },
  };
}

/** The properties of an assertion repeat the message that was generated from them. */
function withoutProperties(lines: string[]): string[] {
  const at = lines.indexOf("    generatedMessage: true,");
  return at < 0 ? lines : lines.slice(0, at);
}

/** `location` is where the test is defined. `printed` is what came before its result. */
function addFailure(report: Report, name: string, location: string | undefined, error: string[], printed: string[]) {
  const [, path, definedAt] = /^(.+):(\d+):\d+$/.exec(location ?? "") ?? [];
  if (/^'?test failed'?$/.test(paragraph(error))) {
    const cause = readError([...printed, ...error], path);
    return report.add({ name: report.relative(name), status: "error", ...cause });
  }
  const failure = readError(error, path);
  report.add({ name, status: "failed", ...failure, line_number: failure.line_number ?? definedAt });
  report.keep(...printed);
}
