import { expect, test } from "vitest";
import { testManifest } from "../../src/authoring/test-manifest.js";
import { inPackage } from "../../src/home.js";
import { findIn, namesIn } from "../../src/manifest/files.js";

const folder = inPackage("manifests");

test.each(namesIn(folder))("%s gives what was recorded", async (name) => {
  const reports = await testManifest(findIn(folder, name), { env: {} });
  expect(reports.length).toBeGreaterThan(0);
  expect(reports.filter(({ status }) => status !== "passed")).toEqual([]);
});
