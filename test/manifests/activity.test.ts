import { readFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { background } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const env = { ...GERMAN, COLUMNS: "60", S_COLORS: "always" };

/** Starts a process that has settled, so that its memory stays the same, and gives what the kernel says of it. */
async function idleProcess(box) {
  const { pid } = await background(box, `exec nice -n 19 bash -c 'echo; read' "${"word ".repeat(9)}end"`);
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return { pid, virtual_bytes: Number(/VmSize:\s+(\d+)/.exec(status)[1]) * 1024 };
}

const recordsOf = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

test("top agrees with the kernel, whatever the scale and the width", async () => {
  needs("top");
  const box = sandbox();
  if (!box.sh("top -b -n 1 -p $$").includes(" SHR ")) {
    // This build of top has another layout by default, and so gives its own text.
    return expect(await box.wrap("top -- -bn1")).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^top - /),
    });
  }
  const idle = await idleProcess(box);
  const { json } = await box.wrap(`top -- -bcn1 -e g -p ${idle.pid}`, { env });
  expect(json.items).toMatchObject([{ ...idle, nice: 19, priority: 39, command: expect.stringMatching(/word end$/) }]);
  expect(json.memory_total_mib).toBeCloseTo(totalmem() / 2 ** 20, 0);
  const { items } = await box.wrap("top -- -b -n 1 -o %MEM");
  expect(items.map(({ pid }) => pid)).toContain(process.pid);
});

test("top needs a terminal for its screen, and gives its own text for several samples", async () => {
  needs("top");
  const box = sandbox();
  expect((await box.wrap("top --")).error).toMatchObject({ kind: "tty_required", hint: expect.stringContaining("-b") });
  const { stdout } = await box.wrap(`--read-only top -- -b -n 2 -d 0.1 -p ${process.pid}`);
  expect(stdout.match(/^top - /gm)).toHaveLength(2);
});

test("pidstat gives a record for each report, and closes with averages", async () => {
  needs("pidstat");
  const box = sandbox();
  const { pid, virtual_bytes } = await idleProcess(box);
  const { items } = await box.wrap(`pidstat -- -urdw --human -p ${pid}`, { env });
  expect(items).toMatchObject([
    { report: "cpu", pid, uid: process.getuid(), command: "bash" },
    { report: "memory", virtual_bytes, cpu_percent: null },
    { report: "io" },
    { report: "switches" },
  ]);
  expect(recordsOf(await box.wrap(`pidstat -- -p ${pid} 1 1`))).toMatchObject([
    { average: false, cpu_percent: 0 },
    { average: true, time: null, cpu: null },
  ]);
});

test("mpstat has every CPU, and each one's shares add up", async () => {
  needs("mpstat");
  const box = sandbox();
  const { items } = await box.wrap("mpstat -- -P ALL", { env });
  expect(items.map(({ cpu }) => cpu)).toEqual([null, ...cpus().keys()]);
  for (const record of items) {
    const shares = Object.keys(record).filter((name) => name.endsWith("_percent"));
    expect(shares.reduce((sum, name) => sum + record[name], 0)).toBeCloseTo(100, 0);
  }
  expect(recordsOf(await box.wrap("mpstat -- 1 1"))).toMatchObject([{ average: false }, { average: true }]);
});

test("iostat's totals lie between two readings of the kernel's counters", async () => {
  needs("iostat");
  const box = sandbox();
  const bytesWritten = () => {
    const rows = readFileSync("/proc/diskstats", "utf8").trim().split("\n");
    return Object.fromEntries(rows.map((row) => row.trim().split(/ +/)).map((cells) => [cells[2], cells[9] * 512]));
  };
  const before = bytesWritten();
  const { json } = await box.wrap("iostat -- -m ALL", { env });
  const after = bytesWritten();
  expect(json.devices.length).toBeGreaterThan(0);
  for (const { name, written_bytes } of json.devices) {
    expect(written_bytes).toBeGreaterThanOrEqual(before[name] - 512);
    expect(written_bytes).toBeLessThanOrEqual(after[name]);
  }
});

test("iostat's extended figures are those of its own JSON", async () => {
  needs("iostat");
  // With -f, iostat reads the counters from this folder, where they stand still.
  const box = sandbox(
    "mkdir -p block/demo; echo 400 100 8000 1200 50 25 6000 350 0 900 1550 20 60 4000 220 10 130 >block/demo/stat",
  );
  box.tool("iostat", `PATH=\${PATH#*:} exec iostat -f ${box.cwd} "$@"`);
  const [own] = JSON.parse(box.sh("iostat -dx -o JSON")).sysstat.hosts[0].statistics[0].disk;
  expect([own.r_await, own.w_await]).toEqual([3, 7]);
  expect((await box.wrap("iostat -- -dx")).json.devices).toMatchObject([
    {
      name: "demo",
      merged_reads_percent: own.rrqm,
      merged_writes_percent: own.wrqm,
      merged_discards_percent: own.drqm,
      read_wait_ms: own.r_await,
      write_wait_ms: own.w_await,
      discard_wait_ms: own.d_await,
      flush_wait_ms: own.f_await,
    },
  ]);
  expect((await box.wrap("iostat -- -d demo 1 2")).stdout.match(/^demo /gm)).toHaveLength(2);
  expect(recordsOf(await box.wrap("iostat -- -c 1 2"))).toMatchObject([{ devices: [] }, { devices: [] }]);
});
