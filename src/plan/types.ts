import type { Call, Effects, Env } from "../../adapters/types.js";
import type { Behaviour, Command, Manifest } from "../manifest/types.js";
import type { Format, Options } from "../options/options.js";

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
  /** A model reads the result: there is a default page, and long text is cut. */
  forModel?: boolean;
}

/** All that is decided before anything runs. */
export interface Plan {
  tool: string;
  manifest?: Manifest;
  command?: Command;
  call: Call;
  /** `text` is a declared command in the tool's own words. */
  route: "parsed" | "text" | "opaque" | "unparsed";
  why: string;
  args: string[];
  /** The words before the command, for probes. */
  globalArgs: string[];
  /** The caller's own arguments and environment. */
  untouched: { args: string[]; env: Env };
  env: Env;
  cwd?: string;
  effects: Effects | "unknown";
  /** The rules that apply to this call. */
  behaviour: Behaviour;
  options: Options;
  format: Exclude<Format, "auto">;
  /** The caller asked for certain fields or records. */
  paged: boolean;
  /** Whether an unparsed call's output is put in a document. */
  wrapsText: boolean;
  /** A shim's piped call: the tool's bytes and exit code, with only prompts refused. */
  transparent: boolean;
  attended: boolean;
  forModel: boolean;
}
