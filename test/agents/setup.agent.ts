import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { AGENTS } from "./agents.js";
import { machineWith } from "./machine.js";

const TRANSLATED = /"subject": ?"first-subject"/;
const BARE = /^ {4}first-subject$/m;
const NOTE = "run through clispec-wrap";
const kind = (name) => new RegExp(`"kind": ?"${name}"`);

const CASES = Object.entries(AGENTS).flatMap(([name, { hasSandbox }]) =>
  (hasSandbox ? [false, true] : [false]).map((sandboxed) => ({ name, sandboxed })),
);

describe.each(CASES)("$name, sandboxed: $sandboxed", ({ name, sandboxed }) => {
  test("after setup, typed calls are translated and nothing else is", async () => {
    const machine = await machineWith(name, { sandboxed });
    machine.write("other", "other\n");
    machine.write("script.sh", "git log\n");
    const before = machine.settings();
    await machine.wrap("setup", name);
    const { heard, request, printed } = await machine.converse({
      typed: "git log",
      grep: "grep -n kept kept",
      piped: "git log | cat",
      redirected: "git log >log.txt; cat log.txt",
      script: "bash script.sh",
      asked: "git -o json log | cat",
      prompt: "cp -i other kept",
      changing: "mkdir made",
      denied: "git tag forbidden",
      doctor: `${process.execPath} ${machine.wrapper}/bin/clispec-wrap doctor --fields subject,status,finding`,
      writesHome: "sh -c 'echo x >\"$HOME/outside\"'",
    });
    expect(heard.typed).toMatch(TRANSLATED);
    expect(heard.grep).toMatch(/"line_number": ?1/);
    expect(heard.asked).toMatch(TRANSLATED);
    for (const step of ["piped", "redirected", "script"]) expect(heard[step], step).toMatch(BARE);
    expect(heard.prompt).toMatch(kind("confirmation_required"));
    expect(machine.read("kept")).toBe("kept\n");
    expect(heard.changing).toMatch(/"changed": ?true/);
    expect(request).toContain(NOTE);

    expect(heard.denied).toMatch(/denied|rejected|prevents you/);
    expect((await machine.run("git", ["tag"])).stdout).toBe("");
    expect(machine.read("hook.txt")).toMatch(/^\w+ first-subject\n$/);
    // Gemini shows a hook's plain text to the user. The others pass it to the model.
    expect(name === "gemini" ? printed : request).toMatch(/from-hook:first-subject(\n|\\n)\w+ first-subject/);
    for (const subject of ["prompts", "timeouts", name])
      expect(heard.doctor).toContain(`"subject":"${subject}","status":"ok"`);
    // Only this shows that the sandbox was really on.
    expect(machine.read("../home/outside")).toBe(sandboxed ? undefined : "x\n");

    await machine.wrap("setup", name, "--remove");
    expect(machine.settings()).toEqual(before);
    const after = await machine.converse({ typed: "git log" });
    expect(after.heard.typed).toMatch(BARE);
    expect(after.request).not.toContain(NOTE);
  });

  test("--read-only holds from a project's settings, and the agent outlives the wrapper", async () => {
    const machine = await machineWith(name, { sandboxed });
    await machine.wrap("setup", name);
    await machine.wrap("setup", name, "--project", "--read-only");
    const { heard } = await machine.converse({ reading: "git log", typed: "rm kept", piped: "rm kept | cat" });
    expect(heard.reading).toMatch(TRANSLATED);
    expect(heard.typed).toMatch(kind("policy_denied"));
    expect(heard.piped).toContain("read-only");
    expect(machine.read("kept")).toBe("kept\n");

    rmSync(machine.wrapper, { recursive: true });
    const after = await machine.converse({ typed: "git log" });
    expect(after.heard.typed).toMatch(BARE);
    expect(after.heard.typed).toContain("--read-only does not hold");
  });
});

test.each(Object.keys(AGENTS).filter((name) => !AGENTS[name].lacksMcp))(
  "in %s, an MCP error reaches the model as our error",
  async (name) => {
    const machine = await machineWith(name, { withMcp: true });
    const call = (path) => ({ tool: /^(mcp_+)?(wrap_+)?ls$/, input: { paths: [path] } });
    const { heard } = await machine.converse({ found: call("kept"), missing: call("missing") });
    expect(heard.found).toContain("kept");
    expect(heard.missing).toContain("not_found");
    expect(heard.missing).not.toMatch(/output schema/i);
  },
);

test.each([
  ["claude", false],
  ["claude", true],
  ["codex", false],
  ["codex", true],
  ["opencode", false],
])("%s works with zsh, sandboxed: %s", async (name, sandboxed) => {
  const zsh = "/usr/bin/zsh";
  const machine = await machineWith(name, { sandboxed, env: { SHELL: zsh } });
  await machine.wrap("setup", name);
  // Codex takes its shell from the user's account, unless the model names one.
  const inZsh = (line) => AGENTS[name].shell(line, zsh);
  const { heard } = await machine.converse({
    shell: inZsh("echo zsh-$ZSH_VERSION"),
    typed: inZsh("git log"),
    piped: inZsh("git log | cat"),
  });
  expect(heard.shell).toMatch(/zsh-\d/);
  expect(heard.typed).toMatch(TRANSLATED);
  expect(heard.piped).toMatch(BARE);
});

test.each([
  ["gemini", ".env", "A=1\n"],
  ["pi", ".pi/settings.json", '{"shellCommandPrefix":"true"}'],
])("%s tells the user when a project's %s keeps --read-only from holding", async (name, path, text) => {
  const machine = await machineWith(name);
  await machine.wrap("setup", name, "--read-only");
  machine.write(path, text);
  expect((await machine.converse({ typed: "git log" })).printed).toContain("--read-only does not hold");
  await machine.wrap("setup", name, "--project");
  expect((await machine.converse({ typed: "rm kept" })).heard.typed).toMatch(kind("policy_denied"));
});
