import { Mismatch } from "../mismatch.js";
import type { Adapter, Raw } from "../types.js";
import { assignFound, listRules, matchRules, type Rules } from "./rules.js";
import { recordGauge } from "./split.js";
import { type LineOptions, splitLines } from "./split-lines.js";

/** One record from several lines. A block begins at a `start` rule or, if there is none, after a blank line. */
export const blocks: Adapter<LineOptions & { match: Rules }> = (context, options) => {
  const hasStart = listRules(options.match).some((rule) => rule.start);
  let section: Raw | undefined;
  let block: Raw | undefined;
  const gauge = recordGauge();
  const close = () => {
    if (block) context.emit(section ? assignFound({ ...section }, block) : block);
    block = undefined;
    gauge();
  };
  const line = matchRules(options.match, (rule, values, text, keys) => {
    if (rule.as === "envelope") return context.envelope(assignFound({}, values));
    if (rule.start || rule.as === "section") close();
    if (rule.as === "section") {
      section = { ...section, ...values };
      return;
    }
    if (!block && hasStart && !rule.start) throw new Mismatch("the line is outside any block", rule.match);
    gauge(text);
    block ??= {};
    if (rule.into) {
      block[rule.into] ??= [];
      (block[rule.into] as Raw[]).push(values);
    } else addOnce(block, values, keys, rule.match);
  });
  return splitLines(options, { line, blank: hasStart || context.single ? undefined : close, end: close });
};

function addOnce(block: Raw, values: Raw, keys: string[], rule: string): void {
  for (const key of keys) {
    const value = values[key];
    if (value === undefined) continue;
    if (Object.hasOwn(block, key) && block[key] !== value) throw new Mismatch(`${key} is twice in one block`, rule);
    block[key] = value;
  }
}
