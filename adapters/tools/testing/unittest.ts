import { Excerpt } from "./excerpt.js";
import { readTraceback } from "./python-traceback.js";
import { adapterFor, type LogReader, type Report, type Status } from "./report.js";

const ABOVE_HEADING = "=".repeat(70);
const RULE = "-".repeat(70);
const HEADING = /^(FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \((\S+)\)(.*)$/;
const RAN = /^Ran (\d+) tests? in [\d.]+s$/;
const VERDICT = /^(?:OK|FAILED|NO TESTS RAN)(?: \(.*\))?$/;
/** With -v a test is named, and its result follows on the same line or after the first line of its docstring. */
const NAMED = /^ *(\w+) \(([\w.]+)\)(?: [([].*[)\]])?(?= \.\.\. |$)/;
const RESULT = /(?:^| \.\.\. )(ok|FAIL|ERROR|skipped|expected failure|unexpected success)(?: ['"](.*)['"])?$/;
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module)$/;

const STATUSES: Record<string, Status> = {
  ...{ ".": "passed", F: "failed", E: "error", s: "skipped", x: "skipped", u: "failed" },
  ...{ ok: "passed", FAIL: "failed", ERROR: "error", skipped: "skipped" },
  ...{ "expected failure": "skipped", "unexpected success": "failed", "UNEXPECTED SUCCESS": "failed" },
};

/** Reads the report of Python's unittest. */
export const read: LogReader = (report) => {
  let block: Excerpt | undefined;
  let running: string | undefined;
  let ran: string | undefined;
  let seenPassing = 0;
  /** The tests that have failed. Several subtests of one are several failures, but it has run once. */
  const failing = new Set<string>();

  function closeBlock() {
    const [heading = "", ...lines] = block?.take() ?? [];
    const [, verdict, method, owner, subtest] = HEADING.exec(heading) ?? [];
    if (block && !verdict) report.keep(heading, ...lines);
    block = undefined;
    if (!verdict || !method || !owner) return;
    const id = idOf(method, owner);
    if (!FIXTURE.test(method)) failing.add(id);
    const failure = readTraceback(lines.slice(lines.indexOf(RULE) + 1).filter((line) => line !== RULE));
    const message = failure.message || verdict.toLowerCase();
    report.add({ name: id + subtest, status: STATUSES[verdict] as Status, ...failure, message });
  }

  function readProgress(line: string) {
    if (/^[.FEsxu]+$/.test(line)) {
      for (const mark of line) report.count(STATUSES[mark] as Status);
      seenPassing += line.split(".").length - 1;
      return;
    }
    const [named, method, owner] = NAMED.exec(line) ?? [];
    if (method && owner) running = idOf(method, owner);
    const [, result, reason] = (running && RESULT.exec(line)) || [];
    if (running && result) {
      report.progress({ name: running, status: STATUSES[result] as Status, message: reason });
      if (result === "ok") seenPassing++;
    }
    const printed = named ? line.slice(named.length + " ... ".length) : line;
    if (!result && printed !== "" && line !== RULE) report.keep(printed);
  }

  function line(line: string) {
    if (ran && VERDICT.test(line)) {
      addTotals(report, ran, line, failing.size, seenPassing);
      [ran, running, seenPassing] = [undefined, undefined, 0];
      failing.clear();
    } else if (RAN.test(line)) {
      closeBlock();
      ran = line;
    } else if (line === ABOVE_HEADING || (block && line.startsWith("UNEXPECTED SUCCESS: "))) {
      closeBlock();
      block = new Excerpt();
      if (line !== ABOVE_HEADING) block.add(line);
    } else if (block) block.add(line);
    else readProgress(line);
  }

  return { line, end: closeBlock };
};

export const parse = adapterFor(read);

/** The name that runs a test again. Before Python 3.11, the brackets held only its class. */
function idOf(method: string, owner: string): string {
  if (owner.startsWith("unittest.loader.")) return owner.split(/\._FailedTest\.|\.ModuleSkipped\./)[1] ?? method;
  return owner.endsWith(`.${method}`) ? owner : `${owner}.${method}`;
}

function addTotals(report: Report, ran: string, verdict: string, failingTests: number, seenPassing: number) {
  const count = (name: string) => Number(new RegExp(`(?:\\(|, )${name}=(\\d+)`).exec(verdict)?.[1] ?? 0);
  const skipped = count("skipped") + count("expected failures");
  const failed = count("failures") + count("errors") + count("unexpected successes");
  // unittest does not count its passes. A skipped class or subtest is not among the tests that ran, so where there
  // are skips, the progress lines may prove more passes than the subtraction does.
  const notFailing = Number(RAN.exec(ran)?.[1]) - failingTests;
  const passed = Math.max(0, notFailing - skipped, Math.min(seenPassing, notFailing));
  report.total({ passed, failed, skipped }, ran);
}
