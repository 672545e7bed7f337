// A compiled manifest. What keeps its YAML spelling has its type, and its description, from the manifest's JSON Schema.
import type { Fields } from "../../adapters/convert/field.js";
import type * as Format from "../../adapters/format.js";
import type { BriefRule, Condition, Example, Grammar, Prompt, Variant } from "../../adapters/format.js";
import type { Effects, FlagClass } from "../../adapters/types.js";
import type { Kind } from "../errors/kinds.js";

export type { BriefRule, Condition, Example, Grammar, Prompt, Variant };
export type ErrorRule = Format.Rule;
export type ParserSpec = Format.Parser;

export interface Manifest {
  name: string;
  description: string;
  version?: string;
  /** The file it came from, or `built-in`. */
  source: string;
  /** The program to run, if its name is not the tool's. */
  executable?: string;
  /** The words between that program and the tool's arguments, such as `-m unittest`. */
  leadingArgs?: string[];
  launches?: Format.ManifestFormat["launches"];
  shimWhen?: string[];
  isToolchain?: boolean;
  versions?: Format.ManifestFormat["versions"];
  grammar: Grammar;
  /** Whether commands are words (`git log`), as opposed to flags or the tool itself. */
  hasSubcommands: boolean;
  schemaWord: "free" | "path" | "taken";
  defaultCommand?: string;
  /** The flags before the command. */
  globals: Syntax;
  /** The wrapper's spellings that the tool itself has, as its first argument. */
  owned: string[];
  kinds: Record<string, Kind>;
  outcomes: Record<string, string>;
  /** How a call that matches no command behaves. */
  behaviour: Behaviour;
  commands: CommandEntry[];
}

/** Enough to route to a command. Its body is decoded only when asked for. */
export interface CommandEntry {
  name: string;
  /** The word sequences that lead to it; one empty sequence where the tool has no subcommands. */
  paths: string[][];
  load(): Command;
}

export interface Syntax {
  flags: Flag[];
  /** Spellings that the tool has and the manifest does not describe. */
  reserved: string[];
}

export interface Command extends Syntax {
  name: string;
  /** Its name in snake_case, without the tool's; empty for the command named after the tool. */
  id: string;
  /** The words that invoke it, a selecting flag included. */
  words: string[];
  description: string;
  effects: Effects;
  outputKind: "data" | "stream" | "opaque";
  cardinality?: "single" | "bounded" | "unbounded";
  mediaType?: string;
  grammar: Grammar;
  positionals: Positional[];
  /** All must hold for a call to be this command. */
  when: Condition[];
  fields: Fields;
  envelope: Fields;
  rewrite?: string;
  behaviour: Behaviour;
  variants: Variant[];
  examples: Example[];
  brief: BriefRule[];
  everyday?: boolean;
}

/** A flag or an operand, with the keys of its mapping in `args`. */
export interface Argument extends Omit<Exclude<Format.Arg, string>, "short" | "bare"> {
  name: string;
  type: string;
}

export interface Flag extends Argument {
  spellings: string[];
  /** `attached`: an optional value, in the same word. */
  takes?: "value" | "attached";
  class: FlagClass;
}

export type Positional = Argument;

/** How each key of a behaviour is laid over the same key of a more general one. */
export const BEHAVIOUR_KEYS = {
  appended: [
    "add_global",
    "add",
    "append",
    "unattended_add",

    "target_env",
    "message_catalogs",
    "protected_paths",
  ],
  /** The most specific rules are tried first. */
  prepended: ["prompts", "errors"],
  merged: ["env", "unattended_env", "helpers", "helper_sources"],
  replaced: [
    "locale",
    "stdin",
    "can_prompt",
    "run_to_end",
    "session",
    "editor_hint",
    "requires_tty",
    "gate",
    "parser",
    "log",
    "changed",
  ],
} as const;

/** What a tool, a command, a variant or a flag says about how a call runs. */
export type Behaviour = Pick<
  Format.ManifestFormat & Format.Command,
  (typeof BEHAVIOUR_KEYS)[keyof typeof BEHAVIOUR_KEYS][number]
>;
