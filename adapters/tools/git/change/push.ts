import { observe, type Watcher } from "./observe.js";
import { resolveAll } from "./probes.js";

const REF = /^([ +\-*!=])\t(.*):([^:\t]+)\t(?:([\da-f]+)\.\.\.?([\da-f]+)|\[([^\]]+)\])(?: \((.*)\))?$/s;
const CHATTER = /^(?:Done$|[Bb]ranch '.*' set up to track |Would set upstream of )/;

const watchPush: Watcher = async (context) => async (stdout) => {
  const { rows, others } = readPorcelain(stdout);
  const hashes = await resolveAll(
    context,
    rows.flatMap(({ from, to }) => [from, to]),
  );
  const refs = rows.map(({ from, to, ...row }) => ({ ...row, hash: hashes.get(to), previous_hash: hashes.get(from) }));
  const count = refs.filter(({ status }) => !"!=".includes(status)).length;
  return {
    refs,
    count,
    hook_output: others.join("") || undefined,
    changed: !context.call.has("--dry-run") && count > 0,
    explainsFailure: refs.length + others.length > 0,
  };
};

export const parse = observe(watchPush);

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
