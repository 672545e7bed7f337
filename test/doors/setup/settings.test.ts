import { chmodSync, lstatSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse as parseToml } from "@decimalturn/toml-patch";
import { parse as parseJsonc } from "jsonc-parser";
import { expect, test } from "vitest";
import { sandbox } from "../../support/sandbox.js";
import { AGENT_NAMES, everything, read, write } from "./support.js";

const CLAUDE = ".claude/settings.json";
const CODEX = ".codex/config.toml";
const PI = ".pi/agent/settings.json";
const MINE = '{"hooks":[{"type":"command","command":"echo mine"}]}';

test.each(AGENT_NAMES.flatMap((agent) => [agent, `${agent} --project`]))(
  "setup %s explains without writing, changes nothing the second time, and leaves no trace",
  async (words) => {
    const box = sandbox();
    const before = everything(box);
    const explained = await box.wrap(`setup ${words} --tools git --explain`);
    expect(everything(box)).toEqual(before);
    const { json } = await box.wrap(`setup ${words} --tools git`);
    expect(json.changed).toBe(true);
    expect(explained.json).toMatchObject({ command: "setup", changed: false, files: json.files });
    expect((await box.wrap(`setup ${words} --tools git`)).json).toMatchObject({ changed: false, files: [] });
    await box.wrap(`setup ${words} --tools ls --timeout 5`);
    expect((await box.wrap(`setup ${words} --remove`)).json.changed).toBe(true);
    expect(everything(box)).toEqual(before);
    expect((await box.wrap(`setup ${words} --remove`)).json.changed).toBe(false);
  },
);

