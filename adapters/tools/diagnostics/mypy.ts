import { adapterFor, type DiagnosticsReader, groupsOf } from "./findings.js";

const DIAGNOSTIC =
  /^(?!mypy: )(?<path>\S.*?)(?::(?<line_number>\d+)(?::(?<column>\d+)(?::\d+:\d+)?)?)?: (?<severity>error|warning|note): (?<message>.*?)(?: {2}\[(?<code>[a-z][\w-]*)\])?$/;
const SCOPE = /^(?:In (?:function|class|member) .*|At top level):$/;
const TOTALS =
  /^(?:Found \d+ errors? in \d+ files? \(checked (\d+) source files?\)|Success: no issues found in (\d+) source files?)$/;

/** Reads mypy's diagnostics. A note on the line of an error belongs to it; any other, as from reveal_type, stands alone. */
export const readMypy: DiagnosticsReader = (findings) => (line) => {
  const totals = TOTALS.exec(line);
  if (totals) {
    findings.close();
    findings.totals.files_checked = totals[1] ?? totals[2];
    return true;
  }
  const found = groupsOf(DIAGNOSTIC, line);
  // The setting `pretty` adds an indented excerpt of the source.
  if (!found) return findings.open !== undefined && line.startsWith("    ");
  if (found.severity !== "note") return findings.begin({ ...found });
  if (SCOPE.test(found.message)) return true;
  const { open } = findings;
  const isSameLine = open !== undefined && open.path === found.path && open.line_number === found.line_number;
  // The notes on one line are often one text, such as two signatures, in which order and repetition count.
  if (isSameLine) return findings.continueMessage(found.message);
  return findings.begin({ ...found });
};

export const parse = adapterFor(readMypy);
