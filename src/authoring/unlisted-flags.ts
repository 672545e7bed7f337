import { readFileSync, statSync } from "node:fs";
import type { Env } from "../../adapters/types.js";
import type { Flag, Manifest } from "../manifest/types.js";
import { findTool } from "../run/process/find-tool.js";
import { attempt } from "../support/attempt.js";
import { askHelp, helpArgs } from "./help/ask-help.js";
import { readHelp } from "./help/read-help.js";

const MAX_PROGRAM_BYTES = 2 ** 28;
/** The start of a family of flags, such as `--force-<thing>`, `-newerXY` or `-Olevel`. */
const FAMILY = /(?<![\w-])(?:--?[a-z][a-z-]+(?=<|[A-Z]{2})|-[A-Z](?=[a-z]{3}))/g;

/**
 * The declared flags of which the installed tool shows no sign, each with the call that printed its help. Help is often
 * incomplete, so the manual and the program's own bytes can clear a flag too. Help that lists no flags proves nothing.
 */
export async function* unlistedFlags(manifest: Manifest, env: Env): AsyncGenerator<[Flag, string]> {
  const { name, executable = name, leadingArgs = [], hasSubcommands } = manifest;
  const program = findTool(executable, env);
  if (!program) return;
  const ask = remembered((...args) => askHelp(executable, [...leadingArgs, ...args], env));
  const manual = remembered(async (page) => (findTool("man", env) ? askHelp("man", ["--", page], env) : ""));
  const bytesOf = remembered(readProgram);
  const root = await ask("--help");
  const subjects = [
    { path: [] as string[], flags: manifest.globals.flags },
    ...manifest.commands.map((entry) => ({ path: entry.paths[0] ?? [], flags: entry.load().flags })),
  ];
  for (const { path, flags } of subjects.filter((subject) => subject.flags.length > 0)) {
    const ownArgs = hasSubcommands && path.length > 0 ? helpArgs(root, path) : undefined;
    const args = ownArgs ?? ["--help"];
    const help = await ask(...args);
    const listed = readHelp(help, [name]).flags.flatMap(({ spellings }) => spellings);
    let unlisted = notMentioned(flags, [...listed, help, root].join("\n"));
    // The tool's root help speaks for a subcommand only if it has some of that command's flags.
    if (listed.length === 0 || (path.length > 0 && !ownArgs && unlisted.length === flags.length)) continue;
    if (unlisted.length > 0) unlisted = unlisted.filter((flag) => !isInProgram(flag, bytesOf(program), listed));
    for (const page of new Set([[name, ...path.slice(0, 1)].join("-"), name]))
      if (unlisted.length > 0) unlisted = notMentioned(unlisted, await manual(page));
    // Help that omits many of a command's flags is only a summary.
    if (unlisted.length > Math.max(3, flags.length / 5)) continue;
    for (const flag of unlisted) yield [flag, [name, ...args].join(" ")];
  }
}

function notMentioned(flags: Flag[], text: string): Flag[] {
  const words = new Set(text.replaceAll("[no-]", "").split(/[^\w+-]+/));
  const families = text.match(FAMILY) ?? [];
  const isMentioned = (spelling: string) =>
    // A spelling with other signs in it, such as `-@` or `(`, is no word.
    /[^\w+-]/.test(spelling) ? text.includes(spelling) : words.has(spelling) || words.has(withoutNegation(spelling));
  const isInFamily = (spelling: string) => families.some((start) => spelling.startsWith(start));
  return flags.filter(
    (flag) =>
      flag.matches === undefined && !flag.spellings.some((spelling) => isMentioned(spelling) || isInFamily(spelling)),
  );
}

/**
 * A compiled program keeps a long flag as a string without its dashes, and its letters in one string for getopt, which is
 * known by having most of the letters that the help lists. Without such a string, nothing speaks against a letter.
 */
function isInProgram({ spellings }: Flag, bytes: string, listed: string[]): boolean {
  const letters = listed.filter(isLetter).map((spelling) => spelling.slice(1));
  const isForGetopt = (text: string) => letters.filter((letter) => text.includes(letter)).length > letters.length * 0.7;
  return spellings.some((spelling) => {
    const name = withoutNegation(spelling).replace(/^-+/, "");
    if (!isLetter(spelling)) return bytes.includes(`${name}\0`) || bytes.includes(spelling);
    if (bytes.startsWith("#!")) return false;
    const forGetopt = bytes.match(/(?<=\0)[\w:+@?-]{2,200}(?=\0)/g)?.filter(isForGetopt) ?? [];
    return forGetopt.length === 0 || forGetopt.some((text) => text.includes(spelling.slice(-1)));
  });
}

const isLetter = (spelling: string) => /^[-+]?[^-]$/.test(spelling);
const withoutNegation = (spelling: string) => spelling.replace(/^--no-/, "--");

const readProgram = (file: string) =>
  attempt(() => (statSync(file).size <= MAX_PROGRAM_BYTES ? readFileSync(file, "latin1") : "")) ?? "";

function remembered<Value>(find: (...words: string[]) => Value): (...words: string[]) => Value {
  const found = new Map<string, Value>();
  return (...words) => {
    const key = words.join(" ");
    if (!found.has(key)) found.set(key, find(...words));
    return found.get(key) as Value;
  };
}
