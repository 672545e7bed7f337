import { expect, test } from "vitest";
import { propose } from "../../src/authoring/sample/propose.js";
import { sandbox } from "../support/sandbox.js";

test.each([
  [
    "NAME  SIZE  Last seen\na b   1.5K  2020-01-02\nc     20    -\n",
    "table",
    { name: "string", size_bytes: "size", last_seen: "time" },
  ],
  ['id,note\n007,"a, b"\n', "csv", { id: "string", note: "string" }],
  ["Name: a\nOn: yes\n\nName: b\nOn: no\n", "key-value", { name: "string", on: "boolean" }],
  ['{"rows":[{"userId":1,"tags":["a"],"v":"1"}]}', "json", { user_id: "integer", tags: "array", v: "string" }],
  ["a\t1.5\nb\t2\n", "table", { column_1: "string", column_2: "number" }],
  ["just some words\nand more\n", "lines", { line: "string" }],
])("a sample gets a parser and types: %j", async (sample, type, types) => {
  const { parser, fields } = await propose(sample);
  expect([parser.type, Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.type]))]).toEqual([
    type,
    types,
  ]);
});

/** What a call gives for a sample, through the draft that was made from it. */
async function throughDraft(sample) {
  const box = sandbox();
  box.write("sample", sample);
  box.tool("t", "[[ $1 ]] || cat sample");
  box.sh("clispec-wrap manifest init t --sample sample | sed s/non_idempotent/read_only/ >../manifests/t.yaml");
  const { json } = await box.wrap("t --");
  return json.items ?? json;
}

test.each([
  [
    "XML",
    '<log><entry id="1"><by>a</by></entry><entry id="2"><by>b</by><size unit="k">3</size></entry></log>',
    [
      { id: 1, by: "a", size: null },
      { id: 2, by: "b", size: { text: 3, unit: "k" } },
    ],
  ],
  [
    "YAML with a list",
    "kind: List\nitems:\n- name: a\n  version: 1.10\n  ready: true\n",
    [{ name: "a", version: "1.10", ready: true }],
  ],
  [
    "JSON with records under their names",
    '{"a":{"n":1},"b":{"n":2}}',
    [
      { n: 1, key: "a" },
      { n: 2, key: "b" },
    ],
  ],
  [
    "a table with a title, rulings and a total",
    "Archive: x\nSize  Name\n----  ----\n  10  a b\n----  ----\n  10  1 file\n",
    [{ size: 10, name: "a b" }],
  ],
  [
    "a table in a box",
    "+----+------+\n| id | name |\n+----+------+\n| 1  | a, b |\n+----+------+\n",
    [{ id: 1, name: "a, b" }],
  ],
  [
    "a table whose first column has no heading",
    "        total   used\nMem:       80     20\nSwap:       0      0\n",
    [
      { column_1: "Mem:", total: 80, used: 20 },
      { column_1: "Swap:", total: 0, used: 0 },
    ],
  ],
  ["CSV with semicolons and a title", 'Report\nid;note\n1;"a;b"\n', [{ id: 1, note: "a;b" }]],
  [
    "rows with a missing cell",
    "2 ann      ./\n1 bob   40 b c\n",
    [
      { column_1: 2, column_2: "ann", column_3: null, column_4: "./" },
      { column_1: 1, column_2: "bob", column_3: 40, column_4: "b c" },
    ],
  ],
  [
    "one-letter codes",
    "M   a\n?   b\n",
    [
      { column_1: "M", column_2: "a" },
      { column_1: "?", column_2: "b" },
    ],
  ],
  ["quoted settings", 'NAME="A b"\nID=a\n', { name: "A b", id: "a" }],
  [
    "pairs on one line",
    'a: TYPE="x y" N="1"\nb: N="2" TYPE="z"\n',
    [
      { name: "a", type: "x y", n: 1 },
      { name: "b", type: "z", n: 2 },
    ],
  ],
])("the draft for %s reads its sample", async (_name, sample, expected) => {
  expect(await throughDraft(sample)).toEqual(expected);
});
