import { WrapError } from "../errors/error.js";
import type { Plan } from "../plan/types.js";
import type { Io } from "./routes/types.js";

/** Refuses what must not start: by policy, for want of a terminal, or at a manifest's gate. */
export async function admit(plan: Plan, io: Io): Promise<void> {
  const { tool, command, effects, options, attended } = plan;
  const { requires_tty: needsTerminal, gate } = plan.behaviour;
  const name = [tool, ...(command?.words ?? [])].join(" ");
  if (options.readOnly && plan.policy.mayChange) {
    const declared = command?.effects === effects ? `${name} is ${effects}` : `these arguments make ${name} ${effects}`;
    const unknown = `the effects of this call are unknown${plan.route === "parsed" ? "" : ` (${plan.why})`}`;
    throw new WrapError("policy_denied", `read-only: ${effects === "unknown" ? unknown : declared}`, {
      details: { effects },
    });
  }
  if (needsTerminal && !attended) {
    const hint = needsTerminal === true ? "Run the command at a terminal" : needsTerminal;
    throw new WrapError("tty_required", `${name} is interactive with these arguments`, { hint });
  }
  if (gate && !options.yes && !(attended && (await io.confirm?.(gate)))) {
    const hint = "Pass --yes, before the tool's arguments, to confirm";
    throw new WrapError("confirmation_required", gate, { hint });
  }
}
