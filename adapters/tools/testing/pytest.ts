import { Excerpt } from "./excerpt.js";
import { readFailure } from "./pytest-failure.js";
import { adapterFor, type LogReader, numberBefore, type Report, type Status } from "./report.js";

const SESSION_START = /^=+ test session starts =+$/;
const TOTALS = /^(?:=+ )?((?:no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+s(?: \([\d:]+\))?)(?: =+)?$/;
const BANNER = /^([=!-])\1* (.+) \1+$/;
const HEADING = /^_+ (?!_ )(.+) _+$/;
const HEADER =
  /^(?:platform \w+ -- |(?:cachedir|rootdir|configfile|testpaths|plugins|asyncio|benchmark): |hypothesis profile |collecting \.\.\.|collected \d+ item|\d+ workers \[|bringing up nodes)/;
const MARKS = /^(?:\S+\.\w+ (?=.))?([.FEsxX]+)(?: +\[ *[\d/]+%?\])?$/;
const VERDICT = "(?<verdict>PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)";
const NAMED_PROGRESS = [
  new RegExp(`^(?<name>\\S+::.+?)(?: <- \\S+)? ${VERDICT}(?: \\((?<reason>.*)\\))?(?: +\\[ *[\\d/]+%?\\])? *$`),
  new RegExp(`^\\[gw\\d+\\] (?:\\[ *\\d+%\\] )?${VERDICT} (?<name>.+?) *$`),
];
/** A line of the short summary. A parameter in brackets may itself hold " - ". */
const SUMMED_UP = /^(FAILED|ERROR) ([^[]+?(?:\[.*?\])?)(?: - (.*))?$/;

const STATUSES: Record<string, Status> = {
  ...{ ".": "passed", X: "passed", F: "failed", E: "error", s: "skipped", x: "skipped" },
  ...{ PASSED: "passed", XPASS: "passed", FAILED: "failed", ERROR: "error", SKIPPED: "skipped", XFAIL: "skipped" },
};

/** What stands under one heading of the sections FAILURES and ERRORS. */
interface Block {
  title: string;
  status: Status;
  lines: Excerpt;
}

/** Reads pytest's terminal report. Failures wait for the short summary at its end, which has their node ids. */
export const read: LogReader = (report) => {
  let section = "";
  let width = 0;
  let blocks: Block[] = [];
  let block: Block | undefined;
  /** A test of a plugin prints whole sessions of its own. */
  let isInInnerSession = false;

  const addUnnamed = () => {
    for (const each of blocks) addFailure(report, each, subjectOf(each.title));
    blocks = [];
  };

  function inFailures(line: string) {
    const title = line.length >= width - 1 ? HEADING.exec(line)?.[1] : undefined;
    if (title === undefined) return block ? block.lines.add(line) : report.keep(line);
    block = { title, status: section === "ERRORS" ? "error" : "failed", lines: new Excerpt() };
    blocks.push(block);
  }

  function inSummary(line: string) {
    const [, verdict, name, message] = SUMMED_UP.exec(line) ?? [];
    if (!verdict || !name) return line.startsWith("PASSED ") ? undefined : report.keep(line);
    const status = STATUSES[verdict] as Status;
    const at = blocks.findIndex((each) => each.status === status && isTitleOf(each.title, name));
    const [own] = at < 0 ? [] : blocks.splice(at, 1);
    if (own) addFailure(report, own, name, fileOf(name));
    else report.add({ name, status, path: fileOf(name), message });
  }

  /** The title of the section that a line begins. What a test prints is seldom as wide as pytest's banners. */
  function sectionOf(line: string): string | undefined {
    const title = BANNER.exec(line)?.[2];
    if (title === undefined || title.startsWith("Captured ")) return undefined;
    return !block || line.length >= width - 1 || title.startsWith("coverage: ") ? title : undefined;
  }

  function line(line: string) {
    if (block && (isInInnerSession || SESSION_START.test(line))) {
      isInInnerSession = !TOTALS.test(line);
      return block.lines.add(line);
    }
    const totals = TOTALS.exec(line)?.[1];
    const title = totals === undefined ? sectionOf(line) : "";
    if (title !== undefined) {
      [section, width, block] = [title, line.length, undefined];
      if (totals !== undefined) {
        addUnnamed();
        report.total(countsIn(totals), totals);
      } else if (!/^(?:test session starts|FAILURES|ERRORS|short test summary info)$/.test(title)) report.keep(title);
    } else if (section === "FAILURES" || section === "ERRORS") inFailures(line);
    else if (section === "short test summary info") inSummary(line);
    else if (section === "" || section === "test session starts") readProgress(report, line);
    else if (!line.startsWith("-- Docs: ")) report.keep(line);
  }

  return { line, end: addUnnamed };
};

export const parse = adapterFor(read);

function readProgress(report: Report, line: string) {
  const named = NAMED_PROGRESS.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
  if (named?.name && named.verdict) {
    const { name, verdict, reason } = named;
    return report.progress({ name, status: STATUSES[verdict] as Status, path: fileOf(name), message: reason });
  }
  const marks = MARKS.exec(line)?.[1];
  for (const mark of marks ?? "") report.count(STATUSES[mark] as Status);
  if (!marks && line !== "" && !HEADER.test(line)) report.keep(line);
}

function addFailure(report: Report, { title, status, lines }: Block, name: string, testFile?: string) {
  const failure = readFailure(lines.take(), testFile);
  const phase = /^ERROR (at \w+) of /.exec(title)?.[1];
  report.add({ name, status, ...failure, message: phase ? `${phase}:\n${failure.message}` : failure.message });
}

const subjectOf = (title: string) => title.replace(/^(?:ERROR (?:at \w+ of|collecting)|\[doctest\]) /, "");

const fileOf = (nodeId: string) => nodeId.split("::")[0];

/** A heading has `Class.test` where the node id has `file::Class::test`. */
function isTitleOf(title: string, nodeId: string): boolean {
  const dotted = (text: string) => `.${text.replaceAll("::", ".")}`;
  return dotted(nodeId).endsWith(dotted(subjectOf(title)));
}

const countsIn = (totals: string) => ({
  passed: numberBefore(totals, "passed", "xpassed"),
  failed: numberBefore(totals, "failed", "errors?"),
  skipped: numberBefore(totals, "skipped", "xfailed"),
  deselected: numberBefore(totals, "deselected"),
});
