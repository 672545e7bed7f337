import { expect, test } from "vitest";
import { ODD_NAMES, pluck, repository } from "./repositories.js";

test("grep gives odd names exactly, in the working tree and in a commit", async () => {
  const repo = repository("git config grep.column true; git config color.grep always");
  for (const name of ODD_NAMES) repo.write(name, "no\n1:a needle\r\n");
  repo.sh("commit one");
  const expected = ODD_NAMES.map((path) => ({ path, line_number: 2, column: 5, text: "1:a needle\r" }));
  expect((await repo.git("grep -h needle")).items).toMatchObject(expected);
  for (const flag of ["-n", "-l", "-c"]) {
    const { items } = await repo.git(`grep ${flag} -e needle HEAD`);
    expect(pluck(items, "revision", "path")).toEqual(ODD_NAMES.map((path) => ["HEAD", path]));
  }
});

test("grep tells matches, context and binary files apart", async () => {
  const repo = repository("seq 12 >a; printf '2\\0' >$'b\\nin'; git add -A");
  expect(pluck((await repo.git("grep -B1 2")).items, "path", "text", "context", "binary")).toEqual([
    ["a", "1", true, false],
    ["a", "2", false, false],
    ["a", "11", true, false],
    ["a", "12", false, false],
    ["b\nin", null, false, true],
  ]);
  expect(pluck((await repo.git("grep -v -e 1 -e [3-9] a")).items, "text", "context")).toEqual([["2", false]]);
  expect(pluck((await repo.git("grep -e 1 --and ( -e 0 -e 2 )")).items, "text")).toEqual(["10", "12"]);
  expect(await repo.git("grep nothing")).toMatchObject({ exitCode: 1, items: [], error: undefined });
  expect((await repo.git("grep -E a(")).error.kind).toBe("usage");
});

test("blame follows a rename, and leaves an uncommitted line without an author", async () => {
  const repo = repository(`
    printf 'a\\n\\tb\\r\\nc\\nd\\n' >'é"'; commit one --date 2001-02-03T04:05:06-0330; git mv 'é"' f; commit move
    sed -i '1a new' f; git config blame.showEmail true; git config blame.date relative`);
  const { items } = await repo.git("blame -L1,3 f");
  const first = { hash: repo.hash("HEAD~"), author_date: "2001-02-03T04:05:06-03:30", original_path: 'é"' };
  expect(items).toMatchObject([
    { ...first, line_number: 1, text: "a", author_email: "test@example.invalid", subject: "one", boundary: false },
    { line_number: 2, text: "new", hash: null, author_name: null, author_date: null },
    { ...first, line_number: 3, original_line_number: 2, text: "\tb\r" },
  ]);
  expect((await repo.git("blame missing")).error.kind).toBe("not_found");
});
