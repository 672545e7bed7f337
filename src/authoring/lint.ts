import { existsSync } from "node:fs";
import { rawKeys } from "../../adapters/convert/field.js";
import type { Watch } from "../../adapters/parsers/question.js";
import { listRules, quotedNames, type Rules } from "../../adapters/parsers/rules.js";
import { KINDS } from "../errors/kinds.js";
import { suggestion } from "../errors/nearest.js";
import type { Report } from "../manifest/compile/problems.js";
import type { Command, Manifest, ParserSpec } from "../manifest/types.js";

/** The spec's lints on error kinds. Its others cannot arise: the wrapper supplies --fields, keys and `conflict`. */
export function lintKinds({ kinds }: Manifest, warn: Report): void {
  const all = Object.entries({ ...KINDS, ...kinds });
  for (const [kind, own] of Object.entries(kinds)) {
    const near = suggestion(
      kind,
      [...Object.keys(KINDS), "parse"].filter((other) => Math.abs(other.length - kind.length) <= 1 && other !== kind),
    );
    if (near) warn(kinds, kind, `${kind} is very like a standard kind${near}`);
    const twin = all.find(([other, { exit_code }]) => other !== kind && exit_code === own.exit_code);
    if (twin) warn(own, "exit_code", `${kind} shares its exit code with ${twin[0]}`);
  }
}

/** Fields that read what no parser of the command gives. */
export function lintFields(command: Command, warn: Report): void {
  const given = parsersOf(command).map(keysOf);
  if (given.includes(undefined)) return;
  const keys = given.flat() as string[];
  for (const [name, field] of Object.entries({ ...command.fields, ...command.envelope })) {
    const [key = name] = rawKeys({ [name]: field });
    if (keys.includes(key) || field.default !== undefined) continue;
    warn(field, "from", `the parser gives no ${key} for the field ${name}${suggestion(key, keys)}`);
  }
}

/** Names in a watch's `key` or `compare` that its parser does not give. Such a typo would hide changes. */
export function lintWatches(command: Command, warn: Report): void {
  for (const watch of parsersOf(command).flatMap((parser) =>
    Object.values((parser.watch ?? {}) as Record<string, Watch>),
  )) {
    const keys = keysOf((watch.parser ?? { type: "text" }) as ParserSpec);
    for (const option of keys ? (["key", "compare"] as const) : []) {
      for (const name of [watch[option] ?? []].flat().filter((each) => !keys?.includes(each)))
        warn(watch, option, `the watch's parser gives no ${name}${suggestion(name, keys ?? [])}`);
    }
  }
}

/** A user's module is only looked for: loading it would run its code. */
export function checkModules(command: Command, fail: (owner: object | undefined, message: string) => void): void {
  const references = [
    ...parsersOf(command).map((parser) => [parser, parser.module] as const),
    [undefined, command.rewrite] as const,
  ];
  for (const [owner, reference] of references) {
    const file = reference?.replace(/#\w+$/, "");
    if (file?.startsWith("/") && !existsSync(file)) fail(owner, `the module ${file} does not exist`);
  }
}

const parsersOf = ({ behaviour, variants }: Command) => [behaviour, ...variants].flatMap(({ parser }) => parser ?? []);

/** Undefined where only the output can tell. */
function keysOf({ type, match, columns, quoting, given, total }: ParserSpec): string[] | undefined {
  if (type === "text") return ["text"];
  if (type === "exit") return ["code", "success"];
  if (type === "key-value") return undefined;
  const added = [...Object.keys(given ?? {}), ...(total ? ["total"] : [])];
  if (match === undefined) return columns ? [...(columns as string[]), ...added] : undefined;
  const found = listRules(match as Rules).flatMap((rule) => [
    ...[...rule.match.matchAll(/\(\?<(\w+)>/g)].map((group) => group[1] as string),
    ...(quoting ? quotedNames(rule) : []),
    ...Object.keys(rule.set ?? {}),
    ...[rule.into ?? []].flat().slice(0, 1),
  ]);
  return [...found, ...added];
}
