import { distance } from "fastest-levenshtein";

/** `; did you mean X?` for the nearest candidate, if one is near enough to be a slip. */
export function suggestion(word: string, candidates: string[]): string {
  const distances = candidates.map((candidate) => distance(word.toLowerCase().slice(0, 80), candidate));
  const least = Math.min(...distances);
  return least <= Math.max(2, word.length / 3) ? `; did you mean ${candidates[distances.indexOf(least)]}?` : "";
}
