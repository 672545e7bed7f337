import fc from "fast-check";
import { expect, test } from "vitest";
import { createDecoder, toBytes, toText } from "../../adapters/bytes.js";
import { Mismatch } from "../../adapters/mismatch.js";
import { adapters } from "../../adapters/parsers/index.js";

/** The records and envelope that a parser makes of these bytes, cut at these places. */
function read(spec, input, { cuts = [], keys = [] } = {}) {
  const found = [];
  const context = {
    keys,
    single: false,
    emit: (record) => found.push({ ...record }),
    envelope: (values) => found.push({ envelope: { ...values } }),
  };
  const parser = adapters[spec.type](context, spec);
  const bytes = Buffer.from(input);
  const decode = createDecoder();
  const places = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  for (let at = 1; at < places.length; at++) parser.write(decode(bytes.subarray(places[at - 1], places[at])));
  parser.write(decode());
  parser.end({ code: 0, stderr: "", failed: false });
  return found;
}

const TABLE = "SKU     NAME            QTY\n";
const row = (SKU, NAME, QTY) => ({ SKU, NAME, QTY });
const BLOCK_RULES = [
  { match: "\\[(?<s>.*)\\]", as: "section" },
  { match: "(?<n>\\w+):", start: true },
  { match: " - (?<v>.*)", into: "list" },
];

const CASES = [
  [
    { type: "table" },
    `${TABLE}---     ----            ---\nA-1     hex bolt         40\nB       two  gaps\n`,
    [row("A-1", "hex bolt", "40"), row("B", "two  gaps", undefined)],
  ],
  [
    { type: "table" },
    `\ufeff${TABLE}A                 123456789\r\nLONGER-ONE  nut          5\n`,
    [row("A", undefined, "123456789"), row("LONGER-ONE", "nut", "5")],
  ],
  [{ type: "table" }, `${TABLE}A       螺丝 螺母         7\n`, [row("A", "螺丝 螺母", "7")]],
  [{ type: "table" }, `${TABLE}A       éééé x        7\n`, [row("A", "éééé x", "7")]],
  [{ type: "table" }, "A\tB\n1\tx y\n", [{ A: "1", B: "x y" }]],
  [{ type: "table", delimiter: "whitespace" }, "PID CMD\n 1 a  b\n", [{ PID: "1", CMD: "a  b" }]],
  [
    { type: "table", delimiter: ":", columns: ["a", "b"] },
    "x:y:z\n:\n",
    [
      { a: "x", b: "y:z" },
      { a: "", b: "" },
    ],
  ],
  [
    { type: "lines", skip: 1, ignore: "^#", match: "(?<v>.+)" },
    "title\n#c\né😀\r\n\nlast",
    [{ v: "é😀" }, { v: "last" }],
  ],
  [{ type: "lines", terminator: "<>", match: "(?<v>.*)" }, "a\r<><>b<\n<>", [{ v: "a\r" }, { v: "" }, { v: "b<\n" }]],
  [
    { type: "blocks", match: BLOCK_RULES },
    "[x]\na:\n - 1\n - 2\n\nb:\n",
    [
      { s: "x", n: "a", list: [{ v: "1" }, { v: "2" }] },
      { s: "x", n: "b" },
    ],
  ],
  [
    { type: "key-value", continuation: true },
    "A: 1: 2\nB: x\n y\n\nA: 3\nA: 4\n",
    [{ A: "1: 2", B: "x\ny" }, { A: ["3", "4"] }],
  ],
  [
    { type: "records", columns: ["a", "b"], between: "\n" },
    "1\0\n2\0\n3\0\0\n",
    [
      { a: "1", b: "\n2" },
      { a: "3", b: "" },
    ],
  ],
  [
    { type: "csv" },
    '\ufeffa,b\r\n"x,""y""\r\n\r\nz",\r\n1,""',
    [
      { a: 'x,"y"\r\n\r\nz', b: "" },
      { a: "1", b: "" },
    ],
  ],
  [
    { type: "json" },
    '[{"a":"],\\""},{"a":18446744073709551615}]\n{"a":[1]}',
    [{ a: '],"' }, { a: 2n ** 64n - 1n }, { a: [1] }],
  ],
  [
    { type: "json", path: ["x", "y"] },
    '{"y":[1],"x": {"y" : [2],"z":[3]}}',
    [{ value: 2 }, { envelope: { y: [1], x: { y: [], z: [3] } } }],
  ],
  [{ type: "json", entries: true }, '{"k":{"v":1}}', [{ key: "k", v: 1 }]],
];

