import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { manifestOf, until } from "../../support/made-up.js";
import { BIN, sandbox } from "../../support/sandbox.js";
import { onTerminal } from "../../support/terminal.js";

const readline = (input, terminal) =>
  `node -e 'readline.createInterface({input: ${input}, output: process.stderr, terminal: ${terminal}}).question("Name? ", () => process.exit())'`;
const TTY = 'new tty.ReadStream(fs.openSync("/dev/tty", "r+"))';

const ASKERS = [
  ["shell read on stdin", "printf 'Name: '; read -r x", 13],
  ["shell read after a line of text", "echo 'Enter a name:'; read -r x", 13],
  ["shell read on /dev/tty", "read -r x </dev/tty", 13],
  ["shell read of one key", "read -rn1 -p 'Press a key ' x </dev/tty", 13],
  ["shell read with a timeout", "read -r -t 50 -p 'Name: ' x </dev/tty", 13],
  ["shell read of a secret", "read -rs x </dev/tty", 3],
  ["another process group", "timeout 50 sh -c 'read -r x </dev/tty'", 13],
  ["a tool that ignores Ctrl-C", "trap '' INT TERM; read -r x </dev/tty", 13],
  ["Python input", "python3 -c 'input(\"Name: \")'", 13],
  ["Python getpass", "python3 -c 'import getpass; getpass.getpass(\"Key: \")'", 3],
  ["Node readline on stdin", readline("process.stdin", false), 13],
  ["Node readline in raw mode", readline(TTY, true), 13],
  ["ssh-keygen", "ssh-keygen -qt ed25519 -N throwaway -f k; ssh-keygen -y -f k", 3],
  ["an editor", "$EDITOR f", 9],
  ["a full screen", "printf '\\033[?1049h' >/dev/tty; read -rn1 </dev/tty", 9],
];

const CALLERS = {
  "stdin closed": (box) => box.run("bash", ["-c", "clispec-wrap made -- run <&-"]),
  "a silent open pipe": (box) => box.run("clispec-wrap", ["made", "--", "run"], { stdin: "pipe" }),
  "only /dev/tty": (box) => onTerminal(box, "clispec-wrap made -- run </dev/null >out 2>&1").exit,
  "a full terminal and --no-input": (box) => onTerminal(box, "clispec-wrap --no-input made -- run").exit,
};

describe.each(Object.entries(CALLERS))("with %s", (_name, call) => {
  test.each(ASKERS)("%s is refused", async (_asker, script, exitCode) => {
    const box = sandbox();
    box.tool("made", `${script} && touch went-on`, manifestOf());
    expect((await call(box)).exitCode).toBe(exitCode);
    expect(existsSync(`${box.cwd}/went-on`)).toBe(false);
  });
});

test.each(["ignore", "pipe"])(
  "read -p, which hides its question from a pipe, is refused (stdin: %s)",
  async (stdin) => {
    const box = sandbox();
    box.tool("made", "read -rp 'Name: ' x; true", manifestOf());
    expect((await box.wrap("made -- run", { stdin })).error.kind).toBe("input_required");
  },
);

test("a tool without a manifest is guarded too, also when its pipe is already closed", async () => {
  const { error } = await sandbox().wrap(["sh", "--", "-c", "printf 'Go on? '; read x; true"], { input: "" });
  expect(error).toMatchObject({ kind: "input_required", message: "sh asked: Go on?" });
});

test("gpg's agent reaches the terminal, and its pinentry does not outlive the call", async () => {
  const box = sandbox(`mkdir -m 700 ~/.gnupg; echo pinentry-program /usr/bin/pinentry-curses >~/.gnupg/gpg-agent.conf`);
  box.tool("made", "echo text | gpg --symmetric >out.gpg", manifestOf());
  try {
    expect((await box.wrap("made -- run")).error.kind).toBe("auth");
    await until(
      () =>
        box.sh(
          `ps -o args= --ppid "$(gpg-connect-agent 'getinfo pid' /bye | sed -n 's/^D //p')" | grep -v defunct || :`,
        ) === "",
    );
  } finally {
    box.sh("gpgconf --kill all");
  }
});

