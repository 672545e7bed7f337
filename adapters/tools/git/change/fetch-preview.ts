import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../parsers/split.js";
import type { Adapter } from "../../../types.js";
import { pieces, resolveAll } from "./probes.js";

const ROW =
  /^ (?<status>.) (?:(?<from>[\da-f]+)\.{2,3}(?<to>[\da-f]+)|\[[a-z ]+\]|[a-z-]+(?: branch)?) +(?<remote>\S+) +-> (?<local>\S+)(?: +\((?<reason>.*)\))? *$/;

/** What starts like a row of the table must be one. Any other line is the talk of git, ssh or the server. */
const ROW_START = /^ [-+*!=t ] (?! *\(\S+ (?:will|has) become dangling\))/;

/**
 * Reads the table of `fetch --dry-run` in whatever form the user's settings give it. Changing those with `-c` would
 * show in the environment of credential helpers and of ssh.
 */
export const parse: Adapter = (context) =>
  wholeText(async (text) => {
    let url: string | undefined;
    const rows = pieces(text, "\n").flatMap((line) => {
      if (line.startsWith("From ")) url = line.slice("From ".length);
      if (!ROW_START.test(line)) return [];
      const { status, from, to, remote, local, reason } = ROW.exec(line)?.groups ?? {};
      if (!remote || !local) throw new Mismatch(`unexpected line ${JSON.stringify(line)}`);
      // With fetch.output=compact, a star in one name stands for the other name.
      const names = { remote_ref: remote.replace("*", () => local), local_ref: local.replace("*", () => remote) };
      return { url, status, from, to, reason, ...names };
    });
    const shortHashes = rows.flatMap(({ from, to }) => [from, to]);
    const hashes = await resolveAll(context, shortHashes);
    for (const { from, to, ...row } of rows)
      context.emit({ ...row, hash: hashes.get(to), previous_hash: hashes.get(from) });
  });
