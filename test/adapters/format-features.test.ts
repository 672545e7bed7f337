import { expect, test } from "vitest";
import { recordConverter } from "../../adapters/convert/record.js";
import { Mismatch } from "../../adapters/mismatch.js";
import { adapters } from "../../adapters/parsers/index.js";

/** The raw records and envelope that a parser makes of this text, which arrives one character at a time. */
async function read(spec, text, { operands = [], flags = {}, code = 0, failed = false } = {}) {
  const items = [];
  const envelope = {};
  const context = {
    call: { operands, has: (...names) => names.some((name) => name in flags), value: (name) => flags[name] },
    keys: [],
    emit: (record) => items.push({ ...record }),
    envelope: (values) => Object.assign(envelope, values),
    flush: async () => {},
  };
  const parser = await adapters[spec.type](context, spec);
  for (const character of text) parser.write(character);
  await parser.end({ code, failed, stderr: "" });
  parser.close?.();
  return { items, ...envelope };
}

const itemsOf = async (...args) => (await read(...args)).items;
const WORDS = { type: "lines", match: "(?<word>\\S+)(?: (?<place>.+))?" };

test.each([
  [{ flag: "--in" }, { flags: { "--in": "oslo" } }, "oslo"],
  [{ flag: "--in" }, {}, undefined],
  [{ operand: 2 }, { operands: ["lima", "oslo"] }, "oslo"],
  [{ after: ["in", "at"] }, { operands: ["up", "at", "oslo"] }, "oslo"],
  [{ after: "at" }, { operands: ["up"] }, undefined],
])("given %j fills in only what a record lacks", async (source, call, place) => {
  expect(await itemsOf({ ...WORDS, given: { place: source } }, "a\nb rome\n", call)).toEqual([
    { word: "a", place },
    { word: "b", place: "rome" },
  ]);
});

test("records are paired with the operands in turn, and their numbers must agree", async () => {
  const spec = { ...WORDS, given: { path: { operand: "each" } } };
  const operands = ["x\ny", "z"];
  expect(await itemsOf(spec, "a\nb\n", { operands })).toMatchObject([{ path: "x\ny" }, { path: "z" }]);
  await expect(read(spec, "a\n", { operands })).rejects.toThrow(Mismatch);
  await expect(read(spec, "a\nb\nc\n", { operands })).rejects.toThrow(Mismatch);
});

test("operands that are printed alike get their own bytes back", async () => {
  const operands = ["a\udcff", "b", "a\udcfe"];
  const items = await itemsOf({ ...WORDS, given: { word: { operand: "echoed" } } }, "a\ufffd\nb\na\ufffd\n", {
    operands,
  });
  expect(items.map(({ word }) => word)).toEqual(operands);
});

test("only the last record is the total, and only for a call that asks for one", async () => {
  const spec = { type: "csv", total: { has: { name: "total" }, when: { flag: "-c" } } };
  const text = "name,size\ntotal,1\nb,2\ntotal,3\n";
  expect(await read(spec, text, { flags: { "-c": true } })).toMatchObject({
    items: [{ size: "1" }, { size: "2" }],
    total: { size: "3" },
  });
  expect(await itemsOf(spec, text)).toHaveLength(3);
});

test("a rule applies only to the calls that meet its condition", async () => {
  const spec = { type: "lines", match: [{ match: "(?<files>\\d+)", when: { flag: "-i" } }, "(?<bytes>\\d+)"] };
  expect(await itemsOf(spec, "4\n", { flags: { "-i": true } })).toEqual([{ files: "4" }]);
  expect(await itemsOf(spec, "4\n")).toEqual([{ bytes: "4" }]);
});

test.each([
  [{ "-s": true, "-R": true }, "both"],
  [{ "-s": true }, "other"],
  [{ "-r": true }, "other"],
])("a condition with `and` reads the flags %j as %s", async (flags, key) => {
  const when = { flag: "-s", and: { flag: ["-r", "-R"] } };
  const spec = { type: "lines", match: [{ match: "(?<both>.*)", when }, "(?<other>.*)"] };
  expect(await itemsOf(spec, "x\n", { flags })).toEqual([{ [key]: "x" }]);
});

test("an ignored line is one that no earlier rule has taken", async () => {
  const spec = { type: "lines", match: ["# (?<n>\\d)", { match: "#.*", as: "ignored" }] };
  expect(await itemsOf(spec, "# note\n# 1\n")).toEqual([{ n: "1" }]);
});

test("shell-quoted names are given exactly", async () => {
  const spec = { type: "lines", quoting: "shell", match: "{from} -> {to}" };
  expect(await itemsOf(spec, `'a -> b' -> "it's"\n'c'$'\\n''d' -> '\r'\n`)).toEqual([
    { from: "a -> b", to: "it's" },
    { from: "c\nd", to: "\r" },
  ]);
});

test("an ordinary group keeps its quotes, though another rule has a quoted name for it", async () => {
  const spec = { type: "lines", quoting: "shell", match: ["file {name}", "folder (?<name>.*)"] };
  expect(await itemsOf(spec, "folder 'a'\n")).toEqual([{ name: "'a'" }]);
});

