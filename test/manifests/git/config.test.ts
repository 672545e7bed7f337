import { expect, test } from "vitest";
import { project } from "./changes.js";

test("the list is git's own, with nothing of the wrapper's in it", async () => {
  const { ok, sh } = project("git config a.lines $'1\\n2=3'; git config a.empty ''; echo bare >>.git/config");
  const { items } = await ok("config --list");
  expect(items.map(({ key }) => `${key}\n`).join("")).toBe(sh("git config --list --name-only"));
  expect(items.slice(-3)).toMatchObject([
    { value: "1\n2=3", scope: "local", origin: "file:.git/config" },
    { value: "" },
    { value: null },
  ]);
});

test("a setting that is missing is the outcome, unless it has a default", async () => {
  const { git, ok } = project();
  const { exitCode, json, error } = await git("config color.ui");
  expect([exitCode, json.value, error]).toEqual([1, null, undefined]);
  expect((await ok("config --default 1k --type int a.b")).value).toBe("1024");
  expect(await ok("config --get user.name")).toMatchObject({ value: "Test", scope: "global" });
});

test("a write is seen in the file that it names", async () => {
  const { ok, sh } = project();
  const created = { settings: [{ key: "a.b", change: "created" }], changed: true };
  for (const place of ["--global", "--file=../new", "--local"])
    expect(await ok(`config ${place} a.b --yes`)).toEqual(created);
  expect(sh("git config -f ../new a.b")).toBe("--yes\n");
  expect((await ok("config a.b --yes")).changed).toBe(false);
  expect((await ok("config --unset a.b")).settings).toEqual([{ key: "a.b", change: "deleted" }]);
  expect((await ok("config --unset a.b")).changed).toBe(false);
});

test("secrets in URLs are masked in keys and values", async () => {
  const { git } = project("git config url.https://hunter2@example.invalid/.insteadOf short:");
  for (const words of [
    "remote add origin https://me:hunter2@example.invalid/x.git",
    "remote -v",
    "remote get-url origin",
    "remote show -n origin",
    "config remote.origin.url",
    "config -l",
    "config --get-regexp ^url",
  ]) {
    const { stdout } = await git(words);
    expect(stdout, words).toContain("***@example.invalid");
    expect(stdout, words).not.toContain("hunter2");
  }
});

test("failures have their kinds", () =>
  project("git config --add a.b 1; git config --add a.b 2").refuses({
    "config nodot": "usage",
    "config a.b 3": "conflict",
    "config --unset a.b": "conflict",
    "config --remove-section missing": "not_found",
  }));
