import type { Context } from "../../../types.js";
import { ask, observe, pieces, type Watcher } from "./observe.js";
import { watchSettings } from "./settings.js";

const REF = /^([ +\-*!=])\t(.*):([^:\t]+)\t(?:([\da-f]+)\.\.\.?([\da-f]+)|\[([^\]]+)\])(?: \((.*)\))?$/s;
const CHATTER = /^(?:Done$|[Bb]ranch '.*' set up to track |Would set upstream of )/;

const watchPush: Watcher = async (context) => async (stdout) => {
  const { rows, others } = readPorcelain(stdout);
  const hashes = await resolveAll(
    context,
    rows.flatMap(({ from, to }) => [from, to]),
  );
  const refs = rows.map(({ from, to, ...row }) => ({ ...row, hash: hashes.get(to), previous_hash: hashes.get(from) }));
  return {
    refs,
    hook_output: others.join("") || undefined,
    changed: !context.call.has("--dry-run") && refs.some(({ status }) => !"!=".includes(status)),
    telling: refs.length + others.length > 0,
  };
};

export const parse = observe(watchPush, watchSettings);

/** The pre-push hook writes to the same stdout, so a line counts as git's only in its exact place and form. */
function readPorcelain(stdout: string) {
  const lines = stdout.split(/(?<=\n)/);
  const rows = [];
  const others: string[] = [];
  let url: string | undefined;
  const refAt = (at: number) => REF.exec(lines[at]?.slice(0, -1) ?? "");
  for (const [at, line] of lines.entries()) {
    const [, status, local, remote_ref, old, now, summary, reason] = refAt(at) ?? [];
    if (status !== undefined) {
      const local_ref = local === "(delete)" ? "" : local;
      const to = now ?? ("*=".includes(status) ? local_ref : undefined);
      const from = old ?? (status === "=" ? to : undefined);
      rows.push({
        url,
        local_ref,
        remote_ref,
        status,
        from,
        to,
        reason: status === "!" ? (reason ?? summary) : undefined,
      });
    } else if (line.includes("To ") && refAt(at + 1)) {
      // The hook's last line may lack its newline.
      const start = line.startsWith("To ") ? 0 : line.lastIndexOf("To ");
      if (start > 0) others.push(line.slice(0, start));
      url = line.slice(start + 3, -1);
    } else if (line && !CHATTER.test(line.trimEnd())) others.push(line);
  }
  return { rows, others };
}

/** Git prints short names. A commit that only the remote had stays unknown. */
async function resolveAll(context: Context, names: (string | undefined)[]) {
  const wanted = [...new Set(names)].filter(Boolean);
  const input = wanted.map((name) => `${name}\n`).join("");
  const found = input ? pieces(await ask(context, ["cat-file", "--batch-check=%(objectname)"], input), "\n") : [];
  return new Map(wanted.map((name, at) => [name, found[at]?.includes(" ") ? undefined : found[at]]));
}
