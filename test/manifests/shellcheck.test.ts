import { beforeEach, expect, test } from "vitest";
import { places, project } from "../support/diagnostics.js";
import { needs } from "../support/needs.js";

beforeEach(() => needs("shellcheck"));

const FILES = { "a line 1: b.sh": "#!/bin/sh\nif true; then\n\t\techo é $1 `ls`\nfi\ncd x\n" };

test("the comments are those of ShellCheck's own JSON, with tabs and accents in a line", async () => {
  const box = project(FILES);
  const [path] = Object.keys(FILES);
  const { comments } = JSON.parse((await box.run("shellcheck", ["-f", "json1", path])).stdout);
  const { items, json, exitCode } = await box.wrap(["shellcheck", "--", "--color=always", path]);
  expect([exitCode, json.text]).toEqual([1, undefined]);
  expect(places(items)).toEqual(comments.map(({ file, line, column, code }) => [file, line, column, `SC${code}`]));
  expect(items.at(-1).notes).toEqual(["Did you mean: cd x || exit"]);
});

test("a missing script is an error, after the comments on the others", async () => {
  const { items, error } = await project({ "a.sh": "#!/bin/sh\ncd x\n" }).wrap("shellcheck -- a.sh none.sh");
  expect([items.length, error.kind]).toEqual([1, "not_found"]);
});

test("a format that a flag or SHELLCHECK_OPTS names is left alone", async () => {
  const box = project({ "a.sh": "#!/bin/sh\ncd x\n" });
  const expected = { exitCode: 1, stdout: expect.stringMatching(/^a.sh:2:1: warning/) };
  expect(await box.wrap("shellcheck -- -f gcc a.sh")).toMatchObject(expected);
  expect(await box.wrap("shellcheck -- a.sh", { env: { SHELLCHECK_OPTS: "-f gcc" } })).toMatchObject(expected);
});
