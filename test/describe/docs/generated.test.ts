import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toolPages } from "../../../src/describe/docs/derived.js";
import { ROOT } from "../../support/sandbox.js";

test("docs/tools is what `npm run generate` writes", async () => {
  const folder = join(ROOT, "docs/tools");
  const pages = await toolPages();
  expect(readdirSync(folder).sort()).toEqual(Object.keys(pages).sort());
  expect(Object.keys(pages).filter((name) => readFileSync(join(folder, name), "utf8") !== pages[name])).toEqual([]);
});
