import { WrapError } from "../../errors/error.js";
import type { Command, Flag, Grammar, Manifest } from "../../manifest/types.js";
import { tokensOf } from "../../plan/call.js";
import { findFlag } from "../../plan/read-flag.js";
import { route } from "../../plan/route.js";
import { attempt } from "../../support/attempt.js";
import type { Parameter } from "./parameters.js";

/** A parameter's values as text. A flag that is given without a value has one empty word. */
export interface Given {
  parameter: Parameter;
  words: string[];
}

interface Target {
  manifest: Manifest;
  command: Command;
}

/** Words, and what the tool's grammar must take them for. */
interface Part {
  kind: "flag" | "operand" | "dashes";
  words: string[];
  flag?: Flag;
}

const DASHES: Part = { kind: "dashes", words: ["--"] };

/** A tool's arguments. They are read back as any call would be, and refused unless each is what it was given as. */
export function buildArgv(target: Target, given: Given[]): string[] {
  const { manifest, command } = target;
  const { grammar } = command;
  const flagsOf = (global: boolean) =>
    given.flatMap(({ parameter, words }) =>
      parameter.flag && Boolean(parameter.global) === global
        ? uses(parameter.flag, words, global ? manifest.grammar : grammar)
        : [],
    );
  const [globals, own] = [flagsOf(true), flagsOf(false)];
  const selectors = command.words
    .filter((word) => word.startsWith("-"))
    .flatMap((word): Part[] => {
      const flag = findFlag({ ...command, flags: [...manifest.globals.flags, ...command.flags] }, word);
      return [...globals, ...own].some((part) => part.flag?.name === flag?.name)
        ? []
        : [{ kind: "flag", words: [word], flag }];
    });
  const path = command.words.filter((word) => !word.startsWith("-"));

  // A flag that the manifest adds anyway may be what keeps the operands from meaning another command.
  const implied = command.flags
    .filter((flag) => !flag.takes && flag.class === "selects" && command.behaviour.add?.includes(flag.name))
    .flatMap((flag) => uses(flag, [""], grammar));
  const attempts = [[], implied].flatMap((more) =>
    layouts(target, given).map((operands) => {
      const flags = [...selectors, ...more, ...own];
      return grammar.operands_first ? [...operands, ...flags] : [...flags, ...operands];
    }),
  );

  let reached: string | undefined;
  for (const parts of attempts) {
    const args = [...globals.flatMap(({ words }) => words), ...path, ...parts.flatMap(({ words }) => words)];
    const routed = attempt(() => route(manifest, args));
    if (!routed || routed.undeclared) continue;
    const read = tokensOf([...routed.globals, ...routed.pieces]);
    if (routed.command?.name !== command.name) reached ??= routed.command?.name;
    else if (meaning(read) === meaning([...globals, ...parts])) return args;
  }
  const name = [manifest.name, ...command.words].join(" ");
  if (reached)
    throw new WrapError("usage", `these arguments would make it another command of ${manifest.name}: ${reached}`);
  const odd = given.find(({ parameter, words }) => parameter.operand && words.some((word) => /^[^\w./]/.test(word)));
  const what = odd ? `a value of ${odd.parameter.name}` : "these arguments";
  throw new WrapError("usage", `${name} would not read ${what} as given; a value cannot be a flag or a keyword`);
}

const meaning = (parts: Part[]) => JSON.stringify(parts.map(({ kind, flag, words }) => [kind, flag?.name, words]));

function uses(flag: Flag, values: string[], grammar: Grammar): Part[] {
  const { count = 1 } = flag;
  return Array.from({ length: values.length / count }, (_, use) => ({
    kind: "flag",
    flag,
    words: spell(flag, values.slice(use * count, (use + 1) * count), grammar),
  }));
}

/** A value that looks like a flag shares its flag's word wherever the tool allows that. */
function spell({ name, takes, attached, spellings }: Flag, values: string[], grammar: Grammar): string[] {
  const [value = ""] = values;
  if (!takes || (takes === "attached" && value === "")) return [name];
  if (values.length > 1) return [name, ...values];
  if (attached) return [name.startsWith("--") ? `${name}=${value}` : name + value];
  const long = spellings.find((spelling) => spelling.startsWith("--"));
  const letter = /^-[^-]$/.test(name) && grammar.clusters !== false;
  // Not every tool takes --name=value, but those that take abbreviations do.
  const joins = takes === "attached" || value.startsWith("-");
  if (long && (joins || grammar.abbreviations)) return [`${long}=${value}`];
  if (letter && joins) return [name + value];
  return takes === "attached" ? [`${name}=${value}`] : [name, value];
}

/** The ways to write the operands, the plainest first. */
function layouts({ manifest, command }: Target, given: Given[]): Part[][] {
  const hasDashes = command.grammar.double_dash !== false;
  const operands = given.flatMap(({ parameter: { operand }, words }) =>
    (operand ? words : []).map((word) => {
      // With no `--` to end the flags, a path is kept apart from flags and operators by its folder.
      const guarded = !hasDashes && operand?.type === "path" && /^[-+@!(),].|^[!(),]$/s.test(word);
      return { kind: "operand" as const, words: [guarded ? `./${word}` : word], operand };
    }),
  );
  const early = operands.filter(({ operand }) => !operand?.after_dashes);
  const late = operands.filter(({ operand }) => operand?.after_dashes);
  if (command.positionals.some((operand) => operand.after_dashes)) {
    return [late.length > 0 ? [...early, DASHES, ...late] : early];
  }
  // A subcommand may hand its other operands on to something that reads flags again.
  const shieldable = ({ operand, words: [word = ""] }: (typeof operands)[number]) =>
    !manifest.hasSubcommands || operand?.type === "path" || !word.startsWith("-");
  return hasDashes && operands.every(shieldable) ? [operands, [DASHES, ...operands]] : [operands];
}
