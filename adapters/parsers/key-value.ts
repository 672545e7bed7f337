import { Mismatch } from "../mismatch.js";
import type { Adapter } from "../types.js";
import { matchOptions, type Rules } from "./rules.js";
import { recordGauge } from "./split.js";
import { type LineOptions, splitLines } from "./split-lines.js";

export interface Options extends LineOptions {
  separator?: string;
  /** Patterns with the groups `key` and `value`, in place of the separator. */
  match?: Rules;
  lowercase_keys?: boolean;
  /** An indented line goes on with the value above. */
  continuation?: boolean;
  /** The key that begins a record, where no blank line does. What comes before the first is the envelope. */
  start?: string;
}

/** What records inherit, so that `constructor` is a key like any other. With no prototype, they would be slower. */
const NO_KEYS = Object.create(null);

/** `Key: value` lines. In a collection, a blank line ends a record. A repeated key gives a list. */
export const keyValue: Adapter<Options> = (context, options) => {
  const { separator = ":", start, match } = options;
  let pairs: [string, string][] = [];
  const gauge = recordGauge();
  const close = () => {
    if (pairs.length === 0) return;
    const record: Record<string, string | string[]> = Object.create(NO_KEYS);
    for (const [key, value] of pairs) {
      const earlier = record[key];
      if (Array.isArray(earlier)) earlier.push(value);
      else record[key] = earlier === undefined ? value : [earlier, value];
    }
    pairs = [];
    gauge();
    if (start && !(start in record)) context.envelope(record);
    else context.emit(record);
  };
  const add = (written: string, value: string) => {
    const key = options.lowercase_keys ? written.trim().toLowerCase() : written.trim();
    if (key === start) close();
    pairs.push([key, value.trim()]);
  };
  const addBySeparator = (text: string) => {
    const at = text.indexOf(separator);
    if (at < 1) throw new Mismatch("the line is no key and value", `KEY${separator}VALUE`);
    add(text.slice(0, at), text.slice(at + separator.length));
  };
  const addPair = match
    ? matchOptions(context.call, { match }, (_rule, { key = "", value = "" }) => add(String(key), String(value)))
    : addBySeparator;
  const line = (text: string) => {
    gauge(text);
    const last = options.continuation && pairs.at(-1);
    if (last && /^[ \t]/.test(text)) {
      last[1] += `${last[1] && "\n"}${text.slice(1)}`;
      return;
    }
    addPair(text);
  };
  return splitLines(options, { line, blank: context.single || start ? undefined : close, end: close });
};
