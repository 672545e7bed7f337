import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import pty from "node-pty";
import { beforeEach, describe, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { BIN } from "../../support/sandbox.js";
import { shimBox, summary } from "./support.js";

beforeEach(() => needs("zsh", "python3"));

const RUN = ["shim", "run", "--tools", "quiet"];
const python = (...argv) => ["python3", "-c", "import subprocess, sys; subprocess.run(sys.argv[1:])", ...argv];
const TYPED = ["bash", "-c", "quiet; :"];

test.each([
  ["the program is a shell", [], TYPED, "JSON"],
  ["that shell replaces itself", [], ["bash", "-c", "quiet"], "JSON"],
  ["the program starts a shell", [], python("sh", "-c", "quiet"), "JSON"],
  ["the program calls the tool", [], python("quiet"), "BYTES"],
  ["the program is the tool", [], ["quiet"], "BYTES"],
  ["the shell becomes a program", [], ["bash", "-c", '"$@"', "-", ...python(...TYPED)], "BYTES"],
  ["a launcher stands in between", [], ["timeout", "60", ...python(...TYPED)], "BYTES"],
  ["--agent names the program", ["--agent", "python3"], ["timeout", "60", ...python(...TYPED)], "JSON"],
  ["--agent names the shell", ["--agent", "bash"], ["timeout", "60", ...python("bash", "-c", "quiet")], "JSON"],
  ["the agent runs its namesake", ["--agent", "python3"], python(...python(...TYPED)), "BYTES"],
])("%s", async (_, flags, agent, seen) => {
  const { stdout } = await shimBox().run(BIN, [...RUN, ...flags, "--", ...agent]);
  expect(summary(stdout)).toBe(seen);
});

/** An agent that starts itself again with another option, as Gemini does, and then runs its arguments. */
const RELAUNCHING = `const [program, ...args] = process.env.AGAIN
  ? process.argv.slice(2)
  : [process.execPath, "--no-warnings", __filename, ...process.argv.slice(2)];
require("child_process").spawnSync(program, args, { stdio: "inherit", env: { ...process.env, AGAIN: "1" } });`;

test.each([[[]], [["--agent", "agent.cjs"]]])("the program relaunches itself, with %j", async (flags) => {
  const box = shimBox();
  box.write("agent.cjs", RELAUNCHING);
  const seen = async (...argv) =>
    summary((await box.run(BIN, [...RUN, ...flags, "--", "node", "agent.cjs", ...argv])).stdout);
  expect(await seen(...TYPED)).toBe("JSON");
  expect(await seen(...python(...TYPED))).toBe("BYTES");
});

test("the program starts its shell in another PID namespace", async () => {
  needs("namespaces");
  const shell = ["bash", "-c", "quiet; quiet | cat; bash -c 'quiet; :'; quiet"];
  const { stdout, stderr } = await shimBox().run(BIN, [...RUN, "--", ...python("unshare", "-rpf", ...shell)]);
  expect([summary(stdout), stderr]).toEqual(["JSON BYTES BYTES JSON", ""]);
});

test("a program that the model runs is not taken for the agent whose name it has", async () => {
  const box = shimBox();
  box.write("gemini.js", 'require("child_process").spawnSync("bash", ["-c", "quiet; :"], { stdio: "inherit" })');
  const { stdout } = await box.run(BIN, [...RUN, "--", "bash", "-c", "GEMINI_CLI=1 node gemini.js; :"]);
  expect(summary(stdout)).toBe("BYTES");
});

describe("--read-only is never silently without effect", () => {
  const readOnly = (box, argv, options?) => box.run(BIN, ["--read-only", "shim", "run", ...argv], options);

  test("a shell that is not recognised is held to it, and the end says that none was", async () => {
    const box = shimBox("touch kept");
    const { stderr } = await readOnly(box, ["--", "timeout", "60", ...python("bash", "-c", "rm kept")]);
    expect(stderr).toMatch(/read-only.*\n(.*\n)*.*saw no typed call/);
    expect(readdirSync(box.cwd)).toEqual(["kept"]);
  });

  test("it holds where the agent filters its shell's environment", async () => {
    const box = shimBox("touch kept");
    const { stderr } = await readOnly(box, ["--", "bash", "-c", "unset ${!CLISPEC_WRAP_*}; rm kept; rm kept | cat"]);
    expect(stderr).not.toContain("saw no typed call");
    expect(readdirSync(box.cwd)).toEqual(["kept"]);
  });

  test("with --tools, it says which tools it holds for", async () => {
    const { stderr } = await readOnly(shimBox(), ["--tools", "quiet", "--", ...TYPED]);
    expect(stderr).toBe("clispec-wrap: --read-only holds only for quiet\n");
  });

  test("the agent does not start while shims are turned off", async () => {
    const box = shimBox();
    const { exitCode } = await readOnly(box, ["--", "touch", "ran"], { env: { CLISPEC_WRAP_DISABLE: "1" } });
    expect([exitCode, readdirSync(box.cwd)]).toEqual([7, []]);
  });
});

test("the agent gets stdin, other descriptors and the wrapper's options, and its exit code is passed on", async () => {
  const box = shimBox("mkdir tmp");
  const line = `echo in | TMPDIR=tmp clispec-wrap --read-only ${RUN.join(" ")} -- sh -c 'cat; echo $CLISPEC_WRAP_READ_ONLY >&7; exit 42' 7>f`;
  const { stdout, exitCode } = await box.run("bash", ["-c", line]);
  expect([stdout, box.read("f"), exitCode]).toEqual(["in\n", "1\n", 42]);
  expect(readdirSync(join(box.cwd, "tmp"))).toEqual([]);
});

test("the user's own BASH_ENV and ZDOTDIR still count, and a trace shows nothing of ours", async () => {
  const box = shimBox("mkdir z; echo 'echo zshenv' >z/.zshenv; echo 'echo zlogin' >z/.zlogin; echo 'A=bashenv' >own");
  const env = { BASH_ENV: "$PWD/own", ZDOTDIR: join(box.cwd, "z") };
  const script = ["sh", "-c", "zsh -lc 'echo $ZDOTDIR'; bash -c 'echo $A'"];
  expect((await box.run(BIN, [...RUN, "--", ...script], { env })).stdout).toBe(
    `zshenv\nzlogin\n${env.ZDOTDIR}\nbashenv\n`,
  );
  expect((await box.run(BIN, [...RUN, "--", "bash", "-xc", "quiet"])).stderr).toBe("+ quiet\n");
});

async function waiting(script) {
  const box = shimBox("mkdir tmp");
  const running = box.run(BIN, [...RUN, "--", "bash", "-c", `${script}; echo ready; read`], {
    env: { TMPDIR: join(box.cwd, "tmp") },
    stdin: "pipe",
    detached: true,
  });
  await once(running.stdout, "data");
  return { running, left: () => readdirSync(join(box.cwd, "tmp")) };
}

test.each(["SIGINT", "SIGTERM", "SIGHUP", "SIGUSR1"])("%s reaches the agent", async (signal) => {
  const { running, left } = await waiting(`trap 'exit 7' ${signal}`);
  running.kill(signal);
  expect([(await running).exitCode, left()]).toEqual([7, []]);
});

test("under nohup, it and the agent outlive a hang-up", async () => {
  const line = `nohup clispec-wrap ${RUN.join(" ")} -- bash -c 'kill -HUP $$ $PPID; sleep 0.2; quiet'`;
  const { stdout, exitCode } = await shimBox().run("bash", ["-c", line]);
  expect([summary(stdout), exitCode]).toEqual(["JSON", 0]);
});

test("it ends by the signal that ended the agent", async () => {
  const { running, left } = await waiting(":");
  running.kill("SIGTERM");
  expect([(await running).signal, left()]).toEqual(["SIGTERM", []]);
});

test("the shims go even if it is killed outright", async () => {
  const { running, left } = await waiting(":");
  running.kill("SIGKILL");
  running.stdin.end();
  await running;
  await expect.poll(left, { timeout: 20_000 }).toEqual([]);
});

test("the agent has the terminal, and gets one Ctrl-C for one", async () => {
  const box = shimBox();
  const agent = `let count = 0; process.on("SIGINT", () => count++ || setTimeout(() => process.exit(40 + count), 300));
    setInterval(() => {}, 1000); if ([0, 1, 2].every(require("tty").isatty)) console.log("ready"); else process.exit(1)`;
  const terminal = pty.spawn(BIN, [...RUN, "--", "node", "-e", agent], { cwd: box.cwd, env: box.env });
  terminal.onData((text) => text.includes("ready") && terminal.write("\x03"));
  expect(await new Promise((done) => terminal.onExit(done))).toMatchObject({ exitCode: 41 });
});
