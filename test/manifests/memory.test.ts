import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

// free, vmstat and uptime, which report what /proc says.

const number = (file, label) => Number(new RegExp(`^${label}:? +(\\d+)`, "m").exec(readFileSync(file, "utf8"))[1]);
const TOTAL = number("/proc/meminfo", "MemTotal") * 1024;
const lines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

beforeEach(() => needs("free", "vmstat", "namespaces", "a German locale"));

test("free is exact whatever unit is asked for, and beyond 2^53", async () => {
  expect((await sandbox().wrap("free -- -h --si -t", { env: GERMAN })).json.total_bytes).toBe(TOTAL);
  const box = await isolated(
    "sed 's/^SwapTotal.*/SwapTotal: 9007199254741 kB/' /proc/meminfo >meminfo; mount --bind meminfo /proc/meminfo",
  );
  expect((await box.wrap("free -- -g")).stdout).toContain(`"swap_total_bytes":${9007199254741n * 1024n},`);
});

test("an endless free or vmstat is a stream that a limit ends", async () => {
  const box = sandbox();
  expect(lines(await box.wrap("--limit 2 free -- -m -s 0.1"))).toMatchObject([{ total_bytes: TOTAL }, {}]);
  const samples = lines(await box.wrap("--limit 2 vmstat -- -S M 1", { env: GERMAN }));
  expect(samples).toHaveLength(2);
  expect(Math.abs(Date.parse(samples[1].time) - Date.now())).toBeLessThan(600_000);
});

test("vmstat gives bytes and counters", async () => {
  const box = await isolated(`
    sed 's/^MemFree.*/MemFree: 1234567 kB/' /proc/meminfo >meminfo; mount --bind meminfo /proc/meminfo`);
  expect((await box.wrap("vmstat -- -a -S m")).json).toMatchObject({ free_bytes: 1234567 * 1024, cache_bytes: null });
  const { json } = await box.wrap("vmstat -- -s -S M", { env: GERMAN });
  expect([json.total_bytes, Date.parse(json.boot_time)]).toEqual([TOTAL, number("/proc/stat", "btime") * 1000]);
});

test("vmstat lists disks", async () => {
  const known = readFileSync("/proc/diskstats", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/ +/)[2]);
  const { items } = await sandbox().wrap("vmstat -- -d");
  expect(known).toEqual(expect.arrayContaining(items.map(({ name }) => name)));
  expect((await sandbox().wrap("vmstat -- -D")).json.disks).toBe(items.length);
});

test.each(["59.25", "90061.5"])("uptime of %s seconds is not rounded", async (seconds) => {
  const box = await isolated(`
    echo '${seconds} 1.00' >uptime; echo '12.50 0.25 1.00 1/1 1' >loadavg
    for file in uptime loadavg; do mount --bind $file /proc/$file; done`);
  const { json } = await box.wrap("uptime -- -p", { env: GERMAN });
  expect(json).toMatchObject({ uptime_seconds: Number(seconds), load_1m: 12.5, load_5m: 0.25, load_15m: 1 });
});
