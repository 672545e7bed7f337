import { spawn } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { basename, join } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import type { Manifest } from "../../manifest/types.js";
import type { Options } from "../../options/options.js";
import { inheritedDescriptors } from "../../run/process/descriptors.js";
import { requireTool } from "../../run/process/find-tool.js";
import { statusOf } from "../../run/process/plain.js";
import { readProcess } from "../../run/process/processes.js";
import { forwardSignals, isUnderNohup, TOOL_SIGNALS } from "../../run/process/signals.js";
import type { Ending } from "../../run/routes/types.js";
import { attempt, succeeds } from "../../support/attempt.js";
import { stderr } from "../../support/channel.js";
import { installShims } from "./folder.js";
import { findInterpreter } from "./interpreter.js";
import { asVariables } from "./routing-table.js";
import { makeRunFolder } from "./run-folder.js";
import { type RunScope, SHELLS } from "./settings.js";
import { writeStartupFiles } from "./startup.js";

export interface AgentRun {
  program: string;
  args: string[];
  manifests: Manifest[];
  /** Whether the user chose the tools, and so may have left out some that change things. */
  toolsWereNamed: boolean;
  /** The program whose shells are the agent's, where a launcher stands in between. */
  agent?: string;
  /** Those that have a variable, such as --read-only, hold for the agent's calls. */
  options: Options;
  env: Env;
}

/** Runs a program behind shims of its own, and ends as it ends. */
export async function runAgent(run: AgentRun): Promise<Ending> {
  const { program, manifests, options, env } = run;
  const path = requireTool(program, env);
  const runner = readProcess("self")?.pid;
  if (options.readOnly) refuseIfUnenforceable(runner, env);
  const interpreter = await findInterpreter(env);
  const folder = await makeRunFolder(env);
  try {
    const shims = join(folder.path, "bin");
    const scope: RunScope = {
      scope: "run",
      runner: runner ?? process.pid,
      runsShell: SHELLS.includes(basename(program)),
      agent: run.agent && basename(run.agent),
      readOnly: options.readOnly,
      seen: folder.seen,
    };
    for (const shim of installShims(shims, manifests, scope, interpreter)) requireExecutable(shim.path);
    const tools = manifests.map(({ name }) => name);
    if (options.readOnly && run.toolsWereNamed) await warn(`--read-only holds only for ${tools.join(", ")}`);

    const ending = await runInForeground(path, run, interpreter.bash, {
      ...env,
      PATH: `${shims}:${env.PATH ?? "/usr/local/bin:/usr/bin:/bin"}`,
      ...asVariables({ ...options, noInput: true }),
      ...writeStartupFiles(folder.path, shims, tools, env),
    });
    if (!folder.wasSeen()) await warn(nothingSeen(options));
    return ending;
  } finally {
    await folder.remove();
  }
}

/** An agent must not start in the belief that it is held to --read-only when no shim could hold it. */
function refuseIfUnenforceable(runner: number | undefined, env: Env): void {
  const refusal = (cause: string, hint: string) =>
    new WrapError("configuration", `--read-only would have no effect: ${cause}`, { hint });
  if (runner === undefined) {
    throw refusal("without /proc, a shim cannot tell who is calling", "Use `clispec-wrap --read-only setup AGENT`");
  }
  if (env.CLISPEC_WRAP_DISABLE) throw refusal("CLISPEC_WRAP_DISABLE is set", "Unset that variable");
}

/** A shell silently passes over a shim on a file system that is mounted noexec. */
function requireExecutable(shim: string): void {
  if (succeeds(() => accessSync(shim, constants.X_OK))) return;
  throw new WrapError("configuration", `${shim} cannot be executed`, {
    hint: "Set TMPDIR to a folder on a file system that allows programs",
  });
}

/** execa cannot hand on descriptors above 2 as they are, so this is Node's own spawn. */
async function runInForeground(path: string, { program, args }: AgentRun, bash: string, env: Env): Promise<Ending> {
  const signals = [...TOOL_SIGNALS, "SIGUSR1", "SIGALRM"] as const;
  forwardSignals({ signals, sharesGroup: true, send: (signal) => child.kill(signal) });
  const stdio = ownDescriptors();
  // Node resets SIGHUP for its children, so under nohup a shell has to ignore it again for the agent.
  const child = isUnderNohup()
    ? spawn(bash, ["--norc", "-pc", 'trap "" HUP; exec -a "$0" -- "$@"', program, path, ...args], { env, stdio })
    : spawn(path, args, { argv0: program, env, stdio });
  const { code, signal } = await statusOf(child);
  return { exitCode: code, signal };
}

function ownDescriptors() {
  const open = [0, 1, 2, ...inheritedDescriptors()];
  return Array.from({ length: Math.max(...open) + 1 }, (_, fd) => (open.includes(fd) ? fd : "ignore"));
}

function nothingSeen({ readOnly }: Options): string {
  const lost = readOnly ? "nothing was translated, and --read-only may have had no effect" : "nothing was translated";
  const advice = "If the agent did run such a tool, name its program with --agent, or use `clispec-wrap setup AGENT`";
  return `shim run saw no typed call of a shimmed tool, so ${lost}. ${advice}.`;
}

/** The terminal may be gone by now, which must not change how this process ends. */
const warn = async (message: string) => attempt(() => stderr.write(`clispec-wrap: ${message}\n`));
