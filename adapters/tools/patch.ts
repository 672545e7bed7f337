import { matchRules } from "../parsers/rules.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Raw } from "../types.js";

const NAME = String.raw`"(?:[^"\\]|\\.)*"`;

/** Lines that begin the report on a file, and lines that add to it. */
const RULES = [
  {
    match: String.raw`(?:patching|checking) (?:file|symbolic link) (?<path>${NAME})(?: \((?:(?:already )?renamed|copied|read) from (?<original_path>.*)\))?`,
    start: true,
  },
  { match: `File (?<path>${NAME})(?::| is) (?<problem>.*(?:not supported|refusing to patch))\\.?`, start: true },
  { match: `(?<problem>can't find file to patch) at input line \\d+`, start: true },
  {
    match: `The next patch(?:, when reversed,)? would (?<intent>create|delete|empty out) the file (?<path>${NAME}),`,
    start: true,
  },
  `which (?<problem>already exists|does not exist|is already empty)!(?<answer>.*)`,
  `(?<problem>Reversed \\(or previously applied\\)|Unreversed) patch detected!(?<answer>.*)`,
  String.raw`Hunk #(?<hunk>\d+) (?<result>succeeded|FAILED|ignored|NOT MERGED|merged|already applied) at (?<line>\d+)(?<detail>.*)\.`,
  `(?<failed>\\d+) out of (?<total>\\d+) hunks? (?:FAILED|ignored)(?: -- saving rejects to file (?<reject_path>${NAME}))?`,
  `(?<problem>Not deleting file) ${NAME} as content differs from patch`,
  String.raw`(?:\|.*|-{26}|The text leading up to this was:|Perhaps you .*|(?:No file to patch\.  )?Skipping patch\.|(?:File to patch:|Skip this patch\?|Apply anyway\?).*|\(.*\)|patch unexpectedly ends in middle of line|File .* is read-only; trying to patch anyway|Ignoring potentially dangerous file name .*|Not setting time of file .*|missing header for .*|)`,
];

interface Report extends Raw {
  path?: string;
  hunks: Raw[];
  opened?: boolean;
  answer?: string;
}

/** One record for each file that a patch names. */
export const parse: Adapter = ({ call, emit, envelope }) => {
  let report: Report | undefined;
  let changed = false;
  // A file of output or a backup may be written although no hunk applies.
  let mayHaveWritten = call.has("-o", "-b");
  const finish = () => {
    if (!report) return;
    const status = statusOf(report);
    changed ||= status === "patched" || status === "partial" || report.reject_path !== undefined;
    mayHaveWritten ||= status !== "skipped";
    emit({ ...report, status, reversed: /Assuming -R|Ignoring -R/.test(report.answer ?? "") });
  };
  const onLine = matchRules(RULES, ({ start }, { hunk, result, line, detail, ...values }) => {
    const opens = start && !values.problem && !values.intent;
    // A file that is patched in spite of a doubt is named twice.
    const goesOn = opens && report?.intent && !report.opened && !report.total && report.path === values.path;
    if (start && !goesOn) {
      finish();
      report = { hunks: [] };
    }
    if (!report) return;
    if (hunk)
      report.hunks.push({
        number: hunk,
        result: String(detail).includes("NOT MERGED") ? "NOT MERGED" : result,
        line,
        offset: detail,
        fuzz: detail,
      });
    Object.assign(report, values, opens && { opened: true });
  });
  return splitOn("\n", onLine, ({ code }) => {
    // After exit 2, nothing says whether the file in hand was written.
    if (code > 1 && report && !report.total) report.aborted = true;
    finish();
    envelope({ changed: changed || (code > 1 || mayHaveWritten ? null : false) });
  });
};

function statusOf({ opened, failed, total, hunks, answer = "", aborted }: Report): string {
  if (!opened || (/Skipping patch|\[n\]/.test(answer) && total)) return "skipped";
  if (aborted) return "unknown";
  if (failed) return failed === total ? "failed" : "partial";
  return hunks.some(({ result }) => result === "NOT MERGED") ? "partial" : "patched";
}
