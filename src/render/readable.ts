import type { Field } from "../../adapters/convert/field.js";

const UNITS = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];

/** A size, a time or a plain list as a person reads it. Undefined for any other value. */
export function readable(value: unknown, field: Field | undefined): string | undefined {
  if (field?.type === "size") return readableSize(Number(value));
  if (field?.type === "time") return readableTime(new Date(String(value)));
  return Array.isArray(value) && value.every((item) => typeof item !== "object") ? value.join(", ") : undefined;
}

function readableSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(1, Math.abs(bytes))) / 10), UNITS.length - 1);
  return `${(bytes / 1024 ** power).toFixed(power === 0 ? 0 : 1)} ${UNITS[power]}`;
}

/** The local time, to the minute. */
function readableTime(time: Date): string | undefined {
  if (Number.isNaN(time.getTime())) return undefined;
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().replace(/T(\d\d:\d\d).*/, " $1");
}
