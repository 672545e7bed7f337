import { lines } from "../parsers/lines.js";
import type { RuleOptions } from "../parsers/rules.js";
import { thenAtEnd } from "../parsers/split.js";
import type { Adapter, Raw } from "../types.js";

/** With these, cp sets the attributes of a folder that is already there, and does not say so. */
const SETS_ATTRIBUTES = ["-a", "-p", "--preserve", "--no-preserve", "-Z", "--context"];

/** The `lines` parser, except that a call with no records has not always left everything as it was. */
export const parse: Adapter<RuleOptions> = (context, options) => {
  const { call } = context;
  let hasCopied = false;
  const emit = (record: Raw) => {
    hasCopied = true;
    // uutils ends the name of a new folder with a slash that the caller did not write.
    const destination = record.destination as string;
    const slashAdded = destination.endsWith("/") && call.operands.includes(destination.slice(0, -1));
    context.emit(slashAdded ? { ...record, destination: destination.slice(0, -1) } : record);
  };
  return thenAtEnd(lines({ ...context, emit }, options), ({ failed }) => {
    const reachesFolders = call.has("-r", "-a", "--parents");
    const tellsAll = !failed && !(reachesFolders && call.has(...SETS_ATTRIBUTES));
    context.envelope({ changed: hasCopied || (tellsAll ? false : null) });
  });
};
