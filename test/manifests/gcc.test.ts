import { beforeEach, expect, test } from "vitest";
import { places, project, writing } from "../support/diagnostics.js";
import { needs } from "../support/needs.js";
import { expectSameAsBare, treeOf } from "../support/twins.js";

beforeEach(() => needs("gcc", "g++"));

const FAULTY = 'int f(char *);\nint main(void) {\n  int unused;\n  return f("a", nope);\n}\n';

test("the diagnostics are those of gcc's own JSON, whatever the flags do to their look", async () => {
  const box = project({ "a b:1.c": FAULTY });
  const flags = ["-Wall", "-std=c11", "-O2", "-I.", "-DX=1", "-fPIC", "-c", "a b:1.c"];
  const { stderr } = await box.run("gcc", [...flags, "-fdiagnostics-format=json"]);
  const expected = JSON.parse(stderr)
    .filter(({ kind }) => kind !== "note")
    .map(({ locations: [{ caret }], option }) => [caret.file, caret.line, caret.column, option ?? null]);
  for (const look of ["-fdiagnostics-color=always", "-fno-diagnostics-show-caret"]) {
    const { items, json, exitCode } = await box.wrap(["gcc", "--", ...flags, look]);
    expect([exitCode, places(items), json.text]).toEqual([1, expected, undefined]);
    expect(items.find(({ message }) => message.includes("too many")).notes).toEqual(["a b:1.c:1: declared here"]);
  }
});

test("a linker's error is listed beside the warnings, and warnings alone pass", async () => {
  const box = project({ "a.c": "int g(void);\nint main(void) { int unused; return g(); }\n" });
  const linked = await box.wrap("gcc -- -Wall a.c -lm");
  expect(linked.exitCode).toBe(1);
  expect(linked.items).toMatchObject([
    { severity: "warning" },
    { message: expect.stringContaining("reference to `g'") },
  ]);
  expect(await box.wrap("gcc -- -Wall -c a.c")).toMatchObject({ exitCode: 0, items: [{ code: "-Wunused-variable" }] });
});

test("a failure that no diagnostic explains is an error with its text", async () => {
  const box = project({ "a.c": "int main(void) { int unused; }\n", "bad.o": "no object\n" });
  const { json, error } = await box.wrap("gcc -- -Wall a.c bad.o");
  expect(error.kind).toBe("tool_failed");
  expect(json.text).toContain("bad.o");
});

test("an error inside a template names the caller's own line", async () => {
  const box = project({ "a.cpp": "template <class T> int f(T t) {\n  return t.x;\n}\nint n = f(1);\n" });
  const { items } = await box.wrap("g++ -- -fsyntax-only a.cpp");
  expect(items).toMatchObject([{ line_number: 2, notes: [expect.stringMatching(/^a.cpp:4:\d+: required from here/)] }]);
});

test.each([
  ["none.c", "not_found"],
  ["-Wnope a.c", "usage"],
  ["-c", "usage"],
])("gcc %s fails as %s", async (args, kind) => {
  expect((await project({ "a.c": "" }).wrap(`gcc -- ${args}`)).error.kind).toBe(kind);
});

test.each(["-E a.c", "-S -o - a.c", "-MM a.c"])("the product of gcc %s stays text", async (args) => {
  const box = project({ "a.c": "int n;\n" });
  expect((await box.wrap(`gcc -- ${args}`)).stdout).toBe(box.sh(`gcc ${args}`));
});

test("the product is that of the bare compiler", async () => {
  const { differs } = await expectSameAsBare({ argv: "gcc -O2 -c -ob.o a.c", setup: writing({ "a.c": "int n;\n" }) });
  expect(differs).toBe(true);
});

test("a model can compile, but cannot make gcc run a program", async () => {
  const box = project({ "a.c": "int main(void) { int unused; }\n" });
  const call = async (input) => {
    const request = JSON.stringify({ name: "gcc", input: { files: ["a.c"], ...input } });
    return (await box.run("clispec-wrap", ["call"], { input: request, all: true })).all;
  };
  expect(await call({ capital_w: ["all"], std: "c11", capital_o: "2", output: "a", l: ["m"] })).toContain(
    "-Wunused-variable",
  );
  expect(treeOf(box.cwd)).toHaveProperty("a");
  for (const input of [{ f: ["plugin=./x.so"] }, { capital_w: ["l,-plugin,x.so"] }, { files: ["@flags"] }])
    expect(await call(input)).toContain("policy_denied");
});

test.each([
  ["typed", "gcc a.c; :"],
  ["piped", "gcc a.c | cat"],
  ["in a script", "echo 'gcc a.c' >build.sh; sh build.sh"],
  ["for C++", "g++ a.c; :"],
])("behind a shim, the compiler finds its own programs: %s", async (_name, line) => {
  const box = project({ "a.c": "int main(void) { return 7; }\n" });
  await box.wrap("shim install --dir shims gcc g++");
  await box.run("bash", ["-c", line], { env: { PATH: `${box.cwd}/shims:${box.env.PATH}` } });
  expect((await box.run("./a.out")).exitCode).toBe(7);
});
