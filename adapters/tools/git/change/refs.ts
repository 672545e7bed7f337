import type { Context } from "../../../types.js";
import { changeOf, differences, type Watcher } from "./observe.js";
import { ask, pieces } from "./probes.js";

/** Watches the refs under these prefixes, or all of them. */
export const watchRefs =
  (...prefixes: string[]): Watcher =>
  async (context) => {
    const before = await readRefs(context, prefixes);
    return async () => {
      const refs = differences(before, await readRefs(context, prefixes)).flatMap(([ref, old, now]) => {
        // A symbolic ref that only follows its target has not changed.
        if (old?.target && old.target === now?.target) return [];
        return { ref, change: changeOf(old, now), hash: now?.hash, previous_hash: old?.hash };
      });
      return { refs, ref_count: refs.length, changed: refs.length > 0 };
    };
  };

async function readRefs(context: Context, prefixes: string[]) {
  const listing = await ask(context, ["for-each-ref", "--format=%(refname) %(objectname) %(symref)", ...prefixes]);
  const rows = pieces(listing, "\n").map((line) => line.split(" "));
  return new Map(rows.map(([ref = "", hash, target]) => [ref, { hash, target }]));
}
