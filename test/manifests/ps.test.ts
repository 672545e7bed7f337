import { readFileSync, realpathSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { background, isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const WAIT = "echo; read";
const named = (name, words = "") => `exec bash -c 'printf "${name}" >/proc/$$/comm; ${WAIT}' ${words}`;
const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");

beforeEach(() => needs("ps", "pgrep", "a German locale"));

test("names and arguments keep every byte, at any length and in any locale", async () => {
  const box = sandbox();
  const long = "x".repeat(5000);
  const { pid } = await background(box, named(" 漢 a\\n\\001\\377 ", `$'two\\nlines' '' ' é ' ${long}`));
  const words = proc(pid, "cmdline").split("\0").slice(0, -1);
  for (const env of [{ ...GERMAN, COLUMNS: "20", PS_FORMAT: "pid", PS_PERSONALITY: "bsd" }, { LC_ALL: "C" }]) {
    const { items } = await box.wrap(`ps -- -f -p ${pid}`, { env });
    expect(items).toMatchObject([{ pid, ppid: process.pid, command: words.join(" "), arguments: words }]);
    expect(Buffer.from(items[0].name_base64, "base64")).toEqual(readFileSync(`/proc/${pid}/comm`).subarray(0, -1));
    expect(Math.abs(Date.parse(items[0].start_time) - Date.now())).toBeLessThan(600_000);
    expect(items[0].virtual_bytes).toBe(Number(proc(pid, "stat").split(") ")[1].split(" ")[20]));
  }
});

test("a name that imitates the columns is still the name", async () => {
  const box = sandbox();
  const { pid } = await background(box, named(" $$ root"));
  expect((await box.wrap(`ps -- -fp ${pid}`)).items).toMatchObject([{ pid, name: ` ${pid} root` }]);
});

test.each([
  ["-p", false],
  ["-l -p", false],
  ["-o pid=,comm= -p", false],
  ["uc -p", false],
  ["-F -p", true],
  ["-O rss -p", true],
  ["-o pid,%cpu,cmd -p", true],
  ["up", true],
  ["", true],
])("ps %s PID shows arguments as ps would: %s", async (flags, shown) => {
  const box = sandbox();
  const { pid } = await background(box, named("worker", "secret"));
  const args = [...flags.split(" ").filter(Boolean), String(pid)];
  const { items, stdout } = await box.wrap(["ps", "--", ...args]);
  expect(items).toMatchObject([{ pid, name: "worker" }]);
  expect([stdout.includes("secret"), box.sh(`COLUMNS=999 ps ${args.join(" ")}`).includes("secret")]).toEqual([
    shown,
    shown,
  ]);
});

test.each(["aux", "-aux", "-ef", "-axu --sort=-pid", "axjf", "-eH", "-e --forest", "-ax -o user,pid", "u", "x"])(
  "ps %s gives the processes that ps gives, in its order",
  async (flags) => {
    needs("namespaces");
    const box = sandbox();
    const family = "(sleep 99 & sleep 99 & echo >ready; wait) & read <ready; sleep 99 &";
    const script = `mkfifo ready; ${family} echo $! >last; ps ${flags} >own; clispec-wrap ps -- ${flags}`;
    const { stdout } = await box.run("unshare", ["-rpf", "--mount-proc", "bash", "-c", `${script}; true`]);
    const [heading, ...rows] = box.sh("cat own").trimEnd().split("\n");
    const column = heading.trim().split(/ +/).indexOf("PID");
    const earlier = (pid) => pid <= Number(box.sh("cat last"));
    const { items } = JSON.parse(stdout);
    const expected = rows.map((row) => Number(row.trim().split(/ +/)[column])).filter(earlier);
    expect(items.map(({ pid }) => pid).filter(earlier)).toEqual(expected);
    for (const { name } of items) expect(name).toMatch(/^(bash|sleep|ps|clispec-wrap)$/);
  },
);

test("a long user name with spaces is whole", async () => {
  needs("namespaces");
  const name = `Test  Ü ${"n".repeat(22)}`;
  const box = await isolated(`echo '${name}:x:0:0::/:' >passwd; mount --bind passwd /etc/passwd`);
  const { items } = await box.wrap(`ps -- -o user,ruser -p ${process.pid}`, { env: { LC_ALL: "C" } });
  expect(items).toMatchObject([{ user: name, real_user: name, uid: 0 }]);
});

test("threads, zombies and the environment", async () => {
  needs("python3");
  const box = sandbox();
  const program = `import os, sys, threading
threading.Thread(target=sys.stdin.read).start()
child = os.fork() or os._exit(0)
os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
print(child, flush=True)`;
  const { pid, line } = await background(box, `COLOUR='a b' exec python3 -c '${program}'`);
  expect((await box.wrap(`ps -- -L -p ${pid}`)).items).toMatchObject([{ tid: pid }, { pid, threads: 2 }]);
  expect((await box.wrap(`ps -- -f --ppid ${pid}`)).items).toMatchObject([
    { pid: Number(line), name: "python3", state: "zombie", arguments: null },
  ]);
  const [{ environment, command }] = (await box.wrap(`ps -- eww ${pid}`)).items;
  expect([environment.includes("COLOUR=a b"), command.includes("COLOUR")]).toEqual([true, false]);
});

test("-o fills the fields that are not always fetched", async () => {
  const box = sandbox();
  const { pid } = await background(box, WAIT);
  expect((await box.wrap(`ps -- -o pid,exe,cgroup -o f -p ${pid}`)).items).toMatchObject([
    { executable: realpathSync("/bin/bash"), cgroups: proc(pid, "cgroup").trimEnd().split("\n"), command: null },
  ]);
});

test("no process is an outcome, a bad call an error, and an unknown column unparsed", async () => {
  const box = sandbox();
  expect(await box.wrap("ps -- -C no-such-name")).toMatchObject({ exitCode: 1, items: [], error: undefined });
  expect((await box.wrap("ps -- -p x")).error.kind).toBe("usage");
  expect((await box.wrap(`-o json ps -- -o pid,sigmask -p ${process.pid}`)).json.parsed).toBe(false);
});

test("dashed letters that ps accepts only on its second reading still work", async () => {
  const { exitCode, stdout } = await sandbox().wrap(`ps -- -u -p ${process.pid}`);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining(String(process.pid))]);
});

