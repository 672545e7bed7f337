import type { Options } from "../options/options.js";
import type { Audience, Plan, Request } from "./types.js";
import type { View } from "./view.js";

/** The most that a model reads in one result. The smallest limit among coding agents is 10,000 tokens. */
export const PAGE_BYTES = 16_000;

export function audienceOf(request: Pick<Request, "forModel" | "terminals">, options: Options): Audience {
  if (request.forModel || options.shim === "typed") return "model";
  if (request.terminals?.stdout && !options.noInput) return "person";
  // A shim does not look at who calls when the format flag comes first, but no program asks for a table.
  return options.shim === "asked" && options.output === "table" ? "model" : "program";
}

/** `given` are the options of the call itself, and `options` also has those of the environment. */
export function viewNameFor(
  audience: Audience,
  format: Plan["format"],
  given: Options,
  options: Options,
): View["name"] {
  if (options.view) return options.view;
  if (given.fields) return "full";
  if (format === "table") return audience === "program" ? "full" : "brief";
  const typedFormat = options.shim === "typed" && (given.output ?? "auto") !== "auto";
  return audience === "model" && !typedFormat ? "brief" : "full";
}

/** `--limit 0` lifts every limit. */
export const pageBytesFor = (audience: Audience, { limit }: Options): number | undefined =>
  audience === "model" && limit !== 0 ? PAGE_BYTES : undefined;
