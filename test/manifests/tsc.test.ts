import { expect, test } from "vitest";
import { places, project, writing } from "../support/diagnostics.js";
import { expectSameAsBare } from "../support/twins.js";

const SOURCE = "const f: (a: number) => void = (a: string) => {};\ninterface A { x: 1 }\nconst a: A = {};\n";
const config = (options) =>
  JSON.stringify({ compilerOptions: { lib: ["es5"], types: [], skipLibCheck: true, ...options } });

test.each([false, true])("errors keep their continuation lines (pretty: %s)", async (pretty) => {
  const box = project({ "a (1).ts": SOURCE, "tsconfig.json": config({ pretty }) });
  const { items, json, exitCode } = await box.wrap("tsc -- --noEmit --noUnusedParameters false");
  expect([exitCode, json.text]).toEqual([1, undefined]);
  expect(places(items)).toEqual([
    ["a (1).ts", 1, 7, "TS2322"],
    ["a (1).ts", 3, 7, "TS2741"],
  ]);
  expect(items[0].message.split("\n")).toHaveLength(3);
  expect(items[1].notes).toEqual(pretty ? ["a (1).ts:2: 'x' is declared here."] : null);
});

test.each([
  ["-p nowhere", "not_found"],
  ["--noEmit", "not_found"],
  ["--nope", "usage"],
])("tsc %s fails as %s", async (args, kind) => {
  expect((await project({}).wrap(`tsc -- ${args}`)).error.kind).toBe(kind);
});

test("a build writes what the bare one writes", async () => {
  const setup = writing({ "a.ts": "const n = 1;\n", "tsconfig.json": config({}) });
  expect((await expectSameAsBare({ argv: "tsc -b", setup })).differs).toBe(true);
});

test("a watch passes its report on while it runs", async () => {
  const box = project({ "a.ts": SOURCE, "tsconfig.json": config({}) });
  const running = box.run("clispec-wrap", ["-o", "json", "tsc", "--", "--watch", "--noEmit"]);
  let report = "";
  for await (const line of running.iterable({ preserveNewlines: true })) {
    report += line;
    if (line.includes("Watching for file changes")) running.kill();
  }
  expect(report).toContain("TS2322");
});