test.each(["lines", "blocks"])("in %s, a later line takes a record back, however many came between", async (type) => {
  const match = [
    { match: "sent (?<name>\\w+)", start: true },
    { match: "lost (?<name>\\w+)", as: "retraction" },
  ];
  const names = Array.from({ length: 1200 }, (_, index) => `n${index}`);
  const text = `${names.map((name) => `sent ${name}\n`).join("")}lost n0\nlost n1199\nlost other\n`;
  expect(await itemsOf({ type, match }, text)).toEqual(names.slice(1, -1).map((name) => ({ name })));
});

test("a list of a block can be nested in the last item of another", async () => {
  const match = [
    { match: "(?<name>\\w+)", start: true },
    { match: " (?<version>\\d)", into: "versions" },
    { match: "  (?<url>\\w+)", into: ["versions", "sources"] },
  ];
  expect(await itemsOf({ type: "blocks", match }, "a\n 1\n 2\n  x\n  y\n")).toEqual([
    { name: "a", versions: [{ version: "1" }, { version: "2", sources: [{ url: "x" }, { url: "y" }] }] },
  ]);
  await expect(read({ type: "blocks", match }, "a\n  x\n")).rejects.toThrow(Mismatch);
});

test("keys and values can be found by a pattern, and keys put in lower case", async () => {
  const spec = { type: "key-value", match: " *(?<value>\\d+) (?<key>.+)", lowercase_keys: true };
  expect(await itemsOf(spec, "  4 Open Files\n 12 forks\n")).toEqual([{ "open files": "4", forks: "12" }]);
});

test.each(["", 'a log with { and "\n{"other": 1}\n', "no newline ["])("JSON is found after %j", async (preamble) => {
  const items = [{ text: 'a "}" and a \\' }, { text: "[" }];
  expect(await read({ type: "json", preamble: true }, `${preamble}${JSON.stringify(items, null, 2)}\n`)).toEqual({
    items,
    preamble,
  });
});

test("a preamble with no JSON after it is a mismatch", async () => {
  await expect(read({ type: "json", preamble: true }, '{"a": 1}\ndone\n')).rejects.toThrow(Mismatch);
});

test("empty objects are dropped from lists, and from nowhere else", async () => {
  const items = await itemsOf({ type: "json", drop_empty: true }, '[{}, {"list": [{ }, {"a": 1}], "map": {}}]');
  expect(items).toEqual([{ list: [{ a: 1 }], map: {} }]);
});

test("the exit code is the answer, unless it is an error or there is output", async () => {
  expect(await itemsOf({ type: "exit" }, "")).toEqual([{ code: 0, success: true }]);
  expect(await itemsOf({ type: "exit" }, "", { code: 1 })).toEqual([{ code: 1, success: false }]);
  expect(await itemsOf({ type: "exit" }, "", { code: 2, failed: true })).toEqual([]);
  await expect(read({ type: "exit" }, "text")).rejects.toThrow(Mismatch);
});

const NETWORK = { type: "string", template: "{address}/{length}", otherwise: "address" };
const PAIR = { type: "object", fields: { key: { type: "string", from: "value", extract: "(.*)=" } } };

test.each([
  [{ type: "integer", from: "a", otherwise: ["b", "c"] }, { a: 0, b: { c: 2 } }, 0],
  [{ type: "integer", from: "a", otherwise: ["b", "c"] }, { a: null, b: { c: 2 } }, 2],
  [NETWORK, { address: "::", length: 0 }, "::/0"],
  [NETWORK, { address: "::" }, "::"],
  [{ type: "string", replace: { "(\\w)-": "$1+", "\\+$": "" } }, { value: "a-b-" }, "a+b"],
  [{ type: "string", decode: "percent" }, { value: "%C3%a9%25 100%" }, "é% 100%"],
  [{ type: "boolean", map: { null: true }, default: false }, { value: null }, true],
  [{ type: "boolean", map: { null: true }, default: false }, {}, false],
  [{ type: "array", split: ",", items: PAIR }, { value: "a=1,b=2" }, [{ key: "a" }, { key: "b" }]],
  [{ type: "string", from: "constructor", nullable: true }, {}, null],
  [{ type: "string", from: "constructor" }, { constructor: "own" }, "own"],
])("the field %j reads %j", (field, raw, value) => {
  expect(recordConverter({ value: field })(raw)).toEqual({ value });
});

test("the rest leaves out what a template or a fallback reads", () => {
  const convert = recordConverter({ network: NETWORK, other: { type: "object", rest: true } });
  expect(convert({ address: "::", length: 0, mark: 1 }).other).toEqual({ mark: 1 });
});

test.each(["csv", "table"])("in %s, any heading names its column", async (type) => {
  const items = await itemsOf({ type, delimiter: "," }, "__proto__,a\\}`,constructor\n1,2,3\n");
  expect(items).toMatchObject([{ "a\\}`": "2", constructor: "3" }]);
});

test.each(["\x07", "\x1b\\"])("a hyperlink that ends in %j leaves only its text", async (end) => {
  const link = `\x1b]8;;https://example.com/a(b)${end}word\x1b]8;;${end}\n`;
  expect(await itemsOf(WORDS, link)).toEqual([{ word: "word" }]);
});
