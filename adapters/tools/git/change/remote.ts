import { Mismatch } from "../../../mismatch.js";
import { splitLines } from "../../../parsers/split-lines.js";
import type { Adapter } from "../../../types.js";
import { observe, type Watcher } from "./observe.js";
import { answer } from "./probes.js";
import { watchRefs } from "./refs.js";
import { watchSettings } from "./settings.js";

/** A remote's HEAD that points at a deleted branch is in no listing of refs, so it is read by name. */
const watchRemoteHead: Watcher = async (context) => {
  const { command, operands } = context.call;
  const question = ["symbolic-ref", "-q", `refs/remotes/${operands[0]}/HEAD`];
  const look = async () => command === "remote set-head" && (await answer(context, question));
  const before = await look();
  return async () => ({ changed: before !== (await look()) });
};

export const parse = observe(watchRefs(), watchSettings, watchRemoteHead);

/** Gathers the lines of `git remote -v`, of which each remote has several. */
export const list: Adapter = ({ emit }) => {
  const remotes = new Map<string, { name: string; fetch_url?: string; push_urls: string[] }>();
  const line = (text: string) => {
    const [, name, url = "", use] = /^([^\t]+)\t(?:(.*) \((fetch|push)\)(?: \[.*\])?)?$/s.exec(text) ?? [];
    if (name === undefined) throw new Mismatch("not a remote");
    const remote = remotes.get(name) ?? { name, push_urls: [] };
    remotes.set(name, remote);
    if (use === "fetch") remote.fetch_url = url;
    if (use === "push") remote.push_urls.push(url);
  };
  const end = () => {
    for (const remote of remotes.values()) emit(remote);
  };
  return splitLines({ verbatim: true }, { line, end });
};

export const pruneDryRun = observe(async () => async (stdout) => {
  const names = [...stdout.matchAll(/^ \* \[would prune\] (\S+)$/gm)].map(([, name]) => name as string);
  const refs = names.map((name) => ({
    ref: name.startsWith("refs/") ? name : `refs/remotes/${name}`,
    change: "deleted",
  }));
  return { refs, ref_count: refs.length, changed: false };
});
