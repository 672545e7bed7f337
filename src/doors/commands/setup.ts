import { resolve } from "node:path";
import { WrapError } from "../../errors/error.js";
import { type Options, optionsFromEnv } from "../../options/options.js";
import { printAnswer } from "./answer.js";
import { type Answer, defineOwnCommand } from "./define.js";

const texts = (description: string) => ({ type: "array", items: { type: "string" }, description }) as const;

export const setup = defineOwnCommand({
  name: "setup",
  description:
    "Put a coding agent's own shell behind the wrapper. --read-only, --timeout and --output hold for the agent's calls",
  effects: "idempotent",
  explainsItself: true,
  passesOptionsOn: true,
  args: {
    agent: { type: "positional", description: "claude, codex, gemini, opencode or pi" },
    project: { type: "boolean", description: "Write the settings of the project in this folder, and not the user's" },
    remove: { type: "boolean", description: "Undo the setup" },
    tools: { type: "string", description: "The tools, separated by commas; by default, all that have a manifest" },
  },
  output: {
    cardinality: "single",
    fields: {
      agent: { type: "string", description: "The agent" },
      project: { type: "path", nullable: true, description: "The project, or null for the user's settings" },
      changed: { type: "boolean", description: "Whether this call changed any file" },
      files: {
        type: "array",
        description: "The files that changed, or with --explain those that would",
        items: {
          type: "object",
          fields: {
            path: { type: "path", description: "The file" },
            action: { type: "string", enum: ["create", "change", "remove"], description: "What happens to it" },
            settings: texts("What is added to the agent's settings, or with --remove taken out"),
          },
        },
      },
      notes: texts("How far the chosen options reach"),
      warnings: texts("What may keep the setup from working, and what to do about it"),
    },
  },
  async run({ args, operands: [agent = ""], given, options, env }) {
    const { readOnly, timeout, output, view, limit, explain = false } = given;
    // An agent that is held to --read-only must not be able to lift that.
    if (optionsFromEnv(env).readOnly && !explain) {
      throw new WrapError("policy_denied", "read-only: CLISPEC_WRAP_READ_ONLY is set, and setup changes files");
    }
    const tools = args.tools === undefined ? undefined : toolNames(args.tools);
    const manifest = given.manifest && [given.manifest].flat().map((path) => resolve(path));
    const choices = { readOnly, timeout, output, view, limit, tools, manifest };
    const { setUp } = await import("../setup/index.js");
    const project = args.project ? process.cwd() : undefined;
    const answer = await setUp(agent, project, { remove: args.remove === true, explain, choices }, env);
    return explain ? printExplained(answer, options) : answer;
  },
});

/** An explanation has the fields of any other command's, besides those that `setup` declares. */
async function printExplained(answer: Answer, options: Options): Promise<Answer> {
  const { name, effects } = setup;
  const argv = ["clispec-wrap", ...process.argv.slice(2)];
  const single = { argv, command: name, effects, manifest: null, why: "it would change these files", ...answer.single };
  return { ending: await printAnswer({ ...setup, output: { cardinality: "single" } }, { ...answer, single }, options) };
}

function toolNames(list: string): string[] {
  const names = list.split(",").map((name) => name.trim());
  if (names.includes("")) throw new WrapError("usage", "--tools expects names, separated by commas");
  return [...new Set(names)];
}
