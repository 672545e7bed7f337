import type { Raw } from "../../adapters/types.js";
import type { Plan } from "../plan/types.js";

/** What --explain prints. `env` has the variables that the plan sets, and null for those that it removes. */
export function explain(plan: Plan): Raw {
  const changed = Object.entries(plan.env).filter(([name, value]) => value !== plan.untouched.env[name]);
  return {
    argv: [plan.tool, ...plan.args],
    command: plan.command?.name ?? null,
    effects: plan.effects,
    manifest: plan.manifest?.source ?? null,
    route: plan.route,
    why: plan.why,
    format: plan.format,
    attended: plan.attended,
    env: Object.fromEntries(changed.map(([name, value]) => [name, value ?? null])),
  };
}
