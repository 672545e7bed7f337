const MONTH_NAME = "(?<month>[A-Z][a-z]{2})";

/** What each of strftime's letters stands for. The names of the groups are those that `readTime` reads. */
const LETTERS: Record<string, string> = {
  Y: String.raw`(?<year>\d{4})`,
  y: String.raw`(?<shortYear>\d\d)`,
  m: String.raw`(?<month>\d\d?)`,
  b: MONTH_NAME,
  B: `${MONTH_NAME}[a-z]*`,
  d: String.raw`(?<day>\d\d?)`,
  e: String.raw` ?(?<day>\d\d?)`,
  a: "[A-Z][a-z]{2}",
  A: "[A-Z][a-z]+",
  H: String.raw`(?<hour>[01]?\d|2[0-3])`,
  I: "(?<hour>0?[1-9]|1[0-2])",
  p: "(?<half>[AaPp])[Mm]",
  M: String.raw`(?<minute>[0-5]\d)`,
  S: String.raw`(?<second>[0-5]\d|60)(?<fraction>\.\d+)?`,
  z: String.raw`(?<zone>Z|UTC|GMT|[-+](?:[01]\d|2[0-3])(?::?[0-5]\d)?)`,
  "%": "%",
};

/** The shape of the dates that a pattern such as `%d.%m.%Y %H:%M` describes. It throws for a pattern that cannot be read. */
export function shapeOf(pattern: string): RegExp {
  const source = pattern.replace(/%(.?)| +|[^\w]/g, (text, letter?: string) => {
    if (letter === undefined) return text.startsWith(" ") ? " +" : `\\${text}`;
    if (!Object.hasOwn(LETTERS, letter))
      throw new Error(`expected one of %${Object.keys(LETTERS).join(", %")}, found %${letter}`);
    return LETTERS[letter] as string;
  });
  if (![/<(year|shortYear)>/, /<month>/, /<day>/].every((part) => part.test(source))) {
    throw new Error("a date needs a year, a month and a day");
  }
  return new RegExp(`^${source}$`);
}
