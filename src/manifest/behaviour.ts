import { BEHAVIOUR_KEYS, type Behaviour } from "./types.js";

/** Lays each behaviour over the ones before it. Any other key of theirs is left out. */
export function combineBehaviours(...layers: Behaviour[]): Behaviour {
  const { appended, prepended, merged, replaced } = BEHAVIOUR_KEYS;
  const result: Behaviour = {};
  const set = (key: keyof Behaviour, value: unknown) => Object.assign(result, { [key]: value });
  for (const layer of layers) {
    for (const key of appended) if (layer[key]) set(key, [...(result[key] ?? []), ...layer[key]]);
    for (const key of prepended) if (layer[key]) set(key, [...layer[key], ...(result[key] ?? [])]);
    for (const key of merged) if (layer[key]) set(key, { ...result[key], ...layer[key] });
    for (const key of replaced) if (layer[key] !== undefined) set(key, layer[key]);
  }
  return result;
}
