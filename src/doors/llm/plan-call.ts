import { resolve } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { buildArgv } from "../../describe/tools/argv.js";
import { isFollowed, type Setting, STREAM_SECONDS } from "../../describe/tools/parameters.js";
import type { ModelTool } from "../../describe/tools/tool.js";
import { WrapError } from "../../errors/error.js";
import { type Options, optionsFromEnv } from "../../options/options.js";
import { makePlan } from "../../plan/plan.js";
import type { Plan } from "../../plan/types.js";
import { checkPaths, checkValues, rootsOf } from "./confine.js";
import { readInput } from "./input.js";

/** What whoever hosts the model has decided. No input lifts its `readOnly`, its `timeout` or its `roots`. */
export interface Host {
  options: Options;
  env: Env;
  cwd?: string;
  /** The folders that an MCP client works in. */
  clientRoots?: string[];
}

/** The plan of a model's call, and the input to pipe to it. */
export async function planModelCall(
  tool: ModelTool,
  input: unknown,
  host: Host,
): Promise<{ plan: Plan; stdin?: Buffer }> {
  const given = readInput(tool, input);
  checkValues(given);
  const setting = (name: Setting) => given.find(({ parameter }) => parameter.setting === name)?.words;
  const text = (name: Setting) => setting(name)?.[0];
  const number = (name: Setting) => setting(name)?.map(Number)[0];
  const own = { ...optionsFromEnv(host.env), ...host.options };
  const limit = number("limit") ?? own.limit;
  const window = isFollowed(tool.command) ? (number("timeout") ?? STREAM_SECONDS) : undefined;
  const [cwd, stdin] = [text("cwd"), text("stdin")];
  if (cwd?.includes("\0")) throw new WrapError("usage", "a working directory cannot hold a NUL");

  const plan = await makePlan(tool.manifest, {
    tool: tool.manifest.name,
    args: buildArgv(tool, given),
    options: {
      output: "json",
      fields: setting("fields") ?? own.fields,
      view: (text("view") as Options["view"]) ?? own.view,
      limit,
      offset: number("offset") ?? own.offset,
      yes: own.yes || setting("yes") !== undefined,
      timeout: window && own.timeout ? Math.min(window, own.timeout) : (window ?? own.timeout),
      readOnly: own.readOnly || tool.effects === "read_only",
      idempotencyKey: text("idempotency_key") || own.idempotencyKey,
    },
    env: host.env,
    cwd: cwd ? resolve(host.cwd ?? "", cwd) : host.cwd,
    forModel: true,
  });
  checkPaths(plan, given, rootsOf(own.roots, host.cwd, host.clientRoots));
  return { plan, stdin: stdin === undefined ? undefined : Buffer.from(stdin) };
}
