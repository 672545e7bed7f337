import type { Context } from "../../../types.js";
import { changeOf, differences, observe, pieces, type Watcher } from "./observe.js";

const LOCATIONS = ["--global", "--system", "--local", "--worktree", "--file"];

/** Watches the configuration file that the call writes. */
export const watchSettings: Watcher = async (context) => {
  const before = await readSettings(context);
  return async () => {
    const settings = differences(before, await readSettings(context)).map(([key, old, now]) => ({
      key,
      change: changeOf(old, now),
      value: now?.at(-1),
    }));
    return { settings, changed: settings.length > 0 };
  };
};

export const parse = observe(watchSettings);

async function readSettings({ call, env, probe }: Context) {
  const isConfig = call.command.startsWith("config");
  const named = call.tokens.filter(({ spellings }) => isConfig && LOCATIONS.some((flag) => spellings.includes(flag)));
  const location = named.length > 0 || (isConfig && env.GIT_CONFIG) ? named.flatMap(({ words }) => words) : ["--local"];
  // A file that does not exist yet fails to be listed, and has no settings.
  const { stdout } = await probe(["config", ...location, "--list", "-z"], {
    env: isConfig ? {} : { GIT_CONFIG: undefined },
  });
  const settings = new Map<string, (string | undefined)[]>();
  for (const entry of pieces(stdout, "\0")) {
    const [key = "", value] = entry.split(/\n(.*)/s);
    settings.set(key, [...(settings.get(key) ?? []), value]);
  }
  return settings;
}
