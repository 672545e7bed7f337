import { Excerpt, indentOf, paragraph } from "./excerpt.js";
import { LOGGED, readFailure } from "./go-failure.js";
import { pathInPackage } from "./go-package.js";
import { adapterFor, type LogReader, type Report, type Status, type Test } from "./report.js";

const RUNNING = /^=== (RUN|CONT|NAME|PAUSE) +(\S*)$/;
/** What a test prints without a newline stands before the result. */
const RESULT = /^(.*?)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE = /^(ok {2}|FAIL|\? {3})\t(\S+)(?:\t(?:[\d.]+s|\(cached\)))?(.*)$/;
const COMPILER_ERROR = /^(\S.*?\.go):(\d+)(?::\d+)?: (.+)$/;
const CRASH = /^(?:panic|fatal error): /;
const STATUSES: Record<string, Status> = { PASS: "passed", FAIL: "failed", SKIP: "skipped" };

interface Run {
  status?: Status;
  lines: Excerpt;
}

/** Reads the text of `go test`, with or without -v. A package is named only after its tests, so they wait for it. */
export const read: LogReader = (report) => {
  let runs = new Map<string, Run>();
  /** With -count, the tests of a package run in several rounds. These are of the rounds before the current one. */
  let earlier: Test[] = [];
  /** The test that the next line belongs to, and whether its result has been printed. */
  let current = "";
  let isAfterResult = false;
  let hasCrashed = false;
  let isVerbose = false;
  let compiling: string | undefined;
  let compilerError: Test | undefined;
  const failures: Test[] = [];

  const runOf = (name: string) => runs.get(name) ?? (runs.set(name, { lines: new Excerpt() }).get(name) as Run);

  function closeRound() {
    const outside = runOf("");
    runs.delete("");
    for (const test of testsOf(report, runs)) earlier.push(test);
    runs = new Map([["", outside]]);
  }

  function closePackage(name?: string, hasFailed = false) {
    // A test without a result was running when its package crashed or exited.
    if (hasFailed && current !== "") runOf(current).status ??= "failed";
    closeRound();
    const outside = runOf("").lines.take();
    const tests = earlier.map((test) => ({ ...test, package: name }));
    const failed = tests.filter(({ status }) => status === "failed");
    // Without -v, Go does not say how many tests have passed or were skipped.
    for (const status of isVerbose ? Object.values(STATUSES) : (["failed"] as const)) report.count(status, 0);
    for (const test of tests) {
      report.count(test.status);
      if (test.status !== "failed") report.add(test);
    }
    for (const test of failed) failures.push(test);
    const isUnexplained = hasFailed && (failed.length === 0 || outside.some((line) => CRASH.test(line)));
    if (name && isUnexplained) failures.push({ name, status: "error", ...readFailure(outside) });
    else report.keep(...outside);
    [runs, earlier, current, isAfterResult, hasCrashed] = [new Map(), [], "", false, false];
  }

  /** Says whether the line is part of the compiler's output, which begins with "# PACKAGE". */
  function readCompilerOutput(line: string): boolean {
    const header = current === "" ? /^# \[?(\S+?)\]?(?: \[\S+\])?$/.exec(line)?.[1] : undefined;
    const [, path, line_number, message] = (compiling && COMPILER_ERROR.exec(line)) || [];
    if (compilerError && line.startsWith("\t")) compilerError.message += `\n${line}`;
    else if (compiling && path) {
      compilerError = { name: compiling, status: "error", path: path.replace(/^\.\//, ""), line_number, message };
      failures.push(compilerError);
    } else {
      [compiling, compilerError] = [header, undefined];
      return header !== undefined;
    }
    return true;
  }

  function readPackageLine(line: string, verdict: string, name: string, rest: string) {
    const neverRan = /\[(?:build|setup) failed\]/.test(rest);
    if (!neverRan) closePackage(name, verdict === "FAIL");
    else report.keep(...runOf("").lines.take());
    const hasPassed = verdict.startsWith("ok") && !rest.includes("[no tests to run]");
    if (neverRan || rest.includes("coverage: ")) report.keep(`${name} ${rest.trim()}`);
    report.total({ ...report.counted, packages_passed: Number(hasPassed) }, line);
  }

  /** Without -v, what a test logs after its subtests is known only by its indentation. */
  function ownerOf(line: string): string {
    if (hasCrashed || !isAfterResult || current.startsWith("Example")) return current;
    if (indentOf(line) === 0 && line !== "") return "";
    const depth = LOGGED.test(line) ? indentOf(line) / 4 : Number.POSITIVE_INFINITY;
    const lineage = [...ancestorsOf(current).filter((name) => runs.has(name)), current];
    return lineage[depth - 1] ?? current;
  }

  function line(line: string) {
    if (readCompilerOutput(line)) return;
    const [, event, running] = RUNNING.exec(line) ?? [];
    const [, before, result, name] = RESULT.exec(line) ?? [];
    const [, verdict, importPath, rest = ""] = PACKAGE.exec(line) ?? [];
    const startsAgain = runs.get((event === "RUN" ? running : name) ?? "")?.status !== undefined;
    if (startsAgain) closeRound();
    if (running !== undefined) {
      [current, isAfterResult, isVerbose] = [event === "PAUSE" ? "" : running, false, true];
      runOf(current);
    } else if (result && name) {
      if (before?.trim()) runOf(isVerbose ? current : "").lines.add(before);
      runOf(name).status = STATUSES[result];
      [current, isAfterResult] = [name, true];
    } else if (verdict && importPath) readPackageLine(line, verdict, importPath, rest);
    else if (line === "PASS" || line === "FAIL") [current, isAfterResult] = ["", false];
    else {
      if (CRASH.test(line) && !hasCrashed) {
        hasCrashed = true;
        // The panic of a test comes right after its result. Any other is the package's, or of the running test.
        if (isAfterResult && !line.includes("[recovered")) current = "";
      }
      current = ownerOf(line);
      runOf(current).lines.add(line);
    }
  }

  async function end(): Promise<void> {
    if (runs.size > 0) closePackage();
    for (const failure of failures) {
      // A failure without a file, as that of an example, gets the folder of its package.
      const { path = "", package: name } = failure;
      const located = name && !path.includes("/") ? await pathInPackage(report.context, name, path) : path;
      report.add({ ...failure, path: located || undefined });
    }
  }

  return { line, end };
};

export const parse = adapterFor(read);

const ancestorsOf = (name: string) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));

/** The tests of one package. One that has subtests is listed only for a failure of its own. */
function testsOf(report: Report, runs: Map<string, Run>): Test[] {
  const parents = new Set([...runs.keys()].flatMap(ancestorsOf));
  const failingParents = new Set(
    [...runs].flatMap(([name, run]) => (run.status === "failed" ? ancestorsOf(name) : [])),
  );
  return [...runs].flatMap(([name, run]): Test[] => {
    const lines = run.lines.take();
    const { status } = run;
    if (status === "failed") {
      return failingParents.has(name) && lines.length === 0 ? [] : [{ name, status, ...readFailure(lines) }];
    }
    if (status === "skipped") return [{ name, status, ...readFailure(lines) }];
    if (lines.some(Boolean)) report.keep(paragraph(lines));
    return status && !parents.has(name) ? [{ name, status }] : [];
  });
}
