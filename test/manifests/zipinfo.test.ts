import { beforeEach, expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { ODD_NAMES, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

beforeEach(() => needs("zip", "zipinfo"));

test("members have their exact names, whatever the layout that was asked for", async () => {
  const box = writeOddNames(sandbox(), "data");
  await box.run("zip", ["-qnw", "a.zip", "--", ...ODD_NAMES]);
  const { items } = await box.wrap("zipinfo -- -m a.zip", { env: { ZIPINFO: "-1" } });
  expect(items).toMatchObject(ODD_NAMES.map((path) => ({ path, size_bytes: 4, type: "file" })));
});

test("patterns select, and -1 gives the bare names", async () => {
  const box = sandbox("touch a b; zip -q a.zip a b; seq 99 >text");
  expect((await box.wrap("zipinfo -- a.zip b")).items).toMatchObject([{ path: "b" }]);
  expect((await box.wrap("zipinfo -- -1 a.zip")).stdout).toBe("a\nb\n");
  expect((await box.wrap("zipinfo -- a.zip c")).error.kind).toBe("not_found");
  expect((await box.wrap("zipinfo -- text")).error.kind).toBe("corrupt_data");
});
