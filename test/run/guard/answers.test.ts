import { beforeEach, expect, test } from "vitest";
import { manifestOf } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";
import { onTerminal } from "../../support/terminal.js";

beforeEach(() => needs("jq"));

const prompts = [{ match: "Sure", kind: "confirmation", answer: "yes" }];
const ask = (from = "") => `printf 'Sure? [Y/n] ' >&2; read -r a ${from}; echo "<$a>";`;

function asking(script, command = { prompts }) {
  const box = sandbox();
  box.tool("made", script, manifestOf(command));
  return box;
}

test("a declared confirmation names its question and the way past it", async () => {
  const { error, stdout } = await asking(ask()).wrap("made -- run");
  expect(error).toMatchObject({ kind: "confirmation_required", message: "made asked: Sure? [Y/n]" });
  expect(error.hint).toContain("--yes");
  expect(stdout).toBe("");
});

test.each(["", "</dev/tty"])("--yes answers many in a row %s", async (from) => {
  const { json, stderr } = await asking(ask(from).repeat(12)).wrap("--yes made -- run");
  expect(json.text).toBe("<yes>\n".repeat(12));
  expect(stderr).toBe("Sure? [Y/n] ".repeat(12));
});

test.each([
  ["an undeclared question", "printf 'Delete all? [y/N] '; read -r a", "input_required"],
  ["a silent read", "read -r a", "input_required"],
  ["a secret that is worded like the confirmation", "printf 'Sure? '; read -rs a", "auth"],
])("--yes does not answer %s that follows", async (_name, script, kind) => {
  const { error } = await asking(`${ask()} ${script}`).wrap("--yes made -- run");
  expect(error).toMatchObject({ kind, details: { may_have_applied: true } });
});

test("a question that takes one key leaves no Enter for the next, and a line editor still gets one", async () => {
  const oneKey = asking("read -rn1 -p 'Sure? ' a; read -rp 'Name: ' b", {
    prompts: [{ match: "Sure", kind: "confirmation" }],
  });
  expect((await oneKey.wrap("--yes made -- run")).error.kind).toBe("input_required");
  expect((await asking(`read -rep 'Sure? ' a 2>/dev/tty; echo "<$a>"`).wrap("--yes made -- run")).json.text).toBe(
    "<yes>\n",
  );
});

test("an answer that the tool keeps rejecting is given up", async () => {
  const { error } = await asking(`while :; do ${ask()} done`).wrap("--yes made -- run");
  expect(error).toMatchObject({ kind: "input_required", message: expect.stringContaining("does not accept") });
});

test("piped answers reach the tool, and a question beyond them is refused", async () => {
  expect((await asking(ask()).wrap("made -- run", { input: "no\n" })).json.text).toBe("<no>\n");
  expect((await asking(ask().repeat(2)).wrap("made -- run", { input: "no\n" })).exitCode).toBe(6);
  expect((await asking(ask()).wrap("made -- run", { input: "" })).exitCode).toBe(6);
});

test("piped data reaches a command that can also ask", async () => {
  const { json } = await asking("wc -c").wrap("made -- run", { input: Buffer.alloc(1_000_000, 4) });
  expect(json.text).toBe("1000000\n");
});

test("so does data that a pipeline brings late", () => {
  expect(asking("wc -c").sh("(sleep 1; echo abc) | clispec-wrap made -- run | jq -j .text")).toBe("4\n");
});

test("the next command of a shell fed on stdin is not taken for an answer", async () => {
  const { stdout } = await asking(ask()).run("bash", [], { input: "clispec-wrap made -- run\necho code $?\n" });
  expect(stdout).toBe("code 6\n");
});

test("a gate refuses, takes --yes, and asks a person", async () => {
  const box = asking("echo ran", { gate: "Wipe it?" });
  expect((await box.wrap("made -- run")).error).toMatchObject({ kind: "confirmation_required", message: "Wipe it?" });
  expect((await box.wrap("--yes made -- run")).json.text).toBe("ran\n");
  for (const [answer, exitCode] of [
    ["y", 0],
    ["", 6],
  ]) {
    const terminal = onTerminal(box, "clispec-wrap made -- run");
    await terminal.shows("Wipe it? [y/N]");
    terminal.type(`${answer}\r`);
    expect((await terminal.exit).exitCode).toBe(exitCode);
  }
});

test("a pipeline's slow answer reaches a declared question", () => {
  expect(asking(ask()).sh("(sleep 2.5; echo late) | clispec-wrap made -- run | jq -j .text")).toBe("<late>\n");
});

test("a loop keeps the lines that a tool's questions do not take", () => {
  const loop = "printf '%s\\n' 1 a 2 b | while read -r n; do echo $n; clispec-wrap -o text made -- run; done";
  expect(asking(ask()).sh(loop)).toBe("1\n<a>\n2\n<b>\n");
});

test("a dialogue ends with its piped answers, as it would bare", async () => {
  const box = asking(`${ask().repeat(2)} echo >&2`, { prompts: [{ match: "Sure", kind: "screen" }] });
  expect((await box.wrap("made -- run", { input: "y\n" })).json.text).toBe("<y>\n<>\n");
  expect((await box.wrap("made -- run")).error.kind).toBe("tty_required");
});

test.each([
  ["kill -KILL $$", { signal: "SIGKILL" }],
  ["kill -INT $$", { signal: "SIGINT" }],
  ["exit 149", { exitCode: 14, error: { details: { tool_exit_code: 149 } } }],
])("a tool that has been answered on its terminal ends as it does bare: %s", async (ending, expected) => {
  expect(await asking(`${ask()} ${ending}`).wrap("--yes made -- run")).toMatchObject(expected);
});

test("piped answers reach git add -p", () => {
  const box = sandbox("git init -q; seq 40 >f; git add f; git commit -qm one; sed -i '1s/.*/x/;40s/.*/y/' f");
  box.sh("(echo n; sleep 0.5; echo y) | clispec-wrap git -- add -p");
  expect(box.sh("git show :f")).toBe(box.sh("seq 39; echo y"));
});

test("an answer and a hint can repeat a part of the question", async () => {
  const match = "Type (?<name>\\S+) to confirm";
  const box = asking(`printf 'Type db-7 to confirm: ' >&2; read -r a; echo "<$a>"`, {
    prompts: [{ match, kind: "confirmation", answer: "{name}", hint: "Pass --confirm {name}" }],
  });
  expect((await box.wrap("made -- run")).error.hint).toBe("Pass --confirm db-7");
  expect((await box.wrap("--yes made -- run")).json.text).toBe("<db-7>\n");
});
