import type { Context, Parser, Raw } from "../types.js";
import { Backlog } from "./backlog.js";
import { listRules, type Rules } from "./rules.js";

type Take = (values: Raw) => void;

/**
 * Some tools announce what they will do, and say later what failed. So if a rule is a retraction, records wait until the
 * output has ended. `makeParser` gets one function for records and one for the values of retractions.
 */
export function retractable(context: Context, rules: Rules, makeParser: (emit: Take, retract: Take) => Parser): Parser {
  const retracted = new Map<string, Set<unknown>>();
  const retract: Take = (values) => {
    for (const [key, value] of Object.entries(values)) {
      if (value !== undefined) retracted.set(key, (retracted.get(key) ?? new Set()).add(value));
    }
  };
  if (!listRules(rules).some((rule) => rule.as === "retraction")) return makeParser(context.emit, retract);

  const announced = new Backlog<Raw>();
  const parser = makeParser((record) => announced.push(record), retract);
  return {
    write: parser.write,
    async end(exit) {
      await parser.end(exit);
      const failures = [...retracted];
      await announced.replay(context, (record) => {
        if (!failures.some(([key, values]) => values.has(record[key]))) context.emit(record);
      });
    },
    close: announced.close,
  };
}
