import type { Env } from "../../../adapters/types.js";
import { placeOf } from "./place.js";
import { planRemoval, planSetup } from "./plan.js";
import { type Choices, readRecord } from "./record.js";
import { report, type SetupRequest } from "./report.js";
import { writePlan } from "./write.js";

/** Sets an agent up or undoes that, in the user's settings or in those of `project`. */
export async function setUp(agent: string, project: string | undefined, request: SetupRequest, env: Env) {
  const place = placeOf(agent, project, env);
  const plan = request.remove ? planRemoval(place) : await planSetup(place, request.choices);
  if (!request.remove && liftsReadOnly(readRecord(place)?.choices, request.choices)) {
    plan.warnings.push({
      finding: "The earlier setup had --read-only, and this one does not",
      fix: "Give it again to keep it.",
    });
  }
  if (!request.explain) writePlan(plan, place);
  return report(place, plan, request);
}

const liftsReadOnly = (earlier: Choices | undefined, choices: Choices) => earlier?.readOnly && !choices.readOnly;
