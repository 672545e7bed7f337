import { existsSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

beforeEach(() => needs("sqlite3"));

const TABLE = `sqlite3 a.db "create table t (id primary key, name); insert into t values (1, 'a|b' || char(10, 34)), (2, null)"`;

const run = (box, ...args) => box.wrap(["sqlite3", "--", "a.db", ...args]);

test("values are exact, and no column of a join is lost", async () => {
  const box = sandbox(TABLE);
  const { items } = await run(box, "-column", "select * from t a join t b on b.id > a.id; select 1.5 n, -9e999 far");
  expect(items.map(({ row }) => row)).toEqual([
    { id: 1, name: 'a|b\n"', "id:1": 2, "name:1": null },
    { n: 1.5, far: "-Inf" },
  ]);
  expect((await run(box, "select 9223372036854775807 n")).stdout).toContain('"n":9223372036854775807');
  expect((await run(box, "select * from t where 0")).items).toEqual([]);
});

test.each([[".schema"], ["-csv", "select * from t"], ["explain query plan select * from t"]])(
  "%s gives sqlite3's own text",
  async (...args) => {
    const box = sandbox(TABLE);
    expect((await run(box, ...args)).stdout).toBe((await box.run("sqlite3", ["a.db", ...args])).stdout);
  },
);

test.each([
  ["select * from none", "not_found"],
  ["selec 1", "usage"],
  ["insert into t values (1, 1)", "conflict"],
])("%s fails as %s", async (sql, kind) => {
  expect((await run(sandbox(TABLE), sql)).error.kind).toBe(kind);
});

test.each([[["delete from t where id = 1"]], [[]]])("a change is that of the bare call (%j)", async (statements) => {
  const state = (box) => box.sh("sqlite3 a.db .dump");
  const scene = { setup: TABLE, state, stdin: "pipe", input: "delete from t;\n" };
  expect((await expectSameAsBare({ argv: ["sqlite3", "a.db", ...statements], ...scene })).differs).toBe(true);
});

test("only -safe with -readonly counts as reading", async () => {
  const box = sandbox(TABLE);
  const read = (...flags) => box.wrap(["--read-only", "sqlite3", "--", ...flags, "a.db", "select id from t"]);
  expect((await read("-safe", "-readonly")).items).toHaveLength(2);
  expect((await read("-readonly")).error.kind).toBe("policy_denied");
});

test("a model's SQL reaches nothing but its database", async () => {
  const box = sandbox(TABLE);
  const call = async (name, input) =>
    (await box.run("clispec-wrap", ["call"], { input: JSON.stringify({ name, input }), all: true })).all;
  const query = (sql) => call("sqlite3_query", { database: "a.db", statements: [sql] });
  expect(await query("select count(*) n from t")).toContain('"n":2');
  for (const sql of [".shell touch made", "select writefile('made', 'x')", "vacuum into 'made'"])
    expect(await query(sql)).toContain("policy_denied");
  expect(await call("sqlite3", { stdin: ".shell touch made\n" })).toContain('"error"');
  expect(existsSync(`${box.cwd}/made`)).toBe(false);
});
