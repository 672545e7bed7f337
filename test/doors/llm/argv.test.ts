import fc from "fast-check";
import { expect, test } from "vitest";
import { buildArgv } from "../../../src/describe/tools/argv.js";
import { findModelTool } from "../../../src/describe/tools/select.js";
import { readInput } from "../../../src/doors/llm/input.js";
import { planModelCall } from "../../../src/doors/llm/plan-call.js";
import { withKit } from "./kit.js";

async function toolFor(name, grammar?, args?) {
  const box = withKit();
  const command = { description: "One", effects: "read_only", cardinality: "single", args };
  if (grammar)
    box.tool("one", "", { manifest: 1, name: "one", description: "One", grammar, commands: { one: command } });
  const tool = await findModelTool(name, [], { env: box.env });
  return { tool, argv: (input) => buildArgv(tool, readInput(tool, input)) };
}

test.each([
  [{ id: "x" }, ["show", "x"]],
  [{ id: "x", site: "s", a: true, capital_a: true, flag_1: true }, ["--site", "s", "show", "-a", "-A", "-1", "x"]],
  [{ id: "x", id_flag: "y", limit: 3 }, ["show", "--id", "y", "--limit", "3", "x"]],
  [{ id: "x", tag: ["a b", "--yes"], k: "-o" }, ["show", "-k-o", "--tag", "a b", "--tag=--yes", "x"]],
  [{ id: "x", paths: ["--output=x", "--"] }, ["show", "x", "--", "--output=x", "--"]],
  [{ id: "x", color: "" }, ["show", "--color", "x"]],
  [{ id: "x", color: true }, ["show", "--color", "x"]],
  [{ id: "x", color: "never", pair: ["a", "b"] }, ["show", "--color=never", "--pair", "a", "b", "x"]],
  [{ id: "", a: false, tag: [], k: null }, ["show", ""]],
  [{ id: "schema" }, ["show", "schema"]],
])("%j is %j", async (input, args) => {
  expect((await toolFor("kit_show")).argv(input)).toEqual(args);
});

test.each([
  [{}, /id is required/],
  [[], /expected an object/],
  [{ id: 1 }, /id expects a string/],
  [{ id: ["x"] }, /id expects a string/],
  [{ id: "x", tags: ["a"] }, /unknown argument "tags"; did you mean tag/],
  [{ id: "x", tag: "a" }, /tag expects a list/],
  [{ id: "x", tag: [["a"]] }, /tag expects a list/],
  [{ id: "x", level: 3 }, /one of 1, 2/],
  [{ id: "x", limit: 1.5 }, /an integer/],
  [{ id: "x", limit: 2 ** 60 }, /an integer/],
  [{ id: "x", a: "false" }, /a boolean/],
  [{ id: "x", pair: ["a"] }, /2 values/],
  ...["secret", "save", "exec", "purge", "pretty", "raw", "read_only", "constructor"].map((name) => [
    { id: "x", [name]: true },
    /unknown argument/,
  ]),
  ...["--output=x", "-o", "-ojson", "--yes", "--wrap-limit=1", "-a", "--secret", "--", "--unheard-of"].map((id) => [
    { id },
    /cannot be a flag/,
  ]),
  [{ id: "all" }, /another command of kit: show all/],
])("%j is refused", async (input, message) => {
  const { argv } = await toolFor("kit_show");
  expect(() => argv(input)).toThrow(message);
});

test("a selecting flag is part of the command, and an operand keeps its place", async () => {
  expect((await toolFor("kit_show_purge")).argv({ id: "x" })).toEqual(["show", "--purge", "x"]);
  const { argv } = await toolFor("kit_copy");
  expect(argv({ from: "-r", to: "b" })).toEqual(["copy", "--", "-r", "b"]);
  expect(argv({ url: "u", to: "b" })).toEqual(["copy", "--url", "u", "b"]);
  expect(() => argv({ to: "b" })).toThrow("to cannot be given without from");
  expect(() => argv({ to: "b", site: "s" })).toThrow("to cannot be given without from");
});

test("without a double dash, a path is shielded by its folder and other operands are refused", async () => {
  const grammar = { double_dash: false, clusters: false, prefixes: ["-", "+"], operands_first: true };
  const { argv } = await toolFor("one", grammar, {
    name: {},
    "paths...": { type: "path" },
    "+time[=N]": {},
    "-name X": {},
  });
  expect(argv({ name: "a", paths: ["-delete", "!", "(", "b"] })).toEqual(["a", "./-delete", "./!", "./(", "b"]);
  expect(argv({ name: "a", time: "5", name_flag: "-x" })).toEqual(["a", "+time=5", "-name", "-x"]);
  expect(() => argv({ name: "+short" })).toThrow("cannot be a flag");
});

test("whatever the values, a call is refused or has just the flags and operands that it named", async () => {
  const { tool } = await toolFor("kit_show");
  const pieces = ["-", "--", "=", "a", "o", "yes", "save", "purge", "all", "json", " ", "\n", "output", "explain"];
  const word = fc.array(fc.constantFrom(...pieces), { maxLength: 3 }).map((parts) => parts.join(""));
  const inputs = fc.record({ id: word, k: word, site: word, tag: fc.array(word), paths: fc.array(word) });
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      const planned = await planModelCall(tool, input, { options: {}, env: {} }).catch((error) => error);
      if (planned instanceof Error) return void expect(input.id).toMatch(/^-|^all$/);
      const { call, options } = planned.plan;
      accepted++;
      expect([call.command, call.operands]).toEqual(["show", [input.id, ...input.paths]]);
      expect([call.value("-k"), call.value("--site"), call.values("--tag")]).toEqual([input.k, input.site, input.tag]);
      expect([call.has("-a", "--save", "--purge"), options.yes, options.output]).toEqual([false, false, "json"]);
    }),
    { numRuns: 300 },
  );
  expect(accepted).toBeGreaterThan(100);
});
