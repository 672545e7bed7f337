import type { Call, Effects, Env } from "../../adapters/types.js";
import type { Behaviour, Command, Manifest } from "../manifest/types.js";
import type { Format, Options } from "../options/options.js";
import type { LogPolicy } from "./log.js";
import type { Policy } from "./policy.js";
import type { View } from "./view.js";

/** A call as any door hands it in: the command line, a shim, `call`, MCP or the library. */
export interface Request {
  tool: string;
  args: string[];
  /** These win over the `CLISPEC_WRAP_` variables in `env`. */
  options: Options;
  env: Env;
  cwd?: string;
  /** Which of the caller's streams are terminals. Without it the call is unattended. */
  terminals?: { stdin: boolean; stdout: boolean };
  /** The caller's stdin is a pipe, so another process may be feeding the tool. */
  pipedStdin?: boolean;
  /** Whether the shell has sent the call's stderr to a file. It is asked only of a build or a test run behind a shim. */
  stderrIsRedirected?(): boolean;
  /** A model reads the result, whatever else the request says. */
  forModel?: boolean;
}

/** Who reads the result. It decides the default view, the size of a page and the look of a table. */
export type Audience = "model" | "person" | "program";

/** All that is decided before anything runs. */
export type Plan = ParsedPlan | BytesPlan;

/** A call whose output becomes records. */
export interface ParsedPlan extends CommonPlan {
  route: "parsed";
  command: Command;
  view: View;
  /** The caller's own call, for when the installed tool rejects what the manifest adds. */
  fallback: BytesPlan;
  log?: LogPolicy;
}

/** A build or a test run. */
export type LoggedPlan = ParsedPlan & { log: LogPolicy };

/** A call whose output is the tool's own. The route `text` is for a declared command that could have been parsed. */
export interface BytesPlan extends CommonPlan {
  route: "text" | "opaque" | "unparsed";
  command?: Command;
  /** The output is put in a document, as `{"parsed": false, "text": …}`. */
  wrapsText: boolean;
}

interface CommonPlan {
  tool: string;
  manifest?: Manifest;
  call: Call;
  /** The reason for the route. */
  why: string;
  args: string[];
  /** The words between `tool` and `args`, where a launcher starts the manifest's tool. */
  leadingArgs: string[];
  /** The words before the command, which a probe repeats. */
  globalArgs: string[];
  env: Env;
  /** The caller's own arguments and environment. */
  untouched: { args: string[]; env: Env };
  cwd?: string;
  effects: Effects | "unknown";
  /** The manifest's rules that apply to this call. */
  behaviour: Behaviour;
  policy: Policy;
  /** When the call must be over, in milliseconds since 1970. Every process that the call starts shares it. */
  deadline?: number;
  options: Options;
  format: Exclude<Format, "auto">;
  audience: Audience;
  /** The most bytes that the result may have. Only a model's has a limit. */
  pageBytes?: number;
  /** The caller asked for certain fields or records. */
  selects: boolean;
  /** A shim's piped call, which keeps the tool's bytes and exit code. Only its prompts are refused. */
  keepsToolBytes: boolean;
  /** A person can answer the tool's questions. */
  attended: boolean;
}
