// The executable's first code. It runs the call bundle from a V8 code cache, and exits as the call ended.
import { accessSync, constants, readFileSync } from "node:fs";
import { Script } from "node:vm";
import { attempt } from "../support/attempt.js";
import { replaceFile } from "../support/replace-file.js";
import type { main } from "./cli/main.js";

/** The signals that Node can be made to die of without a core dump. Any other becomes exit 128 + N. */
const FATAL = ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"];

const dist = import.meta.dirname;
/** The bundles that this call has run without a cache that fits, by the file in which that cache belongs. */
const uncached = new Map<string, Script>();

const call = runBundle("./call.cjs") as { main: typeof main };
call
  .main(async (...words) => (await import("./commands/run.js")).runOwnCommand(...words))
  .then(({ exitCode, signal }) => {
    // A cache holds what has been compiled so far, so it is made after a call and not before.
    attempt(saveCaches);
    if (signal && FATAL.includes(signal)) process.removeAllListeners(signal).kill(process.pid, signal);
    process.exit(exitCode);
  });

/** Runs a bundle that the build has wrapped in a function, and gives its exports. */
function runBundle(name: string): unknown {
  const filename = `${dist}/${name}`;
  const cacheFile = `${filename}.${process.versions.v8}.cache`;
  const cachedData = attempt(() => readFileSync(cacheFile));
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected || process.env._CW_WARM) uncached.set(cacheFile, script);
  return script.runInThisContext()(requireInBundle, dist);
}

/** A module of Node's is loaded only when one of its members is read, since each takes about a millisecond. */
function requireInBundle(name: string): unknown {
  if (name.startsWith("./adapters/")) return runBundle(name);
  const isLoadedAnyway = !name.startsWith("node:") || name === "node:fs" || name === "node:path";
  return isLoadedAnyway ? require(name) : new Proxy({}, { get: (_target, member) => require(name)[member] });
}

/** Making a cache takes several milliseconds, which an installation that cannot be written must not pay in each call. */
function saveCaches(): void {
  for (const [file, script] of uncached) {
    accessSync(dist, constants.W_OK);
    replaceFile(file, script.createCachedData());
  }
}
