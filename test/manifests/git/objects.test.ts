import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { DIVERGED, ODD_NAMES, pluck, repository } from "./repositories.js";

test("listings give odd names exactly", async () => {
  const repo = repository();
  for (const name of ODD_NAMES) repo.write(name, "é");
  repo.sh("commit one");
  for (const words of ["ls-files", "ls-files -s", "ls-tree -r --name-only HEAD"]) {
    expect(pluck((await repo.git(words)).items, "path")).toEqual(ODD_NAMES);
  }
  const [file] = (await repo.git("ls-tree -l --abbrev HEAD")).items;
  expect(file).toMatchObject({ type: "blob", mode: "100644", hash: repo.hash("HEAD:tag x"), size_bytes: 2 });
});

test("ls-files keeps its own -o, and gives the sides of a conflict", async () => {
  const repo = repository(`${DIVERGED}; git merge side || :; touch json`);
  expect((await repo.git("ls-files -o json")).items).toEqual([{ path: "json", state: "untracked" }]);
  expect(pluck((await repo.git("ls-files -u")).items, "stage")).toEqual([1, 2, 3]);
  expect((await repo.git("ls-files --error-unmatch json")).error.kind).toBe("not_found");
});

test("check-ignore names the pattern that decides", async () => {
  const repo = repository("printf '*.log\\n!keep.log\\n' >.gitignore");
  expect((await repo.git(["check-ignore", "-v", "é\t:1:.log", "keep.log"])).items).toEqual([
    { path: "é\t:1:.log", ignored: true, pattern: "*.log", source: ".gitignore", line_number: 1 },
    { path: "keep.log", ignored: false, pattern: "!keep.log", source: ".gitignore", line_number: 2 },
  ]);
  expect(await repo.git("check-ignore -q keep.log")).toMatchObject({ exitCode: 1, items: [] });
});

test("cat-file gives content as bytes, and facts as records", async () => {
  const repo = repository("printf 'a\\0' >f; commit one");
  expect((await repo.git("cat-file -p HEAD:f")).stdout).toBe("a\0");
  expect((await repo.git("cat-file -s HEAD:f")).json).toEqual({ size_bytes: 2 });
  expect(await repo.git(`cat-file -e ${"1".repeat(40)}`)).toMatchObject({ exitCode: 1, json: { exists: false } });
  expect((await repo.git(`cat-file -t ${"1".repeat(40)}`)).error.kind).toBe("not_found");
});

test("format-patch lists the files that it wrote", async () => {
  const repo = repository(DIVERGED);
  const { json } = await repo.git("format-patch -q -2 -o out");
  expect(pluck(json.items, "path")).toEqual(readdirSync(`${repo.cwd}/out`).map((name) => `out/${name}`));
  expect(json).toMatchObject({ total: 2, changed: true });
  expect((await repo.git("format-patch --stdout -1")).stdout).toBe(repo.sh("git format-patch --stdout -1"));
});
