import { Mismatch } from "../mismatch.js";
import { splitLines } from "../parsers/split-lines.js";
import type { Adapter, Raw } from "../types.js";

/** One record from lines of `NUMBER label`. Only some versions write the unit before `paged in` and `paged out`. */
export const parse: Adapter = (context) => {
  const record: Raw = {};
  return splitLines(
    {},
    {
      line(text) {
        const [, count, label] = /^ *(\d+) (?:(?:K|pages) (?=paged))?(.+)$/.exec(text) ?? [];
        if (label === undefined) throw new Mismatch("the line is no counter", "NUMBER LABEL");
        record[label] = count;
      },
      end: () => context.emit(record),
    },
  );
};
