import { holds } from "../condition.js";
import type { Condition } from "../format.js";
import type { Adapter, Raw } from "../types.js";
import { thenAtEnd } from "./split.js";

export interface Total {
  /** The raw values that mark the sum. */
  has: Raw;
  when?: Condition;
}

/** Adds the option `total` to a parser. A record that looks like the sum is held back, since only the last one is. */
export function withTotal<Options>(adapter: Adapter<Options>): Adapter<Options & { total?: Total }> {
  return (context, options) => {
    if (!options.total || !holds(options.total.when, context.call)) return adapter(context, options);
    const marks = Object.entries(options.total.has);
    let total: Raw | undefined;
    const emit = (record: Raw) => {
      if (total) context.emit(total);
      total = marks.every(([key, value]) => record[key] === value) ? record : undefined;
      if (!total) context.emit(record);
    };
    return thenAtEnd(adapter({ ...context, emit }, options), () => context.envelope({ total }));
  };
}
