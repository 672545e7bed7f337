import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { makePlan } from "../../../src/plan/plan.js";
import { collect } from "../../../src/run/collect.js";
import { isAlive, manifestOf, NUMBERS, pidIn, until } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { BIN, sandbox } from "../../support/sandbox.js";

function running(script, command = {}) {
  const box = sandbox();
  box.tool("made", script, manifestOf(command));
  return box;
}

test("--timeout ends every process, even those that resist", async () => {
  const box = running("timeout 50 sh -c 'trap \"\" TERM; echo $$ >pid; sleep 50' & wait");
  const { error } = await box.wrap("--timeout 1 made -- run");
  expect(error).toMatchObject({ kind: "timeout", details: { may_have_applied: true } });
  expect(isAlive(await pidIn(box))).toBe(false);
});

test.each(["SIGTERM", "SIGINT", "SIGHUP"])("%s reaches the tool, and the wrapper ends as it did", async (signal) => {
  const box = running("echo 1; echo $$ >pid; exec sleep 50", NUMBERS);
  const call = box.run(BIN, ["made", "--", "run"]);
  const pid = await pidIn(box);
  call.kill(signal);
  const result = await call;
  expect(result.signal).toBe(signal);
  expect(JSON.parse(result.stdout)).toMatchObject({ items: [{ n: 1 }], incomplete: true });
  expect(isAlive(pid)).toBe(false);
});

test.each([
  ["nohup", "nohup clispec-wrap made -- run & echo $! >wrapper; wait $!"],
  ["a script that ignores it", "trap '' HUP; clispec-wrap made -- run & echo $! >wrapper; wait $!"],
])("under %s, a hang-up ends nothing", async (_, line) => {
  const box = running(
    "until [ -s wrapper ]; do sleep 0.01; done; kill -HUP $(cat wrapper); sleep 0.2; echo 1",
    NUMBERS,
  );
  const { stdout, exitCode } = await box.run("bash", ["-c", line]);
  expect([exitCode, JSON.parse(stdout).items]).toEqual([0, [{ n: 1 }]]);
});

test("a tool that handles a signal keeps its own exit code", async () => {
  const box = running("trap 'exit 42' TERM; echo $$ >pid; sleep 50 & wait");
  const call = box.run(BIN, ["made", "--", "run"]);
  await pidIn(box);
  call.kill("SIGTERM");
  expect((await call).exitCode).toBe(42);
});

test("a tool that is killed gives an error, and an exit of 137 is not taken for that", async () => {
  const killed = await running("kill -KILL $$").wrap("made -- run");
  expect(killed).toMatchObject({ signal: "SIGKILL", error: { kind: "tool_failed", details: { signal: "SIGKILL" } } });
  expect(await running("exit 137").wrap("made -- run")).toMatchObject({ exitCode: 14 });
});

test("if the wrapper is killed outright, the supervisor ends the job", async () => {
  const box = running("timeout 50 sh -c 'echo $$ >pid; exec sleep 50'");
  const call = box.run(BIN, ["made", "--", "run"]);
  const pid = await pidIn(box);
  call.kill("SIGKILL");
  await until(() => !isAlive(pid));
  expect((await call).signal).toBe("SIGKILL");
});

test.each([true, false])("a background child lives on and can still write (can_prompt: %s)", async (can_prompt) => {
  const box = running("(until test -e go; do sleep 0.05; done; seq 100000; touch lived) & seq 3", {
    ...NUMBERS,
    can_prompt,
  });
  expect((await box.wrap("made -- run")).json.total).toBe(3);
  box.sh("touch go");
  await until(() => existsSync(`${box.cwd}/lived`));
});

test("on an unparsed route, what a background child writes after the tool's exit arrives", async () => {
  const box = sandbox();
  box.tool("made", "(until test -e go; do sleep 0.05; done; seq 3 100000; echo late >&2) & seq 2");
  const { stdout, stderr } = await box.run("bash", ["-c", "clispec-wrap made --; touch go"]);
  expect([stdout, stderr]).toEqual([box.sh("seq 100000"), "late\n"]);
});

