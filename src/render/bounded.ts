import type { Raw } from "../../adapters/types.js";
import type { Plan } from "../plan/types.js";
import { cutToFit, sizeOf } from "./fit.js";
import { FullOutput } from "./full-output.js";
import { toJson } from "./json.js";

/** The bytes of a page that are left free for what the wrapper writes around the records. */
export const CLOSING_BYTES = 600;

export type Bounds = Pick<Plan, "pageBytes" | "policy" | "env">;

/** A document of one object, cut to a model's page. `whole` is what `full_output` holds, if not the document itself. */
export function bounded(document: Raw, { pageBytes, policy, env }: Bounds, whole?: Buffer): Raw {
  if (pageBytes === undefined || sizeOf(document) < pageBytes) return document;
  const cut = { ...cutToFit(document, pageBytes - CLOSING_BYTES), text_truncated: true };
  if (policy.mayRepeat) return cut;
  const file = FullOutput.create(env, whole ?? `${toJson(document)}\n`);
  return file ? { ...cut, ...file.member() } : document;
}
