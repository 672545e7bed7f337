import type { Manifest } from "../manifest/types.js";
import type { wholeSchema } from "./schema.js";

type Schema = ReturnType<typeof wholeSchema>;

/** Coding agents cut a command's output not far beyond this, and an index with a hole in it is no index. */
const INDEX_BYTES = 23_500;

/** Each command's name, purpose and effects, with only what the spec requires besides. */
export function schemaIndex(schema: Schema, manifest: Manifest) {
  const { name, schemaWord, globals } = manifest;
  const detail = `${schemaWord === "free" ? `${name} schema` : `clispec-wrap --view brief schema ${name}`} COMMAND`;
  const short = withShortTables(schema);
  const index = {
    ...short,
    description: `${firstClause(schema.description)}. This is an index: \`${detail}\` gives arguments and fields.`,
    global_args: short.global_args.filter((arg) => !globals.flags.some((flag) => flag.name === arg.name)),
    commands: schema.commands.map(indexEntry),
  };
  // Where there are too many commands, the longest descriptions give way, but never those of the everyday ones.
  const everyday = manifest.commands.filter((entry) => entry.load().everyday).map((entry) => entry.name);
  const others = index.commands.filter((entry) => !everyday.includes(entry.name));
  let excess = Buffer.byteLength(JSON.stringify(index)) - INDEX_BYTES;
  for (const entry of others.sort((a, b) => b.description.length - a.description.length)) {
    if (excess <= 0) break;
    const before = entry.description.length;
    entry.description = "See its schema";
    excess -= before - entry.description.length;
  }
  return index;
}

function indexEntry(command: Schema["commands"][number]) {
  const isData = command.output_kind === "data";
  return {
    name: command.name,
    description: firstClause(command.description),
    effects: command.effects,
    output_kind: isData ? undefined : command.output_kind,
    media_type: command.media_type,
    cardinality: command.cardinality,
    pagination: command.pagination,
    fields_arg: command.pagination && command.fields_arg,
    // The spec wants a shape for all data, and an empty schema is the one that claims nothing.
    stdout_schema: isData ? {} : undefined,
    example: command.example,
  };
}

const firstClause = (text: string) => text.replace(/(?<=\S)(?:[;.] .*|, (?:and|with|each) .*|\.$)/s, "");

/** The commands in full, but for `stdout_schema`, which repeats `output_fields`. */
export function schemaDetail(schema: Schema) {
  const commands = schema.commands.map(({ stdout_schema: _repeated, outcomes, ...command }) => ({
    ...command,
    outcomes: outcomes.length > 0 ? outcomes : undefined,
  }));
  return { ...withShortTables(schema), commands };
}

/** The names of the error kinds and of the options say enough, and a model reads them again with every command. */
function withShortTables(schema: Schema) {
  return {
    ...schema,
    global_args: schema.global_args.map(({ name, type, enum: values }) => ({ name, type, enum: values })),
    errors: schema.errors.map(({ kind, exit_code, retryable }) => ({
      kind,
      exit_code,
      retryable: retryable || undefined,
    })),
  };
}
