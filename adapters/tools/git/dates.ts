import { readUnixTime } from "../../convert/time.js";

/** RFC 3339 in the author's zone, from seconds since 1970 and an offset such as +0130. */
export function zonedTime(seconds: string, zone: string): string | undefined {
  const [, sign, hours, minutes] = /^([-+])([01]\d|2[0-3])([0-5]\d)$/.exec(zone) ?? [];
  if (!sign) return readUnixTime(seconds);
  const local = readUnixTime(String(Number(seconds) + offsetSeconds(sign, hours, minutes)));
  return local?.replace("Z", `${sign}${hours}:${minutes}`);
}

/** Old tools wrote impossible zones, such as +518:00, into well-known histories. Such a time is given in UTC. */
export function soundTime(text = ""): string | undefined {
  if (text.length === 25 && text.charAt(20) < "2" && text.charAt(23) < "6") return text;
  const [, clock, sign = "+", hours = "", minutes = ""] = /^(.{19})(?:Z|([-+])(\d+):(\d\d))$/.exec(text) ?? [];
  if (!clock) return undefined;
  if (Number(hours) < 24 && Number(minutes) < 60) return text;
  return readUnixTime(String(Date.parse(`${clock}Z`) / 1000 - offsetSeconds(sign, hours, minutes)));
}

const offsetSeconds = (sign: string, hours?: string, minutes?: string) =>
  (sign === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
