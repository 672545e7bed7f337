import { parseArgs } from "citty";
import type { Env } from "../../../adapters/types.js";
import { version } from "../../../package.json";
import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import { type Options, optionsFromEnv } from "../../options/options.js";
import type { Ending } from "../../run/routes/types.js";
import { stdout } from "../../support/channel.js";
import { reportError } from "../cli/report.js";
import { printAnswer } from "./answer.js";
import type { OwnCommand } from "./define.js";
import { help } from "./help.js";
import { COMMANDS } from "./index.js";
import { ownCommandsUnder } from "./own-schema.js";

/** Runs one of the wrapper's own commands. `argv` is without the wrapper's options. */
export async function runOwnCommand(argv: string[], given: Options, env: Env): Promise<Ending> {
  try {
    const dashes = argv.includes("--") ? argv.indexOf("--") : argv.length;
    const words = argv.slice(0, dashes);
    const command = COMMANDS.find(({ name }) => `${words.join(" ")} `.startsWith(`${name} `));
    const group = command ? [command] : ownCommandsUnder(words.slice(0, 1).filter((word) => !word.startsWith("-")));
    if (words[0] === "--version") return await print(`clispec-wrap ${version}\n`);
    if (words.length === 0 || words.includes("--help") || words.includes("-h")) return await print(await help(group));
    if (!command) {
      const names = group.map(({ name }) => name);
      const path = words.slice(0, 2).join(" ");
      throw new WrapError("usage", `unknown command ${path}${suggestion(path, names)}`, {
        hint: `Expected ${names.join(", ")}`,
      });
    }

    const options = { ...optionsFromEnv(env), ...given };
    if (
      options.readOnly &&
      command.effects !== "read_only" &&
      "cardinality" in command.output &&
      command.output.fields
    ) {
      throw new WrapError("policy_denied", `read-only: ${command.name} is ${command.effects}`);
    }
    const args = readArgs(command, words.slice(command.name.split(" ").length));
    const lookup = { manifest: options.manifest, env };
    const answer = await command.run({
      args,
      operands: args._,
      afterDashes: argv.slice(dashes + 1),
      options,
      given,
      env,
      lookup,
    });
    return answer.ending ?? (await printAnswer(command, answer, options));
  } catch (error) {
    return reportError(error, given, env);
  }
}

async function print(text: string): Promise<Ending> {
  await stdout.write(text);
  return { exitCode: 0 };
}

/** citty lets unknown flags and extra words pass, which here are mistakes. */
function readArgs({ name, args }: OwnCommand, words: string[]) {
  const refuse = (message: string) => new WrapError("usage", message, { hint: `See clispec-wrap ${name} --help` });
  const positionals = Object.values(args).filter(({ type }) => type === "positional");
  const flags = Object.keys(args)
    .filter((key) => args[key]?.type !== "positional")
    .map((key) => `--${key}`);
  // A command's name in a schema may be a flag, as in `schema tar --list`.
  const literal = name === "schema" ? words.slice(1) : [];
  const read = words.slice(0, words.length - literal.length);
  const unknown = read.find((word) => /^-./.test(word) && !flags.includes(word.split("=")[0] as string));
  if (unknown) throw refuse(`unknown option ${unknown}${suggestion(unknown, flags)}`);
  let parsed: ReturnType<typeof parseArgs>;
  try {
    parsed = parseArgs(read, args);
  } catch (error) {
    throw refuse((error as Error).message.replace(/\x1b\[\d+m/g, ""));
  }
  parsed._.push(...literal);
  const extra = positionals.at(-1)?.valueHint === "..." ? undefined : parsed._[positionals.length];
  if (extra !== undefined) throw refuse(`unexpected argument ${extra}`);
  return parsed;
}
