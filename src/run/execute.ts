import { toWrapError } from "../errors/error.js";
import type { Plan } from "../plan/types.js";
import { admit } from "./admit.js";
import { failure } from "./routes/conclude.js";
import { runBytes } from "./routes/run-bytes.js";
import { runLogged } from "./routes/run-logged.js";
import { runParsed } from "./routes/run-parsed.js";
import type { Io, Result } from "./routes/types.js";

/** Carries a plan out. Every door ends here, and every failure comes back in the result. */
export async function execute(plan: Plan, io: Io): Promise<Result> {
  try {
    await admit(plan, io);
    const run = (through: Io) => runRoute(plan, through);
    if (plan.options.idempotencyKey === undefined || !plan.policy.mayChange) return await run(io);
    const { runOnce } = await import("./retry/run-once.js");
    return await runOnce(plan, io, run);
  } catch (error) {
    return failure(toWrapError(error));
  }
}

function runRoute(plan: Plan, io: Io): Promise<Result> {
  if (plan.route !== "parsed") return runBytes(plan, io);
  return plan.log ? runLogged({ ...plan, log: plan.log }, io) : runParsed(plan, io);
}
