import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { findManifest } from "../../src/manifest/load/find.js";
import { makePlan } from "../../src/plan/plan.js";

// The lists are a measure, so they are never edited to fit. The first was written without a look at the manifests.
test.each(["typed-lines.txt", "further-lines.txt"])("19 in 20 of %s are parsed", async (name) => {
  const lines = readFileSync(join(import.meta.dirname, name), "utf8")
    .trimEnd()
    .split("\n");
  const unmarked = lines.filter((line) => !line.endsWith("# native"));
  const plans = await Promise.all(splitWords(unmarked).map(planOf));
  const missed = plans.flatMap(({ route, why }, at) => (route === "parsed" ? [] : [`${unmarked[at]}: ${why}`]));

  expect(new Set(lines).size).toBe(lines.length);
  expect(1 - missed.length / unmarked.length, missed.join("\n")).toBeGreaterThanOrEqual(0.95);
});

function splitWords(lines) {
  const input = lines.map((line) => `printf '%s\\0' ${line}; echo`).join("\n");
  const { stdout } = execaSync("sh", ["-f"], { input });
  return stdout.split("\n").map((words) => words.split("\0").slice(0, -1));
}

async function planOf([tool, ...args]) {
  return makePlan(await findManifest(tool, { env: {} }), { tool, args, options: {}, env: {} });
}
