import { readFile } from "node:fs/promises";
import { toText } from "../../bytes.js";
import { Mismatch } from "../../mismatch.js";
import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter } from "../../types.js";
import { endpoint, withWholeNames } from "./common.js";

const INTERNET =
  /^(?<protocol>[a-z]+)6? +(?<received>\d+) +(?<sent>\d+) (?<local>\S+) +(?<peer>\S+) +(?:(?<state>\w+) +)?(?<uid>\d+) +(?<inode>\d+)(?: +(?:-|(?<pid>\d+)\/(?<name>.*?)))?(?: +(?<timer>\S+ \([\d./]+\)))? *$/;
const UNIX =
  /^unix +\d+ +\[[A-Z ]*\] +(?<type>[A-Z]+) +(?:(?<state>[A-Z]+) +)?(?<inode>\d+)(?: +(?:-|(?<pid>\d+)\/(?<name>\S*)))?(?: |$)/;

export const parse: Adapter = async (context) => {
  const { has } = context.call;
  const listsUnix = has("--unix") || !has("--tcp", "--udp", "--udplite", "--raw", "-4", "-6");
  const look = (when: string) => (listsUnix ? context.look(`socket paths ${when}`, unixPaths) : {});
  let paths: Record<string, string> = await look("before");
  let started = false;
  const parser = withWholeNames(context, (emit) => {
    const line = (text: string) => {
      const row = (INTERNET.exec(text) ?? UNIX.exec(text))?.groups;
      if (!row) throw new Mismatch("the line is no socket", INTERNET.source);
      const { pid, name, type, local = "", peer = "", inode = "" } = row;
      const processes = pid ? [{ pid, name }] : [];
      if (type) emit({ ...row, processes, protocol: `unix_${type.toLowerCase()}`, path: paths[inode] });
      else emit({ ...row, processes, local: endpoint(local), peer: endpoint(peer) });
    };
    return splitLines({ ignore: "^(?:Active |Proto )" }, { line });
  });
  return {
    ...parser,
    // A second look, once netstat has begun to write, finds the sockets that were made meanwhile.
    async write(text) {
      if (!started) paths = { ...paths, ...(await look("after")) };
      started = true;
      await parser.write(text);
    },
  };
};

/** netstat cuts a socket's path at the first space, so the paths come from where it reads them, by inode. */
async function unixPaths(): Promise<Record<string, string>> {
  const rows = toText(await readFile("/proc/net/unix").catch(() => Buffer.alloc(0)))
    .slice(0, -1)
    .split(/\n[\da-f]{8,16}: /);
  return Object.fromEntries(
    rows.flatMap((row) => [/^(?:\w+ ){5} *(\d+) (.+)$/s.exec(row)?.slice(1) ?? []]).filter(([inode]) => inode),
  );
}
