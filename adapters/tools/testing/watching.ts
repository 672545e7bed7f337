import type { Rewrite } from "../../types.js";

/** Leaves a watcher's output alone. Jest and Vitest also take `--watch=false`, which is an ordinary run. */
export const rewrite: Rewrite = (call) => {
  const watches = ["--watch", "--watchAll"].some((flag) => call.has(flag) && call.value(flag) !== "false");
  return watches ? { unparsed: "a watcher does not end" } : undefined;
};
