import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { BIN, ROOT } from "../../support/sandbox.js";
import { BYTES, shimBox, summary } from "./support.js";

beforeEach(() => needs("zsh", "make", "jq", "script"));

const HARNESS = join(import.meta.dirname, "harness.js");
const SCRIPTS = `printf '#!/bin/bash\\nwords\\n' >bash.sh; printf '#!/bin/sh\\nexec words\\n' >exec.sh
  printf '#!/usr/bin/env zsh\\nwords; :\\n' >zsh.sh; echo 'words; :' >bare.sh; chmod +x *.sh
  printf 'all:\\n\\t@words\\n\\t@words; :\\n' >Makefile`;

// Each command line, and what the agent is to see of it.
const TABLE = [
  ["quiet", "JSON"],
  ["(cd .; quiet; :)", "JSON"],
  ["words | cat", "BYTES"],
  ["quiet 2>&1 | cat", "BYTES"],
  ['echo "$(quiet)"', "BYTES"],
  ['echo "$(cd .; quiet; :)"', "BYTES"],
  ["cat <(quiet)", "BYTES"],
  ["quiet >f; cat f", "BYTES"],
  ["{ quiet; } >f; cat f", "BYTES"],
  ["{ quiet; } >f 2>&1 </dev/null; cat f", "BYTES"],
  ["(quiet; :) >f; cat f", "BYTES"],
  ["for i in 1; do quiet; done >f; cat f", "BYTES"],
  ["run() { quiet; }; run >f; cat f", "BYTES"],
  ["./bash.sh; ./exec.sh; ./zsh.sh; ./bare.sh; bash -euo pipefail bare.sh", "BYTES BYTES BYTES BYTES BYTES"],
  ["make", "BYTES BYTES"],
  ["bash -c 'words; :'; zsh -c 'words; :'; sh -c words", "BYTES BYTES BYTES"],
  ["echo | xargs bash -c words", "BYTES"],
  ["quiet -o json | cat", "JSON"],
];
const LINE = TABLE.map(([line]) => line).join("; ");
const SEEN = TABLE.map(([, seen]) => seen).join(" ");

describe.each(["bash", "zsh"])("the agent's shell is %s", (shell) => {
  const SHAPES = ["command", "login", "evalToFile", "stdin", "terminal"];

  test.each(SHAPES)("with the folder on PATH: %s", async (shape) => {
    const box = shimBox(SCRIPTS);
    await box.install("words", "quiet");
    profiles(box, `export PATH='${box.behind.PATH.replaceAll("'", "'\\''")}'`);
    const env = { SHIMS: box.shims, CLISPEC_WRAP_NO_INPUT: "1" };
    const { stdout, stderr } = await box.run("node", [HARNESS, shape, shell, LINE], { env });
    expect([summary(stdout), stderr]).toEqual([SEEN, ""]);
  });

  test.each(SHAPES)("under shim run, where the profile resets PATH: %s", async (shape) => {
    const box = shimBox(SCRIPTS);
    profiles(box, `export PATH=${box.env.PATH}`);
    const run = ["shim", "run", "--tools", "words,quiet", "--", "node", HARNESS, shape, shell, LINE];
    const { stdout, stderr } = await box.run(BIN, run);
    expect([summary(stdout), stderr]).toEqual([SEEN, ""]);
  });

  test.each(["command", "evalToFile", "stdin"])("the agent's program runs in a terminal: %s", async (shape) => {
    const box = shimBox(SCRIPTS);
    await box.install("words", "quiet", "rm");
    const inTerminal = async (line, env = {}) => {
      const command = 'node "$HARNESS" "$SHAPE" "$AGENT" "$LINE" >seen 2>&1';
      const given = { SHIMS: box.shims, HARNESS, SHAPE: shape, AGENT: shell, LINE: line, ...env };
      await box.run("script", ["-qec", command, "/dev/null"], { env: given });
      return box.read("seen");
    };
    expect(summary(await inTerminal(LINE))).toBe(SEEN);
    expect(await inTerminal("rm Makefile | cat", { CLISPEC_WRAP_READ_ONLY: "1" })).toContain("read-only");
  });

  test("a person at a terminal gets the bare tool", async () => {
    const box = shimBox();
    await box.install("words");
    profiles(box, `export PATH='${box.behind.PATH.replaceAll("'", "'\\''")}'`);
    const line =
      "words; words </dev/null | cat; { words; } >f 2>&1 </dev/null; cat f; words -o json; words schema | jq .name";
    const { stdout } = await box.run("node", [HARNESS, "terminal", shell, `jq() { command jq -M "$@"; }; ${line}`]);
    expect(summary(stdout)).toBe('BYTES BYTES BYTES JSON "words"');
    expect(box.calls().slice(0, 3)).toEqual(["caller", "caller", "caller"]);
  });

  test("the shell may replace itself with its last command", async () => {
    const box = shimBox();
    await box.install("quiet");
    expect(summary((await box.run(shell, ["-c", "quiet"], { env: box.behind })).stdout)).toBe("JSON");
    const forms = ["quiet >f", "{ quiet; } &>f", "(quiet; :) >f", "(quiet) >f 2>&1", ": && quiet >>f"];
    for (const line of [...forms, "quiet > >(cat >f)"]) {
      box.sh("rm -f f");
      await box.run(shell, ["-c", line], { env: box.behind });
      expect([line, box.read("f")]).toEqual([line, BYTES]);
    }
  });

  test("a piped call is held to the read-only policy", async () => {
    const box = shimBox("touch keep");
    await box.install("rm");
    for (const line of [
      "rm keep | cat",
      "x=$(rm keep)",
      "rm keep >/dev/null",
      "{ rm keep; } >f",
      "exec {x}</dev/zero; rm keep | cat",
    ]) {
      const { stderr } = await box.run(shell, ["-c", line], { env: { ...box.behind, CLISPEC_WRAP_READ_ONLY: "1" } });
      expect(stderr).toContain("read-only");
    }
    expect(box.sh("ls keep")).toBe("keep\n");
  });
});

