import { FORMATS, OPTIONS, type Option } from "../options/options.js";
import type { Grammar, Syntax } from "./types.js";

// How the wrapper's options are spelled among a tool's arguments, where the tool's own spellings win.

export type Owns = (spelling: string) => boolean;
export type Speller = Syntax & { grammar: Grammar };

const FORMAT_FALLBACK = "--format";

/** The option that a word is, if the tool leaves that spelling free. */
export function optionSpelled(word: string, owns: Owns): Option | undefined {
  const attachedFormat = word.startsWith("-o") && (FORMATS as readonly string[]).includes(word.slice(2));
  const spelling = attachedFormat ? "-o" : word.startsWith("--") ? (word.split("=")[0] as string) : word;
  const option = OPTIONS.find(
    (candidate) => !candidate.early && [candidate.short, ...longSpellings(candidate)].includes(spelling),
  );
  return option && !owns(spelling) && (spelling !== FORMAT_FALLBACK || owns(option.name)) ? option : undefined;
}

/** The spelling to publish. Every option has one that begins `--wrap-`, for a tool that owns the plain one. */
export function freeSpelling(option: Option, owned: string[]): { name: string; short?: string } {
  const name = longSpellings(option).find((spelling) => !owned.includes(spelling)) ?? option.name;
  return { name, short: option.short && !owned.includes(option.short) ? option.short : undefined };
}

export const ownedBy =
  (spellers: Speller[]): Owns =>
  (spelling) =>
    spellers.some(({ flags, reserved, grammar }) =>
      [...reserved, ...flags.flatMap((flag) => flag.spellings)].some(
        (own) =>
          own === spelling ||
          (grammar.negation && spelling === `--no-${own.slice(2)}`) ||
          (grammar.abbreviations && (spelling.length > 2 || grammar.clusters === false) && own.startsWith(spelling)),
      ),
    );

export const ownedSpellings = (spellers: Speller[]): string[] =>
  OPTIONS.flatMap((option) => [option.short ?? [], longSpellings(option)].flat()).filter(ownedBy(spellers));

const longSpellings = ({ key, name }: Option) => [
  name,
  ...(key === "output" ? [FORMAT_FALLBACK] : []),
  `--wrap-${name.slice(2)}`,
];
