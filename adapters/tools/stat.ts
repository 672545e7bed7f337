import { readlink } from "node:fs/promises";
import { toText } from "../bytes.js";
import { withGiven } from "../parsers/given.js";
import { records } from "../parsers/records.js";
import type { Adapter, Context, Raw } from "../types.js";
import { onDisk, settling } from "./files/unquoted.js";

interface Options {
  columns: string[];
}

const readRecords: Adapter<Options> = (context, options) =>
  withGiven(records)(context, { ...options, given: { path: { operand: "echoed" } } });

/** A link's target is read from the link, since not every stat can print it exactly. */
export const files: Adapter<Options> = async (context, options) => {
  const found: Raw[] = [];
  const parser = await readRecords({ ...context, emit: (record) => void found.push(record) }, options);
  return settling(parser, found, async (record) => {
    if (String(record.bits).startsWith("l")) record.link_target = await targetOf(context, record.path as string);
    context.emit(record);
  });
};

/** stat counts a file system's space in blocks, whose size is in the same record. */
export const parse: Adapter<Options> = (context, options) => {
  const emit = (record: Raw) => {
    for (const key of ["size_bytes", "free_bytes", "available_bytes"]) {
      record[key] = BigInt(record[key] as string) * BigInt(record.block_bytes as string);
    }
    context.emit(record);
  };
  return readRecords({ ...context, emit }, options);
};

const targetOf = (context: Context, path: string): Promise<string | null> =>
  context.look(`target of ${path}`, () => readlink(onDisk(context, path), "buffer").then(toText, () => null));
