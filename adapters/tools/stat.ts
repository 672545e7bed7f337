import { records } from "../parsers/records.js";
import type { Adapter, Raw } from "../types.js";

/** stat counts a file system's space in blocks, whose size is in the same record. */
export const parse: Adapter<{ columns: string[] }> = (context, options) => {
  const emit = (record: Raw) => {
    for (const key of ["size_bytes", "free_bytes", "available_bytes"]) {
      record[key] = BigInt(record[key] as string) * BigInt(record.block_bytes as string);
    }
    context.emit(record);
  };
  return records({ ...context, emit }, options);
};
