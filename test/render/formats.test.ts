import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { formatDocument } from "../../src/render/formats.js";

const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string(),
  fc.constantFrom("no", "~", "1e3", "2020-01-01", "a #b", "<<"),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.boolean(),
    fc.constant(null),
    fc.array(tie("value"), { maxLength: 3 }),
    tie("record"),
  ),
  record: fc.dictionary(fc.constantFrom("a", "on", "b c", "1"), tie("value"), { noNullPrototype: true }),
}));
const documents = fc
  .array(fc.record({ a: value, b: text }, { noNullPrototype: true }), { maxLength: 4 })
  .map((items) => ({ items, total: items.length }));

test.each([
  ["json", JSON.parse],
  ["yaml", parse],
  ["yaml", (source) => parse(source, { version: "1.1" })],
])("%s reads back as what was written", (format, read) => {
  fc.assert(
    fc.property(documents, (document) => void expect(read(formatDocument(format, document))).toEqual(document)),
    { seed: 4, numRuns: 300 },
  );
});

test("ndjson has one line a record, whatever is nested in it", () => {
  const items = [{ a: [{ a: 1 }, { a: '},{"a":' }] }, { a: 2 }];
  expect(formatDocument("ndjson", { items })).toBe(`${items.map((item) => JSON.stringify(item)).join("\n")}\n`);
});

test("a table has one line a record, and nothing that a terminal would obey", () => {
  const property = fc.property(documents, (document) => {
    const table = formatDocument("table", document);
    expect(table.split("\n").length - 1).toBe(document.total && document.total + 1);
    expect(table).not.toMatch(/[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]/);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test("a table lines wide characters up, and for a person rounds sizes and fits the terminal", () => {
  const fields = { name: { type: "string" }, size_bytes: { type: "size" }, time: { type: "time" } };
  const time = "2024-05-06T07:08:09.123Z";
  const items = [
    { name: "日本", size_bytes: 1536, time },
    { name: "x".repeat(50), size_bytes: 7, time },
  ];
  expect(formatDocument("table", { items }, { fields, isReadable: true, width: 45 }).split("\n")).toEqual([
    "NAME                SIZE     TIME",
    "日本                1.5 KiB  2024-05-06 07:08",
    "xxxxxxxxxxxxxxxxx…  7 B      2024-05-06 07:08",
    "",
  ]);
});

test("in CSV, text never becomes a formula, and a number stays a number", () => {
  const items = [
    { text: "=1+1", number: -2 },
    { text: ' @a,"b"', number: null },
  ];
  expect(formatDocument("csv", { items })).toBe(`text,number\n'=1+1,-2\n"' @a,""b""",\n`);
});

test("a narrow table never cuts a time, and shows a usual value where others differ", () => {
  const fields = { kind: { type: "string", usual: "file" }, time: { type: "time" } };
  const time = "2024-05-06T07:08:09Z";
  const table = formatDocument(
    "table",
    { items: [{ kind: "directory", time }, { time }] },
    { fields, isReadable: true, width: 23 },
  );
  expect(table).toBe("KIND   TIME\ndire…  2024-05-06 07:08\nfile   2024-05-06 07:08\n");
});
