import { existsSync, readFileSync } from "node:fs";
import { toBytes } from "../../../bytes.js";
import { watchFiles } from "./files.js";
import { watchHead } from "./head.js";
import { observe, onlyWith, type Watcher } from "./observe.js";
import { ask, resolve } from "./probes.js";
import { watchSummary } from "./summary.js";

/** A fetch can bring in a commit that no ref names. */
const watchFetchHead: Watcher = async (context) => {
  const before = await resolve(context, "FETCH_HEAD");
  return async (_stdout, { failed }) => {
    if (failed || context.call.has("--no-write-fetch-head")) return { changed: false };
    const hash = await resolve(context, "FETCH_HEAD");
    const changed =
      hash !== undefined && hash !== before && !(await ask(context, ["for-each-ref", "--points-at", hash]));
    return { fetch_head: hash, changed };
  };
};

/** A shallow history can grow or shrink while every ref stays. The file `shallow` lists the commits at which it ends. */
const watchDepth: Watcher = async (context) => {
  const file = toBytes(
    (await ask(context, ["rev-parse", "--path-format=absolute", "--git-path", "shallow"])).slice(0, -1),
  );
  const look = () => context.look("shallow commits", () => (existsSync(file) ? readFileSync(file, "utf8") : ""));
  const before = await look();
  return async () => ({ changed: before !== (await look()) });
};

const watchShallow = onlyWith(
  ["--depth", "--deepen", "--unshallow", "--shallow-since", "--shallow-exclude"],
  watchDepth,
);

export const parse = observe(watchShallow, watchFetchHead);

export const pull = observe(watchShallow, watchHead, watchFiles(), watchSummary);
