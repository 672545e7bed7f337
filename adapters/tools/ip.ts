import { json } from "../json.js";
import type { Adapter, Raw } from "../types.js";

const isFilled = (entry: Raw) => Object.keys(entry).length > 0;

/** ip's JSON has an empty object in the place of each interface or address that a filter left out. */
export const parse: Adapter = (context) => {
  const emit = (entry: Raw) => {
    if (isFilled(entry))
      context.emit({ ...entry, addr_info: (entry.addr_info as Raw[] | undefined)?.filter(isFilled) });
  };
  return json({ ...context, emit }, {});
};

/** A rule has its prefixes in two parts each, and marks negation by a key whose value is null. */
export const rules: Adapter = (context) => {
  const prefix = (address: unknown, length: unknown) => (length === undefined ? address : `${address}/${length}`);
  const emit = ({ priority, src, srclen, dst, dstlen, not, table, action, ...other }: Raw) => {
    const networks = { source: prefix(src, srclen), destination: prefix(dst, dstlen) };
    context.emit({ priority, ...networks, negated: not !== undefined, table, action, other });
  };
  return json({ ...context, emit }, {});
};