test.each([
  ["claude", CLAUDE, "{}"],
  ["claude", CLAUDE, '{"hooks":{}}'],
  ["claude", CLAUDE, `{"big":12345678901234567890,"hooks":{"SessionStart":[${MINE}]}}`],
  ["claude", CLAUDE, '\ufeff{\r\n\t"model": "m"\r\n}\r\n'],
  ["gemini", ".gemini/settings.json", '// top\n{ // brace\n  /* first */\n  "a": 1, // last\n}\n'],
  ["gemini", ".gemini/settings.json", "{\n  // only a comment\n}\n"],
  ["gemini", ".gemini/.env", "# keys\r\nKEY=1"],
  ["gemini", ".env", "KEY=1\n"],
  ["pi", PI, '{ "shellCommandPrefix": "shopt -s expand_aliases # mine" }'],
  ["codex", CODEX, "# only a comment\n"],
  ["codex", CODEX, 'developer_instructions = """\r\nBe brief.\r\n"""\r\n'],
  ["codex", CODEX, '# top\nmodel = "m" # beside\n\n# above\n[a]\nx = 1.0\nday = 2020-01-02\n# end'],
  ["codex", CODEX, '\ufeffmodel = "m"\r\n[shell_environment_policy]\r\ninherit = "all" # beside\r\n'],
  ["codex", CODEX, '[shell_environment_policy.set]\n# mine\nBASH_ENV = "/mine" # beside\n# last\n'],
  ["codex", CODEX, 'shell_environment_policy.set = { A = "1" }\ndeveloper_instructions = """\nBe brief.\n"""\n'],
])("setup %s keeps all of %s, and --remove restores its bytes: %j", async (agent, path, text) => {
  const box = sandbox();
  write(box, path, text);
  expect((await box.wrap(`setup ${agent} --tools git`)).json.changed).toBe(true);
  const after = read(box, path);
  expect(after).toContain("/clispec-wrap/agents/");
  for (const [comment] of text.matchAll(/(?:\/\/|\/\*|#) \w+/g)) expect(after).toContain(comment);
  expect(after.startsWith("\ufeff")).toBe(text.startsWith("\ufeff"));
  if (text.includes("\r\n")) expect(after).not.toMatch(/[^\r]\n/);
  await box.wrap(`setup ${agent} --remove`);
  expect(read(box, path)).toBe(text);
});

test("--remove keeps what was added since, also where the agent has rewritten the file", async () => {
  const box = sandbox();
  await box.wrap("setup claude --tools git");
  await box.wrap("setup codex --tools git");
  const { hooks } = JSON.parse(read(box, CLAUDE));
  write(box, CLAUDE, JSON.stringify({ a: 1, hooks: { SessionStart: [JSON.parse(MINE), ...hooks.SessionStart] } }));
  write(box, CODEX, `# mine\n${read(box, CODEX)}A = "1"\n\n# trusted\n[projects.x]\ntrust_level = "trusted"\n`);
  expect((await box.wrap("setup claude --tools git")).json.changed).toBe(false);
  await box.wrap("setup claude --remove");
  await box.wrap("setup codex --remove");
  expect(read(box, CLAUDE)).toBe(`{"a":1,"hooks":{"SessionStart":[${MINE}]}}`);
  expect(read(box, CODEX)).toMatch(/# mine\n[\s\S]*# trusted\n/);
  expect(parseToml(read(box, CODEX))).toEqual({
    shell_environment_policy: { set: { A: "1" } },
    projects: { x: { trust_level: "trusted" } },
  });
});

test("a comment that was put above our entry survives --remove", async () => {
  const box = sandbox();
  await box.wrap("setup gemini --tools git");
  const { hooks } = JSON.parse(read(box, ".gemini/settings.json"));
  write(box, ".gemini/settings.json", `{"a": 1, // mine\n"hooks": ${JSON.stringify(hooks)}}`);
  await box.wrap("setup gemini --remove");
  const errors = [];
  expect(parseJsonc(read(box, ".gemini/settings.json"), errors)).toEqual({ a: 1 });
  expect([errors, read(box, ".gemini/settings.json")]).toEqual([[], expect.stringContaining("// mine")]);
});

test("a link stays a link, and the file keeps its mode", async () => {
  const box = sandbox("mkdir ~/.claude");
  write(box, "dotfiles/claude.json", "{}");
  chmodSync(join(box.home, "dotfiles/claude.json"), 0o660);
  symlinkSync("../dotfiles/claude.json", join(box.home, CLAUDE));
  await box.wrap("setup claude --tools git");
  expect(lstatSync(join(box.home, CLAUDE)).isSymbolicLink()).toBe(true);
  expect(statSync(join(box.home, CLAUDE)).mode & 0o777).toBe(0o660);
  expect(read(box, "dotfiles/claude.json")).toContain("SessionStart");
});

test.each([
  ["claude", CLAUDE, '{"model":', /settings\.json:1:10: value expected/],
  ["claude", CLAUDE, "[]", /expected the file to be an object/],
  ["claude", CLAUDE, '{"hooks":{"SessionStart":"x"}}', /hooks\.SessionStart to be a list/],
  ["claude", CLAUDE, '{"hooks":{},"hooks":{}}', /more than once/],
  ["claude", CLAUDE, Buffer.from("\ufeff{}", "utf16le"), /UTF-8/],
  ["codex", CODEX, 'a = 1\nkey = "secret', /^(?!.*secret).*config\.toml:2:\d+: /s],
  ["pi", PI, '{"shellCommandPrefix":7}', /to be a string/],
])("setup %s writes nothing if it cannot read %s: %s", async (agent, path, text, message) => {
  const box = sandbox();
  write(box, path, text);
  const before = everything(box);
  const { error } = await box.wrap(`setup ${agent} --tools git`);
  expect(error).toMatchObject({ kind: "configuration", message: expect.stringMatching(message) });
  expect(everything(box)).toEqual(before);
});

test.each([
  ["claude", CLAUDE, '{"a":1}'],
  ["codex", CODEX, "a = 1\n"],
])("setup %s finds its entries after its own folder was deleted", async (agent, path, text) => {
  const box = sandbox();
  write(box, path, text);
  await box.wrap(`setup ${agent}`);
  const once = read(box, path);
  rmSync(join(box.home, ".config"), { recursive: true });
  await box.wrap(`setup ${agent}`);
  expect(read(box, path)).toBe(once);
  rmSync(join(box.home, ".config"), { recursive: true });
  await box.wrap(`setup ${agent} --remove`);
  expect(read(box, path)).toBe(text);
});

test("a record of a later format is refused", async () => {
  const box = sandbox();
  await box.wrap("setup pi --tools git");
  box.sh(`sed -i 's/"format": 1/"format": 2/' ~/.config/clispec-wrap/agents/*/setup.json`);
  const { error } = await box.wrap("setup pi --remove");
  expect(error).toMatchObject({ kind: "configuration", message: expect.stringContaining("format 2") });
});

test("a file of the user's is neither replaced nor hidden", async () => {
  const box = sandbox();
  write(box, ".config/opencode/plugins/clispec-wrap.js", "// mine\n");
  write(box, ".gemini/.env", "GEMINI_API_KEY=made-up\n");
  const before = everything(box);
  expect((await box.wrap("setup opencode --tools git")).error.kind).toBe("conflict");
  expect((await box.wrap("setup gemini --project --tools git")).error.kind).toBe("conflict");
  expect((await box.wrap("setup opencode --remove")).json.changed).toBe(false);
  expect(everything(box)).toEqual(before);
});

test("a bash in POSIX mode is left unmarked, and says so under --read-only", async () => {
  const box = sandbox();
  await box.wrap("setup pi --read-only");
  const { shellCommandPrefix } = JSON.parse(read(box, PI));
  const result = await box.run("bash", ["--posix", "-c", `${shellCommandPrefix}\ntype -t ls`]);
  expect(result).toMatchObject({ stdout: "file\n", stderr: expect.stringContaining("--read-only does not hold") });
});

test("a project's prefix for pi still runs the user's", async () => {
  const box = sandbox();
  write(box, PI, '{"shellCommandPrefix":"echo mine"}');
  await box.wrap("setup pi --project --tools git");
  const { shellCommandPrefix } = JSON.parse(box.sh("cat .pi/settings.json"));
  expect(box.sh(`${shellCommandPrefix}\ntype -t git`)).toBe("mine\nfunction\n");
});

test.each([
  ["claude", `mkdir ~/.claude; echo '{"disableAllHooks":true}' >~/${CLAUDE}`, "disableAllHooks"],
  ["codex", `mkdir ~/.codex; echo 'shell_environment_policy.include_only=["PATH"]' >~/${CODEX}`, "include_only"],
  ["codex --project", "true", "trust"],
  ["gemini", "echo A=1 >.env", "loads only"],
  ["pi", `mkdir .pi; echo '{"shellCommandPrefix":"x"}' >.pi/settings.json`, "shellCommandPrefix"],
])("setup %s warns of what would keep --read-only from holding", async (words, prepare, warning) => {
  const { json } = await sandbox(prepare).wrap(`setup ${words} --read-only --tools rm`);
  expect(json.warnings).toEqual([expect.stringContaining(warning)]);
  expect(json.notes[0]).toMatch(/^--read-only holds for rm,/);
});

test("--read-only is not lifted silently, nor by a caller who is held to it", async () => {
  const box = sandbox();
  await box.wrap("setup pi --read-only --tools rm");
  const held = await box.wrap("setup pi --remove --read-only", { env: { CLISPEC_WRAP_READ_ONLY: "1" } });
  expect(held.error.kind).toBe("policy_denied");
  expect((await box.wrap("setup pi --tools rm")).json.warnings).toEqual([expect.stringContaining("--read-only")]);
});

test.each([
  ["setup claud", "usage"],
  ["setup", "usage"],
  ["setup claude --tools git,", "usage"],
  ["setup claude --tools gti", "not_found"],
])("%s is refused", async (words, kind) => {
  const box = sandbox();
  const before = everything(box);
  expect((await box.wrap(words)).error.kind).toBe(kind);
  expect(everything(box)).toEqual(before);
});
