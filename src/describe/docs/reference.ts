import { type Field, type Fields, isNullable } from "../../../adapters/convert/field.js";
import type { Argument, Command, Flag, Manifest, Positional } from "../../manifest/types.js";
import { shellWord } from "../../support/quote.js";
import { allowedValues, recordFields } from "../output.js";
import { asksToConfirm, errorTable, offered } from "../schema.js";
import { type Block, code, codes, type Inline, type Page, sentence } from "./blocks.js";
import { briefLine } from "./brief-line.js";

const EFFECTS = {
  read_only: "changes nothing",
  idempotent: "changes state, and is safe to repeat",
  non_idempotent: "changes state",
  unknown: "may do anything",
};

const titled = (title: Inline[], list: { term: string; text: Inline[] }[]): Block[] =>
  list.length > 0 ? [{ paragraph: title }, { list }] : [];

/** What there is to know to call a tool through the wrapper. */
export function reference(manifest: Manifest, commands: Command[]): Page {
  const outcomes = Object.entries(manifest.outcomes).map(([term, text]) => ({ term, text: [text] }));
  const kinds = errorTable(manifest.kinds).flatMap(({ kind, exit_code, retryable }, at) => [
    at > 0 ? ", " : "",
    code(kind),
    ` ${exit_code}${retryable ? " (retryable)" : ""}`,
  ]);
  return {
    title: manifest.name,
    summary: sentence(manifest.description),
    blocks: [
      { heading: "Usage", level: 1 },
      { lines: [`clispec-wrap [OPTIONS] ${manifest.name} -- ARGS...`] },
      {
        paragraph: [
          "Piped output is JSON, and a collection is ",
          code('{"items": [...], "total", "truncated"}'),
          ". Among the options are ",
          ...codes(["--fields A,B", "--limit N", "--offset N", "--timeout SECONDS", "--read-only"]),
          ", and ",
          code("--yes"),
          " to confirm. An undeclared command or flag still runs, and gives the tool's own text. A model gets the brief view, which leaves out null and usual values.",
        ],
      },
      ...titled(["Flags for every command:"], offered(manifest.globals.flags).map(flagEntry)),
      { heading: "Commands", level: 1 },
      ...commands.flatMap((command) => commandBlocks(manifest, command)),
      { heading: "Exit codes", level: 1 },
      ...titled(["Exit 1 is no error, and the result is on stdout:"], outcomes),
      {
        paragraph: [
          "After a failure the last line of stderr is ",
          code('{"error": {"kind", "message", "hint"}}'),
          ". The kinds and their codes: ",
          ...kinds,
          ".",
        ],
      },
    ],
  };
}

function commandBlocks(manifest: Manifest, command: Command): Block[] {
  const call = (words: string[]) => ["clispec-wrap", manifest.name, "--", ...words].join(" ");
  const flags = offered(command.flags).filter(
    (flag) => flag.takes || !flag.spellings.some((s) => command.words.includes(s)),
  );
  const operands = command.positionals.map(operandUsage);
  const flagUsage = flags.length > 0 ? ["[FLAGS]"] : [];
  const usage = command.grammar.operands_first ? [...operands, ...flagUsage] : [...flagUsage, ...operands];
  const asks = asksToConfirm(manifest, command);
  const classed = (kind: Flag["class"], meaning: string): Block[] => {
    const names = command.flags.filter((flag) => flag.class === kind).map(({ name }) => name);
    return names.length > 0 ? [{ paragraph: [meaning, ...codes(names), "."] }] : [];
  };
  return [
    { heading: `${manifest.name} ${command.name === manifest.name ? "ARGS" : command.name}`, level: 2 },
    { paragraph: [sentence(command.description)] },
    { lines: [call([...command.words, ...usage])] },
    ...titled(["Arguments:"], [...command.positionals.map(operandEntry), ...flags.map(flagEntry)]),
    ...classed("presentation", "Accepted, with the same full records: "),
    ...classed("native", "These give the tool's own text: "),
    {
      paragraph: [
        `It ${EFFECTS[command.effects]}${asks ? "; it may ask to confirm" : ""}. `,
        ...outputSummary(command),
      ],
    },
    ...(Object.keys(recordFields(command)).length === 0 ? [] : [{ list: fieldEntries(recordFields(command)) }]),
    ...titled(["Beside ", code("items"), ":"], fieldEntries(command.envelope)),
    ...briefLine(command),
  ];
}

function outputSummary({ outputKind, cardinality, mediaType = "" }: Command): Inline[] {
  if (outputKind === "opaque") return ["It gives bytes, of type ", code(mediaType), "."];
  if (outputKind === "stream") return ["It gives a stream of records, one a line:"];
  return [cardinality === "single" ? "It gives one object:" : "It gives a collection of records:"];
}

const operandName = ({ name, repeat }: Positional) => name.toUpperCase() + (repeat ? "..." : "");

function operandUsage(operand: Positional): string {
  const word = `${operand.after_dashes ? "-- " : ""}${operandName(operand)}`;
  return operand.required ? word : `[${word}]`;
}

const operandEntry = (operand: Positional) => ({ term: operandName(operand), text: argumentText(operand, []) });

function flagEntry(flag: Flag) {
  const value = { integer: "N", number: "N", path: "PATH" }[flag.type] ?? "VALUE";
  const hasNoEquals = (flag.attached ? /^-[^-]/ : /^-[^-]$/).test(flag.spellings.at(-1) ?? "");
  const joined = hasNoEquals ? `[${value}]` : `[=${value}]`;
  const taken = flag.takes === "attached" ? joined : flag.takes ? ` ${value}`.repeat(flag.count ?? 1) : "";
  const notes = [
    flag.required && "required",
    flag.repeat && "repeatable",
    flag.effects && EFFECTS[flag.effects],
    flag.requires_tty && "needs a terminal",
  ];
  const ending = flag.until ? `... ${shellWord(flag.until[0] ?? "")}` : "";
  return { term: flag.spellings.join(", ") + taken + ending, text: argumentText(flag, notes) };
}

function argumentText({ description = "", enum: values, default: assumed }: Argument, notes: unknown[]): Inline[] {
  const all = [values && `one of ${values.join(", ")}`, assumed !== undefined && `default ${assumed}`, ...notes];
  const known = all.filter(Boolean).join("; ");
  return [known ? `${description} (${known})` : description];
}

/** A nested field is listed by its path, such as `files[].path`. */
function fieldEntries(fields: Fields, prefix = ""): { term: string; text: Inline[] }[] {
  return Object.entries(fields).flatMap(([name, field]) => [
    { term: prefix + name, text: [field.description ? `${field.description} (${typeText(field)})` : typeText(field)] },
    ...fieldEntries(field.fields ?? {}, `${prefix}${name}.`),
    ...fieldEntries(field.items?.fields ?? {}, `${prefix}${name}[].`),
  ]);
}

function typeText(field: Field): string {
  const named = { size: "bytes", duration: "seconds", time: "RFC 3339 time" }[field.type as string] ?? field.type;
  const plain = field.type === "array" ? `array of ${typeText(field.items ?? { type: "string" })}` : named;
  return (allowedValues(field)?.join(", ") ?? plain) + (isNullable(field) ? " or null" : "");
}
