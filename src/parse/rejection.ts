import type { ParsedPlan } from "../plan/types.js";
import { classify, type Evidence } from "./classify.js";

const REJECTS_A_FLAG =
  /\b(?:unrecogni[sz]ed|unknown|invalid|illegal|bad|unexpected|unsupported|no such) (?:\w+ )?(?:option|switch|flag|argument|predicate|primary)\b|\bunrecognized: -|\b(?:option|flag)\b.*\b(?:not (?:supported|understood|permitted|recognized)|is unknown|doesn't allow)/i;

/**
 * Whether a tool failed only on what its manifest added, as an older or smaller one may. The
 * caller's own call is then run. For a call that may change something, this has to prove that nothing was done.
 */
export function rejectsWhatWasAdded(plan: ParsedPlan, evidence: Evidence, gaveRecords: boolean): boolean {
  const added = plan.args.filter((word) => !plan.untouched.args.includes(word));
  const rules = plan.behaviour.errors ?? [];
  if (
    classify(
      rules.filter(({ result }) => result === "unparsed"),
      evidence,
    ).rule
  )
    return true;
  if (added.length === 0 || gaveRecords) return false;

  const complaint = ownComplaint(plan, evidence);
  if (plan.policy.mayChange) {
    return evidence.code !== 0 && complaint !== undefined && added.some((word) => namesFlag(complaint, word));
  }
  return complaint !== undefined || classify(rules, evidence).rule?.kind === "usage";
}

/** The tool's first words, if they reject a flag. A complaint that another program signs comes from a hook or a script. */
function ownComplaint({ command }: ParsedPlan, { tool = "", stdout, stderr, code }: Evidence): string | undefined {
  const isMerged = stdout === stderr;
  if (stdout.trim() && ((stderr.trim() && !isMerged) || code === 0)) return undefined;
  const [line = ""] = (stderr.trim() || stdout.trim()).split("\n");
  const signer = /^(\S+): /.exec(line)?.[1];
  const ownSigners = ["error", "fatal", "E", "ERROR", ...command.words];
  const isOwn = signer === undefined || signer.endsWith(tool) || ownSigners.includes(signer);
  return isOwn && REJECTS_A_FLAG.test(line) ? line : undefined;
}

/** Tools quote a flag with its dashes or without, and getopt names only the one letter of a cluster. */
function namesFlag(complaint: string, word: string): boolean {
  const name = /^--?([\w-]+)/.exec(word)?.[1];
  if (!name) return false;
  const named = complaint.split(/[^\w-]+/).map((part) => part.replace(/^-+/, ""));
  return [name, ...(word.startsWith("--") ? [] : name)].some((each) => named.includes(each));
}
