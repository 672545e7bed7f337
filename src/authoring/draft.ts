import { stringify } from "yaml";
import { snakeCase } from "../manifest/compile/compile-command.js";
import { inPackage } from "../support/paths.js";
import type { Help, HelpFlag, HelpOperand } from "./help-text.js";
import type { Proposal } from "./propose.js";

export interface DraftCommand {
  name: string;
  description?: string;
  help?: Help;
  proposal?: Proposal;
}

const TYPES: [RegExp, string][] = [
  [/^(n|num|number|count|u?int\d*|integer)$/i, "integer"],
  [/^(files?|dirs?|directory|paths?|filename)$/i, "path"],
];

/** A manifest's first draft. It claims nothing: every command is `non_idempotent` until its author says otherwise. */
export function draft(name: string, root: Help, commands: DraftCommand[]): string {
  const hasSubcommands = commands[0]?.name !== name;
  const spellings = [root, ...commands.map(({ help }) => help)].flatMap(
    (help) => help?.flags.flatMap((flag) => flag.spellings) ?? [],
  );
  const ids = new Set<string>();
  const lines = [
    `# yaml-language-server: $schema=${inPackage("manifests", "manifest.schema.json")}`,
    "# A draft from the tool's help. Go through each TODO, then run `clispec-wrap manifest check` on it.",
    "manifest: 1",
    `name: ${text(name)}`,
    `description: ${text(root.description ?? `The ${name} tool`)}`,
    "locale: neutral # English messages and numbers, whatever the caller's language",
    ...(spellings.some((spelling) => /^-[^-]{3}/.test(spelling))
      ? ["grammar: { clusters: false } # -word is one flag"]
      : []),
    ...(hasSubcommands && root.flags.length > 0 ? ["", "global:", ...indent(syntax({ ...root, operands: [] }))] : []),
    "",
    "commands:",
    ...commands.flatMap((command) => {
      const id = snakeCase(command.name);
      const unique = ids.size === ids.add(id).size ? [`id: ${id}_${ids.add(`${ids.size}`).size}`] : [];
      return indent([`${text(command.name)}:`, ...indent([...unique, ...commandLines(command, !hasSubcommands)]), ""]);
    }),
    "# TODO: say what the tool's failures mean. Any other failure is tool_failed.",
    "# errors:",
    "#   - { stderr: no such, kind: not_found }",
    "#   - { exit: 64, kind: usage }",
  ];
  return `${lines.join("\n")}\n`;
}

function commandLines({ name, description, help, proposal }: DraftCommand, whole: boolean): string[] {
  const fields = Object.entries(proposal?.fields ?? {}).map(([key, field]) => `${text(key)}: ${flow(field)}`);
  const output = proposal
    ? [`parser: ${flow(proposal.parser)} # TODO: check this against more output`, "fields:", ...indent(fields)]
    : [
        `# TODO: with no parser the result is the output as text. \`manifest init --sample FILE${whole ? "" : " --command NAME"}\` proposes one.`,
      ];
  return [
    `description: ${text(description ?? help?.description ?? `Run ${name}`)}`,
    "effects: non_idempotent # TODO: lower this if the command changes nothing, or is safe to repeat",
    `cardinality: ${proposal?.cardinality ?? "single"}`,
    ...(help
      ? syntax(help)
      : ["args:", "  operands...: What the command works on # TODO: declare its flags and operands"]),
    ...output,
    '# prompts: [{ match: Are you sure, kind: confirmation, answer: "y" }]',
  ];
}

function syntax({ flags, operands }: Help): string[] {
  const isHelp = ({ spellings }: HelpFlag) => spellings.includes("--help") || spellings.includes("--version");
  const args = [...operands.map(operandLine), ...flags.filter((flag) => !isHelp(flag)).map(flagLine)];
  const native = flags.filter(isHelp).map(flagKey);
  return [
    ...(args.length > 0 ? ["args:", ...indent(args)] : []),
    ...(native.length > 0 ? [`native: ${flow(native)}`] : []),
  ];
}

function flagKey({ spellings, value, attached }: HelpFlag): string {
  return (
    spellings.join(", ") +
    (value === undefined ? "" : attached ? `[=${value.toUpperCase()}]` : ` ${value.toUpperCase()}`)
  );
}

function flagLine(flag: HelpFlag): string {
  const description = clean(flag.description ?? `The ${flag.spellings.at(-1)} flag`);
  const type = typeOf(flag.value);
  return `${text(flagKey(flag))}: ${type || flag.choices || flag.count ? flow({ type, enum: flag.choices, count: flag.count, description }) : text(description)}`;
}

function operandLine({ name, required, repeat }: HelpOperand): string {
  return `${text(name + (repeat ? "..." : ""))}: ${flow({ type: typeOf(name), required: required || undefined, description: `The ${name}` })}`;
}

const typeOf = (word = "") => TYPES.find(([pattern]) => pattern.test(word))?.[1];
const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const clean = (words: string) =>
  words
    .replace(/[\p{C}\s\ufffd“”‘’]+/gu, " ")
    .trim()
    .slice(0, 300) || "TODO";
const text = (words: string) => stringify(clean(words), { lineWidth: 0, blockQuote: false }).trim();
const flow = (value: object) =>
  stringify(value, { collectionStyle: "flow", lineWidth: 0, aliasDuplicateObjects: false }).trim();
