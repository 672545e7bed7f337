/** Whether a printed name may stand for another: a newline and the letters `^J` are printed alike. */
export const mayBeInexact = (printed: string): boolean => /\^[@-_]/.test(printed);

export const withCarets = (name: string): string =>
  name.replace(/[\x00-\x1f]/g, (char) => `^${String.fromCharCode(char.charCodeAt(0) + 64)}`);

/** Gives, for each printed key, the next value that has it. Names that are printed alike come in the archive's order. */
export function inTurn<Value>(pairs: [string, Value][]): (key: string) => Value | undefined {
  const stacks = new Map<string, Value[]>();
  for (const [key, value] of pairs.toReversed()) stacks.get(key)?.push(value) ?? stacks.set(key, [value]);
  return (key) => stacks.get(key)?.pop();
}

/** Undoes `withCarets`, given the archive's real names. */
export function exactNames(names: string[]): (printed: string) => string {
  const next = inTurn(names.map((name) => [withCarets(name), name]));
  return (printed) => next(printed) ?? printed;
}
