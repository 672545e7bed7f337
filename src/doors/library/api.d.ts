// The library's public types. The build publishes this file, with `Records` and `ErrorKinds` for the built-in manifests after it.

export type Fields = Record<string, unknown>;

export interface Options {
  cwd?: string;
  /** The tool's whole environment. The default is this process's. */
  env?: Record<string, string | undefined>;
  /** Ends the tool and all that it started. The call then fails with `details.cancelled`. */
  signal?: AbortSignal;
  /** In seconds. */
  timeout?: number;
  /** Refuse what is not declared read_only. */
  readOnly?: boolean;
  /** Answer the confirmations that the manifest declares. */
  yes?: boolean;
  /** A manifest file to use. */
  manifest?: string;
  /** Whole records, or what the given flags would show. The default is `brief` for a model, and otherwise `full`. */
  view?: "brief" | "full";
}

export interface ToolCallOptions extends Options {
  /** The folders that the model's calls may name. Without them it can read anywhere, and change only what is in `cwd`. */
  roots?: string[];
}

export interface WrapOptions extends Options {
  /** Piped to the tool. It never gets this process's stdin. */
  input?: string | Uint8Array;
  fields?: string[];
  limit?: number;
  offset?: number;
  idempotencyKey?: string;
}

export interface Result<Item = Fields> {
  /** The document that the command line would print as JSON. It is empty for an opaque command. */
  data: Fields;
  /** A collection's records, or a single result as the only one. Those that a loop has taken are not kept. */
  items: Item[];
  /** False where the manifest does not describe the call: `data.text` is then the tool's own output. */
  parsed: boolean;
  /** An opaque command's output. */
  bytes: Uint8Array;
  /** The name of a result that is no error although the tool exits 1, as a search without a match. */
  outcome?: string;
  /** The end of what the tool wrote there. */
  stderr: string;
}

/** Await it for the whole result, or loop over it for each record as it comes. */
export type Call<Item = Fields> = Promise<Result<Item>> & AsyncIterable<Item>;

/** Runs a tool through its manifest, with no shell. */
export function wrap<Item = Fields>(tool: string, args?: readonly string[], options?: WrapOptions): Call<Item>;

/** A tool's CLI Spec v0.3 schema. In the brief view it is an index of the commands. */
export function schema(tool: string, options?: Pick<Options, "env" | "manifest" | "view">): Promise<Fields>;

export type Provider = "claude" | "anthropic" | "openai" | "gemini" | "gemini-native" | "kimi" | "openai-responses";

/** What `docgen llm` prints. A tool is `git`, or `git:status,log`. */
export function toolDefinitions(
  provider: Provider,
  tools: string[],
  options?: Pick<Options, "env" | "manifest" | "readOnly">,
): Promise<Fields[]>;

/** Runs a provider's tool call, if it is among `tools`, and gives the message that answers it, a failure included. */
export function answerToolCall(call: unknown, tools: string[], options?: ToolCallOptions): Promise<Fields>;

/** Has a key for each kind of error. The build adds the standard ones, and a program may add those of its own manifests. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to.
export interface ErrorKinds {}

export type ErrorKind = keyof ErrorKinds & string;

/** Every failure of the library's is one of these. */
export class WrapError extends Error {
  readonly kind: ErrorKind;
  readonly exitCode: number;
  readonly retryable: boolean;
  hint?: string;
  details?: Fields;
  /** What the tool gave before it failed, if it was started. */
  result?: Result;
  constructor(kind: string, message: string);
}
