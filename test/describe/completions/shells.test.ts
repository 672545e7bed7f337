import { expect, test } from "vitest";
import { withKit } from "../../doors/llm/kit.js";
import { needs } from "../../support/needs.js";

/** Types a line and a tab into the real shell, and prints the line as it then stands. */
const TYPIST = `import os, pty, re, sys
shell, setup, *lines = sys.argv[1:]
pid, fd = pty.fork()
if pid == 0: os.execvp(shell.split()[0], shell.split())
def ask(keys):
    os.write(fd, keys.encode())
    seen = b""
    while not (found := re.search(rb"GOT\\[(.*)\\]END", seen)): seen += os.read(fd, 4096)
    return found[1].decode()
ask(setup + "; show() { echo GOT\\\\[$*\\\\]END; }; show\\n")
for line in lines: print(ask(line + "\\t\\x01show \\n"))`;

const LINES = {
  "clispec-wrap docg": "clispec-wrap docgen",
  "clispec-wrap --read-only kit -- cou": "clispec-wrap --read-only kit -- count",
  "clispec-wrap git -- -C . statu": "clispec-wrap git -- -C . status",
  "clispec-wrap mcp kit gre": "clispec-wrap mcp kit grep",
  "clispec-wrap kit -- show --lev": "clispec-wrap kit -- show --level",
  "clispec-wrap kit -- copy some-f": "clispec-wrap kit -- copy some-file",
};

function setUp() {
  const box = withKit("touch some-file");
  const words = async (...typed) =>
    (await box.wrap(["completions", "bash", "--", ...typed])).stdout.match(/^[^\t\n]+/gm) ?? [];
  return { box, words };
}

test.each([
  ["bash --norc", "source <(clispec-wrap completions bash)"],
  ["zsh -f", "bindkey -e; autoload compinit; compinit -u -D; source <(clispec-wrap completions zsh)"],
  [
    "zsh -f",
    "bindkey -e; mkdir f; clispec-wrap completions zsh >f/_clispec-wrap; fpath+=($PWD/f); autoload compinit; compinit -u -D",
  ],
])("%s completes at a terminal after: %s", async (shell, setup) => {
  needs("python3", shell.split(" ")[0]);
  const { box } = setUp();
  const { stdout } = await box.run("python3", ["-c", TYPIST, shell, setup, ...Object.keys(LINES)], { timeout: 50_000 });
  expect(stdout.trim().split("\n")).toEqual(Object.values(LINES));
});

test("fish completes the same lines", async () => {
  needs("fish");
  const script =
    "clispec-wrap completions fish | source; for line in $argv; complete -C $line | head -1 | cut -f1; end";
  const { stdout } = await setUp().box.run("fish", ["--no-config", "-c", script, ...Object.keys(LINES)]);
  expect(stdout.trim().split("\n")).toEqual(Object.values(LINES).map((line) => line.split(" ").at(-1)));
});

test.each([
  [["kit", ""], ["--"]],
  [["-o", "nd"], ["ndjson"]],
  [["--output", "=", "y"], ["yaml"]],
  [
    ["docgen", "llm", "openai"],
    ["openai", "openai-responses"],
  ],
  [["mcp", "--comp"], ["--compact"]],
  [["schema", "kit", "show", ""], ["all"]],
  [
    ["kit", "--", "show", "--level", ""],
    ["1", "2"],
  ],
  [["kit", "--", "--si"], ["--site"]],
  [["no-such-tool", "--", ""], []],
])("%j offers %j", async (typed, offered) => {
  expect(await setUp().words(...typed)).toEqual(offered);
});

test("a word that a shell would act on is not offered", async () => {
  const { box, words } = setUp();
  const one = {
    description: "One",
    effects: "read_only",
    cardinality: "single",
    args: { v: { enum: ["$(x)", "a b", "ok"] } },
  };
  box.tool("one", "", { manifest: 1, name: "one", description: "One", commands: { one } });
  expect(await words("one", "--", "")).toEqual(["ok"]);
});
