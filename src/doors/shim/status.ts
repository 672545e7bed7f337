import { readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { execa } from "execa";
import type { Env } from "../../../adapters/types.js";
import { knownTools, requireManifest } from "../../manifest/load/find.js";
import { isShim } from "../../run/process/find-tool.js";
import { attempt } from "../../support/attempt.js";
import { ALIASES_MARK } from "./alias.js";
import { findInterpreter } from "./interpreter.js";
import { ROWS, type Row } from "./rows.js";
import { shimSettings } from "./settings.js";

/** What a shim would do with a call made as this process was. A real shim is asked, so the two cannot disagree. */
export async function shimStatus(env: Env) {
  const known = await knownTools({ env });
  const onPath = shimsOnPath(known, env);
  const [shim] = onPath;
  const probe = env[ALIASES_MARK] ? await aliasFor(known[0] as string, env) : shim && [shim.path];
  const [row, why] = probe ? await ask(probe, env) : withoutShims(env);
  return {
    row,
    gets: ROWS[row].gets,
    why: why || ROWS[row].why,
    folder: shim ? dirname(shim.path) : null,
    tools: onPath.map(({ tool }) => tool),
  };
}

/** The command that an alias for this tool runs. */
async function aliasFor(tool: string, env: Env): Promise<string[]> {
  const { command } = await findInterpreter(env);
  return [...command, shimSettings(await requireManifest(tool, { env }), { scope: "alias" })];
}

/** The shim gets no pipe for its stdin, since Codex's sandbox forbids the system call with which Node closes one. */
async function ask([program = "", ...args]: string[], env: Env): Promise<[Row, string?]> {
  const { stdout } = await execa(program, args, {
    env: { ...env, _CW_STATUS: "1" },
    extendEnv: false,
    stdin: "ignore",
  });
  const [row, why] = stdout.split("\n");
  return [(row || "stale") as Row, why];
}

const withoutShims = (env: Env): [Row] => [env.CLISPEC_WRAP_AGENT ? "set_up" : "no_shims"];

/** The shims that a shell would find: those that no earlier folder hides. */
function shimsOnPath(known: string[], env: Env) {
  const first = new Map<string, string>();
  for (const folder of (env.PATH ?? "").split(":")) {
    for (const name of attempt(() => readdirSync(folder || ".")) ?? []) {
      if (!first.has(name) && known.includes(name)) first.set(name, resolve(folder, name));
    }
  }
  return [...first].filter(([, path]) => isShim(path)).map(([tool, path]) => ({ tool, path }));
}