function profiles({ home }, line) {
  for (const name of [".bash_profile", ".zshrc", ".zlogin"]) writeFileSync(join(home, name), `${line}\n`);
}

describe("settings of format 1", () => {
  const stored = readFileSync(join(import.meta.dirname, "format-1.txt"), "utf8");
  const shim = stored.replace("@PACKAGE@", ROOT).replace("@NODE@", process.execPath);

  test("an installed shim follows the table, and can be replaced", async () => {
    const box = shimBox(SCRIPTS);
    await box.install("quiet");
    writeFileSync(join(box.shims, "words"), shim, { mode: 0o755 });
    expect(summary((await box.agent(`${LINE}; words; words -o json | cat`)).stdout)).toBe(`${SEEN} JSON JSON`);
    expect(JSON.parse((await box.install("words")).stdout).items[0].changed).toBe(true);
  });

  test("an --always shim gives a script every record", async () => {
    const box = shimBox();
    await box.install("quiet");
    box.tool("words", "seq 20000");
    writeFileSync(join(box.shims, "words"), shim.replace("scope='path'", "scope='always'"), { mode: 0o755 });
    expect(JSON.parse((await box.agent("sh -c words | cat")).stdout).items).toHaveLength(20000);
  });

  test("a loaded alias follows the table", async () => {
    const settings = shim.match(/^_cw_format=.*/m)[0].replace("scope='path'", "scope='alias'");
    const line = 'words() { "$SHIM" "$SETTINGS" "$@"; }; words; words | cat; words -o json | cat';
    const env = { SHIM: join(ROOT, "bin/internal/shim"), SETTINGS: settings };
    expect(summary((await shimBox().run("bash", ["-c", line], { env })).stdout)).toBe("JSON BYTES JSON");
  });
});

test("only a call that needs the wrapper starts it", async () => {
  const box = shimBox(SCRIPTS);
  await box.install("words", "quiet");
  await box.agent("./bash.sh; quiet | cat; x=$(quiet; :); { quiet; } >f; words | cat; quiet");
  expect(box.calls()).toEqual(["caller", "caller", "caller", "caller", "wrapper", "wrapper"]);
});

test("a piped call keeps the tool's exit code and refuses its prompt", async () => {
  const box = shimBox("touch a b");
  await box.install("ls", "cp");
  const { stdout } = await box.agent(
    "ls missing | cat; echo $PIPESTATUS; ls missing; echo $?; cp -i a b | cat; echo $PIPESTATUS",
  );
  expect(stdout).toBe("2\n4\n6\n");
});

test("sh can be the agent's shell", async () => {
  const box = shimBox();
  await box.install("quiet");
  const { stdout } = await box.run("sh", ["-c", "quiet; quiet >f; cat f; quiet | cat"], { env: box.behind });
  expect(summary(stdout)).toBe("JSON BYTES BYTES");
});

test("a shell that exports the folder is the agent's, and one nested in it is not", async () => {
  const box = shimBox();
  await box.install("quiet");
  const run = async (line) => summary((await box.run("bash", ["-c", line], { env: { S: box.shims } })).stdout);
  expect(await run(`export PATH=$S:$PATH; bash -c 'quiet; :'; quiet; :`)).toBe("BYTES JSON");
  expect(await run(`PATH=$S:$PATH bash -c 'quiet; :'; PATH=$S:$PATH bash -c 'quiet; :' | cat`)).toBe("JSON BYTES");
});

