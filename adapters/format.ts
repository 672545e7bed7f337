// Generated from manifests/manifest.schema.json by `npm run generate`.

export type Arg =
  | string
  | {
      /**
       * What it means.
       */
      description?: string;
      /**
       * The value's type, such as string, integer, number, boolean or path. `[]` after it is `repeat`.
       */
      type?: string;
      /**
       * The tool cannot run without it.
       */
      required?: boolean;
      /**
       * It may be given several times.
       */
      repeat?: boolean;
      /**
       * All the values that it takes.
       */
      enum?: (string | number)[];
      /**
       * What the tool assumes without it.
       */
      default?: unknown;
      /**
       * One more spelling, of one letter.
       */
      short?: string;
      /**
       * `selects` is forwarded, `presentation` dropped, and `native` makes the call unparsed.
       */
      class?: "selects" | "presentation" | "native";
      /**
       * The words that a parsed call sends in its place.
       */
      replace_with?: string[];
      /**
       * The flag raises the command's effects to this.
       */
      effects?: "idempotent" | "non_idempotent" | "unknown";
      requires_tty?: RequiresTty;
      /**
       * A word that matches is this flag too, as `-5` is `-n 5`. The first group is its value.
       */
      matches?: string;
      /**
       * How many words its value is.
       */
      count?: number;
      /**
       * Its value runs up to one of these words.
       */
      until?: string[];
      /**
       * It is a flag, although it has no dash.
       */
      bare?: boolean;
      /**
       * The operand belongs after `--`.
       */
      after_dashes?: boolean;
      /**
       * False leaves it out of tool definitions for models. `denied` also answers a call that gives it with `policy_denied`.
       */
      model?: true | false | "denied";
      stdin?: Stdin;
      /**
       * A model may give only values in which this pattern is found. Any other is `policy_denied`.
       */
      model_values?: string;
      /**
       * The flags that stand for this operand, so that it is left out when one of them is given.
       */
      replaced_by?: string[];
      /**
       * The tool only reads this path, so a model's changing call may name one outside its roots.
       */
      only_read?: boolean;
      /**
       * The flag that names the folder from which the tool reads this path, as tar's -C does.
       */
      relative_to?: string;
      /**
       * Where a copy, move or link puts the operands. `last`, on the operands: at the last one. On a flag, `value`: in the folder that it names; `itself`: at the destination, not inside it; `parents`: under their whole paths.
       */
      destination?: "last" | "value" | "itself" | "parents";
      /**
       * The value follows the flag directly, as in `-oFOLDER`.
       */
      attached?: boolean;
      /**
       * The file is a diff, as is stdin without it. The files that the diff names count as changed by a model's call.
       */
      holds_diff?: boolean;
    };
/**
 * The call cannot work without a person, and is refused unrun when unattended. Text is the error's hint.
 */
export type RequiresTty = boolean | string;
/**
 * What the tool does with stdin: `ignored`, reads `data`, or asks `questions`. The default, `auto`, watches for both.
 */
export type Stdin = "auto" | "ignored" | "data" | "questions";
/**
 * Flags that only change how output looks. They are dropped from a parsed call.
 */
export type Presentation = string[];
/**
 * Flags that ask for the tool's own format. They make the call unparsed.
 */
export type Native = string[];
/**
 * Spellings that the tool has and the manifest does not describe. They are never taken for the wrapper's options or for abbreviations.
 */
export type Reserved = string[];
/**
 * How to know that a successful call changed something: always, never, if there are `records`, or by a pattern in its output.
 */
export type Changed =
  | boolean
  | "records"
  | {
      /**
       * Changed if this is found in stdout or stderr.
       */
      if?: string;
      /**
       * Changed unless this is found in stdout or stderr.
       */
      unless?: string;
    };
export type Decoding = "backslash" | "c-quoted" | "percent" | "trim" | "lowercase" | "mask-url";
/**
 * Words put before the command in a parsed call.
 */
export type AddGlobal = string[];
/**
 * Words put after the command, before the caller's own, in a parsed call.
 */
export type Add = string[];
/**
 * Words put after the caller's flags in a parsed call: at the end, or before the caller's `--`.
 */
export type Append = string[];
/**
 * `messages` makes only the tool's messages English, and suits a tool that starts hooks or scripts. `neutral` does so for numbers and dates too. Sorting and the character set stay the caller's.
 */
export type Locale = "neutral" | "messages" | "caller";
/**
 * False promises that nothing under the tool asks a question, which lets a call skip the guard.
 */
