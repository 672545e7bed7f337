import { Mismatch } from "../../mismatch.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Call } from "../../types.js";
import { endpoint, type Socket, withWholeNames } from "./common.js";

const ROW =
  /^(?:(?<protocol>[a-z?][\w?-]*) +)?(?:(?<state>[A-Z][\w-]*) +)?(?<received>\d+) +(?<sent>\d+) +(?<rest>.*)$/s;
const UNIX_ENDS = /^(?<path>.*?) (?<inode>-?\d+) +\* (?<peer>-?\d+)(?: (?<extra>.*))?$/s;
const OTHER_ENDS = /^(?<local>\S+) +(?<peer>\S+)(?: (?<extra>.*))?$/s;
const HOLDERS = /users:\((\(".*,fd=\d+\))\)/s;
const HOLDER = /\("(?<name>.*?)",pid=(?<pid>\d+),fd=(?<fd>\d+)\)/gs;
/** A path or a process name may hold line breaks, but no more than this many. */
const MOST_BREAKS = 120;

export const parse: Adapter = (context) =>
  withWholeNames(context, (emit) => {
    const implied = impliedColumns(context.call);
    let lines: string[] | undefined;
    const notARow = () => new Mismatch("the line is no socket", ROW.source);
    const onLine = (line: string) => {
      if (!lines) {
        if (!line.includes("Recv-Q")) throw new Mismatch("the output has no header");
        lines = [];
        return;
      }
      lines.push(line);
      const socket = readRow(lines.join("\n"), implied, context.call.has("--extended"));
      if (socket) {
        lines = [];
        emit(socket);
      } else if (lines.length > MOST_BREAKS || !ROW.test(lines[0] as string)) throw notARow();
    };
    return splitOn("\n", onLine, () => {
      if (lines?.length) throw notARow();
    });
  });

function readRow(text: string, implied: Socket, extended: boolean): Socket | undefined {
  const row = ROW.exec(text)?.groups;
  if (!row) return undefined;
  const { protocol = implied.protocol, state = implied.state, received, sent, rest = "" } = row;
  const unix = /^u_|^unix_/.test(String(protocol));
  const ends = (unix ? UNIX_ENDS : OTHER_ENDS).exec(rest)?.groups;
  if (!ends) return undefined;
  const { path, inode, local = "", peer = "", extra = "" } = ends;
  const holders = HOLDERS.exec(extra);
  if (!holders && extra.includes("users:(")) return undefined;
  const details = extra.replace(HOLDERS, "").trim();
  const processes = [...(holders?.[1] ?? "").matchAll(HOLDER)].map(({ groups }) => ({ ...groups }));
  const socket = { protocol, state, received, sent, processes, details: details || undefined };
  if (unix) return { ...socket, path, inode, peer_inode: peer };
  const own = /(?:^| )ino:([1-9]\d*)/.exec(details)?.[1];
  // ss leaves out a uid of 0.
  const uid = /(?:^| )uid:(\d+)/.exec(details)?.[1] ?? (extended && own ? 0 : undefined);
  return { ...socket, local: endpoint(local), peer: endpoint(peer), inode: own, uid };
}

/** ss leaves out the column of a protocol or a state when the call allows only one. */
function impliedColumns({ has, value, operands }: Call): Socket {
  const protocol = ["tcp", "udp", "raw", "sctp", "dccp", "mptcp"].find((name) => has(`--${name}`));
  const state = operands[operands.indexOf("state") + 1];
  return {
    protocol: protocol ?? value("--query") ?? value("--family"),
    state: operands.includes("state") ? state?.toUpperCase() : undefined,
  };
}
