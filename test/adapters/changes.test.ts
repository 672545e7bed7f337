import { expect, test } from "vitest";
import { manifestOf } from "../support/made-up.js";
import { sandbox } from "../support/sandbox.js";

/** `made list` prints the file `state`, and `made run` replaces it with `next`. The file `log` has every call. */
const TOOL = `
  printf '[%s]' "$@" >>log; echo >>log
  if [[ $1 != run ]]; then exec cat state; fi
  if [[ -e next ]]; then mv next state; fi
  echo done; exit "\${CODE:-0}"`;

const USERS = { ask: ["list"], parser: { type: "table" }, key: "name" };
const TEXT = { type: "string", nullable: true };
const COLLECTION = {
  cardinality: "bounded",
  fields: { name: TEXT, change: TEXT, role: TEXT, was: { ...TEXT, from: ["before", "role"] } },
};
const ARGS = { "names...": "Names", "-g, --group NAME": "A group", "--force": "Force it" };

function watched(files, watch, command = {}, unsure?) {
  const box = sandbox();
  box.tool(
    "made",
    TOOL,
    manifestOf({ args: ARGS, parser: { type: "changes", watch, unsure }, ...COLLECTION, ...command }),
  );
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  return { ...box, calls: () => box.sh("cat log; rm log").trimEnd().split("\n") };
}

const ONE = "NAME  ROLE\nann   admin\n";
const TWO = `${ONE}bob   guest\n`;

test("a collection has a record for each difference, and the rest in its envelope", async () => {
  const files = { state: `${TWO}cy    guest\n`, next: "NAME  ROLE\ndee   guest\ncy    guest\nann   owner\n" };
  const envelope = {
    created: { type: "array", from: ["users", "created"], items: { ...TEXT, from: "name" } },
    text: TEXT,
  };
  const { json } = await watched(files, { users: USERS }, { envelope }).wrap("made -- run");
  expect(json).toMatchObject({ created: ["dee"], text: "done\n", changed: true });
  expect(json.items).toEqual([
    { name: "ann", change: "updated", role: "owner", was: "admin" },
    { name: "bob", change: "deleted", role: "guest", was: "guest" },
    { name: "dee", change: "created", role: "guest", was: null },
  ]);
});

test("a single result reads each watch by its name, and equal questions share a process", async () => {
  const fields = {
    count: { type: "integer", from: ["users", "count"] },
    old: { type: "string", from: ["whole", "before", "text"] },
  };
  const box = watched(
    { state: ONE, next: TWO },
    { users: USERS, whole: { ask: ["list"] } },
    { cardinality: "single", fields },
  );
  expect((await box.wrap("made -- run")).json).toEqual({ count: 1, old: ONE, changed: true });
  expect(box.calls()).toEqual(["[list]", "[run]", "[list]"]);
});

test("only the values in compare count", async () => {
  const files = { state: "NAME  ROLE   SEEN\nann   admin  1\n", next: "NAME  ROLE   SEEN\nann   admin  2\n" };
  const { json } = await watched(files, { users: { ...USERS, compare: "role" } }).wrap("made -- run");
  expect(json).toMatchObject({ items: [], changed: false });
});

test.each([
  [undefined, "deleted"],
  ["name", "updated"],
])("with the key %s, a record that loses its twin is %s", async (key, change) => {
  const { items } = await watched({ state: `${ONE}ann   admin\n`, next: ONE }, { users: { ...USERS, key } }).wrap(
    "made -- run",
  );
  expect(items).toMatchObject([{ name: "ann", change }]);
});

test("a question takes the caller's flags and operands as they are", async () => {
  const ask = ["list", "{--group}", "{--force}", "a/{operands}", "{operand}", "{operand 2}", "{operand 3}", "@{1}"];
  const box = watched({ state: ONE }, { users: { ...USERS, ask } });
  await box.wrap(["made", "--", "run", "-g", "x y", "$&", "{operand}"]);
  expect(box.calls()[0]).toBe("[list][-g][x y][a/$&][a/{operand}][$&][{operand}][@{1}]");
});

test("another program can be asked, with variables of its own", async () => {
  const users = { ...USERS, program: "sh", ask: ["-c", 'cat "$FILE"'], env: { FILE: "state" } };
  const box = watched({ state: ONE, next: TWO }, { users });
  expect((await box.wrap("made -- run")).items).toMatchObject([{ name: "bob", change: "created" }]);
  expect(box.calls()).toEqual(["[run]"]);
});

test("when chooses the questions, and unsure keeps changed from being false", async () => {
  const watch = { users: USERS, groups: { ask: ["groups"], when: { flag: "--group" } } };
  const box = watched({ state: ONE }, watch, {}, { flag: "--force" });
  expect((await box.wrap("made -- run")).json.changed).toBe(false);
  expect(box.calls()).not.toContain("[groups]");
  expect((await box.wrap("made -- run --force -g x")).json.changed).toBeNull();
  expect(box.calls()).toContain("[groups]");
  box.write("next", TWO);
  expect((await box.wrap("made -- run --force")).json.changed).toBe(true);
});

test("a call for which no question is asked is not called unchanged", async () => {
  const box = watched({ state: ONE, next: TWO }, { users: { ...USERS, when: { flag: "--group" } } });
  expect((await box.wrap("made -- run")).json.changed).toBeNull();
});

test("what was absent and is now empty has changed", async () => {
  const box = watched({ next: "" }, { users: { ...USERS, absent: { exit: 1, stderr: "No such file" } } });
  expect((await box.wrap("made -- run")).json).toMatchObject({ items: [], changed: true });
});

test.each([
  ["fails", {}, /the question list failed: .*No such file/],
  ["is not understood", { state: "Try again later\n" }, /not the header/],
])("the command still runs if a question %s, and nothing is claimed", async (_how, files, reason) => {
  const box = watched({ ...files, next: ONE }, { users: { ...USERS, absent: { exit: 2 } } });
  const { exitCode, json } = await box.wrap("made -- run");
  expect([exitCode, box.sh("cat state")]).toEqual([0, ONE]);
  expect(json).toMatchObject({ parsed: false, changed: null, reason: expect.stringMatching(reason) });
});

test("a failure reports what it did change, and otherwise nothing", async () => {
  const box = watched({ state: ONE, next: TWO }, { users: USERS });
  const fail = () => box.wrap("made -- run", { env: { CODE: "3" } });
  expect((await fail()).json).toMatchObject({ items: [{ name: "bob" }], changed: true, incomplete: true });
  expect(await fail()).toMatchObject({ stdout: "", error: expect.anything() });
});

test("an answer cannot be read by a parser that runs code", async () => {
  const box = watched({}, { users: { ...USERS, parser: { type: "module", module: "./x.mjs" } } });
  expect((await box.wrap("made -- run")).error.kind).toBe("configuration");
});
