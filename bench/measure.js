import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median wall time of each command in ms, with output going to /dev/null. They take turns, so noise hits all alike. */
export function race(commands, { runs, ...options }) {
  const times = commands.map(() => []);
  for (let run = -1; run < runs; run++) {
    for (const [at, [program, ...args]] of commands.entries()) {
      const start = performance.now();
      const { status, stderr } = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe"], ...options });
      if (run >= 0) times[at].push(performance.now() - start);
      if (status !== 0 && status !== 1) throw new Error(`${program} ${args.join(" ")}: ${status} ${stderr}`);
    }
  }
  return times.map(median);
}

export async function timeCalls(call, runs) {
  const times = [];
  for (let run = -20; run < runs; run++) {
    const start = performance.now();
    await call();
    if (run >= 0) times.push(performance.now() - start);
  }
  return median(times);
}

/** The peak resident memory of one process, without its children, in MB. A slow reader pauses after each chunk. */
export async function peakMemory([program, ...args], { slow, ...options }) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });
  const closed = once(child, "close");
  let peak = 0;
  for await (const _chunk of child.stdout) {
    try {
      peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024;
    } catch {
      // It has exited, and the last reading stands.
    }
    if (slow) await sleep(2);
  }
  await closed;
  return peak;
}

export const outputSize = ([program, ...args], options) =>
  spawnSync(program, args, { maxBuffer: 2 ** 30, ...options }).stdout.length;

export function printTable(title, header, rows) {
  const cell = (value) =>
    typeof value === "number" ? value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0) : (value ?? "");
  const line = (cells) => `| ${cells.map(cell).join(" | ")} |`;
  console.log([`\n### ${title}\n`, line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n"));
}
