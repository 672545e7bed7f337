import { beforeEach, expect, test } from "vitest";
import { places, project, writing } from "../support/diagnostics.js";
import { needs } from "../support/needs.js";
import { expectSameAsBare } from "../support/twins.js";

beforeEach(() => needs("eslint"));

const CONFIG = `const twoLines = { create: (context) => ({ DebuggerStatement: (node) => context.report({ node, message: "One\\ntwo" }) }) };
export default [{
  plugins: { own: { rules: { "two-lines": twoLines } } },
  rules: { "no-unused-vars": "warn", semi: "error", "own/two-lines": "error" },
}];
`;
const FILES = {
  "eslint.config.mjs": CONFIG,
  "a b.js": "let a = 1\ndebugger;\n",
  "sub/b.js": "let = = ;\n",
  "c.js": "let c;\n",
};

test("the problems are those of ESLint's own JSON", async () => {
  const box = project(FILES);
  const expected = JSON.parse((await box.run("eslint", ["-f", "json"])).stdout).flatMap(({ filePath, messages }) =>
    messages.map(({ line, column, ruleId }) => [filePath.slice(box.cwd.length + 1), line, column, ruleId]),
  );
  const { items, json, exitCode } = await box.wrap("eslint -- . --color");
  expect([exitCode, places(items), json.fixable_count, json.text]).toEqual([1, expected, 1, undefined]);
  expect(items.find(({ code }) => code === "own/two-lines").message).toBe("One\ntwo");
});

test("warnings fail only past --max-warnings, and the result says so", async () => {
  const box = project(FILES);
  expect(await box.wrap("eslint -- c.js")).toMatchObject({ exitCode: 0, items: [{ severity: "warning" }] });
  const { exitCode, json } = await box.wrap("eslint -- --max-warnings 0 c.js");
  expect([exitCode, json.text]).toEqual([1, "ESLint found too many warnings (maximum: 0)."]);
});

test("a configuration that throws is an error with its text, and --read-only does not run it", async () => {
  const box = project({ "eslint.config.mjs": 'throw new Error("broken on purpose");', "a.js": "" });
  const { json, error } = await box.wrap("eslint -- a.js");
  expect([error.kind, json.text]).toEqual(["configuration", expect.stringContaining("broken on purpose")]);
  expect((await box.wrap("--read-only eslint -- a.js")).error.kind).toBe("policy_denied");
});

test("--fix mends what it mends bare", async () => {
  expect((await expectSameAsBare({ argv: "eslint --fix .", setup: writing(FILES) })).differs).toBe(true);
});

test("another formatter's report is left alone", async () => {
  expect((await project(FILES).wrap("eslint -- -f json c.js")).json).toMatchObject([{ warningCount: 1 }]);
});
