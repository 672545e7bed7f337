import { expect, test } from "vitest";
import { knownTools, requireManifest } from "../../src/manifest/load/find.js";

/** A tool is data. When a new command needs code, see first whether the format can say it, or should. */
const LARGEST_SHARE = 0.41;

const hasCode = ({ rewrite, behaviour, variants }) =>
  Boolean(rewrite) || [behaviour, ...variants].some(({ parser }) => parser?.module);

test("the share of built-in commands that need code does not grow", async () => {
  const lookup = { env: {} };
  const manifests = await Promise.all((await knownTools(lookup)).map((tool) => requireManifest(tool, lookup)));
  const commands = manifests
    .filter(({ source }) => source === "built-in")
    .flatMap(({ commands }) => commands.map((entry) => entry.load()));
  expect(commands.filter(hasCode).length / commands.length).toBeLessThanOrEqual(LARGEST_SHARE);
});
