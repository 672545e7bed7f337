// The executable's first code. It runs the call bundle from a V8 code cache, and exits as the call ended.

import { accessSync, constants, readFileSync } from "node:fs";
import { Script } from "node:vm";
import { attempt } from "../support/attempt.js";
import { replaceFile } from "../support/replace-file.js";
import type { main } from "./cli/main.js";

/** The signals that Node can be made to die of without a core dump. Any other becomes exit 128 + N. */
const FATAL = ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"];

const bundle = `${import.meta.dirname}/call.cjs`;
const cacheFile = `${import.meta.dirname}/call.${process.versions.v8}.cache`;
const cachedData = attempt(() => readFileSync(cacheFile));
const script = new Script(readFileSync(bundle, "utf8"), { filename: bundle, cachedData });
const loaded: { main: typeof main } = script.runInThisContext()(requireWhenUsed, import.meta.dirname);

loaded
  .main(async (...call) => (await import("./commands/run.js")).runOwnCommand(...call))
  .then(({ exitCode, signal }) => {
    // The cache holds what has been compiled so far, so it is made after a call and not before.
    if (!cachedData || script.cachedDataRejected || process.env._CW_WARM) attempt(saveCache);
    if (signal && FATAL.includes(signal)) process.removeAllListeners(signal).kill(process.pid, signal);
    process.exit(exitCode);
  });

/** Making the cache takes several milliseconds, which an installation that cannot be written must not pay in each call. */
function saveCache(): void {
  accessSync(import.meta.dirname, constants.W_OK);
  replaceFile(cacheFile, script.createCachedData());
}

/** Loads a module of Node's only when one of its members is read. Most calls need few of them, and each takes a millisecond. */
function requireWhenUsed(name: string): unknown {
  const isLoadedAnyway = !name.startsWith("node:") || name === "node:fs" || name === "node:path";
  return isLoadedAnyway ? require(name) : new Proxy({}, { get: (_target, member) => require(name)[member] });
}
