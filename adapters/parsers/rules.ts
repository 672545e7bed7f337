import { holds } from "../condition.js";
import { QUOTED, unquoteShell } from "../convert/shell-quotes.js";
import type { Condition } from "../format.js";
import { Mismatch } from "../mismatch.js";
import type { Call, Raw } from "../types.js";
import type { LineOptions } from "./split-lines.js";

export interface Rule {
  match: string;
  /** Constant values to add to the named groups. */
  set?: Raw;
  /** What the line is, if it is no record or part of one. */
  as?: "section" | "envelope" | "ignored" | "retraction";
  /** In blocks: this line begins a new one. */
  start?: boolean;
  /** In blocks: the values are one more item of this list. */
  into?: string | string[];
  when?: Condition;
}

export interface RuleOptions extends LineOptions {
  match: Rules;
  /** `{name}` in a pattern stands for a name that is quoted for a shell. */
  quoting?: "shell";
}

type OnMatch = (rule: Rule, values: Raw, line: string, keys: string[]) => void;

const QUOTED_NAME = /\{([a-z_]+)\}/g;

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
export function matchRules(rules: Rules, onMatch: OnMatch): (line: string) => void {
  const compiled: Compiled[] = listRules(rules).map((rule) => ({
    rule,
    pattern: new RegExp(`^(?:${rule.match})$`, "s"),
  }));
  return (line) => {
    for (const entry of compiled) {
      const { rule, pattern } = entry;
      const found = pattern.exec(line);
      if (!found) continue;
      if (rule.as === "ignored") return;
      const values: Raw = found.groups ?? {};
      if (rule.set) Object.assign(values, rule.set);
      entry.keys ??= Object.keys(values);
      return onMatch(rule, values, line, entry.keys);
    }
    throw new Mismatch("no rule matches the line", compiled.map(({ rule }) => rule.match).join("  |  "));
  };
}

/** Like `matchRules`, for a parser's options: only the rules that apply to this call, and with their names unquoted. */
export function matchOptions(call: Call, { match, quoting }: RuleOptions, onMatch: OnMatch): (line: string) => void {
  const rules = listRules(match).filter(({ when }) => !when || holds(when, call));
  if (!quoting) return matchRules(rules, onMatch);
  const expand = (pattern: string) => pattern.replace(QUOTED_NAME, (_all, name) => `(?<${name}>${QUOTED})`);
  const namesIn = new Map<Rule, string[]>(
    rules.map((rule) => [{ ...rule, match: expand(rule.match) }, quotedNames(rule)]),
  );
  return matchRules([...namesIn.keys()], (rule, values, line, keys) => {
    for (const name of namesIn.get(rule) ?? []) values[name] &&= unquoteShell(values[name] as string);
    onMatch(rule, values, line, keys);
  });
}

export const quotedNames = ({ match }: Rule): string[] => [...match.matchAll(QUOTED_NAME)].map(([, name = ""]) => name);

/** Copies the values that were found; a group that took no part leaves the target alone. */
export function assignFound(target: Raw, values: Raw): Raw {
  for (const key in values) if (values[key] !== undefined) target[key] = values[key];
  return target;
}
