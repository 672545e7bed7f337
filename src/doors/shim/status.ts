import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { findManifest, knownTools } from "../../manifest/load/find.js";
import type { Manifest } from "../../manifest/types.js";
import { isShim } from "../../run/process/find-tool.js";
import { attempt } from "../../support/attempt.js";
import { ALIASES_MARK } from "./alias.js";
import { SHIM_SCRIPT } from "./folder.js";
import { ROWS, type Row } from "./rows.js";
import { shimSettings } from "./settings.js";

/** What a shim would do with a call made as this process was. A real shim is asked, so the two cannot disagree. */
export async function shimStatus(env: Env) {
  const known = await knownTools({ env });
  const onPath = shimsOnPath(known, env);
  const [shim] = onPath;
  const aliased = env[ALIASES_MARK] && ((await findManifest(known[0] as string, { env })) as Manifest);
  const probe = aliased ? [SHIM_SCRIPT, shimSettings(aliased, { scope: "alias" })] : shim ? [shim.path] : [];
  const [row, why] = ask(probe, env);
  return {
    row,
    gets: ROWS[row].gets,
    why: why || ROWS[row].why,
    folder: shim ? dirname(shim.path) : null,
    tools: onPath.map(({ tool }) => tool),
  };
}

function ask([program, ...args]: string[], env: Env): [Row, string?] {
  if (!program) return ["no_shims"];
  const answer = execFileSync(program, args, { env: { ...env, _CW_STATUS: `${process.ppid}` }, encoding: "utf8" });
  const [row, why] = answer.split("\n");
  return [(row || "stale") as Row, why];
}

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
