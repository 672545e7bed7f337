import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import { attempt } from "../../src/support/attempt.js";
import { lines } from "../parsers/lines.js";
import type { Adapter } from "../types.js";

const LINE = String.raw` ?[\d:]+ up .*?, +(?:(?<users>\d+)|\?+) users?, +load averages?: (?<load_1m>[\d.]+),? (?<load_5m>[\d.]+),? (?<load_15m>[\d.]+)`;

/** uptime rounds to minutes, so the exact times come from the kernel. */
export const parse: Adapter = async (context) => {
  const times = await context.look("boot", () => {
    const seconds = uptime();
    const recorded = attempt(() => /^btime (\d+)$/m.exec(readFileSync("/proc/stat", "utf8"))?.[1]);
    return { uptime_seconds: String(seconds), boot_time: recorded ?? String(Math.floor(Date.now() / 1000 - seconds)) };
  });
  return lines({ ...context, emit: (record) => context.emit({ ...record, ...times }) }, { match: LINE });
};
