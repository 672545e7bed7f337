// The executable's first code. It runs the call bundle from a V8 code cache, and exits as the call ended.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";
import type { main } from "./main.js";

/** The signals that Node can be made to die of without a core dump. Any other becomes exit 128 + N. */
const FATAL = ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"];

const bundle = `${import.meta.dirname}/call.cjs`;
const cacheFile = `${import.meta.dirname}/call.${process.versions.v8}.cache`;
const cachedData = orNothing(() => readFileSync(cacheFile));
const script = new Script(readFileSync(bundle, "utf8"), { filename: bundle, cachedData });
const loaded: { main: typeof main } = script.runInThisContext()(require, import.meta.dirname);

loaded
  .main(async (...call) => (await import("../commands/run.js")).runOwnCommand(...call))
  .then(({ exitCode, signal }) => {
    // The cache holds what has been compiled so far, so it is made after a call and not before.
    if (!cachedData || script.cachedDataRejected || process.env._CW_WARM) orNothing(saveCache);
    if (signal && FATAL.includes(signal)) process.removeAllListeners(signal).kill(process.pid, signal);
    process.exit(exitCode);
  });

function saveCache(): void {
  const draft = `${cacheFile}.${process.pid}`;
  writeFileSync(draft, "");
  writeFileSync(draft, script.createCachedData());
  renameSync(draft, cacheFile);
}

function orNothing<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
