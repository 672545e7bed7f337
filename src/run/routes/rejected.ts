import { rejectsWhatWasAdded } from "../../parse/rejection.js";
import type { ParsedPlan } from "../../plan/types.js";
import type { Exit } from "../process/types.js";
import { evidenceOf } from "./conclude.js";

/** Whether a rule of the command can replace the call with the caller's own, even after some records. */
export const mayFallBack = ({ command }: ParsedPlan): boolean =>
  command.behaviour.errors?.some(({ result }) => result === "unparsed") ?? false;

/** Whether the tool ended by itself on what its manifest added. It may even crash on that. */
export const wasRejected = (plan: ParsedPlan, exit: Exit, gaveRecords: boolean): boolean =>
  !exit.cause &&
  (!exit.signal || (exit.signal === "SIGABRT" && plan.policy.mayRepeat)) &&
  !exit.refusal &&
  rejectsWhatWasAdded(plan, evidenceOf(plan, exit), gaveRecords);
