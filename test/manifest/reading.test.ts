import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { toolSchema } from "../../src/describe/schema.js";
import { compileManifest } from "../../src/manifest/compile/compile.js";
import { pack } from "../../src/manifest/pack.js";
import { ROOT, sandbox } from "../support/sandbox.js";

const DF = readFileSync(`${ROOT}/manifests/df.yaml`, "utf8");
const compile = (text) => compileManifest("m.yaml", [{ file: "m.yaml", text }]);
const HEAD = "manifest: 1\nname: t\ndescription: T\n";
const command = (rest) =>
  `${HEAD}commands:\n  t:\n    description: T\n    effects: idempotent\n    cardinality: single\n    ${rest}\n`;

test.each([
  ["a byte order mark and CRLF", `\ufeff${DF.replaceAll("\n", "\r\n")}`],
  ["document markers", `---\n${DF}...\n`],
  ["no last newline", DF.trimEnd()],
])("%s changes nothing", (_name, text) => expect(pack(compile(text))).toBe(pack(compile(DF))));

test("an unquoted yes is text, and -0 is a flag", () => {
  const [entry] = compile(
    command("prompts: [{ match: a, kind: confirmation, answer: yes }]\n    args: { -0: Zero }"),
  ).commands;
  expect(entry.load()).toMatchObject({ behaviour: { prompts: [{ answer: "yes" }] }, flags: [{ name: "-0" }] });
});

test.each([
  [`${HEAD}commands:\n\tt: {}\n`, /^m.yaml:5:1: Tabs/],
  [`${HEAD}commands:\n\u00a0\u00a0t: {}\n`, /^m.yaml:5:1: a no-break space/],
  [Buffer.from(`\ufeff${HEAD}`, "utf16le").toString(), /not UTF-8/],
  [command("can_prompt: no"), /^m.yaml:9:17: .*true or false, found "no"/],
  [command("add: [-1]"), /put it in quotes/],
  [command("gate: “Sure?”"), /curly quotes/],
  [command("args: { a: { description: one, two } }"), /comma needs quotes/],
  [command("effects: read_only"), /^m.yaml:9:5: the key effects is repeated/],
  [command("args: *none"), /^m.yaml:9:11: no anchor/],
  [command("when: { flag: --none }"), /declares no flag --none/],
  [command("output_kind: opaque"), /needs media_type/],
  [`${command("")}---\nerrors: []\n`, /multiple documents/],
  [
    command("parser: { type: text }\n    fields: { a: { type: integer, default: none } }"),
    /type integer, found "none"/,
  ],
  ["", /expected a mapping/],
  ["manifest: 2\n", /expected 1, found 2/],
  [`${HEAD}x-a: &a [*a]\n`, /nested deeper/],
])("a mistake is named: %j", (text, cause) => expect(() => compile(text)).toThrow(cause));

test.each([
  ["size", `${HEAD}# ${"x".repeat(2 ** 20)}`, "1 MiB"],
  ["nesting", `${HEAD}x-a: ${"[".repeat(100)}${"]".repeat(100)}`, "deeper"],
  ["extreme nesting", `${HEAD}x-a: ${"[".repeat(50_000)}`, "m.yaml:4"],
  [
    "aliases of aliases",
    HEAD + Array.from({ length: 30 }, (_, n) => `x-${n}: &a${n} [${n ? `*a${n - 1}, *a${n - 1}` : "x"}]\n`).join(""),
    "lias",
  ],
  ["aliases of much text", `${HEAD}x-a: &a ${"x".repeat(500_000)}\nx-b: [${"*a, ".repeat(100)}]`, "8 MiB"],
])("past the limit on %s, under a cap on memory and time", async (_name, text, cause) => {
  const box = sandbox();
  box.write("m.yaml", text);
  const { exitCode, stderr } = await box.run("bash", [
    "-c",
    "ulimit -d 1200000 -t 20; clispec-wrap --manifest m.yaml t --",
  ]);
  expect([exitCode, stderr]).toEqual([7, expect.stringContaining(cause)]);
});

test("any damage to a manifest gives a configuration error or a schema", () => {
  const owners = (value) =>
    value && typeof value === "object" ? [value, ...Object.values(value).flatMap(owners)] : [];
  const junk = fc.constantFrom(null, 1, "x", "(", true, [], [null], {}, { x: null }, [[]], undefined);
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(), fc.nat(), junk), { minLength: 1, maxLength: 3 }),
    (edits) => {
      const source = parse(DF);
      for (const [which, at, value] of edits) {
        const all = owners(source);
        const owner = all[which % all.length];
        owner[Object.keys(owner)[at % Object.keys(owner).length]] = structuredClone(value);
      }
      try {
        expect(toolSchema(compile(JSON.stringify(source))).clispec).toBe("0.3");
      } catch (error) {
        expect(error).toMatchObject({ kind: "configuration", message: expect.stringMatching(/^m.yaml:\d+:\d+: /) });
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 400 });
});
