import type { Condition } from "./format.js";
import type { Call } from "./types.js";

/** Whether a manifest's `when` holds for a call. */
export function holds(when: Condition | undefined, call: Call): boolean {
  const { flag, no_flag = [], value = {}, operand, min_operands = 0, max_operands = Infinity } = when ?? {};
  const foundIn = (words: string[], pattern: string) => words.some((word) => new RegExp(pattern, "s").test(word));
  return (
    (flag === undefined || call.has(...[flag].flat())) &&
    !call.has(...[no_flag].flat()) &&
    Object.entries(value).every(([spelling, pattern]) => foundIn(call.values(spelling), pattern)) &&
    (operand === undefined || foundIn(call.operands, operand)) &&
    call.operands.length >= min_operands &&
    call.operands.length <= max_operands &&
    (!when?.and || holds(when.and, call))
  );
}
