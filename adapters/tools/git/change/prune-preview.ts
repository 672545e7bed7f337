import { observe } from "./observe.js";

/** Reads `remote prune --dry-run`, which gives a remote-tracking branch by its short name. */
export const parse = observe(async () => async (stdout) => {
  const names = [...stdout.matchAll(/^ \* \[would prune\] (\S+)$/gm)].map(([, name]) => name as string);
  const changes = names.map((name) => ({
    ref: name.startsWith("refs/") ? name : `refs/remotes/${name}`,
    change: "deleted",
  }));
  return { refs: { changes, count: changes.length }, changed: false };
});
