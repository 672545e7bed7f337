import { isObject } from "../../support/is-object.js";
import { placeOf, setOrigin } from "./problems.js";

const REPLACED = new Set([
  "parser",
  "when",
  "changed",
  "enum",
  "from",
  "otherwise",
  "until",
  "replace_with",
  "decode",
  "null_if",
]);
const OWN_FIRST = new Set(["errors", "prompts"]);

/** Lays `own` over `base`, for `extends`, `defaults`, `use` and the files of a folder: mappings merge, lists add up. */
export function merge<Source extends object>(base: Source, own: Source): Source {
  const result = { ...base } as Record<string, unknown>;
  for (const [key, value] of Object.entries(own)) {
    const earlier = REPLACED.has(key) || !Object.hasOwn(base, key) ? undefined : result[key];
    if (isObject(earlier) && isObject(value)) result[key] = merge(earlier, value);
    else if (Array.isArray(earlier) && Array.isArray(value)) {
      const [first, second] = OWN_FIRST.has(key) ? [value, earlier] : [earlier, value];
      const list = [...first, ...second];
      setOrigin(list, (at = 0) => (+at < first.length ? placeOf(first, at) : placeOf(second, +at - first.length)));
      result[key] = list;
    } else result[key] = value;
  }
  setOrigin(result, (key, part) => placeOf(key === undefined || key in own || !(key in base) ? own : base, key, part));
  return result as Source;
}
