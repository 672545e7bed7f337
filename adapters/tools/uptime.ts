import { readFileSync } from "node:fs";
import { lines } from "../parsers/lines.js";
import type { Adapter } from "../types.js";

const LINE = String.raw` ?[\d:]+ up .*?, +(?:(?<users>\d+)|\?+) users?, +load average: (?<load_1m>[\d.]+), (?<load_5m>[\d.]+), (?<load_15m>[\d.]+)`;

/** uptime rounds to minutes, so the seconds come from where it reads them. */
export const parse: Adapter = async (context) => {
  const times = await context.look("boot", () => ({
    uptime_seconds: readFileSync("/proc/uptime", "utf8").split(" ")[0],
    boot_time: /^btime (\d+)$/m.exec(readFileSync("/proc/stat", "utf8"))?.[1],
  }));
  return lines({ ...context, emit: (record) => context.emit({ ...record, ...times }) }, { match: LINE });
};
