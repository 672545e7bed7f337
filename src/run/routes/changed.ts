import type { Raw } from "../../../adapters/types.js";
import type { Command } from "../../manifest/types.js";
import type { Plan } from "../../plan/types.js";
import type { Exit } from "../process/types.js";
import type { Conclusion } from "./conclude.js";

/** The `changed` member of a result: null where it cannot be known, and absent for a command that only reads. */
export function changedMember(
  plan: Plan,
  exit: Exit,
  conclusion: Conclusion,
  found: { records?: number; beside: Raw },
): Raw {
  const { effects, behaviour, command } = plan;
  if (effects === "read_only") return (command as Command).effects === "read_only" ? {} : { changed: false };
  const rule = behaviour.changed;
  const shows = (pattern: string) => [exit.stdout, exit.stderr].some((text) => new RegExp(pattern, "m").test(text));
  if (typeof found.beside.changed === "boolean") return { changed: found.beside.changed };
  if (conclusion.rule?.result === "unchanged" || conclusion.rule?.result === "empty") return { changed: false };
  if (rule === "records")
    return { changed: found.records ? true : conclusion.good && found.records === 0 ? false : null };
  if (!conclusion.good) return { changed: null };
  if (typeof rule === "object")
    return { changed: (!rule.if || shows(rule.if)) && !(rule.unless && shows(rule.unless)) };
  if (conclusion.outcome) return { changed: false };
  // Where the manifest knows "already so", any other success is a change.
  return { changed: rule ?? (behaviour.errors?.some(({ result }) => result === "unchanged") || null) };
}
