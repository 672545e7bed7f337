import { toBytes } from "../bytes.js";
import { Mismatch } from "../mismatch.js";
import type { Adapter, Call, Raw } from "../types.js";
import { inTurn } from "./in-turn.js";
import { thenAtEnd } from "./split.js";

/** Where in the call a value stands. It has one of these. */
export interface Source {
  flag?: string;
  operand?: number | "each" | "echoed";
  /** The value is the operand that follows one of these words. */
  after?: string | string[];
}

const REPLACEMENT = "\ufffd";

/** Takes a record's own value, and gives the one that it should have. */
type Supplier = (own: unknown) => unknown;

/** Adds the option `given` to a parser: raw values that come from the call. */
export function withGiven<Options>(adapter: Adapter<Options>): Adapter<Options & { given?: Record<string, Source> }> {
  return (context, options) => {
    if (!options.given) return adapter(context, options);
    const { call } = context;
    const suppliers = Object.entries(options.given).flatMap(([key, source]) => {
      const supply = supplierFor(source, call);
      return supply ? [{ key, supply }] : [];
    });
    let count = 0;
    const emit = (record: Raw) => {
      for (const { key, supply } of suppliers) record[key] = supply(record[key]);
      count++;
      context.emit(record);
    };
    const isPaired = Object.values(options.given).some(({ operand }) => operand === "each");
    return thenAtEnd(adapter({ ...context, emit }, options), ({ failed }) => {
      if (isPaired && !failed && count < call.operands.length) throw notPaired();
    });
  };
}

const notPaired = () => new Mismatch("expected one record for each operand");

/** Undefined where this call has nothing to supply. */
function supplierFor(source: Source, call: Call): Supplier | undefined {
  if (source.operand === "echoed") return exactOperands(call);
  if (source.operand === "each") {
    const operands = call.operands.values();
    return (own) => {
      const { value, done } = operands.next();
      if (done && call.operands.length > 0) throw notPaired();
      return own ?? value;
    };
  }
  const value = valueIn(call, source);
  return value === undefined ? undefined : (own) => own ?? value;
}

function valueIn(call: Call, { flag, operand, after = [] }: Source): string | undefined {
  if (flag) return call.value(flag);
  if (typeof operand === "number") return call.operands[operand - 1];
  const at = call.operands.findIndex((word) => [after].flat().includes(word));
  return at < 0 ? undefined : call.operands[at + 1];
}

/** Some tools print an operand's bytes that are not UTF-8 as U+FFFD. This gives such a name its bytes back. */
export function exactOperands({ operands }: Call): Supplier {
  const printed = operands.map((operand): [string, string] => [toBytes(operand).toString(), operand]);
  const next = inTurn(printed.filter(([name]) => name.includes(REPLACEMENT)));
  return (name) => (typeof name === "string" && name.includes(REPLACEMENT) ? (next(name) ?? name) : name);
}
