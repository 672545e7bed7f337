import type { Adapter, Raw } from "../types.js";
import { assignFound, matchRules, type Rules } from "./rules.js";
import { type LineOptions, splitLines } from "./split-lines.js";

/** One record a line, from the named groups of a regular expression. */
export const lines: Adapter<LineOptions & { match: Rules }> = (context, options) => {
  let section: Raw | undefined;
  const line = matchRules(options.match, (rule, values) => {
    if (rule.as === "section") section = { ...section, ...values };
    else if (rule.as === "envelope") context.envelope(assignFound({}, values));
    else context.emit(section ? assignFound({ ...section }, values) : values);
  });
  return splitLines(options, { line });
};
