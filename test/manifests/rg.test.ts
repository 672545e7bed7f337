import { beforeEach, expect, test } from "vitest";
import { namesIn, namesOf, writeByteNames } from "../support/name-bytes.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("rg"));

const FILES = "printf 'one\\na:1:two\\n' >'x:2:y'; mkdir d; echo two two >d/b";

test("every name is exact, in each kind of listing", async () => {
  const box = sandbox("mkdir d");
  writeByteNames(`${box.cwd}/d`);
  box.sh("find d -type f -exec sh -c 'echo needle >\"$1\"' sh {} ';'");
  const names = namesIn(`${box.cwd}/d`, "d/");
  for (const args of ["needle", "-l needle", "-c needle", "--files", "--files-without-match nope"])
    expect(namesOf((await box.wrap(`rg -- --hidden ${args} d`)).items)).toEqual(names);
});

test("the records are those of rg's own JSON, whatever the configuration says of the look", async () => {
  const box = sandbox(`${FILES}; printf '%s\\n' --heading --column --color=always --stats -I >~/rg`);
  const messages = box.sh("rg --json --sort path -B1 two .").trim().split("\n").map(JSON.parse);
  const expected = messages
    .filter(({ data }) => data.lines)
    .map(({ type, data }) => ({
      path: data.path.text,
      line_number: data.line_number,
      text: data.lines.text.trimEnd(),
      byte_offset: data.absolute_offset,
      context: type === "context",
      binary: false,
    }));
  const env = { RIPGREP_CONFIG_PATH: `${box.home}/rg` };
  expect((await box.wrap("rg -- -pN --sort path -B1 two .", { env })).items).toEqual(expected);
});

test("a match in a binary file is a record without text", async () => {
  const box = sandbox("printf 'two\\0' >a.bin; echo two >b");
  expect((await box.wrap("rg -- --sort path two a.bin b")).items).toMatchObject([
    { path: "a.bin", text: null, binary: true },
    { path: "b", text: "two" },
  ]);
});

test("the brief view has what the text would show", async () => {
  const box = sandbox(FILES);
  expect((await box.wrap("--view brief rg -- two d")).items).toEqual([{ path: "d/b", text: "two two" }]);
  expect((await box.wrap("--view brief rg -- -n two d/b")).items).toEqual([{ line_number: 1, text: "two two" }]);
  expect((await box.wrap("--view brief rg -- --count-matches two d/b")).items).toEqual([{ count: 2 }]);
});

test("without a path, a pipe is filtered as text and a folder gives records", async () => {
  const box = sandbox(FILES);
  expect((await box.wrap("--shim typed rg -- two", { input: "one\ntwo\n" })).stdout).toBe("two\n");
  expect((await box.wrap("--shim typed rg -- two")).items).toHaveLength(2);
  const request = JSON.stringify({ name: "rg", input: { pattern: "one" } });
  expect((await box.run("clispec-wrap", ["call"], { input: request })).stdout).toContain("x:2:y");
});

test.each([
  ["nope", 1, undefined],
  ["-q nope", 1, undefined],
  ["(", 2, "usage"],
  ["-t nope two", 2, "usage"],
  ["two none", 4, "not_found"],
])("rg %s exits with %i", async (args, code, kind) => {
  const { exitCode, error } = await sandbox(FILES).wrap(`rg -- ${args}`);
  expect([exitCode, error?.kind]).toEqual([code, kind]);
});
