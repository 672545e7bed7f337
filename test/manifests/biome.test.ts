import { expect, test } from "vitest";
import { project, writing } from "../support/diagnostics.js";
import { expectSameAsBare } from "../support/twins.js";

const FILES = {
  "a b.js": "let a = 1;\nif (a == 2) {\n\tdebugger;\n}\n",
  "b.js": "function f() {}\nfunction f() {}\nf()\n",
};

test("the diagnostics are those of Biome's own JSON", async () => {
  const box = project(FILES);
  const { diagnostics } = JSON.parse((await box.run("biome", ["check", "--reporter=json"])).stdout);
  const expected = diagnostics.map(({ location: { path, start }, category, severity }) => ({
    path,
    line_number: start.line || null,
    column: start.column || null,
    code: category,
    severity,
  }));
  for (const colours of ["off", "force"]) {
    const { items, json, exitCode } = await box.wrap(`biome -- check --colors=${colours} --line-width=80`);
    expect([exitCode, json.files_checked, json.text]).toEqual([1, 2, undefined]);
    expect(items).toMatchObject(expected);
    expect(items.find(({ code }) => code.endsWith("noRedeclare")).notes[0]).toMatch(/^line 1: /);
  }
});

test("diagnostics that Biome withholds are said to be so", async () => {
  const { items, json } = await project(FILES).wrap("biome -- lint --max-diagnostics 1");
  expect([items.length, json.text]).toEqual([1, expect.stringContaining("Diagnostics not shown")]);
});

test("warnings fail only with --error-on-warnings", async () => {
  const box = project(FILES);
  expect((await box.wrap("biome -- lint --only style/useConst")).exitCode).toBe(0);
  expect((await box.wrap("biome -- lint --only style/useConst --error-on-warnings")).exitCode).toBe(1);
});

test("a faulty configuration is an error with its text", async () => {
  const { json, error } = await project({ ...FILES, "biome.json": '{"nope": 1}' }).wrap("biome -- check");
  expect([error.kind, json.text]).toEqual(["configuration", expect.stringContaining("unknown key")]);
});

test.each([
  ["biome check --write", true],
  ["biome format --write b.js", true],
  ["biome lint --write b.js", false],
])("%s changes what it changes bare", async (argv, changed) => {
  expect((await expectSameAsBare({ argv, setup: writing(FILES) })).json.changed).toBe(changed);
});

test("formatted text stays text, and only --write needs more than --read-only", async () => {
  const box = project(FILES);
  expect((await box.wrap("biome -- format --stdin-file-path=a.js", { input: "f( )" })).stdout).toBe("f();\n");
  expect((await box.wrap("--read-only biome -- format b.js")).exitCode).toBe(1);
  expect((await box.wrap("--read-only biome -- format --write")).error.kind).toBe("policy_denied");
});
