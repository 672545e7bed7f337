import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatTypes } from "../../scripts/format-types.js";
import { ROOT } from "../support/sandbox.js";

test("the manifest's types are those of its JSON Schema; `npm run generate` writes them", async () => {
  expect(readFileSync(`${ROOT}/adapters/format.ts`, "utf8")).toBe(await formatTypes());
});
