import { json } from "../parsers/json.js";
import type { Adapter, Raw } from "../types.js";

const isFilled = (entry: Raw) => Object.keys(entry).length > 0;

/** The words of a filter on routes or neighbours, and the key that each makes ip leave out. */
const FILTERED = {
  dev: "dev",
  oif: "dev",
  via: "gateway",
  src: "prefsrc",
  proto: "protocol",
  scope: "scope",
  table: "table",
};

/** ip's JSON has an empty object in the place of each interface or address that a filter left out. */
export const parse: Adapter = (context) => {
  const implied = impliedBy(context.call.operands);
  const emit = (entry: Raw) => {
    const addresses = (entry.addr_info as Raw[] | undefined)?.filter(isFilled);
    if (isFilled(entry)) context.emit({ ...implied, ...entry, addr_info: addresses });
  };
  return json({ ...context, emit }, {});
};

function impliedBy(words: string[]): Raw {
  const named = Object.entries(FILTERED).filter(([word]) => words.includes(word));
  const values = named.map(([word, key]) => [key, words[words.indexOf(word) + 1]]);
  return Object.fromEntries(values.filter(([, value]) => value !== "all"));
}

/** A rule has its prefixes in two parts each, and marks negation by a key whose value is null. */
export const rules: Adapter = (context) => {
  const prefix = (address: unknown, length: unknown) => (length === undefined ? address : `${address}/${length}`);
  const emit = ({ priority, src, srclen, dst, dstlen, not, table, action, ...other }: Raw) => {
    const networks = { source: prefix(src, srclen), destination: prefix(dst, dstlen) };
    context.emit({ priority, ...networks, negated: not !== undefined, table, action, other });
  };
  return json({ ...context, emit }, {});
};
