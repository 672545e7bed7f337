import { dirname } from "node:path";
import { expect, test } from "vitest";
import { AGENTS } from "./agents.js";
import { machineWith } from "./machine.js";

const SETTINGS = Object.entries(AGENTS)
  .flatMap(([name, { hasSandbox }]) =>
    (hasSandbox ? [false, true] : [false]).map((sandboxed) => ({ name, sandboxed, shell: "bash" })),
  )
  .concat(["claude", "codex", "opencode"].map((name) => ({ name, sandboxed: false, shell: "zsh" })));

/** Some agents hand the model its result inside a JSON string. */
const TRANSLATED = /\\?"subject\\?":\\?"first-subject/;

/** The wrapper runs under the Node of these tests, since Gemini's sandbox may hide the one installed with the agents. */
const launcher = ({ wrapper }, ...options) => [
  process.execPath,
  `${wrapper}/bin/clispec-wrap`,
  ...options,
  "shim",
  "run",
  "--",
];

test.each(SETTINGS)("shim run, $name, sandboxed: $sandboxed, $shell", async ({ name, sandboxed, shell }) => {
  const machine = await machineWith(name, { sandboxed, env: { SHELL: `/bin/${shell}` } });
  const steps = {
    typed: "git log -1",
    amongOthers: "cd . && git log -1; true",
    piped: "git log -1 | cat",
    redirected: "{ git log -1; } >log.txt",
    nested: "bash -c 'git log -1; true'; true",
    status: `PATH=$PATH:${dirname(process.execPath)} ${machine.wrapper}/bin/clispec-wrap shim status -o text`,
    removal: "rm kept",
    findRemoval: "find . -name kept -delete",
  };
  const { heard, printed } = await machine.converse(steps, launcher(machine, "--read-only"));

  expect(heard.typed).toMatch(TRANSLATED);
  expect(heard.amongOthers).toMatch(TRANSLATED);
  for (const text of [heard.piped, heard.nested, machine.read("log.txt")]) expect(text).toContain("Author: Test");
  expect(heard.status).toContain("typed: a call like this one");
  expect(heard.removal).toContain("policy_denied");
  expect(heard.findRemoval).toContain("policy_denied");
  expect(machine.read("kept")).toBe("kept\n");
  expect(machine.read("hook.txt")).toMatch(/^\w+ first-subject\n$/);
  expect(printed).not.toContain("saw no typed call");
});

test.each(Object.keys(AGENTS))("%s's hook gets git's own text, and is not taken for a typed call", async (name) => {
  const machine = await machineWith(name);
  const { request, printed } = await machine.converse({ idle: "true" }, launcher(machine));
  expect(machine.read("hook.txt")).toContain("first-subject");
  expect(request).not.toMatch(TRANSLATED);
  expect(printed).toContain("saw no typed call");
});
