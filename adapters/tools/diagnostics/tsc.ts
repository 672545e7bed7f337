import { adapterFor, type DiagnosticsReader, groupsOf } from "./findings.js";

const PLAIN =
  /^(?:(?<path>\S.*?)\((?<line_number>\d+),(?<column>\d+)\): )?(?<severity>error|warning) (?<code>TS\d+): (?<message>.*)$/;
const PRETTY =
  /^(?<path>\S.*?):(?<line_number>\d+):(?<column>\d+) - (?<severity>error|warning) (?<code>TS\d+): (?<message>.*)$/;
const RELATED_PLACE = /^ {2}(\S.*:\d+):\d+(?: - (.*))?$/;
const SOURCE = /^ *(?:\d+|\.\.\.)(?: |$)|^[ ~]+$/;
const TOTALS = /^Found \d+ errors?\b/;
const ROW_OF_TOTALS = /^Errors {2}Files$|^ +\d+ {2}\S/;

/** Reads tsc's diagnostics, plain or as `pretty` prints them, which a project's settings can ask for. */
export const readTsc: DiagnosticsReader = (findings) => {
  let part: "message" | "excerpt" | "totals" | "none" = "none";
  let isPretty = false;
  let relatedPlace = "";

  const readExcerpt = (line: string) => {
    const related = RELATED_PLACE.exec(line);
    if (related) {
      relatedPlace = `${related[1]}: `;
      return related[2] === undefined || findings.note(relatedPlace + related[2]);
    }
    if (SOURCE.test(line)) return true;
    return line.startsWith("  ") && findings.note(relatedPlace + line.trim());
  };

  return (line) => {
    const pretty = groupsOf(PRETTY, line);
    const diagnostic = groupsOf(PLAIN, line) ?? pretty;
    if (diagnostic) {
      [part, isPretty, relatedPlace] = ["message", pretty !== undefined, ""];
      return findings.begin({ ...diagnostic });
    }
    if (TOTALS.test(line)) {
      part = "totals";
      return true;
    }
    if (part === "totals") return ROW_OF_TOTALS.test(line);
    if (part === "message" && line.startsWith("  ")) return findings.continueMessage(line);
    if (part === "excerpt" && readExcerpt(line)) return true;
    part = isPretty && line === "" && part !== "none" ? "excerpt" : "none";
    return false;
  };
};

export const parse = adapterFor(readTsc);
