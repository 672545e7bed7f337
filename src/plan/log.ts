import type { BriefChange } from "../../adapters/types.js";
import type { Behaviour, Command } from "../manifest/types.js";
import type { View } from "./view.js";

/** What is done with the output of a build or a test run. */
export interface LogPolicy {
  kind: NonNullable<Behaviour["log"]>;
  /** The records that can explain a failing exit. They are the same in every view, and so is the exit code. */
  failures: View["listed"];
  /** The log is given as the tool's own bytes, unless its summary is shorter. */
  prefersBytes: boolean;
  /** For how long a call may run before its reader is given something. A runner may have started a server. */
  silentMs: number;
}

const SILENT_MS = { runner: 3000, findings: 20_000, summary: 20_000 };

/** `rules` are those of the brief view that hold for the call. `canGiveText` says that the tool's own text is an option. */
export function decideLog(
  { log }: Behaviour,
  { cardinality }: Pick<Command, "cardinality">,
  rules: BriefChange[],
  canGiveText: boolean,
): LogPolicy | undefined {
  if (!log || (cardinality ?? "single") === "single") return undefined;
  const failures = rules.findLast(({ items }) => typeof items === "object")?.items ?? true;
  return { kind: log, failures, prefersBytes: log !== "summary" && canGiveText, silentMs: SILENT_MS[log] };
}

/** The rules for a failure that no record explains. It is an error, of the kind that the other rules give it. */
export const withoutOutcomes = (behaviour: Behaviour): Behaviour => ({
  ...behaviour,
  errors: behaviour.errors?.filter(({ outcome }) => outcome === undefined),
});
