import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import schema from "../../manifests/manifest.schema.json";
import { markdown } from "../../src/describe/docs/markdown.js";
import { reference } from "../../src/describe/docs/reference.js";
import { explain } from "../../src/describe/explain.js";
import { toolSchema } from "../../src/describe/schema.js";
import { modelTool } from "../../src/describe/tools/tool.js";
import { toWrapError } from "../../src/errors/error.js";
import { compileManifest } from "../../src/manifest/compile/compile.js";
import { pack, unpack } from "../../src/manifest/pack.js";
import { makePlan } from "../../src/plan/plan.js";
import { collect } from "../../src/run/collect.js";
import { attempt } from "../../src/support/attempt.js";
import { ROOT } from "../support/sandbox.js";

/** Set MUTATIONS for a longer search. */
const RUNS = Number(process.env.MUTATIONS ?? 800);

/** Each example of the docs that starts no process, as a whole manifest with the output that it reads. */
const SEEDS = readFileSync(`${ROOT}/docs/examples.md`, "utf8")
  .split(/^### /m)
  .slice(1)
  .filter((section) => !/type: (command|module)|use:/.test(section))
  .map((section) => {
    const [source, output = "top 3 ok\n"] = [...section.matchAll(/<<'END'\n(.*?)^END$/gms)].map(([, text]) => text);
    const [command] = Object.values(parse(source).commands);
    const args = { ...command.args, "-n, --count N": { description: "How many" }, "rest...": { description: "More" } };
    const run = { description: "Run", effects: "read_only", cardinality: "bounded", ...command, args };
    return { manifest: { manifest: 1, name: "made", description: "Made up", commands: { run } }, output };
  });

const TEXTS = [
  "",
  " ",
  "-n",
  "--count",
  "-",
  "run",
  "item",
  "a b",
  "a.b",
  "constructor",
  "toString",
  "__proto__",
  "whitespace",
];
const PATTERNS = ["\0", "(?<n>.*)", ".*", "x)(y", "a|", "\\1(a)", "%d%d", "{item}", "0"];
const words = fc.constantFrom(...TEXTS, ...PATTERNS);

/** Values of the shape that a part of the JSON Schema asks for, so that most mutants get past that first check. */
function valuesOf(part, depth = 0) {
  if (part.$ref)
    return valuesOf(
      part.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], schema),
      depth,
    );
  if (part.enum || "const" in part) return fc.constantFrom(...(part.enum ?? [part.const]));
  const inner = (child) => (depth > 2 ? words : valuesOf(typeof child === "object" ? child : {}, depth + 1));
  const mapping = () => {
    if (!part.properties) return fc.dictionary(words, inner(part.additionalProperties), { maxKeys: 2 });
    const entries = Object.entries(part.properties).map(([key, child]) => fc.tuple(fc.constant(key), inner(child)));
    const required = (part.required ?? []).map((key) => fc.tuple(fc.constant(key), inner(part.properties[key])));
    const some = fc.array(fc.oneof(...entries), { maxLength: 3 });
    return fc.tuple(some, ...required).map(([optional, ...rest]) => Object.fromEntries([...optional, ...rest]));
  };
  const byType = {
    string: () => words,
    integer: () => fc.constantFrom(0, 1, 2, 40, 1e9),
    number: () => fc.constantFrom(0, 1.5),
    boolean: () => fc.boolean(),
    null: () => fc.constant(null),
    array: () => fc.array(inner(part.items), { maxLength: 2 }),
    object: mapping,
  };
  const types = [part.type ?? (part.properties ? "object" : ["string", "integer", "null", "boolean"])].flat();
  const alternatives = [...(part.anyOf ?? part.oneOf ?? []), part.then, part.else].filter(Boolean);
  return fc.oneof(...types.map((type) => byType[type]()), ...alternatives.map((other) => valuesOf(other, depth + 1)));
}

