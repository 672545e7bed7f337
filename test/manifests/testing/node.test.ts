import { expect, test } from "vitest";
import { countsOf, expectRefused, named, project, statusesOf, typed } from "./runs.js";

const FILES = {
  "a.test.js": `const { describe, it } = require("node:test");
const assert = require("node:assert");
describe("sums", () => {
  it("passes #1", () => console.log("printed"));
  it("maps", () => {
    assert.deepStrictEqual({ a: 1, b: 2 }, { a: 1, b: 3 });
  });
  it.skip("later", () => {});
  it.todo("some day", () => { throw new Error("not yet"); });
});
it("explains", () => assert.strictEqual(41, 42, "it's wrong"));
`,
  "b.test.js": 'require("./nope");',
};

test.each(["tap", "spec"])("the reporter %s gives the tests and the counts", async (reporter) => {
  const result = await project(FILES).wrap(`node -- --test --test-reporter=${reporter}`);
  expect([result.exitCode, ...countsOf(result)]).toEqual([1, 1, 3, 2]);
  expect(result.items).toHaveLength(6);
  expect(statusesOf(result)).toEqual({
    "sums > passes #1": "passed",
    "sums > maps": "failed",
    "sums > later": "skipped",
    "sums > some day": "skipped",
    explains: "failed",
    "b.test.js": "error",
  });
  const maps = named(result, "sums > maps");
  expect(maps).toMatchObject({
    path: "a.test.js",
    line_number: 6,
    message: expect.stringMatching(/\+ +b: 2\n- +b: 3/),
  });
  expect(maps.message).not.toContain("node:internal");
  expect(named(result, "explains").message).toMatch(/it's wrong.*(?:41.*42|42.*41)/s);
  expect(named(result, "b.test.js").message).toContain("Cannot find module './nope'");
  expect(result.json.text).toBe("printed");
});

test("any other use of node is the bare tool", async () => {
  const box = project({ "a.js": 'console.log(process.argv[2]); console.error("usage: a"); process.exit(3);' });
  expect(await typed(box, "node a.js x")).toMatchObject({ stdout: "x\n", stderr: "usage: a\n", exitCode: 3 });
  expect(await typed(box, "node a.js --test")).toMatchObject({ stdout: "--test\n", stderr: "usage: a\n", exitCode: 3 });
});

test("a model cannot have a module loaded", async () => {
  await expectRefused(project({}), "node_test", { require: ["./a.js"] });
});
