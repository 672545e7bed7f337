import { Mismatch } from "../mismatch.js";
import type { Adapter, Context, Parser, Raw } from "../types.js";
import { retractable } from "./retractions.js";
import { assignFound, listRules, matchOptions, type RuleOptions } from "./rules.js";
import { recordGauge } from "./split.js";
import { splitLines } from "./split-lines.js";

/** One record from several lines. A block begins at a `start` rule or, if there is none, after a blank line. */
export const blocks: Adapter<RuleOptions> = (context, options) =>
  retractable(context, options.match, (emit, retract) => readBlocks({ ...context, emit }, options, retract));

function readBlocks(context: Context, options: RuleOptions, retract: (values: Raw) => void): Parser {
  const hasStart = listRules(options.match).some((rule) => rule.start);
  let section: Raw | undefined;
  let block: Raw | undefined;
  const gauge = recordGauge();
  const close = () => {
    if (block) context.emit(section ? assignFound({ ...section }, block) : block);
    block = undefined;
    gauge();
  };
  const line = matchOptions(context.call, options, (rule, values, text, keys) => {
    if (rule.as === "retraction") return retract(values);
    if (rule.as === "envelope") return context.envelope(assignFound({}, values));
    if (rule.start || rule.as === "section") close();
    if (rule.as === "section") {
      section = { ...section, ...values };
      return;
    }
    if (!block && hasStart && !rule.start) throw new Mismatch("the line is outside any block", rule.match);
    gauge(text);
    block ??= {};
    if (rule.into) listAt(block, rule.into, rule.match).push(values);
    else addOnce(block, values, keys, rule.match);
  });
  return splitLines(options, { line, blank: hasStart || context.single ? undefined : close, end: close });
}

/** The list of this name. Several names lead through the last item of each list to a nested one. */
function listAt(block: Raw, names: string | string[], rule: string): Raw[] {
  let owner: Raw | undefined = block;
  let list: Raw[] = [];
  for (const name of typeof names === "string" ? [names] : names) {
    if (!owner) throw new Mismatch(`the line belongs to ${name} of an item that has not begun`, rule);
    owner[name] ??= [];
    list = owner[name] as Raw[];
    owner = list.at(-1);
  }
  return list;
}

function addOnce(block: Raw, values: Raw, keys: string[], rule: string): void {
  for (const key of keys) {
    const value = values[key];
    if (value === undefined) continue;
    if (Object.hasOwn(block, key) && block[key] !== value) throw new Mismatch(`${key} is twice in one block`, rule);
    block[key] = value;
  }
}
