import { resolve } from "node:path";
import { adapterFor, type DiagnosticsReader, groupsOf } from "./findings.js";

const HEADING = /^\/|^<text>$/;
const PROBLEM = /^ +(?<line_number>\d+):(?<column>\d+) +(?<severity>error|warning) +(?<message>.*)$/;
/** The rule's name is the last column, and ends the last line of a message that has several. */
const RULE = /^(?<message>.*?\S) {2,}(?<code>[@\w/-]+)$/s;
const TOTALS = /^✖ \d+ problems? \(/;
const FIXABLE = /^ {2}(\d+) errors? and (\d+) warnings? potentially fixable/;

/** Reads ESLint's default format, `stylish`: a blank line, a file's absolute path, and that file's problems. */
export const readEslint: DiagnosticsReader = (findings) => {
  const folder = `${resolve(findings.cwd)}/`;
  let path: string | undefined;
  let previous = "";

  const takeRule = () => {
    if (findings.open) Object.assign(findings.open, groupsOf(RULE, findings.open.message));
    return true;
  };

  return (line) => {
    const isHeading = previous === "" && HEADING.test(line);
    previous = line;
    if (isHeading || TOTALS.test(line)) {
      findings.close();
      path = isHeading ? line.slice(line.startsWith(folder) ? folder.length : 0) : undefined;
      return true;
    }
    const problem = path === undefined ? undefined : groupsOf(PROBLEM, line);
    if (problem) {
      // A remark on a whole file, such as that it is ignored, stands at 0:0.
      const place = problem.line_number === "0" ? { line_number: undefined, column: undefined } : {};
      findings.begin({ ...problem, ...place, path });
      return takeRule();
    }
    const fixable = FIXABLE.exec(line);
    if (fixable) {
      findings.totals.fixable_count = Number(fixable[1]) + Number(fixable[2]);
      return true;
    }
    if (line.startsWith("ESLint found too many warnings")) findings.explainsFailure = true;
    return line !== "" && !findings.open?.code && findings.continueMessage(line.trimEnd()) && takeRule();
  };
};

export const parse = adapterFor(readEslint);
