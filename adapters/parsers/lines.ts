import type { Adapter, Raw } from "../types.js";
import { retractable } from "./retractions.js";
import { assignFound, matchOptions, type RuleOptions } from "./rules.js";
import { splitLines } from "./split-lines.js";

/** One record a line, from the named groups of a regular expression. */
export const lines: Adapter<RuleOptions> = (context, options) =>
  retractable(context, options.match, (emit, retract) => {
    let section: Raw | undefined;
    const line = matchOptions(context.call, options, (rule, values) => {
      if (!rule.as) emit(section ? assignFound({ ...section }, values) : values);
      else if (rule.as === "section") section = { ...section, ...values };
      else if (rule.as === "envelope") context.envelope(assignFound({}, values));
      else retract(values);
    });
    return splitLines(options, { line });
  });
