/** Gives, for each printed name, the next value that has it. Names that are printed alike must come in order. */
export function inTurn<Value>(pairs: [string, Value][]): (key: string) => Value | undefined {
  const stacks = new Map<string, Value[]>();
  for (const [key, value] of pairs.toReversed()) stacks.get(key)?.push(value) ?? stacks.set(key, [value]);
  return (key) => stacks.get(key)?.pop();
}
