import type { Context } from "../../../types.js";
import { changeOf, differences, observe, onlyWith, unseenChange, type Watcher } from "./observe.js";
import { pieces } from "./probes.js";

const LOCATIONS = ["--global", "--system", "--local", "--worktree", "--file"];

/** Watches the configuration file that the call writes. */
export const watchSettings: Watcher = async (context) => {
  const before = await readSettings(context);
  return async () => {
    const after = await readSettings(context);
    if (!after) return { changed: null };
    const settings = differences(before ?? new Map(), after).map(([key, old, now]) => ({
      key,
      change: changeOf(old, now),
      value: now?.at(-1),
    }));
    return { settings, changed: settings.length > 0 };
  };
};

/** A section without keys does not show in a listing. */
export const parse = observe(watchSettings, onlyWith(["--remove-section", "--rename-section"], unseenChange));

/** Gives nothing for a file that cannot be listed, such as one that does not exist yet. */
async function readSettings({ call, env, probe }: Context) {
  const isConfig = call.command.startsWith("config");
  const named = call.tokens.filter(({ spellings }) => isConfig && LOCATIONS.some((flag) => spellings.includes(flag)));
  const location = named.length > 0 || (isConfig && env.GIT_CONFIG) ? named.flatMap(({ words }) => words) : ["--local"];
  const { code, stdout } = await probe(["config", ...location, "--list", "-z"], {
    env: isConfig ? {} : { GIT_CONFIG: undefined },
  });
  if (code !== 0) return undefined;
  const settings = new Map<string, (string | undefined)[]>();
  for (const entry of pieces(stdout, "\0")) {
    const [key = "", value] = entry.split(/\n(.*)/s);
    settings.set(key, [...(settings.get(key) ?? []), value]);
  }
  return settings;
}
