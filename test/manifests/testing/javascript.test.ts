import { describe, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { countsOf, expectRefused, named, project, statusesOf, typed, VITEST_FOLDER } from "./runs.js";

const TESTS = `describe("sums", () => {
  for (let n = 0; n < 30; n++) test(\`case \${n}\`, () => { expect(n).not.toBe(7); });
  test("maps", () => {
    console.log("printed");
    expect({ path: "./a", b: 2 }).toEqual({ path: "./a", b: 3 });
  });
  test.skip("later", () => {});
  test.todo("some day");
});
`;

describe.each([
  { tool: "jest", joint: "›", run: "--ci", verbose: "--verbose --colors", broken: 'require("./nope");' },
  {
    tool: "vitest",
    joint: ">",
    run: "run --globals",
    verbose: "--reporter=verbose --color",
    broken: 'import "./nope";',
  },
])("$tool", ({ tool, joint, run, verbose, broken }) => {
  function packageWith(files) {
    if (tool === "jest") needs("jest");
    const box = project({ "package.json": "{}", ...files });
    box.env.PATH += `:${VITEST_FOLDER}`;
    return box;
  }

  test("a model reads the failures, with their differences, and what the tests printed", async () => {
    const result = await packageWith({ "a.test.js": TESTS, "b.test.js": broken }).wrap(
      `--view brief ${tool} -- ${run}`,
    );
    expect([result.exitCode, ...countsOf(result)]).toEqual([1, 29, 3, 2]);
    expect(result.items).toHaveLength(3);
    expect(named(result, `sums ${joint} case 7`)).toMatchObject({ path: "a.test.js", line_number: 2 });
    const maps = named(result, `sums ${joint} maps`);
    expect(maps.line_number).toBe(5);
    expect(maps.message).toContain('-   "b": 3,\n+   "b": 2,\n    "path": "./a",');
    expect(named(result, "b.test.js")).toMatchObject({ status: "error", message: expect.stringContaining("./nope") });
    expect(result.json.text).toContain("printed");
  });

  test("a program gets every test of a verbose run in colour", async () => {
    const result = await packageWith({ "a.test.js": TESTS }).wrap(`${tool} -- ${run} ${verbose}`);
    expect(result.items).toHaveLength(33);
    expect(statusesOf(result)).toMatchObject({
      [`sums ${joint} case 6`]: "passed",
      [`sums ${joint} case 7`]: "failed",
      [`sums ${joint} later`]: "skipped",
    });
  });

  test("passing tests cost one line", async () => {
    const box = packageWith({ "a.test.js": 'for (let n = 0; n < 400; n++) test("case " + n, () => {});' });
    const { stdout, exitCode } = await typed(box, `${tool} ${run}`);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^\{"items":\[\],"passed":400,"failed":0,"skipped":0,"full_output":"[^"]+"\}\n$/);
  });

  test("no tests and a broken configuration are errors with their text", async () => {
    const box = packageWith({});
    expect((await box.wrap(`${tool} -- ${run}`)).error.kind).toBe("not_found");
    box.write(`${tool}.config.js`, 'throw new Error("bad settings");');
    const { exitCode, json } = await box.wrap(`${tool} -- ${run}`);
    expect([exitCode > 1, json.text]).toEqual([true, expect.stringContaining("bad settings")]);
  });

  test("a watcher is not parsed, and a model cannot start one", async () => {
    const box = packageWith({});
    expect((await box.wrap(`--explain ${tool} -- --watch`)).json.route).toBe("unparsed");
    expect((await box.wrap(`--explain ${tool} -- --watch=false`)).json.route).toBe("parsed");
    await expectRefused(box, tool, { watch: "true" });
  });

  if (tool === "jest") {
    test("failures that Jest repeats after many files are given once, and coverage is kept", async () => {
      const passing = Array.from({ length: 21 }, (_, n) => [`${n}.test.js`, 'test("a", () => { require("./one"); });']);
      const box = packageWith({ ...Object.fromEntries(passing), "a.test.js": TESTS, "one.js": "exports.one = 1;" });
      const result = await box.wrap("--view brief jest -- -i --coverage");
      expect([result.items.length, ...countsOf(result)]).toEqual([2, 50, 2, 2]);
      expect(result.json.text).toMatch(/one\.js +\| +100/);
    });

    test("a project's display name is no part of a path", async () => {
      const box = packageWith({ "package.json": '{"jest":{"displayName":"the web"}}', "a b.test.js": TESTS });
      const { items } = await box.wrap("--view brief jest --");
      expect(items[0]).toMatchObject({ path: "a b.test.js", line_number: 2 });
    });
  } else {
    test("an error outside any test fails the run, and tests that fail alike are each given", async () => {
      const box = packageWith({
        "a.test.js": 'test("a", () => { Promise.reject(new Error("late")); });',
        "b.test.js":
          'beforeEach(() => { throw new Error("no database"); });\ntest("b", () => {});\ntest("c", () => {});',
      });
      const result = await box.wrap("vitest -- --globals");
      expect(statusesOf(result)).toEqual({ b: "failed", c: "failed", "Unhandled Rejection": "error" });
      expect(result.items.map(({ message }) => /late|no database/.test(message))).toEqual([true, true, true]);
    });
  }
});
