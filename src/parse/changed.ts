import type { ErrorRule } from "../manifest/types.js";
import type { ParsedPlan } from "../plan/types.js";

/** What can tell whether a call changed anything. */
export interface ChangeEvidence {
  succeeded: boolean;
  /** The error rule that explained the tool's exit. */
  rule?: ErrorRule;
  stdout: string;
  stderr: string;
  /** How many records there were, if that is known. */
  records?: number;
  /** What a parser found out itself. Null says that it cannot be known. */
  reported?: unknown;
}

/** The `changed` member of a result. It is absent for a command that only ever reads. */
export function changedMember(plan: ParsedPlan, evidence: ChangeEvidence): { changed?: boolean | null } {
  if (plan.policy.mayChange) return { changed: hasChanged(plan, evidence) };
  return plan.command.effects === "read_only" ? {} : { changed: false };
}

/** False only on proof, and null where it is not known. */
function hasChanged({ behaviour }: ParsedPlan, evidence: ChangeEvidence): boolean | null {
  const { succeeded, rule, records, reported } = evidence;
  const declared = behaviour.changed;
  if (typeof reported === "boolean" || reported === null) return reported;
  if (rule?.result === "unchanged" || rule?.result === "empty") return false;
  if (declared === "records" && records) return true;
  if (!succeeded) return null;
  if (declared === "records") return records === 0 ? false : null;
  if (typeof declared === "object") {
    const shows = (pattern: string) =>
      [evidence.stdout, evidence.stderr].some((text) => new RegExp(pattern, "m").test(text));
    return (!declared.if || shows(declared.if)) && !(declared.unless && shows(declared.unless));
  }
  // A build that has failed may have written any part of its products.
  if (rule?.outcome) return behaviour.log && declared !== false ? null : false;
  // Where the manifest knows how the tool says "already so", any other success is a change.
  return declared ?? (behaviour.errors?.some(({ result }) => result === "unchanged") || null);
}
