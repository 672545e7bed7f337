import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Raw } from "../types.js";

export const parse: Adapter = ({ call, emit, envelope }) => {
  const [inodes, timed, totals] = ["--inodes", "--time", "--total"].map((flag) => call.has(flag));
  // The sum comes last and is called "total", as a folder may be.
  let held: Raw | undefined;
  const onRecord = (piece: string) => {
    const afterAmount = piece.indexOf("\t");
    // uutils gives the sum no time.
    const hasTime = timed && piece.slice(afterAmount + 1) !== "total";
    const beforePath = hasTime ? piece.indexOf("\t", afterAmount + 1) : afterAmount;
    if (beforePath < 0) throw new Mismatch("expected a size and a path");
    const amount = piece.slice(0, afterAmount);
    const record = {
      path: piece.slice(beforePath + 1),
      size_bytes: inodes ? undefined : amount,
      inodes: inodes ? amount : undefined,
      time: hasTime ? piece.slice(afterAmount + 1, beforePath) : undefined,
    };
    if (held) emit(held);
    held = totals && record.path === "total" ? record : undefined;
    if (!held) emit(record);
  };
  return splitOn("\0", onRecord, () => envelope({ total_size_bytes: held?.size_bytes, total_inodes: held?.inodes }));
};
