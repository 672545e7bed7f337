import { readFile } from "node:fs/promises";
import { toText } from "../../bytes.js";
import type { Context, Parser, Raw } from "../../types.js";

export interface Holder extends Raw {
  pid?: string;
  name?: string;
}

export interface Socket extends Raw {
  processes?: Holder[];
}

/** Both ss and netstat cut process names short, so each is read from /proc before its socket is passed on. */
export function withWholeNames(context: Context, create: (emit: (socket: Socket) => void) => Parser): Parser {
  const names = new Map<string, string | null>();
  const found: Socket[] = [];
  const parser = create((socket) => found.push(socket));
  const flush = async () => {
    for (const socket of found.splice(0)) {
      for (const holder of socket.processes ?? []) {
        const pid = holder.pid as string;
        if (!names.has(pid)) names.set(pid, await context.look(`name of ${pid}`, () => nameOf(pid)));
        holder.name = names.get(pid) ?? holder.name;
      }
      context.emit(socket);
    }
  };
  return {
    async write(text) {
      await parser.write(text);
      await flush();
    },
    async end(exit) {
      await parser.end(exit);
      await flush();
    },
  };
}

/** Null once the process has gone. */
const nameOf = (pid: string) =>
  readFile(`/proc/${pid}/comm`).then(
    (bytes) => toText(bytes).slice(0, -1),
    () => null,
  );

/** `[::1]%lo:80`, `:::80` or `0.0.0.0:*`. A packet socket has its interface where the port would be. */
export function endpoint(text: string): { address: string; port?: string; interface?: string } {
  const colon = text.lastIndexOf(":");
  if (colon < 0) return { address: text };
  const [host = "", scope] = text.slice(0, colon).split(/%(.*)/);
  const last = text.slice(colon + 1);
  const address = host.replace(/^\[|\]$/g, "");
  return /^-?\d+$/.test(last)
    ? { address, port: last, interface: scope?.replace(/\]$/, "") }
    : { address, interface: last === "*" ? scope : last };
}
