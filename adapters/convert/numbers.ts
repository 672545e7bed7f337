// Each reader gives undefined for text that it does not understand.

const RADIX_PREFIX: Record<number, string> = { 2: "0b", 8: "0o", 16: "0x" };
const INTEGER = /^[-+]?\d+$/;
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/;

const narrow = (value: bigint) => (Number.isSafeInteger(Number(value)) ? Number(value) : value);

export function readInteger(text: string, base = 10): number | bigint | undefined {
  if (base === 10) {
    if (!INTEGER.test(text)) return undefined;
    return text.length < 16 ? Number(text) : narrow(BigInt(text));
  }
  const literal = RADIX_PREFIX[base] + (base === 16 ? text.replace(/^0x/i, "") : text);
  return Number.isNaN(Number(literal)) ? undefined : narrow(BigInt(literal));
}

/** The quick way to the commonest integer: text of up to 15 digits, and nothing else. */
export function readDigits(text: unknown): number | undefined {
  if (typeof text !== "string" || text === "" || text.length > 15) return undefined;
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return value;
}

/** A number without its thousands separators, and with a decimal point. One that is grouped wrongly stays unreadable. */
export function plainNumber(
  text: string,
  { thousands, decimal = "." }: { thousands?: string; decimal?: string },
): string {
  const [, number = "", unit = ""] = /^(.*\d)(\D*)$/s.exec(text.replace(/[\u00a0\u202f]/g, " ")) ?? [];
  const [whole = "", ...fraction] = number.split(decimal);
  const [first = "", ...groups] = thousands ? whole.split(thousands) : [whole];
  const isGrouped =
    groups.length === 0 || (/^[-+]?\d{1,3}$/.test(first) && groups.every((group) => /^\d{3}$/.test(group)));
  return isGrouped && !first.includes(".") ? [first + groups.join(""), ...fraction].join(".") + unit : "";
}

export const readNumber = (text: string): number | undefined =>
  DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;

/** Bytes, from a count of `unit`s or a number with a suffix: `K` and `KiB` are 1024, `kB` is 1000. */
export function readSize(text: string, unit = 1): number | bigint | undefined {
  if (INTEGER.test(text)) {
    const bytes = Number(text) * unit;
    return Number.isSafeInteger(bytes) ? bytes : BigInt(text) * BigInt(unit);
  }
  const [, whole, fraction = "", prefix = "", tail] =
    /^(\d+)(?:\.(\d+))? ?([KMGTPE]?)(iB?|B|bytes)?$/i.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const step = tail?.toUpperCase() === "B" ? 1000n : 1024n;
  const scale = prefix ? step ** BigInt("KMGTPE".indexOf(prefix.toUpperCase()) + 1) : BigInt(tail ? 1 : unit);
  const divisor = 10n ** BigInt(fraction.length);
  return narrow((BigInt(whole + fraction) * scale + divisor / 2n) / divisor);
}

const SECONDS: Record<string, number> = { w: 604800, d: 86400, h: 3600, min: 60, m: 60, s: 1, ms: 0.001 };

/** Seconds, from a number, a clock (`2-03:04:05`, `04:05`) or units (`1h 30m`). */
export function readDuration(text: string): number | undefined {
  const clock = /^(?:(?:(\d+)-)?(\d+):)?(\d+):(\d\d(?:\.\d+)?)$/.exec(text);
  if (clock) return [86400, 3600, 60, 1].reduce((sum, unit, index) => sum + unit * Number(clock[index + 1] ?? 0), 0);
  let seconds = 0;
  const rest = text.replace(/(?<![\d.])(\d+(?:\.\d+)?) ?(ms|min|[wdhms])(?![a-z]) ?/g, (_all, count, unit) => {
    seconds += Number(count) * (SECONDS[unit] as number);
    return "";
  });
  return text && !rest ? seconds : readNumber(text);
}