test.each(CASES)("%j reads %j, however it is cut", (spec, input, records) => {
  const property = fc.property(fc.array(fc.nat(), { maxLength: 30, size: "max" }), (cuts) => {
    expect(read(spec, input, { cuts })).toEqual(records);
  });
  fc.assert(property, { seed: 8, numRuns: 100, examples: [[[]]] });
});

test.each(["table", "csv"])("%s takes no message for its header", (type) => {
  expect(() => read({ type }, "Error: locked\n", { keys: ["SKU"] })).toThrow(Mismatch);
});

test.each([
  ["key-value", "a: 1\n"],
  ["csv", '"\n'],
])("%s refuses a record without end", (type, first) => {
  expect(() => read({ type }, first + "a: 1\n".repeat(500_001))).toThrow("limit");
});

test("a heading that a field names may hold a space", () => {
  expect(read({ type: "table" }, "Use% Mounted on\n 10% /a b\n", { keys: ["Mounted on"] })).toEqual([
    { "Use%": "10%", "Mounted on": "/a b" },
  ]);
});

test.each([
  [{ type: "table" }, `${TABLE}*** ledger out of step, call support ***\n`],
  [{ type: "table" }, `${TABLE}Total: 2 items\n`],
  [{ type: "table" }, `${TABLE}2 items\n`],
  [{ type: "table" }, `${TABLE}Warning stock is running low\n`],
  [{ type: "table", delimiter: "|" }, "a|b\n1|2|3\n"],
  [{ type: "lines", match: "\\d+" }, "12x\n"],
  [{ type: "blocks", match: BLOCK_RULES }, " - 1\n"],
  [{ type: "key-value" }, "no separator\n"],
  [{ type: "records", columns: ["a", "b"] }, "1\0"],
  [{ type: "csv" }, 'a\n"open\n'],
  [{ type: "csv" }, "a,b\n1\n"],
  [{ type: "json" }, "[1,]"],
  [{ type: "json" }, "[1"],
  [{ type: "json" }, "warning\n[1]"],
  [{ type: "json", path: "rows" }, '{"other":[1]}'],
])("%j refuses %j", (spec, input) => expect(() => read(spec, input)).toThrow(Mismatch));

test.each(CASES)("%j gives records or a mismatch for damaged input, the same for any cut", (spec, input) => {
  const outcome = (bytes, cuts) => {
    try {
      return read(spec, bytes, { cuts });
    } catch (error) {
      return error instanceof Mismatch ? "mismatch" : expect.unreachable(error.stack);
    }
  };
  const edit = fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n\0 ,":[]{}\\'))));
  const property = fc.property(fc.array(edit, { maxLength: 4 }), fc.array(fc.nat()), (edits, cuts) => {
    const bytes = Buffer.from(input);
    for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
    expect(outcome(bytes, cuts)).toEqual(outcome(bytes, []));
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});

test("any JSON array is read as JSON.parse reads it", () => {
  const property = fc.property(fc.array(fc.json({ maxDepth: 3 })), fc.array(fc.nat()), (values, cuts) => {
    const text = `[${values.filter((value) => !/\d{16}/.test(value)).map((value) => `{"v": ${value}}`)}]`;
    expect(read({ type: "json" }, text, { cuts })).toEqual(JSON.parse(text));
  });
  fc.assert(property, { seed: 10, numRuns: 200 });
});

test("any bytes survive as text", () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: "binary" }).map((text) => Buffer.from(text)),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const bytes = Buffer.concat(pieces);
    expect(toBytes(toText(bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 11, numRuns: 500 });
});

test("a CSV with another delimiter is refused by naming it", () => {
  expect(() => read({ type: "csv" }, "SKU;NAME\n1;a\n", { keys: ["SKU"] })).toThrow('separated by ";"');
});
