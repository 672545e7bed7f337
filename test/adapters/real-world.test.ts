import { expect, test } from "vitest";
import { made, NUMBERS } from "../support/made-up.js";

const TEXT = { type: "string" };
const NAME_AND_COUNT = { name: { ...TEXT, from: "NAME" }, count: { type: "integer", from: "COUNT" } };
const TWO = [
  { name: "api", count: 1 },
  { name: "web", count: 2 },
];

function read(parser, fields, input, more = {}) {
  return made("cat", { ...NUMBERS, stdin: "data", parser, fields, ...more }).wrap("made -- run", { input });
}

const LINES = { type: "lines", match: "(?<NAME>\\w+) has (?<COUNT>\\d+)" };

test.each([
  ["a progress bar", LINES, "10%\r100%\rapi has 1\nweb has 2\n"],
  ["lines that end in a carriage return alone", LINES, "api has 1\rweb has 2\r"],
  ["colour", LINES, "\x1b[1mapi\x1b[0m has \x1b[32m1\x1b[0m\nweb has 2\n"],
  ["a line that goes on", { ...LINES, join: "^\\s+" }, "api\n  has 1\nweb has 2\n"],
  ["a line that says it goes on", { ...LINES, join_next: "\\\\$" }, "api h\\\nas 1\nweb has 2\n"],
  ["a repeated header with other widths", { type: "table" }, "NAME  COUNT\napi   1\nNAME      COUNT\nweb       2\n"],
  ["another case and padding in a header", { type: "csv" }, " Name , count\r\napi, 1\r\n,\r\n\r\nweb,2\r\n"],
  ["two CSV files in one", { type: "csv" }, "NAME,COUNT\napi,1\nNAME,COUNT\nweb,2\n"],
  [
    "YAML documents",
    { type: "yaml", path: "all" },
    "all:\n  - { NAME: api, COUNT: 1 }\n---\nall:\n  - NAME: web\n    COUNT: 2\n",
  ],
  [
    "XML attributes and children",
    { type: "xml", path: ["all", "one"] },
    '<?xml version="1.0"?>\n<all><!-- c --><one NAME="api" COUNT="1"/><one\n><NAME kind="x"><![CDATA[web]]></NAME><COUNT>2</COUNT></one></all>\n',
  ],
])("%s hides no record", async (_name, parser, input) => {
  expect((await read(parser, NAME_AND_COUNT, input)).items).toEqual(TWO);
});

test.each(["null", '{"all":null}'])("the JSON %s has no records", async (input) => {
  expect((await read({ type: "json", path: "all" }, NAME_AND_COUNT, input)).json.total).toBe(0);
});

test.each([
  ["xml", "<all><one>"],
  ["xml", "<all><x></all>"],
  ["xml", "no repository here"],
  ["xml", "<error/>"],
  ["yaml", "all: [1"],
])("broken %s is loud: %s", async (type, input) => {
  const path = type === "xml" ? ["all", "one"] : "all";
  expect((await read({ type, path }, NAME_AND_COUNT, input)).error.kind).toBe("output_mismatch");
});

test("XML gives lists, the element around a record, and an envelope", async () => {
  const fields = {
    folder: { ...TEXT, from: ["parent", "path"] },
    files: {
      type: "array",
      from: "file",
      items: { type: "object", fields: { text: TEXT, kind: { ...TEXT, nullable: true } } },
    },
  };
  const input =
    '<s v="3"><t path="."><e><file kind="d">a &amp; b</file><file>c</file></e><e><file>d</file></e></t></s>';
  const { json } = await read({ type: "xml", path: ["s", "*", "e"] }, fields, input, {
    envelope: { v: { type: "integer" } },
  });
  expect(json).toMatchObject({
    items: [
      {
        folder: ".",
        files: [
          { text: "a & b", kind: "d" },
          { text: "c", kind: null },
        ],
      },
      { files: [{ text: "d" }] },
    ],
    v: 3,
  });
});

test("columns that are known only at run time are kept together", async () => {
  const fields = { id: { type: "integer" }, row: { type: "object", rest: true } };
  expect((await read({ type: "csv" }, fields, "id,a b,c\n1,x,y\n")).items).toEqual([
    { id: 1, row: { "a b": "x", c: "y" } },
  ]);
});
