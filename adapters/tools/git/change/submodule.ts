import { Mismatch } from "../../../mismatch.js";
import { changesByKey } from "../../../parsers/differences.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter, Context } from "../../../types.js";
import { watchFiles } from "./files.js";
import { observe, type Watcher } from "./observe.js";
import { ask, NO_MONITOR } from "./probes.js";

export const status: Adapter = ({ emit }) =>
  wholeText((stdout) => {
    for (const submodule of readStatus(stdout)) emit(submodule);
  });

const watchSubmodules: Watcher = async (context) => {
  const before = await askStatus(context);
  return async () => {
    const submodules = changesByKey(before, await askStatus(context), ["path"], ["hash"]);
    return { submodules, changed: submodules.length > 0 };
  };
};

const watchGitmodules = watchFiles(() => [".gitmodules"]);

export const parse = observe(watchSubmodules, watchGitmodules);

export const sync = observe(watchGitmodules);

/** The submodules that are checked out. */
async function askStatus(context: Context) {
  const all = readStatus(await ask(context, [...NO_MONITOR, "submodule", "status", "--recursive"]));
  return all.filter(({ state }) => state !== "-");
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
