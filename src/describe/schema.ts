import { version } from "../../package.json";
import { WrapError } from "../errors/error.js";
import { KINDS, type Kind, OUTCOME_EXIT_CODE } from "../errors/kinds.js";
import { suggestion } from "../errors/nearest.js";
import { combineBehaviours } from "../manifest/behaviour.js";
import { freeSpelling } from "../manifest/spellings.js";
import type { Argument, Command, CommandEntry, Flag, Manifest } from "../manifest/types.js";
import { OPTIONS, type Option, type Options } from "../options/options.js";
import { exampleOf, runnableFirst } from "./example.js";
import { outputFields, recordFields, stdoutSchema } from "./output.js";
import { schemaDetail, schemaIndex } from "./schema-for-models.js";

/**
 * A tool's v0.3 schema, or the part of it under a command path. Through a shim, piped output is the tool's own. The
 * brief view is for a model: an index of the commands or, under a path, their detail with nothing said twice.
 */
export function toolSchema(
  manifest: Manifest,
  path: string[] = [],
  piped: "json" | "text" = "json",
  view: Options["view"] = "full",
) {
  const whole = wholeSchema(manifest, path, piped);
  if (view === "full") return whole;
  return path.length === 0 && whole.commands.length > 1 ? schemaIndex(whole, manifest) : schemaDetail(whole);
}

export function wholeSchema(manifest: Manifest, path: string[] = [], piped: "json" | "text" = "json") {
  const commands = commandsUnder(manifest, path).map((entry) => entry.load());
  if (commands.length === 0) {
    const wanted = path.join(" ");
    const names = manifest.commands.map(({ name }) => name);
    throw new WrapError("usage", `${manifest.name} has no declared command ${wanted}${suggestion(wanted, names)}`);
  }
  const options = OPTIONS.filter(({ early }) => !early).map((option) => optionArg(option, manifest.owned));
  return {
    clispec: "0.3",
    name: manifest.name,
    version: manifest.version ?? version,
    description: manifest.description,
    output: { tty: "text", piped },
    global_args: [...options, ...offered(manifest.globals.flags).map(schemaArg)],
    commands: runnableFirst(manifest, commands).map((command) => commandSchema(manifest, command)),
    errors: errorTable(manifest.kinds),
    outcomes: Object.entries(manifest.outcomes).map(([name, description]) => ({
      code: OUTCOME_EXIT_CODE,
      name,
      description,
    })),
  };
}

export const commandsUnder = (manifest: Manifest, path: string[]): CommandEntry[] =>
  manifest.commands.filter(({ name }) => path.length === 0 || `${name} `.startsWith(`${path.join(" ")} `));

export const errorTable = (own: Record<string, Kind> = {}) =>
  Object.entries<Kind>({ ...KINDS, ...own }).map(([kind, entry]) => ({ kind, retryable: false, ...entry }));

export function optionArg(option: Option, owned: string[] = []) {
  const { type, enum: values, description } = option;
  return {
    ...freeSpelling(option, owned),
    type,
    enum: values,
    default: values?.find((value) => value === "auto"),
    description,
  };
}

/** The flags that change what a parsed call gives. */
export const offered = (flags: Flag[]): Flag[] => flags.filter((flag) => flag.class === "selects");

/** Whether some call of a command asks for a confirmation that `--yes` gives. */
export function asksToConfirm(manifest: Manifest, command: Command): boolean {
  const { gate, prompts = [] } = combineBehaviours(manifest.behaviour, command.behaviour, ...command.variants);
  return gate !== undefined || prompts.some(({ kind }) => kind === "confirmation");
}

function commandSchema(manifest: Manifest, command: Command) {
  const spelled = (key: keyof Options) =>
    freeSpelling(OPTIONS.find((option) => option.key === key) as Option, manifest.owned).name;
  const { name, effects, outputKind, cardinality } = command;
  const own = combineBehaviours(manifest.behaviour, command.behaviour);
  const any = combineBehaviours(own, ...command.variants);
  const named = name === manifest.name;
  const structured = outputKind !== "opaque";
  const global = new Set(manifest.globals.flags.map((flag) => flag.name));
  const flags = offered(command.flags).filter((flag) => !(global.has(flag.name) && manifest.hasSubcommands));
  return {
    name,
    description: named
      ? `${command.description.replace(/\.$/, "")}. The command's name is not typed again after the tool's.`
      : command.description,
    effects,
    output_kind: outputKind,
    media_type: command.mediaType,
    cardinality,
    pagination:
      cardinality === "unbounded"
        ? { style: "offset", limit_arg: spelled("limit"), offset_arg: spelled("offset") }
        : undefined,
    fields_arg: structured ? spelled("fields") : undefined,
    confirmation_bypass_arg: asksToConfirm(manifest, command) ? spelled("yes") : undefined,
    idempotency_key_arg: effects === "non_idempotent" ? spelled("idempotencyKey") : undefined,
    requires_tty: own.requires_tty ? true : undefined,
    args: [...command.positionals, ...flags].map(schemaArg),
    output_fields: structured ? outputFields(recordFields(command)) : undefined,
    stdout_schema: structured ? stdoutSchema(manifest, command) : undefined,
    outcomes: [...new Set(any.errors?.flatMap(({ outcome }) => outcome ?? []))],
    example: exampleOf(manifest, command),
  };
}

function schemaArg(arg: Argument & Partial<Flag>) {
  const { name, type, repeat, required, description, effects } = arg;
  const short = arg.spellings?.find((spelling) => spelling !== name && /^-[A-Za-z0-9]$/.test(spelling));
  const listed = repeat && type !== "boolean";
  return {
    name,
    short,
    type: listed ? `${type}[]` : type,
    required,
    default: arg.default,
    enum: arg.enum,
    description,
    "x-effects": effects,
  };
}
