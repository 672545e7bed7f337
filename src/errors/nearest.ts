/** `; did you mean X?` for the nearest candidate, if one is near enough to be a slip. */
export function suggestion(word: string, candidates: string[]): string {
  const distances = candidates.map((candidate) => editDistance(word.toLowerCase().slice(0, 80), candidate));
  const least = Math.min(...distances);
  return least <= Math.max(2, word.length / 3) ? `; did you mean ${candidates[distances.indexOf(least)]}?` : "";
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const [i, char] of [...a].entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const cost = char === b[j] ? 0 : 1;
      next.push(Math.min((next[j] as number) + 1, (row[j + 1] as number) + 1, (row[j] as number) + cost));
    }
    row = next;
  }
  return row[b.length] as number;
}
