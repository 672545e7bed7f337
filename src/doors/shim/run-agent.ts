import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { Env } from "../../../adapters/types.js";
import type { Manifest } from "../../manifest/types.js";
import { OPTIONS, type Options } from "../../options/options.js";
import { inheritedDescriptors } from "../../run/process/descriptors.js";
import { requireTool } from "../../run/process/find-tool.js";
import { statusOf } from "../../run/process/plain.js";
import { isUnderNohup, readProcess } from "../../run/process/processes.js";
import type { Ending } from "../../run/routes/types.js";
import { installShims } from "./folder.js";
import { SHELLS } from "./settings.js";
import { writeStartupFiles } from "./startup.js";

const FORWARDED = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2", "SIGALRM"] as const;

export interface AgentRun {
  program: string;
  args: string[];
  manifests: Manifest[];
  /** The program whose shells are the agent's, where a launcher stands in between. */
  agent?: string;
  /** Those that have a variable, such as --read-only, hold for the agent's calls. */
  options: Options;
  env: Env;
}

/** Runs a program behind shims of its own, and ends as it ends. */
export async function runAgent({ program, args, manifests, agent, options, env }: AgentRun): Promise<Ending> {
  const path = requireTool(program, env);
  const { folder, remove } = temporaryFolder();
  try {
    const shims = join(folder, "bin");
    const runsShell = SHELLS.includes(basename(program));
    installShims(shims, manifests, { scope: "run", runner: process.pid, runsShell, agent: agent && basename(agent) });
    const added = {
      PATH: `${shims}:${env.PATH ?? "/usr/local/bin:/usr/bin:/bin"}`,
      ...asVariables({ ...options, noInput: true }),
    };
    for (const signal of FORWARDED) process.on(signal, () => cameFromTerminal(signal) || child.kill(signal));
    const nohup = isUnderNohup();
    const child = spawn(nohup ? "/usr/bin/env" : path, nohup ? ["--ignore-signal=HUP", path, ...args] : args, {
      argv0: nohup ? "env" : program,
      env: { ...env, ...added, ...writeStartupFiles(folder, shims, env) },
      stdio: ownDescriptors(),
    });
    const { code, signal } = await statusOf(child);
    return { exitCode: code, signal };
  } finally {
    await remove();
  }
}

function asVariables(options: Options): Env {
  const set = OPTIONS.filter(({ key, variable }) => variable && options[key] !== undefined);
  const text = (value: unknown) => `${typeof value === "boolean" ? Number(value) : value}`;
  return Object.fromEntries(set.map(({ key, variable }) => [`CLISPEC_WRAP_${variable}`, text(options[key])]));
}

/** Its remover waits for a pipe to close, so the folder goes even if this process is killed outright. */
function temporaryFolder() {
  const folder = mkdtempSync(resolve(tmpdir(), "clispec-wrap-"));
  const remover = spawn("/bin/sh", ["-c", 'read -r _; command -p rm -rf -- "$0"', folder], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const removed = once(remover, "exit");
  return { folder, remove: () => remover.stdin.destroy() && removed };
}

/** A terminal sends its own signals to the whole foreground group, the agent included. */
function cameFromTerminal(signal: NodeJS.Signals): boolean {
  const own = readProcess(process.pid);
  return (signal === "SIGINT" || signal === "SIGQUIT") && own !== undefined && own.group === own.foreground;
}

function ownDescriptors() {
  const open = [0, 1, 2, ...inheritedDescriptors()];
  return Array.from({ length: Math.max(...open) + 1 }, (_, fd) => (open.includes(fd) ? fd : "ignore"));
}
