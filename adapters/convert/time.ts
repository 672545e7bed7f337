const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const CLOCK = String.raw`(?<hour>[01]?\d|2[0-3]):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d|60)(?<fraction>\.\d+)?)?`;
const ZONE = String.raw`(?: ?(?<zone>Z|UTC|GMT|[-+](?:[01]\d|2[0-3])(?::?[0-5]\d)?))?`;
const WEEKDAY = "(?:[A-Z][a-z]{2},? )?";
const RFC_3339 =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8]|(?<!02-)(?:29|30)|(?<=(?:0[13578]|1[02])-)31)T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d+)?(?:Z|[-+](?:[01]\d|2[0-3]):[0-5]\d)$/;
const SHAPES = [
  String.raw`(?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)(?:(?:T| +)${CLOCK}${ZONE})?`,
  String.raw`${WEEKDAY}(?<month>[A-Z][a-z]{2}) +(?<day>\d\d?) ${CLOCK} (?<year>\d{4})${ZONE}`,
  String.raw`${WEEKDAY}(?<day>\d\d?) (?<month>[A-Z][a-z]{2}) (?<year>\d{4})(?: +${CLOCK}${ZONE})?`,
].map((shape) => new RegExp(`^${shape}$`));

/** RFC 3339, from a date that cannot be read two ways. One without a zone is local time, unless `utc`. */
export function readTime(text: string, utc = false, shapes = SHAPES): string | undefined {
  if (RFC_3339.test(text)) return text;
  let parts: Record<string, string | undefined> | undefined;
  for (const shape of shapes) parts ??= shape.exec(text)?.groups;
  if (!parts) return undefined;
  const {
    year = fullYear(parts.shortYear),
    month = "",
    day = "",
    minute = "00",
    second = "00",
    fraction = "",
    zone,
  } = parts;
  const monthNumber = Number(month) || MONTHS.indexOf(month) + 1;
  const date = new Date(Date.UTC(Number(year), monthNumber - 1, Number(day)));
  if (date.getUTCMonth() !== monthNumber - 1) return undefined;
  const stamp = `${year}-${pad(monthNumber)}-${pad(Number(day))}T${pad(hourOf(parts))}:${minute}`;
  return `${stamp}:${second}${fraction}${zone || utc ? offset(zone) : localOffset(stamp)}`;
}

/**
 * Whether a text that was not read is a time all the same, but an impossible one: 30 February, a zone of -34:07, or a
 * year of six digits. Any other text is a sign that the parser has misread the line.
 */
export const isOddTime = (text: string, unix: boolean): boolean => (unix ? /^-?\d+(\.\d+)?$/ : ODD_DATE).test(text);

const ODD_DATE =
  /^(?:-?\d{4,}[-/]\d\d[-/]\d\d|(?:[A-Z][a-z]{2},? )?(?:\d\d? [A-Z][a-z]{2} \d{4,}|[A-Z][a-z]{2} +\d\d? [\d:]{5,8} \d{4,}))(?:[T ][-+\d:. Z]*)?$/;

let lastDay = Number.NaN;
let lastDate = "";

/** RFC 3339 in UTC, from seconds since 1970 with every digit of their fraction. */
export function readUnixTime(text: string): string | undefined {
  const [, whole, digits = ""] = /^(-?\d{1,11})(?:\.(\d+))?$/.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const borrow = whole.startsWith("-") && /[1-9]/.test(digits);
  const fraction = borrow ? String(10n ** BigInt(digits.length) - BigInt(digits)).padStart(digits.length, "0") : digits;
  const seconds = Number(whole) - (borrow ? 1 : 0);
  const day = Math.floor(seconds / 86400);
  if (day !== lastDay) {
    lastDay = day;
    lastDate = new Date(day * 86400_000).toISOString().slice(0, 11);
  }
  const rest = seconds - day * 86400;
  const clock = `${pad(Math.floor(rest / 3600))}:${pad(Math.floor(rest / 60) % 60)}:${pad(rest % 60)}`;
  return `${lastDate}${clock}${fraction && `.${fraction}`}Z`;
}

/** As POSIX has it, 69 is 1969 and 68 is 2068. */
const fullYear = (short = "") => `${Number(short) < 69 ? 20 : 19}${short}`;

const hourOf = ({ hour = "0", half }: Record<string, string | undefined>) =>
  half ? (Number(hour) % 12) + (half.toUpperCase() === "P" ? 12 : 0) : Number(hour);

const pad = (value: number) => (value < 10 ? `0${value}` : `${value}`);

const offset = (zone = "Z") => (/\d/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).slice(-2) || "00"}` : "Z");

function localOffset(stamp: string): string {
  const east = -Math.round(new Date(stamp).getTimezoneOffset());
  const minutes = Math.abs(east);
  return east === 0 ? "Z" : `${east < 0 ? "-" : "+"}${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
}
