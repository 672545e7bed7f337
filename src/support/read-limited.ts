import { createReadStream } from "node:fs";

/** The text of a file, or of stdin for `-`. Undefined if it has more than `limit` bytes, which are then not all read. */
export async function readLimited(file: string, limit: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  // Only process.stdin can wait on a pipe that its writer has made non-blocking.
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
