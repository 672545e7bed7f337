import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("lsattr"));

test("odd names are exact, and attributes are named", async () => {
  const box = writeOddNames(sandbox());
  box.sh("chattr +d total");
  const { items, error } = await box.wrap(["lsattr", "--", "-l", "missing", ...ODD_NAMES], { env: GERMAN });
  expect(items.map(({ path, attributes }) => [path, attributes.includes("no_dump")])).toEqual(
    ODD_NAMES.map((path) => [path, path === "total"]),
  );
  expect(error.kind).toBe("not_found");
});

test("the headings of -R are not part of any name", async () => {
  const box = writeOddNames(sandbox(String.raw`mkdir -p $'d\ne/empty' z; touch z/a $'z/a\n'`), "", "d\ne");
  const { items } = await box.wrap("lsattr -- -R");
  const expected = box.sh("find . -mindepth 1 -print0").split("\0").slice(0, -1);
  expect(items.map(({ path }) => path).sort()).toEqual(expected.sort());
});
