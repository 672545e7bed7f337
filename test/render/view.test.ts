import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { made, NUMBERS } from "../support/made-up.js";

const RECORDS = [
  { name: "a", state: "ok", size: 2048, parts: [{ id: 1, note: null }] },
  { name: "b\tc", state: "bad", size: null, parts: [] },
];
const LISTING = {
  ...NUMBERS,
  parser: { type: "json" },
  presentation: ["-l", "-q", "-s"],
  fields: {
    name: { type: "string" },
    state: { type: "string", usual: "ok" },
    size: { type: "size", nullable: true },
    parts: {
      type: "array",
      usual: [],
      items: { type: "object", fields: { id: { type: "integer" }, note: { type: "string", nullable: true } } },
    },
  },
};
const BRIEF = [
  { show: ["name", "state"] },
  { when: { flag: "-l" }, add: ["size", "parts.id"], hide: ["state"] },
  { when: { flag: "-s" }, items: { state: ["bad"] } },
  { when: { flag: "-q" }, text: true },
];
const listing = (more = { brief: BRIEF }) => made(`echo '${JSON.stringify(RECORDS)}'`, { ...LISTING, ...more });
const typed = (box, words, options?) => box.wrap(`--shim typed made -- ${words}`, options);

test.each([
  ["run", { items: [{ name: "a" }, { name: "b\tc", state: "bad" }], total: 2 }],
  ["run -l", { items: [{ name: "a", size: 2048, parts: [{ id: 1 }] }, { name: "b\tc" }], total: 2 }],
  ["run -s", { items: [{ name: "b\tc", state: "bad" }], count: 2 }],
  ["run -q", RECORDS],
  ["run -o json", { items: RECORDS, total: 2, truncated: false }],
  ["run -q --fields size", { items: [{ size: 2048 }, { size: null }], total: 2, truncated: false }],
])("a model that types %s reads %j", async (words, document) => {
  expect((await typed(listing(), words)).json).toEqual(document);
});

test("a manifest that declares no view still gives a model no nulls", async () => {
  const [first] = (await typed(listing({}), "run")).items;
  expect(first).toEqual({ name: "a", size: 2048, parts: [{ id: 1 }] });
});

test.each(["made", "--shim always made", "--shim asked made"])("a program (%s) gets whole records", async (start) => {
  expect((await listing().wrap(`${start} -- run`)).items).toEqual(RECORDS);
});

test("a model's table is a header and tab-separated rows", async () => {
  const { stdout } = await typed(listing(), "run", { env: { CLISPEC_WRAP_OUTPUT: "table" } });
  expect(stdout).toBe("name\tstate\na\t\nb\\tc\tbad\n");
});

test("a change is summed up, and says why it did nothing", async () => {
  const change = { ...NUMBERS, effects: "idempotent", changed: "records", brief: [{ items: false }] };
  expect((await typed(made("seq 300", change), "run")).json).toEqual({ changed: true, count: 300 });
  const idle = { ...change, parser: { ...NUMBERS.parser, ignore: "^All" }, errors: [{ exit: 1, outcome: "idle" }] };
  const { json } = await typed(made("echo All is done; exit 1", idle, { outcomes: { idle: "Idle" } }), "run");
  expect(json).toEqual({ changed: false, count: 0, notes: ["All is done"] });
});

test("a model's pages are cut by size, and join up to the whole", async () => {
  const box = made("seq 3000");
  const found = [];
  for (let offset = 0; offset !== undefined; ) {
    const { json, stdout } = await typed(box, `run --offset ${offset}`);
    expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(16_000);
    found.push(...json.items.map(({ n }) => n));
    offset = json.next_offset;
  }
  expect(found).toEqual(Array.from({ length: 3000 }, (_, at) => at + 1));
});

test("a tool that does not end is stopped after a default page", async () => {
  expect((await typed(made("yes 1"), "run")).json).toMatchObject({ total: null, truncated: true });
});

test("one record larger than a page is cut, and flagged", async () => {
  const text = { ...NUMBERS, parser: { type: "lines", match: "(?<t>.*)" }, fields: { t: { type: "string" } } };
  const box = made("printf 'é%.0s' {1..30000}; echo; echo next", text);
  const { json, stdout } = await typed(box, "run");
  expect(json).toMatchObject({ items: [{ t_truncated: true }], next_offset: 1, text_truncated: true });
  expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(16_000);
  expect((await typed(box, "run --limit 0")).items[0].t).toHaveLength(30000);
});

test("what a change's page leaves out is whole in a private file, or else on the page", async () => {
  const box = made("seq 5000", { ...NUMBERS, effects: "non_idempotent" });
  const { json } = await typed(box, "run", { env: { TMPDIR: box.root } });
  expect(json).toMatchObject({ truncated: true, total: 5000 });
  expect(json).not.toHaveProperty("next_offset");
  expect(readFileSync(json.full_output, "utf8")).toBe(box.sh(`seq -f '{"n":%g}' 5000`));
  expect(statSync(json.full_output).mode & 0o777).toBe(0o600);
  expect((await typed(box, "run", { env: { TMPDIR: "/dev/null" } })).items).toHaveLength(5000);
});

test("a field may be named like one of the wrapper's markers", async () => {
  const fields = { parsed: { type: "boolean" }, log_truncated: { type: "string" } };
  const box = made(`echo '{"parsed":false,"log_truncated":"twice"}'`, { ...LISTING, fields });
  expect((await box.wrap("made -- run")).items).toEqual([{ parsed: false, log_truncated: "twice" }]);
  expect((await box.wrap("-o table made -- run")).stdout).toBe("PARSED  LOG_TRUNCATED\nfalse   twice\n");
  const single = made(`echo '{"parsed":false,"log_truncated":"x"}'`, { ...LISTING, fields, cardinality: "single" });
  expect((await single.wrap("-o table made -- run")).stdout).toBe("parsed         false\nlog_truncated  x\n");
});

test("a mistake in a view is found when the manifest is read", async () => {
  const { error } = await listing({ brief: [{ show: ["nmae"] }] }).wrap("made -- run");
  expect(error).toMatchObject({ kind: "configuration", message: expect.stringContaining("did you mean name") });
});
