import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { manifestOf, NUMBERS, until } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { BIN, sandbox } from "../../support/sandbox.js";
import { onTerminal } from "../../support/terminal.js";

const readline = (input, terminal) =>
  `node -e 'readline.createInterface({input: ${input}, output: process.stderr, terminal: ${terminal}}).question("Name? ", () => process.exit())'`;
const TTY = 'new tty.ReadStream(fs.openSync("/dev/tty", "r+"))';

const ASKERS = [
  ["shell read on /dev/tty", "read -r x </dev/tty", 13],
  ["shell read of one key", "read -rn1 -p 'Press a key ' x </dev/tty", 13],
  ["shell read with a timeout", "read -r -t 50 -p 'Name: ' x </dev/tty", 13],
  ["shell read of a secret", "read -rs x </dev/tty", 3],
  ["another process group", "timeout 50 sh -c 'read -r x </dev/tty'", 13],
  ["a tool that ignores Ctrl-C", "trap '' INT TERM; read -r x </dev/tty", 13],
  ["Python getpass", "python3 -c 'import getpass; getpass.getpass(\"Key: \")'", 3, "python3"],
  ["Node readline in raw mode", readline(TTY, true), 13],
  ["ssh-keygen", "ssh-keygen -qt ed25519 -N throwaway -f k; ssh-keygen -y -f k", 3, "ssh-keygen"],
  ["a read after an interactive shell", "bash --norc -ic true; read -r x </dev/tty", 13],
  ["a read inside an interactive shell", "bash --norc -ic 'read -r x </dev/tty'", 13],
  ["an editor", "$EDITOR f", 9],
  ["a full screen", "printf '\\033[?1049h' >/dev/tty; read -rn1 </dev/tty", 9],
];

const STDIN_ASKERS = [
  ["shell read", "printf 'Name: '; read -r x"],
  ["Python input", "python3 -c 'input(\"Name: \")'", "python3"],
  ["Node readline", readline("process.stdin", false)],
];

const CALLERS = {
  "stdin closed": (box) => box.run("bash", ["-c", "clispec-wrap made -- run <&-"]),
  "a silent open pipe": (box) => box.run("clispec-wrap", ["made", "--", "run"], { stdin: "pipe" }),
  "a full terminal and --no-input": (box) => onTerminal(box, "clispec-wrap --no-input made -- run").exit,
};

async function expectRefusal(call, script, exitCode, program = "sh") {
  needs(program);
  const box = sandbox();
  box.tool("made", `${script} && touch went-on`, manifestOf());
  expect((await call(box)).exitCode).toBe(exitCode);
  expect(existsSync(`${box.cwd}/went-on`)).toBe(false);
}

describe.each(Object.entries(CALLERS))("with %s", (caller, call) => {
  test.for(ASKERS)("%s is refused", ([, script, exitCode, program]) => expectRefusal(call, script, exitCode, program));

  if (caller === "stdin closed") return;
  test.for(STDIN_ASKERS)("%s on stdin is refused", ([, script, program]) => expectRefusal(call, script, 13, program));
});

test("the caller's own terminal is out of the tool's reach", () => {
  const call = (box) => onTerminal(box, "clispec-wrap made -- run </dev/null >out 2>&1").exit;
  return expectRefusal(call, "read -r x </dev/tty", 13);
});

test("a silent process substitution is no pipeline", () => {
  const call = (box) => box.run("bash", ["-c", "clispec-wrap made -- run < <(exec sleep 20 2>&-)"]);
  return expectRefusal(call, "printf 'Name: '; read -r x", 13);
});

describe("on /dev/null a tool gets end-of-file and runs to its end", () => {
  test.each([
    ["printf 'Go on? [y/N] '; read -r a", 13],
    ["printf 'Name: ' >&2; read -r a", 13],
    ["echo banner; printf 'Go on? [y/N] ' >&2; read -r a", 13],
    ["printf 'Go on? [y/N] ' >&2; read -r a; echo skipped", 0],
    ["echo banner; printf 'lines: ' >&2; wc -l", 0],
    ["printf 'Password: '; read -r a", 3],
    ["printf 'Go on? '; read -r a; echo skipped", 0],
    ["printf 'lines: '; wc -l", 0],
    ["while read -r line; do echo $line; done", 0],
    ["echo 'ok 1 is it empty?'; cat", 0],
    ["printf 'a subject that asks why?'", 0],
    ["test -c /dev/stdin || exit 3", 0],
  ])("%s", async (script, exitCode) => {
    const box = sandbox();
    expect((await box.wrap(["bash", "--", "-c", `${script}; touch ended`])).exitCode).toBe(exitCode);
    expect(existsSync(`${box.cwd}/ended`)).toBe(true);
  });

  test("and parsed output is never a question", async () => {
    const box = sandbox();
    const command = { ...NUMBERS, parser: { type: "lines", match: "(?<n>\\d+).*" } };
    box.tool("made", "printf '1 Name: '", manifestOf(command));
    expect((await box.wrap("made -- run")).items).toEqual([{ n: 1 }]);
  });
});

test("gpg's agent reaches the terminal, and its pinentry does not outlive the call", async () => {
  needs("gpg", "pinentry-curses", "ps");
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
    ["text like a prompt", "printf 'Password: Continue? [y/N] ' | tee /dev/stderr /dev/tty; sleep 0.4; echo; echo >&2"],
    ["an interactive shell", "bash --norc -ic true; bash --norc -ic 'sleep 0.3'; sh -ic true"],
    ["an interactive shell in another group", "timeout 50 bash --norc -ic true"],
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
    const calls = Array.from({ length: 12 }, () => box.run(BIN, ["bash", "--", "-c", script]));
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

  test("a pipeline's answer, however slow, also through a program in between", () => {
    const asks = `sh -- -c 'printf "Go on? [y/N] " >&2; read a; echo $a'`;
    expect(sandbox().sh(`(sleep 2.5; echo y) | timeout 50 clispec-wrap ${asks}`)).toBe("y\n");
  });

  test("a loop keeps the input that the tool does not read", () => {
    expect(sandbox().sh("seq 3 | while read n; do clispec-wrap echo -- $n; done")).toBe("1\n2\n3\n");
  });
});

test("a manifest with peeks_at_stdin still opens", async () => {
  const box = sandbox();
  box.tool("made", "echo found", manifestOf({}, { peeks_at_stdin: ["made"] }));
  expect((await box.wrap("made -- run")).json.text).toBe("found\n");
});