describe("no false alarm", () => {
  test.each([
    ["silence", "sleep 0.4"],
    ["text like a prompt", "printf 'Password: Continue? [y/N] ' | tee /dev/stderr /dev/tty; sleep 0.4"],
    ["terminal modes", "stty -echo </dev/tty; sleep 0.2; stty echo </dev/tty"],
    ["both at once", "stty -echo </dev/tty; printf 'Password: ' >/dev/tty; sleep 0.4"],
    ["raw mode in Node", `node -e '${TTY}.setRawMode(true); setTimeout(process.exit, 200)'`],
    ["a child that is paused", "sleep 0.3 & kill -STOP $!; sleep 0.3; kill -CONT $!; wait"],
    ["pausing itself", "(sleep 0.3; kill -CONT $$) & kill -STOP $$; wait"],
    ["reading empty input", "echo 'Reading input'; cat"],
    ["a pager", "seq 500 | $PAGER"],
  ])("%s", async (_name, script) => {
    const box = sandbox();
    box.tool("made", `set -e; ${script}; touch went-on`, manifestOf());
    expect((await box.wrap("made -- run", { env: { PAGER: "sleep 50" } })).exitCode).toBe(0);
    expect(existsSync(`${box.cwd}/went-on`)).toBe(true);
  });

  test("raw mode in many Node programs at once, whose threads are slow to stop", async () => {
    const box = sandbox();
    const script = `node -e '${TTY}.setRawMode(true); setTimeout(process.exit, 200)' && :`;
    const calls = Array.from({ length: 40 }, () => box.run(BIN, ["bash", "--", "-c", script]));
    expect((await Promise.all(calls)).map(({ stderr }) => stderr).join("")).toBe("");
  });

  test("an exit code of 149 is no stop", async () => {
    const { error } = await sandbox().wrap(["sh", "--", "-c", "exit 149"]);
    expect(error).toMatchObject({ kind: "tool_failed", details: { tool_exit_code: 149 } });
  });

  test("a slow pipe whose data reads like a question", () => {
    expect(sandbox().sh("(sleep 1; printf 'Name: '; sleep 0.5; echo x) | clispec-wrap cat --")).toBe("Name: x\n");
  });

  test("slow data after a label, and for a shell's read", () => {
    expect(sandbox().sh("(sleep 1; echo a) | clispec-wrap sh -- -c 'printf Loading: >&2; cat'")).toBe("a\n");
    expect(sandbox().sh("(sleep 1; echo a) | clispec-wrap sh -- -c 'while read x; do echo $x; done'")).toBe("a\n");
  });

  test("a loop keeps the input that the tool does not read", () => {
    expect(sandbox().sh("seq 3 | while read n; do clispec-wrap echo -- $n; done")).toBe("1\n2\n3\n");
  });
});

test("a search tool that reads stdin only if it is a pipe never reports a false empty result", async () => {
  const box = sandbox();
  box.tool("rg", "if test -p /dev/stdin; then read -r line; else echo found; fi");
  expect((await box.wrap("rg --")).stdout).toBe("found\n");
  expect((await box.wrap("sh -- -c rg")).error.kind).toBe("input_required");
});

test("where no terminal can be had, a question still cannot hang", async () => {
  const box = sandbox();
  box.tool(
    "made",
    "printf 'Sure? '; read -r x; touch went-on",
    manifestOf({ prompts: [{ match: "Sure", kind: "confirmation" }] }),
  );
  const call = (options) =>
    box.run("unshare", ["-rm", "sh", "-c", `mount -t tmpfs none /dev/pts; clispec-wrap ${options} made -- run`], {
      stdin: "pipe",
    });
  expect((await call("")).exitCode).toBe(6);
  expect(existsSync(`${box.cwd}/went-on`)).toBe(false);
  expect((await call("--yes")).exitCode).toBe(0);
});
