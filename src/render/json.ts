/** JSON.stringify, except that a bigint is written with all its digits. */
export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return withBigIntegers(value);
  }
}

/** Records with a separator between them. One call of JSON.stringify for all takes half the time of one for each. */
export function joinJson(records: Record<string, unknown>[], separator: string): string {
  const start = `{${JSON.stringify(Object.keys(records[0] ?? {})[0])}:`;
  // Quotes inside strings are escaped, so only a nested record can look like the next one.
  const parts = toJson(records).slice(1, -1).split(`},${start}`);
  return parts.length === records.length ? parts.join(`}${separator}${start}`) : records.map(toJson).join(separator);
}

function withBigIntegers(value: unknown): string {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(withBigIntegers)}]`;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${withBigIntegers(member)}`)}}`;
}
