import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";
import { agentShell, codexVariables, copyOfWrapper, write } from "./support.js";

const REPOSITORY = "git init -q .; echo 1 >a; echo 2 >b; git add .; git commit -qm one";
const TRANSLATED = /"subject": ?"one"/;

describe.each(["bash", "zsh"])("in a marked %s", (shell) => {
  beforeEach(() => needs(shell));

  async function marked(options = "", setup = "") {
    const box = sandbox(`${REPOSITORY}\n${setup}`);
    expect((await box.wrap(`setup codex ${options}`.trim())).exitCode).toBe(0);
    return { box, type: agentShell(box, shell) };
  }

  test("a typed call is translated, whether stdout is a socket, a pipe or a file", async () => {
    const { box, type } = await marked();
    const lines = ["git log", "(cd . && git log)", "set -eu; eval 'git log' </dev/null", "f() { git log; }; f 2>&1"];
    for (const line of [...lines, "exec 3>&1 >f; git log >&3", "IFS=:; git log"]) {
      expect((await type(line)).stdout, line).toMatch(TRANSLATED);
    }
    for (const [inner, redirection] of [
      ["git log | cat; git log", "| cat"],
      ["git log >f; cat f; git log", ">out; cat out"],
    ]) {
      const env = { ...variables(box), INNER: inner };
      const start = `env BASH_ENV="$B" ZDOTDIR="$Z" ${shell} -c "$INNER" ${redirection}`;
      expect(box.sh(start, { env })).toMatch(/^commit [\s\S]*\n {4}one\n\{[\s\S]*"subject"/);
    }
  });

  test("a call that is piped, captured, redirected or in a script gives the tool's bytes", async () => {
    const { box, type } = await marked(
      "",
      "printf '#!/bin/bash\\ngit log\\n' >s; echo 'git log' >plain; chmod +x s plain",
    );
    const bare = box.sh("git log");
    for (const line of [
      "git log | cat",
      'echo "$(git log)"',
      "git log >f; cat f",
      "{ git log; } >f; cat f",
      "exec 3>&1 >f; git log; cat f >&3",
      "cat <(git log)",
      "./s",
      "./plain",
      ". ./s",
      "bash -c 'git log'",
      `${shell} -c 'git log'`,
      "command git log",
      "CLISPEC_WRAP_DISABLE=1 git log",
    ]) {
      expect(await type(line), line).toMatchObject({ stdout: bare, stderr: "" });
    }
  });

  test("the format flag and `schema` reach the wrapper from a pipe", async () => {
    const { type } = await marked();
    for (const line of ["git -o json log | cat", "git --output=json log | cat", "git log --fields subject | cat"]) {
      expect((await type(line)).stdout, line).toMatch(TRANSLATED);
    }
    expect(JSON.parse((await type("git schema log | cat")).stdout).output.piped).toBe("text");
    expect((await type("touch schema; ls schema | cat")).stdout).toBe("schema\n");
  });

  test("a piped call is refused its prompt", async () => {
    const { type } = await marked();
    expect((await type("cp -i a b >f; echo $?; cat b")).stdout).toBe("6\n2\n");
  });

  test("a piped call that cannot prompt starts no Node", async () => {
    const box = sandbox("touch a");
    const copy = copyOfWrapper(box);
    await box.run(copy.bin, ["setup", "codex"]);
    writeFileSync(join(copy.folder, "dist/start.cjs"), 'console.log("Node ran")');
    expect((await agentShell(box, shell)("ls | cat; wc -l <a >../f; cat ../f; ls")).stdout).toBe("a\n0\nNode ran\n");
  });

  test("a tool gets the agent's environment, and the shell its exit code and last argument", async () => {
    const { box, type } = await marked();
    const show = "git -c alias.show-env='!env' show-env";
    const env = { NODE_OPTIONS: "--no-warnings" };
    const { stdout } = await type(`MINE=1 ${show} | grep -E '^(MINE|NODE_|BASH_ENV|ZDOTDIR|_cw|_CW_[OC])' | sort`, {
      env,
    });
    expect(stdout).toBe("MINE=1\nNODE_OPTIONS=--no-warnings\n");
    expect((await type('set -e; grep -q x a >f || echo $?; mkdir d >f && cd "$_"; pwd')).stdout).toBe(
      `1\n${box.cwd}/d\n`,
    );
    expect((await type("(trap 'echo mine' EXIT; ls a >f; ls a | cat)")).stdout).toBe("a\nmine\n");
  });

  test("`set -x` shows a call as one line", async () => {
    const { type } = await marked();
    expect((await type("PS4='+ '; set -x; ls a; ls b >f")).stderr).toBe("+ ls a\n+ ls b\n");
  });

  test("`kill $!` ends a tool in the background, which holds no copy of the agent's stdout", async () => {
    needs("pkill");
    const { type } = await marked();
    const line =
      'mkfifo p; tail -f a >p & job=$!; exec 3<p; read -r first <&3; kill $job; cat <&3; echo "$first ended"';
    expect((await type(line)).stdout).toBe("1 ended\n");
    const { stdout } = await type("tail -f a >/dev/null 2>&1 & echo $!");
    process.kill(Number(stdout));
  });

  test("--read-only holds for typed and piped calls, and says so where it is switched off", async () => {
    const { box, type } = await marked("--read-only");
    for (const line of ["rm a", "rm a >f", "CLISPEC_WRAP_READ_ONLY=0 rm a", "clispec-wrap setup codex --remove"]) {
      expect((await type(line)).exitCode, line).toBe(16);
    }
    expect((await type("CLISPEC_WRAP_DISABLE=1 rm b")).stderr).toContain("--read-only does not hold");
    expect(box.sh("ls a; test ! -e b")).toBe("a\n");
  });

  test("--output, --timeout and --tools hold, and a project adds to them", async () => {
    const { box, type } = await marked("--output yaml --timeout 0.5 --tools git,tail --read-only");
    const explained = (await type("git --explain log")).stdout;
    expect(explained).toMatch(/^format: "?yaml/m);
    expect((await type("tail -f a >f")).exitCode).toBe(124);
    expect((await type("ls a; env | grep -c _OUTPUT")).stdout).toBe("a\n0\n");
    await box.wrap("setup codex --project --tools rm --timeout 30");
    const inProject = agentShell(box, shell, box.cwd);
    expect((await inProject("rm a")).exitCode).toBe(16);
    expect((await inProject("git --explain log")).stdout).toMatch(/^timeout: 30$/m);
  });

  test("the user's startup file and functions stay, and a missing tool stays missing", async () => {
    const box = sandbox();
    box.tool("absent", "", { manifest: 1, name: "absent", description: "A tool", commands: { absent: COMMAND } });
    rmSync(join(box.root, "bin/absent"));
    write(box, "mine/.zshenv", "git() { echo mine; }");
    const own = { BASH_ENV: "$HOME/mine/.zshenv", ZDOTDIR: join(box.home, "mine") };
    expect((await box.wrap("setup codex", { env: own })).exitCode).toBe(0);
    const { stdout } = await agentShell(box, shell)('git; command -v absent; echo "$BASH_ENV $ZDOTDIR"');
    expect(stdout).toBe(`mine\n${own.BASH_ENV} ${own.ZDOTDIR}\n`);
  });

  test("a tool of the user's own is wrapped through --manifest, from any folder", async () => {
    const box = sandbox();
    box.tool("mine", "echo hello");
    box.write(
      "m.yaml",
      JSON.stringify({ manifest: 1, name: "mine", description: "A tool", commands: { mine: COMMAND } }),
    );
    await box.wrap("setup codex --manifest m.yaml --tools mine --read-only");
    expect(await agentShell(box, shell)("cd /; mine")).toMatchObject({ stdout: "hello\n", exitCode: 0 });
  });

  test("a home with quotes, spaces and a dollar sign works", async () => {
    const box = sandbox(REPOSITORY);
    const home = join(box.root, `it's "$(a)" home`);
    await box.wrap("setup codex --tools git", { env: { HOME: home } });
    expect(await agentShell(box, shell, home)("git log")).toMatchObject({
      stdout: expect.stringMatching(TRANSLATED),
      stderr: "",
    });
  });

  test("once the wrapper is removed, the tools work as before", async () => {
    const box = sandbox(REPOSITORY);
    const copy = copyOfWrapper(box);
    await box.run(copy.bin, ["setup", "codex", "--tools", "git"]);
    await box.run(copy.bin, ["setup", "codex", "--tools", "git", "--project", "--read-only"]);
    const bare = box.sh("git log");
    expect(await agentShell(box, shell)(`rm -r ${copy.folder}; git log`)).toMatchObject({ stdout: bare, stderr: "" });
    expect(await agentShell(box, shell)("git log")).toMatchObject({ stdout: bare, stderr: "" });
    expect((await agentShell(box, shell, box.cwd)("git log")).stderr).toContain("--read-only does not hold");
  });

  test.each([
    ["the /proc of another PID namespace", "--pid --fork", "true"],
    ["no /proc", "--mount", "mount -t tmpfs none /proc"],
  ])("typed and piped calls are told apart with %s", async (_, spaces, prepare) => {
    needs("namespaces");
    const { box } = await marked("--tools git");
    const start = `${prepare}; BASH_ENV=$B ZDOTDIR=$Z ${shell} -c 'git log | cat; (git log)' | cat`;
    const env = { ...variables(box), START: start };
    const stdout = box.sh(`unshare --map-root-user ${spaces} sh -c "$START"`, { env });
    expect(stdout).toMatch(/^commit [\s\S]*\n {4}one\n\{[\s\S]*"subject"/);
  });
});

test("a bash with extended patterns takes no part of the name g++ for one", async () => {
  const box = sandbox(REPOSITORY);
  await box.wrap("setup codex --tools git,g++");
  const env = { BASH_ENV: variables(box).B };
  const result = await box.run("bash", ["-O", "extglob", "-c", "git log; :"], { env });
  expect(result).toMatchObject({ stdout: expect.stringMatching(TRANSLATED), stderr: "" });
});

const COMMAND = { description: "Run it", effects: "read_only", output_kind: "opaque", media_type: "text/plain" };

/** Codex's two variables under other names, for a test that starts the marked shell from a shell of its own. */
function variables(box) {
  const { BASH_ENV, ZDOTDIR } = codexVariables(join(box.home, ".codex/config.toml"));
  return { B: BASH_ENV, Z: ZDOTDIR };
}
