import { holds } from "../../../adapters/condition.js";
import type { Command } from "../../manifest/types.js";
import { makeCall } from "../../plan/call.js";
import { briefView } from "../../plan/view.js";
import { type Block, code, codes, type Inline } from "./blocks.js";

/** A command's brief view in one line: what it shows for a call with no flags, and which flags change that. */
export function briefLine(command: Command): Block[] {
  if (command.outputKind === "opaque") return [];
  const plainCall = { ...makeCall(command, [], []), operands: command.positionals.slice(0, 1).map(({ name }) => name) };
  const rules = command.brief.filter(({ when }) => holds(when, plainCall));
  const { fields, listed } = briefView(command, rules);
  const changed = command.effects === "read_only" ? [] : ["changed"];
  const names = [...changed, ...(listed === true ? Object.keys(fields) : ["count"])];
  const flags = command.brief.flatMap(({ when }) =>
    [when?.flag ?? [], when?.no_flag ?? [], Object.keys(when?.value ?? {})].flat(),
  );
  const line: Inline[] = [
    "Brief view: ",
    ...(names.length > 0 ? codes(names) : ["no fields"]),
    ...(typeof listed === "object" ? [", and the ", code("items"), " that need acting on"] : []),
    rules.findLast(({ text }) => text !== undefined)?.text ? "; behind a shim, the tool's own text." : ".",
    ...(flags.length > 0 ? [" It changes with ", ...codes([...new Set(flags)]), "."] : []),
  ];
  return [{ paragraph: line }];
}
