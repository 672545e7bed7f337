import type { Command, Example, Manifest } from "../manifest/types.js";

// A conformance checker runs a schema's first read-only command, with the arguments of its `example` or else with its
// bare name. The spec says that those arguments follow the command's name, and its scorer takes them for the whole argv.

/** The example to publish, if the manifest has one that runs anywhere and that both readings take for the same call. */
export function exampleOf(manifest: Manifest, command: Command): Pick<Example, "args" | "stdin"> | undefined {
  const published = command.examples.find(({ publish }) => publish);
  // One of the readings types the command's flag twice, which only a flag without a value can bear.
  const isSwitch = (word: string) =>
    word.startsWith("-") &&
    !command.flags.some(({ spellings, takes }) => takes === "value" && spellings.includes(word));
  const isSelectedBySwitch = command.words.length > 0 && command.words.every(isSwitch);
  const isNamedAfterTool = command.name === manifest.name;
  if (published && (isNamedAfterTool || isSelectedBySwitch)) return { args: published.args, stdin: published.stdin };
  const needsArguments =
    [...command.flags, ...command.positionals].some(({ required }) => required) || command.when.length > 0;
  return isNamedAfterTool && command.effects === "read_only" && !needsArguments ? { args: [] } : undefined;
}

/** The commands in the manifest's order, except that the first read-only one is one that a checker can run. */
export function runnableFirst(manifest: Manifest, commands: Command[]): Command[] {
  const runsBare = ({ examples, name }: Command) =>
    examples.some(({ publish, args }) => publish && args.join(" ") === name);
  const reading = commands.filter(({ effects }) => effects === "read_only");
  const runnable = reading.find((command) => exampleOf(manifest, command) || runsBare(command));
  if (!runnable || runnable === reading[0]) return commands;
  return [runnable, ...commands.filter((command) => command !== runnable)];
}
