import { snakeCase } from "../../manifest/compile/compile-command.js";
import type { Argument, Command, Flag, Manifest, Positional } from "../../manifest/types.js";
import { recordFields } from "../output.js";
import { asksToConfirm, offered } from "../schema.js";

export type Setting = "cwd" | "stdin" | "fields" | "view" | "limit" | "offset" | "timeout" | "yes" | "idempotency_key";

/** One property of a tool definition: an operand or a flag of the tool's, or a setting of the wrapper's. */
export interface Parameter {
  name: string;
  type: "string" | "integer" | "number" | "boolean";
  list?: boolean;
  enum?: (string | number)[];
  minimum?: number;
  required?: boolean;
  description?: string;
  operand?: Positional;
  flag?: Flag;
  /** The flag stands before the command. */
  global?: boolean;
  setting?: Setting;
}

export const argumentOf = ({ flag, operand }: Parameter): Argument | undefined => flag ?? operand;

/** How long a model follows a stream unless it says otherwise. */
export const STREAM_SECONDS = 10;

/** A read-only stream is followed for a time, and what came in that time is its result. */
export const isFollowed = ({ outputKind, effects }: Command): boolean =>
  outputKind === "stream" && effects === "read_only";

/** All that a model may say about a command. As on the command line, the tool's own names win over the wrapper's. */
export function parametersOf(manifest: Manifest, command: Command): Parameter[] {
  const leastOperands = Math.max(0, ...command.when.map((when) => when.min_operands ?? 0));
  const operands = command.positionals.map((operand, at) => ({
    ...valued(operand),
    required: operand.required || at < leastOperands,
    operand,
  }));
  const globals = manifest.globals.flags.filter((flag) => !command.flags.some(({ name }) => name === flag.name));
  const own: Parameter[] = [
    ...operands.filter(({ operand }) => (operand.model ?? true) === true),
    ...flagParameters(command.flags, command),
    ...flagParameters(globals, command).map((parameter) => ({ ...parameter, global: true })),
  ];
  const added = settings(manifest, command, own).map((parameter) => ({ ...parameter, setting: parameter.name }));
  const taken = new Set<string>();
  return [...own, ...added].map((parameter: Parameter) => {
    const other = parameter.setting
      ? `wrap_${parameter.name}`
      : `${parameter.name}_${parameter.flag ? "flag" : "operand"}`;
    let name = taken.has(parameter.name) ? other : parameter.name;
    for (let count = 2; taken.has(name); count++) name = `${other}_${count}`;
    taken.add(name);
    return { ...parameter, name };
  });
}

/** The names that the arguments marked `model: denied` would have had. */
export const deniedNames = (manifest: Manifest, command: Command): string[] =>
  [...command.positionals, ...command.flags, ...manifest.globals.flags]
    .filter(({ model }) => model === "denied")
    .map(propertyName);

function flagParameters(flags: Flag[], command: Command): Parameter[] {
  const selects = (flag: Flag) => flag.spellings.some((spelling) => command.words.includes(spelling));
  return offered(flags)
    .filter((flag) => (selects(flag) ? flag.takes : isForModels(flag, command)))
    .map((flag) => {
      const parameter = { ...valued(flag), required: flag.required || (selects(flag) && flag.takes === "value"), flag };
      if (!flag.takes) return { ...parameter, type: "boolean", list: false };
      if (flag.count && flag.count > 1) return noted({ ...parameter, list: true }, `${flag.count} values a use`);
      if (flag.takes === "value" || flag.enum) return parameter;
      return noted({ ...parameter, type: "string" }, '"" for the default');
    });
}

/** A command that is announced as read-only stays so, and no flag runs a program, unless the manifest insists. */
function isForModels(flag: Flag, { effects }: Command): boolean {
  if (flag.until || flag.requires_tty || snakeCase(flag.name) === "") return false;
  const raises = flag.effects === "unknown" || (effects === "read_only" && (flag.effects ?? effects) !== effects);
  return (flag.model ?? !raises) === true;
}

function valued(arg: Argument): Parameter {
  const type = arg.type === "integer" || arg.type === "number" ? arg.type : "string";
  const values = type === "string" ? arg.enum?.map(String) : arg.enum?.map(Number);
  const parameter: Parameter = {
    name: propertyName(arg),
    type,
    list: arg.repeat,
    enum: values,
    description: arg.description,
  };
  return arg.default === undefined ? parameter : noted(parameter, `default ${JSON.stringify(arg.default)}`);
}

function propertyName({ name }: Argument): string {
  const plain = snakeCase(name.replace(/([a-z])([A-Z])/g, "$1_$2")).slice(0, 50);
  if (/^\W*[A-Z]$/.test(name)) return `capital_${plain}`;
  return /^[a-z]/.test(plain) ? plain : `flag_${plain}`;
}

const noted = (parameter: Parameter, note: string): Parameter => ({
  ...parameter,
  description: parameter.description ? `${parameter.description} (${note})` : note,
});

/** Whether some call that a model can make with the tool's own parameters reads data from stdin. */
function readsStdin(manifest: Manifest, command: Command, own: Parameter[]): boolean {
  // What a tool with subcommands says at its top is a guess for all of them, the undeclared ones included.
  const inherited = manifest.hasSubcommands ? undefined : manifest.behaviour.stdin;
  const claims = [...command.variants, ...own.map(({ flag }) => flag)].map((part) => part?.stdin);
  return [command.behaviour.stdin ?? inherited, ...claims].includes("data");
}

/** Each description is read once for every command that is offered, so they are as short as they can be. */
function settings(manifest: Manifest, command: Command, own: Parameter[]): (Parameter & { name: Setting })[] {
  const { outputKind, cardinality, effects } = command;
  const structured = outputKind !== "opaque";
  const paged = structured && cardinality !== "single";
  const fields = Object.keys(recordFields(command));
  // biome-ignore format: a table
  const table: [boolean, Parameter & { name: Setting }][] = [
    [true, { name: "cwd", type: "string", description: "Working directory" }],
    [readsStdin(manifest, command, own), { name: "stdin", type: "string", description: "Text for standard input" }],
    [structured && fields.length > 1, { name: "fields", type: "string", list: true, enum: fields, description: "Give these fields" }],
    [structured, { name: "view", type: "string", enum: ["brief", "full"] }],
    [paged, { name: "limit", type: "integer", minimum: 0, description: "Most records; 0: all" }],
    [!structured, { name: "limit", type: "integer", minimum: 0, description: "0 leaves long output uncut" }],
    [paged, { name: "offset", type: "integer", minimum: 0, description: "Records to skip" }],
    [isFollowed(command), { name: "timeout", type: "number", minimum: 0.1, description: `Seconds to follow (default ${STREAM_SECONDS})` }],
    [asksToConfirm(manifest, command), { name: "yes", type: "boolean", description: "Confirm what the tool asks" }],
    [effects === "non_idempotent", { name: "idempotency_key", type: "string", description: "A repeat is not run again" }],
  ];
  return table.flatMap(([applies, parameter]) => (applies ? [parameter] : []));
}
