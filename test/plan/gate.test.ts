import { expect, test } from "vitest";
import { compileManifest } from "../../src/manifest/compile/compile.js";
import { makePlan } from "../../src/plan/plan.js";

const text = `
manifest: 1
name: db
description: A store
defaults: { description: D, effects: idempotent, cardinality: single }
commands:
  show: { effects: read_only }
  table drop: { aliases: [td], gate: Drop it? }
  sync:
    args: { "-d, --delete": Delete what is gone }
    variants: [{ when: { flag: --delete }, gate: Delete? }]
`;
const manifest = compileManifest("db.yaml", [{ file: "db.yaml", text }]);

test.each([
  ["--quiet table drop", "Drop it?"],
  ["--host h table --quiet drop", "Drop it?"],
  ["--quiet td", "Drop it?"],
  ["sync --quiet --del", "Delete?"],
  ["sync -qd", "Delete?"],
  ["sync --quiet", undefined],
  ["--quiet show", undefined],
])("the gate of %s is %s", async (line, gate) => {
  const plan = await makePlan(manifest, { tool: "db", args: line.split(" "), options: {}, env: {} });
  expect(plan.behaviour.gate).toBe(gate);
});
