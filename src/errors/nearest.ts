import { distance } from "fastest-levenshtein";

/** The candidate that a word is probably a slip for, if any is near enough. */
export function nearest(word: string, candidates: string[]): string | undefined {
  const distances = candidates.map((candidate) => distance(word.toLowerCase().slice(0, 80), candidate));
  const least = Math.min(...distances);
  return least <= Math.max(2, word.length / 3) ? candidates[distances.indexOf(least)] : undefined;
}

/** The end of a message, `; did you mean X?`, or nothing. */
export function suggestion(word: string, candidates: string[]): string {
  const meant = nearest(word, candidates);
  return meant === undefined ? "" : `; did you mean ${meant}?`;
}
