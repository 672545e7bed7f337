import type { ArgDef } from "citty";
import { description, name, version } from "../../../package.json";
import { outputFields } from "../../describe/output.js";
import { errorTable, optionArg } from "../../describe/schema.js";
import { OPTIONS } from "../../options/options.js";
import type { OwnCommand } from "./define.js";
import { ownCommandsUnder } from "./tree.js";

/** The wrapper's own v0.3 schema, or the part of it under a command path. */
export function ownSchema(path: string[]) {
  return {
    clispec: "0.3",
    name,
    version,
    description: `${description}. \`${name} TOOL -- ARGS\` runs a tool, and \`${name} schema TOOL\` describes it.`,
    output: { tty: "text", piped: "json" },
    global_args: OPTIONS.map((option) => optionArg(option)),
    commands: ownCommandsUnder(path).map(commandSchema),
    errors: errorTable(),
  };
}

function commandSchema({ name, description, effects, args, output }: OwnCommand) {
  const common = { name, description, effects, args: Object.entries(args).map(([key, arg]) => argSchema(key, arg)) };
  if ("mediaType" in output) return { ...common, output_kind: "opaque", media_type: output.mediaType };
  const { cardinality, fields } = output;
  const shape = fields ? { fields_arg: "--fields", output_fields: outputFields(fields) } : { stdout_schema: {} };
  return { ...common, cardinality, ...shape };
}

function argSchema(key: string, arg: ArgDef) {
  const positional = arg.type === "positional";
  return {
    name: positional ? key : `--${key}`,
    type: arg.type === "boolean" ? "boolean" : arg.valueHint === "..." ? "string[]" : "string",
    required: arg.required ?? positional,
    enum: "options" in arg ? arg.options : undefined,
    default: arg.default,
    description: arg.description,
  };
}
