import { observe } from "./observe.js";
import { answer, resolve } from "./probes.js";

/** With --no-deref a symbolic ref can become a plain one, and name the same object as before. */
export const parse = observe(async (context) => {
  const [ref = ""] = context.call.operands;
  const read = () => Promise.all([resolve(context, ref), answer(context, ["symbolic-ref", "-q", ref])]);
  const [previous_hash, previousTarget] = await read();
  return async () => {
    const [hash, target] = await read();
    return { hash, previous_hash, changed: hash !== previous_hash || target !== previousTarget };
  };
});
