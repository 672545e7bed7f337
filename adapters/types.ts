import type * as Format from "./format.js";

/** A record as a parser finds it. The manifest's `fields` turn it into a typed one. */
export type Raw = Record<string, unknown>;

/** Under this key an XML element keeps its text, which is what a field of a plain type reads of it. */
export const OWN_TEXT = Symbol.for("clispec-wrap own text");

export type Env = Record<string, string | undefined>;

/** Takes the tool's output as text, in chunks of any size. Bytes that are not UTF-8 arrive as in bytes.ts. */
export interface Parser {
  write(text: string): void | Promise<void>;
  /** Not called when the tool is stopped early, as for a full page. */
  end(exit: ToolExit): void | Promise<void>;
  /** Called last, however the call ended. */
  close?(): void;
}

export interface ToolExit {
  code: number;
  /** The end of what the tool wrote there. */
  stderr: string;
  /** Whether the manifest's rules count this exit as an error. */
  failed: boolean;
}

/** Makes the parser for one call. It is awaited before the tool starts, so it can look at the state before. */
export type Adapter<Options = unknown> = (context: Context, options: Options) => Parser | Promise<Parser>;

export interface Context {
  call: Call;
  /** Whether the command gives one record, not a collection. */
  single: boolean;
  /** The raw keys that the manifest's fields read. */
  keys: string[];
  cwd: string;
  env: Env;
  emit(record: Raw): void;
  /** Sends on what has been emitted, and waits for the reader. It keeps memory flat where `end` emits many records. */
  flush(): Promise<void>;
  /** Sets raw values for the manifest's `envelope`, or `changed` or `outcome`. A promise is awaited when the call ends. */
  envelope(values: Raw | Promise<Raw>): void;
  /** Runs the tool again, with the caller's global flags before `args`. Only for questions that change nothing. */
  probe(args: string[], options?: ProbeOptions): Promise<Probe>;
  /** Any other look at the machine. The answer must be JSON, since recordings store it under `name`. */
  look<Value>(name: string, read: () => Value | Promise<Value>): Promise<Value>;
}

export interface ProbeOptions {
  /** Another program to run, without the global flags. */
  program?: string;
  input?: string;
  env?: Env;
}

export interface Probe {
  code: number;
  stdout: string;
  stderr: string;
}

/** The caller's arguments, read by the tool's grammar. A flag answers to any of its declared spellings. */
export interface Call {
  /** The command's name in the manifest. */
  command: string;
  /** The flags and operands after the command, in order. */
  tokens: Token[];
  operands: string[];
  /** Whether any of these flags is in force, before or after the command. */
  has(...spellings: string[]): boolean;
  /** The last value given to a flag. */
  value(spelling: string): string | undefined;
  values(spelling: string): string[];
}

export interface Token {
  kind: "flag" | "operand" | "dashes";
  /** For a flag, all its declared spellings. */
  spellings: string[];
  /** A flag's value, or the operand. */
  value?: string;
  /** The token on its own, as words for the tool. */
  words: string[];
  negated?: boolean;
  class?: FlagClass;
}

export type FlagClass = NonNullable<Exclude<Format.Arg, string>["class"]>;
export type Effects = NonNullable<Format.Command["effects"]>;

/** Adjusts a call where YAML cannot. `args` are the words after the command, as the manifest would send them. */
export type Rewrite = (call: Call, args: string[], env: Env) => Rewritten | undefined;

export interface Rewritten {
  args?: string[];
  env?: Env;
  /** Gives the call up as unparsed, for this reason. */
  unparsed?: string;
  /** The call gives the tool's bytes, whatever the format. */
  opaque?: boolean;
  effects?: Effects | "unknown";
  /** One more rule of the brief view, for what depends on a flag's value. */
  brief?: BriefChange;
}

/** What one rule of a command's `brief` does. */
export type BriefChange = Omit<Format.BriefRule, "when">;