export type CanPrompt = boolean;
/**
 * The hint given when an editor is refused: the flag that avoids it.
 */
export type EditorHint = string;
/**
 * A question that the wrapper asks before it runs the tool. Unattended, only --yes passes it.
 */
export type Gate = string;
/**
 * The questions that the tool is known to ask.
 */
export type Prompts = Prompt[];
/**
 * What exits and messages mean. The first rule that matches wins: a command's, then the tool's, then the built-in ones.
 */
export type Errors = Rule[];
/**
 * A full page does not stop the tool, because its exit code is part of the answer.
 */
export type RunToEnd = boolean;
/**
 * `caller` keeps a tool that cannot prompt in the caller's session, for one that selects by session or terminal.
 */
export type Session = "own" | "caller";
/**
 * Words put after the command in every unattended call, parsed or not.
 */
export type UnattendedAdd = string[];
/**
 * The output is the log of a build or a test run, and is kept whole in the file that `full_output` names. `summary`: the records say what matters. `findings`: the same, but behind a shim the tool's own text is given where that is shorter. `runner`: the tool starts unknown programs, so a short log comes whole, and a long one with its end.
 */
export type Log = "summary" | "findings" | "runner";

export interface ManifestFormat {
  /**
   * The version of this format.
   */
  manifest?: 1;
  /**
   * The tool's name, as it is typed.
   */
  name?: string;
  /**
   * What the tool does, in one line.
   */
  description?: string;
  /**
   * The version that the tool's schema states. The default is the wrapper's.
   */
  version?: string;
  /**
   * A manifest to lay under this one.
   */
  extends?: string;
  grammar?: Grammar;
  /**
   * Whether `TOOL schema` is the wrapper's: always (`free`), unless that `path` exists, or never (`taken`). The default follows the first operand's type.
   */
  schema_word?: "free" | "path" | "taken";
  /**
   * The command that runs when none is named.
   */
  default_command?: string;
  /**
   * The flags that come before a subcommand.
   */
  global?: {
    args?: Args;
    presentation?: Presentation;
    native?: Native;
    reserved?: Reserved;
    other_args?: OtherArgs;
  };
  defaults?: Command;
  /**
   * Parts that commands share through `use`.
   */
  groups?: {
    [k: string]: Command;
  };
  /**
   * The commands. A name is words (`stash list`), selecting flags (`branch --delete`) and operands that must be there (`branch <name>`), or the tool's own name.
   */
  commands?: {
    [k: string]: Command;
  };
  /**
   * Error kinds of the tool's own.
   */
  kinds?: {
    [k: string]: {
      /**
       * The wrapper's exit code for it.
       */
      exit_code: number;
      /**
       * What it means.
       */
      description?: string;
      /**
       * Trying again may help.
       */
      retryable?: boolean;
    };
  };
  /**
   * The name and meaning of exit 1, where that is a result and not an error.
   */
  outcomes?: {
    [k: string]: string;
  };
  add_global?: AddGlobal;
  add?: Add;
  append?: Append;
  env?: Env;
  unattended_env?: UnattendedEnv;
  locale?: Locale;
  stdin?: Stdin;
  can_prompt?: CanPrompt;
  helpers?: Helpers;
  editor_hint?: EditorHint;
  requires_tty?: RequiresTty;
  gate?: Gate;
  prompts?: Prompts;
  errors?: Errors;
  run_to_end?: RunToEnd;
  session?: Session;
  /**
   * Manifests whose `groups` this one can use.
   */
  imports?: string[];
  unattended_add?: UnattendedAdd;
  /**
   * Accepted, and without effect: every tool keeps the stdin that its caller gave it.
   */
  peeks_at_stdin?: string[];
  /**
   * The variables that choose what the tool works on. An idempotency key holds only while they keep their values.
   */
  target_env?: string[];
  /**
   * Patterns for absolute paths that a model's changing call may not name, because the files there name programs to run.
   */
  protected_paths?: string[];
  /**
   * The gettext catalogues of the tool's messages, beside the one with its own name. Through them, error rules also match output in the caller's language.
   */
  message_catalogs?: string[];
  /**
   * Where else a variable of `helpers` gets its program from.
   */
  helper_sources?: {
    [k: string]: {
      /**
       * The tool's setting that names the program.
       */
      setting?: string;
      /**
       * A shell command that prints the setting's scope, a tab and its value. The scope `command` means that this call set it.
       */
      read?: string;
      /**
       * The variable that the tool falls back on.
       */
      otherwise?: string;
      /**
       * The caller's program runs only while these variables have these values.
       */
      only_if?: {
        [k: string]: string;
      };
    };
  };
  /**
   * The program to run, if its name is not the tool's. A path is relative to the manifest. A list is a program and the words that go before the tool's arguments.
   *
   * @minItems 1
   */
  executable?: string | string[];
  /**
   * The tool starts other tools by name, and such a call follows their manifest. A shim leaves its other calls alone.
   */
  launches?: {
    /**
     * The names that mean the tool of a manifest. The manifest is named after the part behind the last slash.
     */
    tools?: string[];
    /**
     * The word that stands directly before the name, such as `-m`.
     */
    after?: string;
    /**
     * The launcher's own switches that may come first.
     */
    flags?: string[];
    /**
     * Where a project keeps these tools. Under `setup`, a call by such a path is wrapped too.
     */
    folders?: string[];
  };
  /**
   * A shim leaves a call alone unless one of these words stands before its first operand.
   */
  shim_when?: string[];
  /**
   * A compiler or interpreter. It is started by its full path, and gets a shim on PATH only when it is named.
   */
  toolchain?: boolean;
  /**
   * The versions of the tool that the manifest fits. `manifest check` and `doctor` compare the installed one.
   */
  versions?: {
    /**
     * As npm writes it, such as `>=1.9 <2`.
     */
    range: string;
    /**
     * The arguments that make the tool print its version. The default is `--version`.
     */
    args?: string[];
  };
}
export interface Grammar {
  /**
   * A long flag may be cut to a unique prefix.
   */
  abbreviations?: boolean;
  /**
   * `-la` is `-l -a`, and `-n5` is `-n 5`. True by default.
   */
  clusters?: boolean;
  /**
   * Every `--flag` has a `--no-flag`.
   */
  negation?: boolean;
  /**
   * `first`: the first word is a cluster even without a dash. `any`: every word may be a cluster of `bare` flags.
   */
  dashless?: "first" | "any";
  /**
   * What a flag can begin with. The default is a dash.
   */
  prefixes?: string[];
  /**
   * Everything after the first operand is an operand.
   */
  operands_end_flags?: boolean;
  /**
   * `--` ends the flags. True by default.
   */
  double_dash?: boolean;
  /**
   * A call built for a model has its operands before its flags.
   */
  operands_first?: boolean;
}
/**
 * Flags and operands. A key is spelled as in help text: `-a, --all`, `-n, --count N`, `--color[=WHEN]`, `path`, `paths...`. A value is a description, or a mapping.
 */
