import { WrapError } from "../../errors/error.js";
import { defineOwnCommand } from "./define.js";

const shell = { type: "positional", description: "The shell", options: ["bash", "zsh", "fish"] } as const;

export const completions = defineOwnCommand({
  name: "completions",
  description: "Print a shell's completion script; given words after --, print what the last could become",
  effects: "read_only",
  args: { shell },
  output: { mediaType: "text/plain" },
  async run({ args, afterDashes, env }) {
    const name = shell.options.find((known) => known === args.shell);
    if (!name) throw new WrapError("usage", `expected one of ${shell.options.join(", ")}, not ${args.shell}`);
    if (afterDashes.length === 0)
      return { text: (await import("../../describe/completions/scripts.js")).SCRIPTS[name] };
    const { complete } = await import("./complete.js");
    return { text: await complete(afterDashes, env) };
  },
});
