import { lstat } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { toBytes } from "../../bytes.js";
import type { Context, Parser } from "../../types.js";

// Some tools print names bare in running text. Where that can be read in several ways, the files decide.

/** A path that the tool printed, as the bytes that `node:fs` needs. `..` is left for the system, which follows links. */
export const onDisk = ({ cwd }: Context, path: string): Buffer => toBytes(isAbsolute(path) ? path : `${cwd}/${path}`);

export const exists = (context: Context, path: string): Promise<boolean> =>
  context.look(`exists ${path}`, () =>
    lstat(onDisk(context, path)).then(
      () => true,
      () => false,
    ),
  );

/** After each step of a parser, hands what it has queued to `settle`, one by one, so that waiting keeps the order. */
export function settling<Item>(parser: Parser, queue: Item[], settle: (item: Item) => Promise<void>): Parser {
  const drain = async () => {
    for (const item of queue.splice(0)) await settle(item);
  };
  return {
    async write(text) {
      await parser.write(text);
      await drain();
    },
    async end(exit) {
      await parser.end(exit);
      await drain();
    },
  };
}
