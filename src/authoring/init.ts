import { basename } from "node:path";
import type { Env } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import { isToolName } from "../manifest/files.js";
import { readLimited } from "../support/read-limited.js";
import { type DraftCommand, draft } from "./draft.js";
import { askHelp, helpArgs } from "./help/ask-help.js";
import { type Help, readHelp } from "./help/read-help.js";
import { propose } from "./sample/propose.js";

const MAX_COMMANDS = 150;
const MAX_DEPTH = 3;
const MAX_SAMPLE_BYTES = 2 ** 20;

export interface InitOptions {
  env: Env;
  /** A file of the tool's output, or `-` for stdin. */
  sample?: string;
  /** The command whose output that is. */
  command?: string;
}

/** Drafts a manifest from a tool's help and, if there is one, a sample of its output. */
export async function initManifest(tool: string, { env, sample, command }: InitOptions): Promise<string> {
  const name = basename(tool);
  if (!isToolName(name)) throw new WrapError("usage", `${name} cannot be a manifest's name`);
  const proposal = sample === undefined ? undefined : await propose(await readSample(sample));
  const rootText = await askHelp(tool, ["--help"], env);
  const root = readHelp(rootText, [name]);

  const commands: DraftCommand[] = [];
  const explore = async (path: string[], parent: Help) => {
    for (const { name: word, aliases = [], description } of parent.commands) {
      const words = [...path, word];
      const args = commands.length < MAX_COMMANDS ? helpArgs(rootText, words) : undefined;
      const helpText = args && (await askHelp(tool, args, env));
      const help = helpText && helpText !== rootText ? readHelp(helpText, [name, ...words]) : undefined;
      const nested =
        help?.commands.length && !help.commands.some((inner) => inner.name === word) && words.length < MAX_DEPTH;
      if (nested) await explore(words, help);
      else
        commands.push({
          name: words.join(" "),
          aliases: aliases.map((alias) => [...path, alias].join(" ")),
          description,
          help,
        });
    }
  };
  await explore([], root);

  if (command !== undefined && command !== name && !commands.some((each) => each.name === command))
    commands.push({ name: command });
  if (commands.length === 0)
    commands.push({ name, help: root.flags.length + root.operands.length > 0 ? root : undefined });
  const sampled = commands.length === 1 ? commands[0] : commands.find((each) => each.name === command);
  if (proposal && !sampled) {
    throw new WrapError(
      "usage",
      `say whose output the sample is with --command: ${commands.map((each) => each.name).join(", ")}`,
    );
  }
  if (sampled) sampled.proposal = proposal;
  return draft(name, root, commands);
}

async function readSample(file: string): Promise<string> {
  const sample = await readLimited(file, MAX_SAMPLE_BYTES).catch((error) => {
    throw new WrapError(error.code === "ENOENT" ? "not_found" : "io", `cannot read the sample: ${error.message}`);
  });
  if (sample === undefined) throw new WrapError("usage", "the sample is larger than the limit of 1 MiB");
  if (!sample.trim()) throw new WrapError("usage", "the sample is empty");
  return sample;
}
