import type { Command, Condition, Manifest } from "../manifest/types.js";
import { untouchedArgs } from "./argv.js";
import type { Route } from "./route.js";

/**
 * The gate of any command that a call may be. Nothing after an undeclared flag can be read by the tool's grammar, so
 * the words only have to be able to mean that command.
 */
export function possibleGate(manifest: Manifest, routed: Route): string | undefined {
  if (routed.rest.length === 0) return undefined;
  const words = untouchedArgs(routed);
  const candidates = manifest.commands.filter(
    ({ name, paths }) =>
      paths.some((path) => appearInOrder(path, words)) || (name === manifest.defaultCommand && !routed.command),
  );
  for (const command of candidates.map((entry) => entry.load())) {
    const mayHold = (when: Condition) => mayHaveFlag(manifest, command, when, words);
    if (!command.when.every(mayHold)) continue;
    const gate = command.variants.find(({ gate, when }) => gate && mayHold(when))?.gate ?? command.behaviour.gate;
    if (gate) return gate;
  }
  return undefined;
}

function appearInOrder(path: string[], words: string[]): boolean {
  let found = 0;
  for (const word of words) if (word === path[found]) found++;
  return found === path.length;
}

/** Whether a word may be one of the flags that a condition asks for: abbreviated, with a value, or in a cluster. */
function mayHaveFlag(manifest: Manifest, command: Command, when: Condition, words: string[]): boolean {
  const wanted = [when.flag ?? Object.keys(when.value ?? {})].flat();
  const spellings = [...manifest.globals.flags, ...command.flags]
    .filter((flag) => flag.spellings.some((spelling) => wanted.includes(spelling)))
    .flatMap((flag) => flag.spellings);
  const maySpell = (word: string, spelling: string) =>
    /^-[^-]$/.test(spelling)
      ? /^-[^-]/.test(word) && word.includes(spelling.slice(1), 1)
      : word.length > 2 && spelling.startsWith(word.split("=")[0] as string);
  return (
    wanted.length === 0 ||
    spellings.some((spelling) => words.some((word) => word === spelling || maySpell(word, spelling)))
  );
}