test("nothing is lost or reordered when a tool writes through a child that outlives it", () => {
  const box = sandbox();
  box.tool("made", 'exec > >(while read -r line; do echo "$line"; done); seq 20000');
  expect(box.sh("clispec-wrap made -- | cat")).toBe(box.sh("seq 20000"));
});

test("a slow reader holds the tool back and loses nothing", () => {
  const box = running("seq 300000; touch done", NUMBERS);
  const script = "clispec-wrap -o ndjson made -- run | { sleep 1; test ! -e done && wc -l; }";
  expect(box.sh(script)).toBe("300000\n");
});

test("a closed pipe stops a reading tool quietly, and never a changing one", async () => {
  const endless = await running("yes 1", NUMBERS).run("bash", ["-c", "clispec-wrap -o ndjson made -- run | head -n 1"]);
  expect(endless).toMatchObject({ stdout: '{"n":1}\n', stderr: "" });
  const box = running("seq 400000 && touch done", { ...NUMBERS, effects: "idempotent" });
  box.sh("set -o pipefail; clispec-wrap made -- run | head -c 1");
  expect(existsSync(`${box.cwd}/done`)).toBe(true);
});

test("the tool gets the caller's arguments, variables and descriptors, and no others", () => {
  const box = sandbox();
  const variables =
    "NODE_OPTIONS='--require ./none' NODE_EXTRA_CA_CERTS=none 'a.b=1' V=$'\\xfe' BASH_ENV=none PS1=p IFS=1 POSIXLY_CORRECT=1 TMOUT=1";
  const env = (wrapper) => box.sh(`env ${variables} ${wrapper} | LC_ALL=C sort`, { encoding: "latin1" }).split("\n");
  const own =
    /^(_|SHLVL|EDITOR|VISUAL|\w*PAGER|GIT_\w+|SSH_ASKPASS_REQUIRE|GPG_TTY|CLISPEC_WRAP_(TERMINAL|SETTING_\w+))=/;
  const others = (lines) => lines.filter((line) => !own.test(line));
  expect(others(env("clispec-wrap env --"))).toEqual(others(env("env")));
  expect(box.sh("clispec-wrap printf -- '%s|' $'\\xff' '' '$(x)' --env-file", { encoding: "latin1" })).toBe(
    "\xff||$(x)|--env-file|",
  );
  expect(box.sh("clispec-wrap cat -- <(echo a) /dev/fd/5 5< <(echo b)")).toBe("a\nb\n");
  expect(box.sh("clispec-wrap sh -- -c 'ls /proc/$$/fd'")).toBe(box.sh("sh -c 'ls /proc/$$/fd'"));
  expect(box.sh("clispec-wrap sh -- -c 'echo a >/dev/stdout'")).toBe("a\n");
});

test("a tool that looks for processes by their words does not find the wrapper", async () => {
  needs("pgrep");
  expect((await sandbox().wrap(["pgrep", "--", "-f", `no-such-${process.pid}`, "-o"])).stdout).not.toMatch(/^\d|"pid"/);
});

test("600 calls, 200 at once, lose no output and leave no descriptor or process", async () => {
  const box = sandbox();
  const bare = (await box.run("sh", ["-c", "ls /proc/$$/fd >&2"])).stderr;
  const call = async (n) => {
    const script = n % 10 === 0 ? "echo $$ $PPID; read x </dev/tty" : `echo $$ $PPID; seq ${n}; ls /proc/$$/fd >&2`;
    const plan = await makePlan(undefined, {
      tool: "sh",
      args: ["-c", script],
      options: {},
      env: box.env,
      cwd: box.cwd,
    });
    const { bytes, stderr, exitCode } = await collect(plan);
    const [pids, ...lines] = bytes.toString().trimEnd().split("\n");
    expect([exitCode, lines.length, `${stderr}`]).toEqual(n % 10 === 0 ? [13, 0, ""] : [0, n, bare]);
    expect(pids.split(" ").filter(isAlive)).toEqual([]);
  };
  await call(1);
  const open = () => readdirSync("/proc/self/fd").length;
  const before = open();
  let next = 0;
  const worker = async () => {
    while (next < 600) await call(++next);
  };
  await Promise.all(Array.from({ length: 200 }, worker));
  await until(() => open() <= before);
}, 240_000);
