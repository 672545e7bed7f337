import { existsSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { manifestOf } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { ROOT, sandbox } from "../../support/sandbox.js";

beforeEach(() => needs("namespaces"));

const NO_PROC = "mount -t tmpfs none /proc";
const NO_TERMINAL = "mount -t tmpfs none /dev/pts";
const NO_BASH = "mount --bind /dev/null /bin/bash";

/** What each machine lacks, as a script for a mount namespace of the test's own. */
const MACHINES = {
  "the /proc of another PID namespace": { flags: "-rmpf", hasTerminal: true },
  "no /proc": { setup: NO_PROC, hasTerminal: true },
  "a read-only HOME": { setup: "mount --bind -o ro ~ ~", hasTerminal: true },
  "no pseudo-terminal": { setup: NO_TERMINAL },
  "neither /proc nor a pseudo-terminal": { setup: `${NO_PROC}; ${NO_TERMINAL}` },
  "no bash": { setup: NO_BASH },
};

const prompts = [{ match: "Sure", kind: "confirmation" }];
const ASK = `printf 'Sure? ' >&2; read -r a; echo "<$a>";`;

function on({ flags = "-rm", setup = ":" }, script, command = {}) {
  const box = sandbox();
  box.tool("made", `#!/bin/sh\n${script}\n`, manifestOf(command));
  const call = (words = "", options = {}) =>
    box.run("unshare", [flags, "sh", "-ec", `${setup}; clispec-wrap -o text ${words} made -- run`], options);
  return { box, call };
}

describe.each(Object.entries(MACHINES))("with %s", (_name, machine) => {
  test.each(["ignore", "pipe"])("a declared question is refused, or answered by --yes (stdin: %s)", async (stdin) => {
    const { call } = on(machine, ASK.repeat(2), { prompts });
    expect(await call("", { stdin })).toMatchObject({ exitCode: 6, stdout: "" });
    expect(await call("--yes", { stdin })).toMatchObject({ exitCode: 0, stdout: "<y>\n<y>\n" });
  });

  test("piped answers and data arrive", async () => {
    const { call } = on(machine, `${ASK} cat`, { prompts });
    expect(await call("", { input: "no\ndata\n" })).toMatchObject({ exitCode: 0, stdout: "<no>\ndata\n" });
  });

  test("an undeclared question on an open pipe does not hang", async () => {
    const { call } = on(machine, "printf 'Go on? [y/N] '; read -r a");
    expect((await call("", { stdin: "pipe" })).exitCode).toBe(13);
  });

  test("an editor is refused", async () => {
    expect((await on(machine, "$EDITOR f").call()).exitCode).toBe(9);
  });

  test("--timeout ends a tool that resists", async () => {
    const { box, call } = on(machine, "trap '' TERM; sleep 40; touch went-on");
    expect((await call("--timeout 0.5")).exitCode).toBe(124);
    expect(existsSync(`${box.cwd}/went-on`)).toBe(false);
  });

  if (machine.hasTerminal) {
    test.for([
      ["read -r a </dev/tty", 13],
      ["stty -echo </dev/tty; read -r a </dev/tty", 3],
      ["ssh-keygen -qt ed25519 -f k", 3, "ssh-keygen"],
      ["bash --norc -ic 'sleep 0.5'; sleep 0.5", 0],
    ])("on the terminal, %s exits with %i", async ([script, exitCode, program = "sh"]) => {
      needs(program);
      expect((await on(machine, script).call()).exitCode).toBe(exitCode);
    });

    test("--yes does not answer a silent read that follows its question", async () => {
      expect((await on(machine, `${ASK} read -r b`, { prompts }).call("--yes")).exitCode).toBe(13);
    });
  } else {
    test("a call that wanted a terminal says that it was not guarded, and no other does", async () => {
      expect((await on(machine, "cat /dev/tty; true").call()).stderr).toContain("are not guarded");
      expect(await on(machine, "true").call()).toMatchObject({ exitCode: 0, stderr: "" });
    });
  }
});

test("bash is found on PATH", async () => {
  const setup = `cp /bin/bash ../bin; ${NO_BASH}`;
  expect((await on({ setup }, "read -r a </dev/tty").call()).exitCode).toBe(13);
});

test("without node-pty, every guarded call says so", async () => {
  const setup = `mount -t tmpfs none '${ROOT}/node_modules/node-pty'`;
  expect(await on({ setup }, "true").call()).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining("node-pty"),
  });
});
