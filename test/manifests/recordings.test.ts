import { expect, test } from "vitest";
import { testManifest } from "../../src/authoring/test-manifest.js";
import { findIn, namesIn } from "../../src/manifest/files.js";
import { inPackage } from "../../src/support/paths.js";

const folder = inPackage("manifests");

test.each(namesIn(folder))("%s gives what was recorded", async (name) => {
  const reports = await testManifest(findIn(folder, name), { env: {} });
  expect(reports.length).toBeGreaterThan(0);
  expect(reports.filter(({ status }) => status !== "passed")).toEqual([]);
});
