import { Mismatch } from "../mismatch.js";
import type { Raw } from "../types.js";

export interface Rule {
  match: string;
  /** Constant values to add to the named groups. */
  set?: Raw;
  /** `section`: the values carry over to the records that follow. `envelope`: they stand beside the items. */
  as?: "section" | "envelope";
  /** In blocks: this line begins a new one. */
  start?: boolean;
  /** In blocks: the values are one more item of this list. */
  into?: string;
}

interface Compiled {
  rule: Rule;
  pattern: RegExp;
  /** The same for every match, and slow to list. */
  keys?: string[];
}

export type Rules = string | (string | Rule)[];

export const listRules = (rules: Rules): Rule[] =>
  [rules].flat().map((rule) => (typeof rule === "string" ? { match: rule } : rule));

/** Finds the first rule that covers a whole line, and hands over its values and their keys. */
export function matchRules(
  rules: Rules,
  onMatch: (rule: Rule, values: Raw, line: string, keys: string[]) => void,
): (line: string) => void {
  const compiled: Compiled[] = listRules(rules).map((rule) => ({
    rule,
    pattern: new RegExp(`^(?:${rule.match})$`, "s"),
  }));
  return (line) => {
    for (const entry of compiled) {
      const { rule, pattern } = entry;
      const found = pattern.exec(line);
      if (!found) continue;
      const values: Raw = found.groups ?? {};
      if (rule.set) Object.assign(values, rule.set);
      entry.keys ??= Object.keys(values);
      return onMatch(rule, values, line, entry.keys);
    }
    throw new Mismatch("no rule matches the line", compiled.map(({ rule }) => rule.match).join("  |  "));
  };
}

/** Copies the values that were found; a group that took no part leaves the target alone. */
export function assignFound(target: Raw, values: Raw): Raw {
  for (const key in values) if (values[key] !== undefined) target[key] = values[key];
  return target;
}
