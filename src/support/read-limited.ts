import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

/** The text of a file, or of stdin for `-`. Undefined if it has more than `limit` bytes, which are then not all read. */
export async function readLimited(file: string, limit: number): Promise<string | undefined> {
  const bytes = await buffer(createReadStream(file, { fd: file === "-" ? 0 : undefined, end: limit }));
  return bytes.length > limit ? undefined : new TextDecoder().decode(bytes);
}
