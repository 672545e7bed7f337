import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";
import { AGENT_NAMES, copyOfWrapper, everything, write } from "../setup/support.js";

async function examine(box, env = {}) {
  const { items } = await box.wrap("doctor", { env });
  for (const { status, fix } of items) expect(fix === null).toBe(status === "ok");
  return (subject) => items.find((item) => item.subject === subject);
}

test("it tries the guard, the shell, the tools and each agent, and changes nothing", async () => {
  needs("zsh");
  const box = sandbox();
  for (const agent of AGENT_NAMES) await box.wrap(`setup ${agent} --tools git`);
  await box.wrap("setup claude --project --tools git --read-only");
  const before = everything(box);
  const found = await examine(box, { SHELL: "/bin/zsh" });
  for (const subject of ["prompts", "timeouts", "bash", "zsh", ...AGENT_NAMES, `claude in ${box.cwd}`]) {
    expect(found(subject)).toMatchObject({ subject, status: "ok" });
  }
  expect(found("git").finding).toBe(box.sh("git --version").trim());
  // Some tools make a folder of their own even when they are only asked for their version.
  const isOfATool = ([path]) => /\/home\/\.(?:cache|subversion|config\/(?:go|procps))(?:$|\/)/.test(path);
  expect(everything(box).filter((entry) => !isOfATool(entry))).toEqual(before);
});

test("it finds agents that are not wrapped, and gives the command that mends each", async () => {
  const box = sandbox();
  box.tool("opencode", "exit 1");
  await box.wrap("setup claude --read-only --tools git,rm --timeout 5");
  write(box, ".claude/settings.json", "{}");
  const copy = copyOfWrapper(box);
  await box.run(copy.bin, ["setup", "codex", "--tools", "git"]);
  rmSync(copy.folder, { recursive: true });
  await box.wrap("setup gemini --tools git");
  box.write(".env", "A=1\n");
  await box.wrap("setup pi --tools git");
  write(box, ".pi/agent/settings.json", "{");

  const found = await examine(box);
  expect(AGENT_NAMES.map((name) => found(name).status)).toEqual([
    "problem",
    "problem",
    "problem",
    "warning",
    "problem",
  ]);
  expect(found("claude").fix).toBe("Run clispec-wrap setup claude --read-only --tools git,rm --timeout 5");
  box.sh(["claude", "codex", "opencode"].map((name) => found(name).fix.replace("Run ", "")).join("\n"));
  box.sh("clispec-wrap setup gemini --project --tools git");
  const mended = await examine(box);
  for (const name of ["claude", "codex", "gemini", "opencode"]) expect(mended(name).status).toBe("ok");
});

test("it finds broken manifests, missing folders and other builds of a tool", async () => {
  const box = sandbox();
  box.tool("mine", "touch ran", "manifest: 1\nname: mine\n");
  box.tool("df", "echo 'BusyBox v1.36.1 multi-call binary.' >&2; exit 1");
  box.tool("du", "#!/no/such/interpreter");
  const found = await examine(box, { CLISPEC_WRAP_PATH: `${box.env.CLISPEC_WRAP_PATH}:/no/such/folder` });
  expect(found(box.env.CLISPEC_WRAP_PATH)).toMatchObject({
    status: "problem",
    finding: expect.stringMatching(/mine\.yaml:\d/),
  });
  expect(["/no/such/folder", "df", "du"].map((name) => found(name).status)).toEqual(["warning", "warning", "problem"]);
  expect(box.sh("ls")).toBe("");
});
