import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter, Context } from "../../../types.js";
import { watchFiles } from "./files.js";
import { ask, changeOf, differences, observe, type Watcher } from "./observe.js";
import { watchSettings } from "./settings.js";

export const status: Adapter = ({ emit }) =>
  wholeText((stdout) => {
    for (const submodule of readStatus(stdout)) emit(submodule);
  });

const watchSubmodules: Watcher = async (context) => {
  const before = await askStatus(context);
  return async () => {
    const submodules = differences(before, await askStatus(context)).map(([path, old, now]) => ({
      path,
      change: changeOf(old, now),
      hash: now,
      previous_hash: old,
    }));
    return { submodules, changed: submodules.length > 0 };
  };
};

/** With --force, a submodule can lose its local changes and stay at its commit. */
const watchEdits: Watcher = async (context) => {
  const args = ["status", "--porcelain=v2", "-uno", "--ignore-submodules=untracked"];
  const edits = async () => context.call.has("--force") && (await ask(context, args));
  const before = await edits();
  return async () => ({ changed: before !== (await edits()) });
};

export const parse = observe(watchSubmodules, watchEdits, watchSettings, watchFiles("worktree"));

/** The commit of each submodule that is checked out. */
async function askStatus(context: Context) {
  const all = readStatus(await ask(context, ["submodule", "status", "--recursive"]));
  return new Map(all.flatMap(({ path, state, hash }) => (state === "-" ? [] : [[path, hash] as const])));
}

/** Paths are not quoted. Only a submodule that is checked out has a description after its path. */
function readStatus(text: string) {
  if (text === "") return [];
  return text.split(/(?<=\n)(?=[-+U ][\da-f]{40,64} )/).map((line) => {
    const pattern = /^[ +]/.test(line) ? /^(.)(\w+) (.*?)(?: \((\S+)\))?\n$/s : /^([-U])(\w+) (.*)\n$/s;
    const [, state, hash, path, description] = pattern.exec(line) ?? [];
    if (path === undefined) throw new Mismatch(`unexpected line ${JSON.stringify(line)}`);
    return { path, state, hash: state === "U" ? undefined : hash, description };
  });
}
