import type { Env } from "../../../adapters/types.js";
import { version } from "../../../package.json";
import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import { OPTIONS, type Options, optionsFromEnv } from "../../options/options.js";
import type { Ending } from "../../run/routes/types.js";
import { stdout } from "../../support/channel.js";
import { reportError } from "../cli/report.js";
import { printAnswer, printExplanation } from "./answer.js";
import { readArgs, splitAtDashes } from "./arguments.js";
import { dispatch, help, type Reached, wordsAfter } from "./tree.js";

/** Runs one of the wrapper's own commands. `argv` is without the wrapper's options, which are `given`. */
export async function runOwnCommand(argv: string[], given: Options, env: Env): Promise<Ending> {
  try {
    const [words, afterDashes] = splitAtDashes(argv);
    const reached = await dispatch(words);
    const { path, command, rest } = reached;
    if (argv[0] === "--version") return await print(`clispec-wrap ${version}\n`);
    const asksForHelp = (command ? rest : rest.slice(0, 1)).some((word) => word === "--help" || word === "-h");
    if (argv.length === 0 || asksForHelp) return await print(await help(path));
    if (!command) throw noSuchCommand(reached, afterDashes !== undefined);

    const options = { ...optionsFromEnv(env), ...given };
    const args = readArgs(command, rest);
    if (options.explain && !command.explainsItself) return await printExplanation(command, argv, options);
    if (options.readOnly && command.effects !== "read_only" && !command.passesOptionsOn && !options.explain) {
      throw new WrapError("policy_denied", `read-only: ${command.name} is ${command.effects}`);
    }
    const lookup = { manifest: options.manifest, env };
    const answer = await command.run({
      args,
      operands: args._,
      afterDashes: afterDashes ?? [],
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

/** Words that lead to no command may have been meant as a tool's call. */
function noSuchCommand({ path, rest }: Reached, hasDashes: boolean): WrapError {
  const [first = "", second] = rest;
  const expected = wordsAfter(path);
  if (path.length > 0) {
    const message = `unknown command ${[...path, first].join(" ").trim()}${first && suggestion(first, expected)}`;
    return new WrapError("usage", message, { hint: `After ${path.join(" ")} comes one of ${expected.join(", ")}` });
  }
  const refuse = (message: string) =>
    new WrapError("usage", message, { hint: "The form is: clispec-wrap [OPTIONS] TOOL -- ARGS..." });
  const flag = (hasDashes ? rest : [first]).find((word) => word.startsWith("-"));
  const optionNames = OPTIONS.map(({ name }) => name);
  if (flag) return refuse(`unknown option ${flag}${suggestion(flag, optionNames)}`);
  if (hasDashes) return refuse(first ? `unexpected ${second} before the --` : "no tool is named before the --");
  return refuse(`unknown command ${first}${suggestion(first, expected) || "; a tool's name is followed by --"}`);
}