test("pgrep finds a process, and never the wrapper that holds the pattern", async () => {
  const box = sandbox();
  const mark = `mark${process.pid}`;
  expect(await box.wrap(`pgrep -- -f ${mark}`)).toMatchObject({ exitCode: 1, items: [] });
  expect(await box.wrap(`pgrep -- -fc ${mark}`)).toMatchObject({ exitCode: 1, json: { count: 0 } });
  const { pid } = await background(box, named("a b\\tc", mark));
  expect((await box.wrap(`pgrep -- -f ${mark}`)).items).toEqual([
    { pid, name: "a b\tc", command: null, arguments: null },
  ]);
  const [found] = (await box.wrap(`pgrep -- -ofa ${mark}`)).items;
  expect([found.name, found.arguments.at(-1)]).toEqual(["a b\tc", mark]);
  expect((await box.wrap("pgrep -- (")).error.kind).toBe("usage");
});

test("the wrapper is not among the children of the shell that runs pgrep", () => {
  const script = `sleep 99 >&- 2>&- & sleep 99 >&- 2>&- & echo $!
    for flags in -P -nP -cP; do clispec-wrap pgrep -- $flags $$ >$flags.json; done
    kill $(jobs -p)`;
  const box = sandbox();
  const newest = Number(box.sh(script));
  const [all, last, count] = ["-P", "-nP", "-cP"].map((flags) => JSON.parse(box.sh(`cat ./${flags}.json`)));
  expect([all.total, last.items[0].pid, count.count]).toEqual([2, newest, 2]);
});

test.each([
  ["-o rss,pid,etime -p", ["rss_bytes", "pid", "elapsed_seconds"]],
  ["-o pid,cmd -p", ["pid", "command"]],
  ["-p", ["pid", "cpu_seconds", "name"]],
  ["-fp", ["user", "pid", "ppid", "cpu_percent", "start_time", "cpu_seconds", "command"]],
])("the brief view of ps %s PID has its columns", async (flags, fields) => {
  const { items } = await sandbox().wrap(`--view brief ps -- ${flags} ${process.pid}`);
  // Whether the test runner has a terminal depends on who started it.
  expect(Object.keys(items[0]).filter((field) => field !== "tty")).toEqual(fields);
});

test("without /proc, ps fails loudly and pgrep finds nothing, as they do bare", async () => {
  needs("namespaces");
  const box = await isolated("mount -t tmpfs none /proc");
  // conda-forge's programs cannot find their libraries without /proc, so these are the system's.
  expect(await box.wrap("/bin/ps -- aux")).toMatchObject({ stdout: "", error: { message: expect.any(String) } });
  expect(await box.wrap("/usr/bin/pgrep -- bash")).toMatchObject({ exitCode: 1, items: [], error: undefined });
});