test("a job that outlives the agent's shell still writes the tool's bytes", async () => {
  const box = shimBox("mkfifo go done");
  await box.install("quiet");
  await box.agent(`nohup bash -c 'read <go; quiet; echo >done' >f 2>&1 &`);
  await box.run("bash", ["-c", "echo >go; read <done"]);
  expect(box.read("f")).toBe(BYTES);
});

test("anyone can ask for the wrapper, but not with a word that is the tool's", async () => {
  const box = shimBox("echo json >f");
  await box.install("words", "grep", "git", "ls");
  const script = async (line) => {
    box.write("script", line);
    return (await box.agent("sh script")).stdout;
  };
  expect(summary(await script("words -o json; words -ojson; words --output=json; words -o other"))).toBe(
    "JSON JSON JSON BYTES",
  );
  expect(await script("grep -o json f")).toBe("json\n");
  expect(JSON.parse(await script("git schema")).output.piped).toBe("text");
  expect(await script("ls schema 2>&1")).toContain("No such file");
  expect(JSON.parse((await box.agent("ls schema | cat")).stdout).name).toBe("ls");
  expect((await box.agent("touch schema; ls schema | cat")).stdout).toBe("schema\n");
});

test("--always translates for a script, but not for what a wrapped tool starts", async () => {
  const box = shimBox(
    `${SCRIPTS}; git init -q; printf '#!/bin/sh\\nwords >seen\\n' >.git/hooks/pre-commit; chmod +x .git/hooks/*`,
  );
  await box.install("--always", "words", "git");
  expect(summary((await box.agent("./bash.sh | cat; CLISPEC_WRAP_DISABLE=1 words")).stdout)).toBe("JSON BYTES");
  await box.agent("git commit --allow-empty -m one");
  expect(box.read("seen")).toBe(BYTES);
});

test("without /proc a call gets the real tool unless it asks", async () => {
  needs("namespaces");
  const box = shimBox();
  await box.install("quiet");
  const line = "mount -t tmpfs none /proc; quiet; quiet -o json; clispec-wrap shim status | jq -r .row";
  // A Node that is built as a shared library finds that through /proc, or else through this variable.
  const env = { ...box.behind, LD_ORIGIN_PATH: dirname(process.execPath) };
  const { stdout, stderr } = await box.run("unshare", ["-rm", "bash", "-c", line], { env });
  expect([summary(stdout), stderr]).toEqual(["BYTES JSON unknown", ""]);
});

test("the shell's parent may be out of sight, as under docker exec", async () => {
  needs("namespaces");
  const box = shimBox();
  await box.install("quiet");
  const inside = (line) => `unshare -rpf --mount-proc env PATH="$S:$PATH" ${line} | cat`;
  const lines = ["bash -c quiet", "bash -c 'quiet; { quiet; } >f; cat f'", "zsh -c 'quiet >g'"].map(inside);
  expect(summary(box.sh(`${lines.join("; ")}; cat g`, { env: { S: box.shims } }))).toBe("JSON JSON BYTES BYTES");
});

test("shim status names the row of a call made as it was", async () => {
  const box = shimBox("echo 'clispec-wrap shim status' >script");
  const row = async (line, env?) => JSON.parse((await box.agent(line, env)).stdout).row;
  expect(await row("clispec-wrap shim status")).toBe("no_shims");
  await box.install("quiet");
  expect(JSON.parse((await box.agent("clispec-wrap shim status")).stdout)).toMatchObject({
    row: "typed",
    folder: box.shims,
    tools: ["quiet"],
  });
  expect(await row("clispec-wrap shim status; :")).toBe("typed");
  expect(await row("clispec-wrap shim status | cat")).toBe("piped");
  expect(await row("bash script")).toBe("script");
  expect(await row("clispec-wrap shim status", { CLISPEC_WRAP_DISABLE: "1" })).toBe("disabled");
  expect((await box.agent("bash -c 'clispec-wrap shim status -o text; :'; :")).stdout).toMatch(
    /^script.*\nWhy: process \d+/,
  );
});

test("a shim and shim status work under the /proc of another PID namespace", async () => {
  needs("namespaces");
  const box = shimBox();
  await box.install("quiet");
  const line = "quiet; quiet | cat; { quiet; } >f; cat f; sh -c quiet; clispec-wrap shim status -o text; :";
  const { stdout } = await box.run("unshare", ["-rpf", "env", `PATH=${box.behind.PATH}`, "bash", "-c", line]);
  expect(summary(stdout)).toMatch(/^JSON BYTES BYTES BYTES typed:/);
});