export interface Args {
  [k: string]: Arg;
}
/**
 * More of `args`, for those that tool definitions do not offer a model.
 */
export interface OtherArgs {
  [k: string]: Arg;
}
export interface Command {
  /**
   * What the command does, in one line.
   */
  description?: string;
  /**
   * What running it again does.
   */
  effects?: "read_only" | "idempotent" | "non_idempotent";
  /**
   * How many records it can give.
   */
  cardinality?: "single" | "bounded" | "unbounded";
  /**
   * `data` is one document, `stream` records without end, `opaque` the tool's bytes.
   */
  output_kind?: "data" | "stream" | "opaque";
  /**
   * The media type of opaque output.
   */
  media_type?: string;
  /**
   * The command's part of a tool name for models, if not its name in snake_case.
   */
  id?: string;
  /**
   * The groups, or other commands, that are laid under this command.
   */
  use?: string[];
  /**
   * Other words for the command.
   */
  aliases?: string[];
  /**
   * Further flags that select the command, beside the one in its name.
   */
  selected_by?: string[];
  when?: Condition;
  grammar?: Grammar;
  args?: Args;
  presentation?: Presentation;
  native?: Native;
  reserved?: Reserved;
  parser?: Parser;
  changed?: Changed;
  /**
   * The fields of a record.
   */
  fields?: {
    [k: string]: Field;
  };
  /**
   * Fields that stand beside `items`.
   */
  envelope?: {
    [k: string]: Field;
  };
  /**
   * A module that adjusts the call before it runs. `#name` picks an export other than `rewrite`.
   */
  rewrite?: string;
  add_global?: AddGlobal;
  add?: Add;
  append?: Append;
  env?: Env;
  unattended_env?: UnattendedEnv;
  locale?: Locale;
  stdin?: Stdin;
  can_prompt?: CanPrompt;
  helpers?: Helpers;
  editor_hint?: EditorHint;
  requires_tty?: RequiresTty;
  gate?: Gate;
  prompts?: Prompts;
  errors?: Errors;
  /**
   * Changes that apply to some calls. All that match apply, in order.
   */
  variants?: Variant[];
  /**
   * Calls that `manifest test` records and replays.
   */
  examples?: Example[];
  run_to_end?: RunToEnd;
  session?: Session;
  unattended_add?: UnattendedAdd;
  /**
   * The MCP server lists the command by default. If no command of a tool says so, it lists the first ones.
   */
  everyday?: boolean;
  /**
   * The brief view: what a model reads. All the rules that hold for a call apply, in order.
   */
  brief?: BriefRule[];
  other_args?: OtherArgs;
  log?: Log;
}
export interface Condition {
  /**
   * One of these flags is given.
   */
  flag?: string | string[];
  /**
   * None of these flags is given.
   */
  no_flag?: string | string[];
  /**
   * Each of these flags has a value in which the pattern is found.
   */
  value?: {
    [k: string]: string;
  };
  /**
   * The pattern is found in an operand.
   */
  operand?: string;
  /**
   * There are at least this many operands.
   */
  min_operands?: number;
  /**
   * There are at most this many operands.
   */
  max_operands?: number;
  and?: Condition;
}
export interface Parser {
  /**
   * The kind of parser.
   */
  type:
    | "table"
    | "lines"
    | "blocks"
    | "key-value"
    | "records"
    | "csv"
    | "json"
    | "yaml"
    | "xml"
    | "text"
    | "exit"
    | "changes"
    | "command"
    | "module";
  /**
   * Which output it reads. The default is stdout. `both` is stdout and then stderr, and `merged` is the two on one pipe, as they were written.
   */
  source?: "stdout" | "stderr" | "both" | "merged";
  /**
   * `./file.js` beside the manifest, or a built-in adapter. `#name` picks an export other than `parse`.
   */
  module?: string;
  /**
   * A converter and its arguments. It reads the tool's output and prints JSON.
   *
   * @minItems 1
   */
  command?: string[];
  [k: string]: unknown;
}
export interface Field {
  /**
   * `size` is an integer of bytes, `time` an RFC 3339 string, `duration` a number of seconds, `path` a string.
   */
  type: "string" | "path" | "integer" | "number" | "boolean" | "size" | "time" | "duration" | "array" | "object";
  /**
   * What it means.
   */
  description?: string;
  /**
   * The heading, key or group to read, or a list of keys into JSON. The default is the field's name.
   */
  from?: string | (string | number)[];
  /**
   * A missing value is null, not a mismatch.
   */
  nullable?: boolean;
  /**
   * Raw values that mean null.
   */
  null_if?: (string | number | boolean)[];
  /**
   * What a missing value becomes.
   */
  default?: unknown;
  /**
   * Keep only this pattern's first group. No match is a missing value.
   */
  extract?: string;
  /**
   * Steps that clean the text, in order.
   */
  decode?: Decoding | Decoding[];
  /**
   * Raw values and what each becomes. For text, any other value is a mismatch, unless `enum` has it.
   */
  map?: {
    [k: string]: unknown;
  };
  /**
   * All the values that it can have.
   */
  enum?: unknown[];
  /**
   * For a size: the bytes in one unit.
   */
  unit?: number;
  /**
   * For an integer: its radix.
   */
  base?: 2 | 8 | 10 | 16;
  /**
   * For a time: `unix` seconds, or the zone of a date that names none. The default is `local`.
   */
  format?: "unix" | "utc" | "local";
  /**
   * For a string: the tool's JSON may give it as a list of its bytes, such as `[104, 105]`.
   */
  byte_list?: boolean;
  /**
   * For an array: what stands between items, or `whitespace`.
   */
  split?: string;
  items?: Field;
  /**
   * For an object: its members. With none, it is passed on whole.
   */
  fields?: {
    [k: string]: Field;
  };
  /**
   * The value that goes without saying. The brief view leaves it out, as it does null and `default`.
   */
  usual?: unknown;
  /**
   * For an object: it holds all the raw values that no other field reads, such as columns that are known only at run time.
   */
  rest?: boolean;
  /**
   * For a time: how it is written, in the letters of strftime, such as `%d.%m.%Y %H:%M`.
   */
  pattern?: string;
  /**
   * For a number: what stands between groups of three digits.
   */
  thousands?: string;
  /**
   * For a number: what stands before its fraction, if not a point.
   */
  decimal?: string;
  /**
   * What to read where the record has nothing at `from`. It is written as `from` is.
   */
  otherwise?: string | (string | number)[];
  /**
   * In place of `from`: text in which `{key}` stands for a raw value. It is missing if one of them is.
   */
  template?: string;
  /**
   * Patterns, and what replaces each match in the text. `$1` is the first group.
   */
  replace?: {
    [k: string]: string;
  };
}
/**
 * Variables set for a parsed call. Null removes one.
 */
