import { lstatSync } from "node:fs";
import { toBytes } from "../../../bytes.js";
import { Mismatch } from "../../../mismatch.js";
import { wholeText } from "../../../split.js";
import type { Adapter, Context } from "../../../types.js";
import { topFolder } from "./snapshot.js";

export const parse: Adapter = (context) =>
  wholeText(async (stdout, { failed }) => {
    const lines = `\n${stdout}`.slice(0, -1).split("\nRenaming ").slice(1);
    // Git announces a move before it tries it.
    for (const line of failed ? lines.slice(0, -1) : lines) context.emit(await readMove(context, line));
  });

/** Nothing is quoted in `OLD to NEW`. Where a name holds " to " itself, the files on disk decide. */
async function readMove(context: Context, line: string) {
  let readings = [...line.matchAll(/ to(?= )/g)].map(({ index }) => ({
    original_path: line.slice(0, index),
    path: line.slice(index + 4),
  }));
  if (readings.length > 1) {
    const top = await topFolder(context);
    const side = context.call.has("--dry-run") ? "original_path" : "path";
    const exists = (path: string) => lstatSync(toBytes(`${top}/${path}`), { throwIfNoEntry: false }) !== undefined;
    readings = await context.look(`move ${line}`, () => readings.filter((reading) => exists(reading[side])));
  }
  if (readings.length !== 1 || !readings[0]) throw new Mismatch(`cannot tell the names in ${JSON.stringify(line)}`);
  return readings[0];
}
