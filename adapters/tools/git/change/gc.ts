import type { Context } from "../../../types.js";
import { observe } from "./observe.js";
import { ask, pieces } from "./probes.js";

export const parse = observe(async (context) => {
  const before = await readStore(context);
  return async () => {
    const after = await readStore(context);
    // With the same counts, gc may still have packed refs or expired entries of the reflog.
    return { before, after, changed: JSON.stringify(before) !== JSON.stringify(after) || null };
  };
});

async function readStore(context: Context) {
  const lines = pieces(await ask(context, ["count-objects", "--verbose"]), "\n");
  const counts = Object.fromEntries(lines.map((line) => line.split(": ")));
  return {
    loose_objects: counts.count,
    packed_objects: counts["in-pack"],
    packs: counts.packs,
    size_bytes: String(Number(counts.size) + Number(counts["size-pack"])),
  };
}
