import { listRules, matchRules, type Rules } from "../../parsers/rules.js";
import { type LineOptions, splitLines } from "../../parsers/split-lines.js";
import type { Adapter, Raw } from "../../types.js";
import { QUOTED, unquoteShell } from "./quoted.js";

const PLACEHOLDER = /\{([a-z_]+)\}/g;

export interface Options extends LineOptions {
  match: Rules;
}

/** Like the `lines` parser, but `{name}` in a pattern stands for a shell-quoted file name. */
export const parse: Adapter<Options> = ({ emit }, options) =>
  splitLines({ ...options, verbatim: true }, { line: matchQuoted(options.match, emit) });

export function matchQuoted(match: Rules, onMatch: (values: Raw) => void): (line: string) => void {
  const rules = listRules(match);
  const names = new Set(rules.flatMap((rule) => [...rule.match.matchAll(PLACEHOLDER)].map(([, name = ""]) => name)));
  const expand = (pattern: string) => pattern.replace(PLACEHOLDER, (_all, name) => `(?<${name}>${QUOTED})`);
  return matchRules(
    rules.map((rule) => ({ ...rule, match: expand(rule.match) })),
    (_rule, values) => {
      for (const name of names) values[name] &&= unquoteShell(values[name] as string);
      onMatch(values);
    },
  );
}
