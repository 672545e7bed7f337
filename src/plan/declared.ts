import { holds } from "../../adapters/condition.js";
import type { Effects } from "../../adapters/types.js";
import { combineBehaviours } from "../manifest/behaviour.js";
import { baseBehaviour } from "../manifest/load/find.js";
import type { Behaviour, Manifest } from "../manifest/types.js";
import { tokensOf } from "./call.js";
import { possibleGate } from "./gate.js";
import type { Route } from "./route.js";

type AnyEffects = Effects | "unknown";

const EFFECTS: AnyEffects[] = ["read_only", "idempotent", "non_idempotent", "unknown"];

export const highest = (effects: (AnyEffects | undefined)[]): AnyEffects =>
  EFFECTS.findLast((level) => effects.includes(level)) ?? "unknown";

/** What the manifest says of this very call, with its variants and flags taken into account. */
export function declaredFor(manifest: Manifest | undefined, routed: Route) {
  const { command, call, globals, pieces, undeclared } = routed;
  const variants = command?.variants.filter(({ when }) => holds(when, call)) ?? [];
  const flags = tokensOf([...globals, ...pieces]).flatMap(({ flag, negated }) => (flag && !negated ? [flag] : []));
  const layers: Behaviour[] = [baseBehaviour(), manifest?.behaviour ?? {}, command?.behaviour ?? {}, ...variants];
  const behaviour = combineBehaviours(...layers, ...flags);
  behaviour.prompts = behaviour.prompts?.filter(({ when }) => holds(when, call));
  behaviour.errors = behaviour.errors?.filter(({ when }) => holds(when, call));
  if (manifest && undeclared) {
    behaviour.gate ??= possibleGate(manifest, routed);
    // A flag that the manifest does not know may make the tool read its stdin.
    if (behaviour.stdin === "ignored") behaviour.stdin = manifest.behaviour.stdin ?? "ignored";
  }

  const own = variants.findLast(({ effects }) => effects)?.effects ?? command?.effects;
  const native = flags.find((flag) => flag.class === "native");
  return {
    behaviour,
    effects: highest([undeclared ? "unknown" : own, ...flags.map((flag) => flag.effects)]),
    unparsed: native
      ? `${native.name} asks for the tool's own format`
      : variants.find(({ unparsed }) => unparsed)?.unparsed,
    opaque: command?.outputKind === "opaque" || variants.some(({ opaque }) => opaque),
  };
}