export interface Env {
  [k: string]: string | null;
}
/**
 * Variables set for every unattended call. `{terminal}` is the private terminal's path.
 */
export interface UnattendedEnv {
  [k: string]: string | null;
}
/**
 * The tool's own variables that name a helper program. `accept` is an editor that only has to confirm; `none` leaves a variable alone.
 */
export interface Helpers {
  [k: string]: "editor" | "askpass" | "pager" | "accept" | "none";
}
export interface Prompt {
  /**
   * A pattern found in the question.
   */
  match: string;
  /**
   * What the tool wants. Only a confirmation is answered by --yes.
   */
  kind: "confirmation" | "secret" | "input" | "screen";
  /**
   * What --yes types. The default is y. `{name}` is a named group of `match`.
   */
  answer?: string | number;
  /**
   * Where the tool reads the answer. The default is stdin.
   */
  via?: "stdin" | "terminal";
  /**
   * How to avoid the question.
   */
  hint?: string;
  when?: Condition;
}
export interface Rule {
  /**
   * The tool's exit code. Without it, any but 0.
   */
  exit?: number | number[];
  /**
   * A pattern found in stderr.
   */
  stderr?: string;
  /**
   * A pattern found in stdout.
   */
  stdout?: string;
  when?: Condition;
  /**
   * The call failed with this kind.
   */
  kind?: string;
  /**
   * The call has this outcome: exit 1, with its result and no error.
   */
  outcome?: string;
  /**
   * The call succeeded: with no records, with nothing to change, or as its output says. `unparsed`: it failed only on what the wrapper added, having done nothing, so the caller's own call is run.
   */
  result?: "empty" | "unchanged" | "success" | "unparsed";
  /**
   * Replaces the tool's line as the error's message. `{name}` is a named group of the rule's pattern.
   */
  message?: string;
  /**
   * What the caller can do about it.
   */
  hint?: string;
  /**
   * This failure proves that nothing was changed, so an idempotency key is free again.
   */
  nothing_done?: boolean;
  /**
   * The message hides the cause. The tool is run with these arguments, which must change nothing. If that fails too, its message is classified in place of the call's.
   */
  ask?: string[];
}
export interface Variant {
  when: Condition;
  /**
   * The effects of such a call.
   */
  effects?: "read_only" | "idempotent" | "non_idempotent" | "unknown";
  /**
   * Such a call is unparsed, for this reason.
   */
  unparsed?: string;
  parser?: Parser;
  changed?: Changed;
  add_global?: AddGlobal;
  add?: Add;
  append?: Append;
  env?: Env;
  unattended_env?: UnattendedEnv;
  locale?: Locale;
  stdin?: Stdin;
  can_prompt?: CanPrompt;
  helpers?: Helpers;
  editor_hint?: EditorHint;
  requires_tty?: RequiresTty;
  gate?: Gate;
  prompts?: Prompts;
  errors?: Errors;
  /**
   * Such a call gives the tool's bytes, whatever the format.
   */
  opaque?: boolean;
  run_to_end?: RunToEnd;
  session?: Session;
  unattended_add?: UnattendedAdd;
  log?: Log;
}
export interface Example {
  /**
   * The whole argument list, without the tool's name.
   */
  args: string[];
  /**
   * What it shows.
   */
  description?: string;
  /**
   * A shell script that prepares an empty folder for recording.
   */
  setup?: string;
  /**
   * Piped input.
   */
  stdin?: string;
  /**
   * The schema offers this example. It must succeed anywhere, with no setup.
   */
  publish?: boolean;
}
export interface BriefRule {
  when?: Condition;
  /**
   * Only these fields of a record, in this order. `files.path` is a field of a nested record.
   */
  show?: string[];
  /**
   * These fields too.
   */
  add?: string[];
  /**
   * Not these fields.
   */
  hide?: string[];
  /**
   * Only these of the fields that stand beside the items.
   */
  envelope?: string[];
  /**
   * Which records are listed: all, none, or those in which one of these fields has one of these values. Unless all are, `count` gives their number.
   */
  items?:
    | boolean
    | {
        [k: string]: (string | number | boolean | null)[];
      };
  /**
   * The lines of a changing command's stdout in which this is found are passed on as `notes`.
   */
  notes?: string;
  /**
   * Behind a shim, the call gives the tool's own text.
   */
  text?: boolean;
}
