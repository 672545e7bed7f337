import type { Plan } from "../plan/types.js";

/** What a model gets unless it asks otherwise. The sizes are in characters. */
export const MODEL_LIMITS = { records: 100, text: 20_000, page: 200_000 };

/** Output that has to be held whole to be put in a document. */
export const MAX_HELD_BYTES = 64 * 2 ** 20;

/** `--limit 0` lifts every limit. */
export const cutsText = ({ pageBytes }: Plan): boolean => pageBytes !== undefined;

/** The start of a text that is too long for a model, with no half of a character at its end. */
export const cutText = (text: string): string => text.slice(0, MODEL_LIMITS.text).replace(/[\ud800-\udbff]$/, "");
