import { Mismatch } from "../mismatch.js";
import type { Adapter, Raw } from "../types.js";
import { splitOn } from "./split.js";

export interface Options {
  columns: string[];
  separator?: string;
  /** What the tool writes after a record's last separator, such as a newline. */
  between?: string;
}

/** Values that each end in NUL; every run of `columns` is a record. */
export const records: Adapter<Options> = (context, { columns, separator = "\0", between = "" }) => {
  let record: Raw = {};
  let column = 0;
  let trailing = false;
  const onPiece = (piece: string) => {
    trailing = column === 0 && piece === between;
    const value = column === 0 && between && piece.startsWith(between) ? piece.slice(between.length) : piece;
    record[columns[column++] as string] = value;
    if (column < columns.length || (trailing && between)) return;
    context.emit(record);
    record = {};
    column = 0;
  };
  return splitOn(separator, onPiece, () => {
    if (column > 0 && !trailing) throw new Mismatch("the output ends inside a record", `columns ${columns.join(", ")}`);
  });
};
