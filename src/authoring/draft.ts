import { stringify } from "yaml";
import { snakeCase } from "../manifest/compile/compile-command.js";
import { inPackage } from "../support/paths.js";
import { firstSentence } from "./help/description.js";
import type { HelpFlag } from "./help/flags.js";
import type { Help, HelpOperand } from "./help/read-help.js";
import type { Proposal } from "./sample/propose.js";

export interface DraftCommand {
  name: string;
  aliases?: string[];
  description?: string;
  help?: Help;
  proposal?: Proposal;
}

type Syntax = Pick<Help, "flags" | "operands">;

const TYPES: [RegExp, string][] = [
  [/^(n|num|number|count|u?int\d*|integer)$/i, "integer"],
  [/^(\w+_)?(files?|dirs?|directory|paths?|file_?names?)$/i, "path"],
];

const NOTES = `# TODO: a command with no parser gives its output as text. \`manifest init --sample FILE\` proposes a parser.
# TODO: move the flags that a model need not be offered from args to other_args.
# TODO: declare the questions that the tool asks, and what its failures mean. Any other failure is tool_failed.
# prompts: [{ match: Are you sure, kind: confirmation, answer: "y" }]
# errors:
#   - { stderr: no such, kind: not_found }
#   - { exit: 64, kind: usage }`;

/** A manifest's first draft. It claims nothing: every command is `non_idempotent` until its author says otherwise. */
export function draft(name: string, root: Help, commands: DraftCommand[]): string {
  const hasSubcommands = commands[0]?.name !== name;
  const spellings = [root, ...commands.map(({ help }) => help)].flatMap(
    (help) => help?.flags.flatMap((flag) => flag.spellings) ?? [],
  );
  const shared = hasSubcommands ? syntax({ flags: root.flags, operands: [] }) : [];
  // Where the root help has flags after the command, it is the help of every command.
  const inherited =
    root.flagsFollowCommand && root.operands.length > 0 ? { flags: [], operands: root.operands } : undefined;
  const ids = new Set<string>();
  const lines = [
    `# yaml-language-server: $schema=${inPackage("manifests", "manifest.schema.json")}`,
    "# A draft from the tool's help. Go through each TODO, then run `clispec-wrap manifest check` on it.",
    "manifest: 1",
    `name: ${text(name)}`,
    describe(root.description, `The ${name} tool`),
    "locale: neutral # English messages and numbers, whatever the caller's language",
    ...(spellings.some((spelling) => /^-[^-]{3}/.test(spelling))
      ? ["grammar: { clusters: false } # -word is one flag"]
      : []),
    ...(shared.length > 0 ? ["", root.flagsFollowCommand ? "defaults:" : "global:", ...indent(shared)] : []),
    "",
    "commands:",
    ...commands.flatMap((command) => {
      const id = snakeCase(command.name);
      const unique = ids.has(id) ? [`id: ${id}_${ids.size + 1}`] : [];
      ids.add(unique.length > 0 ? `${id}_${ids.size + 1}` : id);
      return indent([`${text(command.name)}:`, ...indent([...unique, ...commandLines(command, inherited)]), ""]);
    }),
    NOTES,
  ];
  return `${lines.join("\n")}\n`;
}

function commandLines({ name, aliases = [], description, help, proposal }: DraftCommand, inherited?: Syntax): string[] {
  const declared = help ?? inherited;
  const fields = Object.entries(proposal?.fields ?? {}).map(([key, field]) => `${text(key)}: ${flow(field)}`);
  return [
    describe(description ?? help?.description, `Run ${name}`),
    ...(aliases.length > 0 ? [`aliases: ${flow(aliases)}`] : []),
    "effects: non_idempotent # TODO: lower this if the command changes nothing, or is safe to repeat",
    `cardinality: ${proposal?.cardinality ?? "single"}`,
    ...(declared
      ? syntax(declared)
      : ["args:", "  operands...: What the command works on # TODO: declare its flags and operands"]),
    ...(proposal
      ? [`parser: ${flow(proposal.parser)} # TODO: check this against more output`, "fields:", ...indent(fields)]
      : []),
  ];
}

const describe = (found: string | undefined, otherwise: string) =>
  found ? `description: ${text(found)}` : `description: ${text(otherwise)} # TODO: say what it does`;

function syntax({ flags, operands }: Syntax): string[] {
  const isHelp = ({ spellings }: HelpFlag) => spellings.includes("--help") || spellings.includes("--version");
  const args = [...operands.map(operandLine), ...flags.filter((flag) => !isHelp(flag)).map(flagLine)];
  const native = flags.filter(isHelp).map(flagKey);
  return [
    ...(args.length > 0 ? ["args:", ...indent(args)] : []),
    ...(native.length > 0 ? [`native: ${flow(native)}`] : []),
  ];
}

function flagKey({ spellings, value, optional, attached }: HelpFlag): string {
  const name = value?.toUpperCase();
  return spellings.join(", ") + (name === undefined ? "" : optional && !attached ? `[=${name}]` : ` ${name}`);
}

function flagLine(flag: HelpFlag): string {
  const { value, choices, count, attached, spellings } = flag;
  const keys = { type: typeOf(value), enum: choices, count, attached: attached || undefined };
  return argLine(flagKey(flag), keys, firstSentence(flag.description ?? `The ${spellings.at(-1)} flag`));
}

function operandLine({ name, required, repeat }: HelpOperand): string {
  const keys = { type: typeOf(name), required: required || undefined };
  return argLine(name + (repeat ? "..." : ""), keys, `The ${name.replaceAll("_", " ")}`);
}

/** An argument that has only a description is written as that. */
function argLine(key: string, keys: object, description: string): string {
  const isPlain = Object.values(keys).every((value) => value === undefined);
  return `${text(key)}: ${isPlain ? text(description) : flow({ ...keys, description: clean(description) })}`;
}

const typeOf = (word = "") => TYPES.find(([pattern]) => pattern.test(word))?.[1];
const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const clean = (words: string) =>
  words
    .replace(/[\p{C}\s\ufffd“”‘’]+/gu, " ")
    .trim()
    .replace(/^(.{100,200}) .{40,}$/, "$1 ...") || "TODO";
const text = (words: string) => stringify(clean(words), { lineWidth: 0, blockQuote: false }).trim();
const flow = (value: object) =>
  stringify(value, { collectionStyle: "flow", lineWidth: 0, aliasDuplicateObjects: false }).trim();