/** The mappings of a seed that can be changed, by the part of the schema that describes them. */
const PLACES = [
  [schema, (manifest) => manifest],
  [schema.definitions.command, ({ commands }) => commands.run],
  [schema.definitions.parser, ({ commands }) => commands.run.parser],
  [schema.definitions.field, ({ commands }) => Object.values(commands.run.fields)[0]],
  [schema.definitions.arg, ({ commands }) => commands.run.args["-n, --count N"]],
  [schema.definitions.arg, ({ commands }) => commands.run.args["rest..."]],
];

const mutations = fc.oneof(
  ...PLACES.map(([part], place) => {
    const keys = Object.entries(part.properties).filter(([key]) => !["module", "command", "rewrite"].includes(key));
    const change = ([key, child]) =>
      fc.record({
        place: fc.constant(place),
        key: fc.constant(key),
        value: fc.option(valuesOf(child), { nil: undefined }),
      });
    return fc.oneof(...keys.map(change));
  }),
);

/** Stands in for a tool that prints this and exits. */
const hostOf = (stdout, code) => ({
  run: (run) => ({
    exit: Promise.resolve().then(async () => {
      await run.stdout?.(Buffer.from(stdout));
      return { code, stdout, stderr: code ? "nothing is called x" : "" };
    }),
    stop() {},
  }),
  look: async () => ({ code: 0, stdout, stderr: "" }),
});

async function crashOf(step) {
  const error = await Promise.resolve()
    .then(step)
    .then(
      (result) => result?.error,
      (thrown) => thrown,
    );
  return error && toWrapError(error).kind === "internal" ? error.stack : undefined;
}

/** All that is done with a manifest, step by step. */
function usesOf(manifest, output) {
  const commands = manifest.commands.map((entry) => entry.load());
  const call = (args, view, code) => async () => {
    const plan = await makePlan(manifest, {
      tool: "made",
      args,
      env: {},
      options: { output: "json", view, yes: true },
    });
    explain(plan);
    return collect(plan, { host: hostOf(output, code) });
  };
  return [
    () => markdown(reference(manifest, commands)),
    () => commands.map((command) => modelTool(manifest, command)),
    ...["full", "brief"].flatMap((view) => [
      () => toolSchema(manifest, [], "json", view),
      call([], view, 0),
      call(["run"], view, 0),
      call(["run", "-n", "1", "x"], view, 0),
      call(["run", "--count=x", "--", "-"], view, 1),
    ]),
  ];
}

async function firstCrash(source, output) {
  const files = [{ file: "made.yaml", text: JSON.stringify(source) }];
  const compile = () => unpack(Buffer.from(pack(compileManifest("made.yaml", files))));
  const manifest = attempt(compile);
  for (const step of manifest ? usesOf(manifest, output) : [compile]) {
    const crash = await crashOf(step);
    if (crash) return { crash };
  }
  return { isValid: manifest !== undefined };
}

test("no manifest that passes the check crashes a call, a schema or a page", { timeout: 200_000 }, async () => {
  const cases = fc.tuple(fc.constantFrom(...SEEDS), fc.array(mutations, { minLength: 1, maxLength: 2 }));
  const crashes = new Map();
  let valid = 0;
  for (const [seed, changes] of fc.sample(cases, { seed: 17, numRuns: RUNS })) {
    const source = structuredClone(seed.manifest);
    const owners = PLACES.map(([, find]) => attempt(() => find(source)) ?? {});
    for (const { place, key, value } of changes) owners[place][key] = value;
    const { crash, isValid } = await firstCrash(source, seed.output);
    if (isValid) valid++;
    if (crash)
      crashes.set(crash.split("\n").slice(0, 3).join("\n"), JSON.stringify([source.commands?.run?.parser, changes]));
  }
  expect(Object.fromEntries(crashes)).toEqual({});
  expect(valid).toBeGreaterThan(RUNS / 5);
});
