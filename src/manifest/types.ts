// A compiled manifest. Keys that keep their YAML spelling are described in manifests/manifest.schema.json.
import type { Fields } from "../../adapters/convert/field.js";
import type { BriefChange, Effects, FlagClass } from "../../adapters/types.js";
import type { Kind } from "../errors/kinds.js";

export interface Manifest {
  name: string;
  description: string;
  version?: string;
  /** The file it came from, or `built-in`. */
  source: string;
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

export interface Grammar {
  abbreviations?: boolean;
  clusters?: boolean;
  negation?: boolean;
  dashless?: "first" | "any";
  prefixes?: string[];
  operands_end_flags?: boolean;
  operands_first?: boolean;
  double_dash?: boolean;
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

export interface Argument {
  name: string;
  type: string;
  description?: string;
  required?: boolean;
  repeat?: boolean;
  enum?: (string | number)[];
  default?: unknown;
  /** False keeps it out of tool definitions for models. */
  model?: boolean | "denied";
  relative_to?: string;
  destination?: "last" | "value" | "itself" | "parents";
  model_values?: string;
  only_read?: boolean;
}

export interface Flag extends Argument {
  spellings: string[];
  /** `attached`: an optional value, in the same word. */
  takes?: "value" | "attached";
  /** How many words the value is, if not one. */
  count?: number;
  until?: string[];
  matches?: string;
  class: FlagClass;
  replace_with?: string[];
  effects?: Effects | "unknown";
  requires_tty?: boolean | string;
  stdin?: StdinUse;
}

export interface Positional extends Argument {
  after_dashes?: boolean;
  replaced_by?: string[];
}

export interface Condition {
  flag?: string | string[];
  no_flag?: string | string[];
  value?: Record<string, string>;
  operand?: string;
  min_operands?: number;
  max_operands?: number;
}

/** What a tool, a command and a variant can each say. Lists add up, with the most specific rules first. */
export interface Behaviour {
  add_global?: string[];
  add?: string[];
  append?: string[];
  unattended_add?: string[];
  env?: Record<string, string | null>;
  unattended_env?: Record<string, string | null>;
  locale?: "neutral" | "messages" | "caller";
  message_catalogs?: string[];
  target_env?: string[];
  protected_paths?: string[];
  stdin?: StdinUse;
  peeks_at_stdin?: string[];
  can_prompt?: boolean;
  run_to_end?: boolean;
  session?: "own" | "caller";
  helpers?: Record<string, "editor" | "askpass" | "pager" | "accept" | "none">;
  helper_sources?: Record<
    string,
    { setting?: string; read?: string; otherwise?: string; only_if?: Record<string, string> }
  >;
  editor_hint?: string;
  requires_tty?: boolean | string;
  gate?: string;
  parser?: ParserSpec;
  changed?: Changed;
  prompts?: Prompt[];
  errors?: ErrorRule[];
}

export type StdinUse = "auto" | "ignored" | "data" | "questions";
export type Changed = boolean | "records" | { if?: string; unless?: string };

export interface Variant extends Behaviour {
  when: Condition;
  effects?: Effects | "unknown";
  unparsed?: string;
  opaque?: boolean;
}

export interface BriefRule extends BriefChange {
  when?: Condition;
}

export interface ParserSpec {
  type: string;
  source?: "stdout" | "stderr" | "both";
  module?: string;
  command?: string[];
  [option: string]: unknown;
}

export interface Prompt {
  match: string;
  kind: "confirmation" | "secret" | "input" | "screen";
  answer?: string | number;
  via?: "stdin" | "terminal";
  hint?: string;
  when?: Condition;
}

export interface ErrorRule {
  exit?: number | number[];
  stderr?: string;
  stdout?: string;
  when?: Condition;
  kind?: string;
  outcome?: string;
  result?: "empty" | "unchanged" | "success" | "unparsed";
  ask?: string[];
  nothing_done?: boolean;
  message?: string;
  hint?: string;
}

export interface Example {
  args: string[];
  description?: string;
  setup?: string;
  publish?: boolean;
  stdin?: string;
}
