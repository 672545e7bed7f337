import { maskUrls } from "../../adapters/convert/escapes.js";
import type { Raw } from "../../adapters/types.js";
import type { Plan } from "../plan/types.js";

/** What --explain prints. `env` has the variables that the plan sets, and null for those that it removes. */
export function explain(plan: Plan): Raw {
  const { policy } = plan;
  const changed = Object.entries(plan.env).filter(([name, value]) => value !== plan.untouched.env[name]);
  return {
    argv: [plan.tool, ...plan.leadingArgs, ...plan.args].map(maskUrls),
    command: plan.command?.name ?? null,
    effects: plan.effects,
    manifest: plan.manifest?.source ?? null,
    route: plan.route,
    why: maskUrls(plan.why),
    format: plan.format,
    view: plan.route === "parsed" ? plan.view.name : null,
    attended: plan.attended,
    timeout: plan.options.timeout || null,
    policy: {
      may_change: policy.mayChange,
      may_repeat: policy.mayRepeat,
      stop_for_page: policy.stopForPage,
      stop_unread: policy.stopUnread,
      can_skip_guard: policy.canSkipGuard,
    },
    env: Object.fromEntries(changed.map(([name, value]) => [name, value === undefined ? null : maskUrls(value)])),
  };
}
