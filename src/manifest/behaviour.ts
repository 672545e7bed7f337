import type { Behaviour } from "./types.js";

const ADDED = [
  "add_global",
  "add",
  "append",
  "unattended_add",
  "peeks_at_stdin",
  "target_env",
  "message_catalogs",
  "protected_paths",
] as const;
const RULES = ["prompts", "errors"] as const;
const MAPS = ["env", "unattended_env", "helpers", "helper_sources"] as const;
const SINGLE = [
  "locale",
  "stdin",
  "can_prompt",
  "run_to_end",
  "session",
  "editor_hint",
  "requires_tty",
  "gate",
  "parser",
  "changed",
] as const;

/** Lays each behaviour over the ones before it. Any other key of theirs is left out. */
export function combineBehaviours(...layers: Behaviour[]): Behaviour {
  const result: Behaviour = {};
  const set = (key: keyof Behaviour, value: unknown) => Object.assign(result, { [key]: value });
  for (const layer of layers) {
    for (const key of ADDED) if (layer[key]) set(key, [...(result[key] ?? []), ...layer[key]]);
    for (const key of RULES) if (layer[key]) set(key, [...layer[key], ...(result[key] ?? [])]);
    for (const key of MAPS) if (layer[key]) set(key, { ...result[key], ...layer[key] });
    for (const key of SINGLE) if (layer[key] !== undefined) set(key, layer[key]);
  }
  return result;
}
