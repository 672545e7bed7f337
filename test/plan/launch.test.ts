import { execaSync } from "execa";
import { expect, test } from "vitest";
import { isWantedBody } from "../../src/doors/shim/wanted.js";
import { requireManifest } from "../../src/manifest/load/find.js";
import { launchedTool } from "../../src/plan/launch.js";

const isWanted = (manifest, args) =>
  !execaSync("bash", ["-uc", `f() { ${isWantedBody(manifest)}; }; f "$@"`, "bash", ...args], { reject: false }).failed;

test.each([
  ["python3", "-m pytest -x", "pytest"],
  ["python", "-u -B -m unittest", "unittest"],
  ["python", "-m gzip", undefined],
  ["python", "pytest", undefined],
  ["python", "script.py -m pytest", undefined],
  ["python", "-c -m pytest", undefined],
  ["python", "-m", undefined],
  ["python", "-u", undefined],
  ["python", "", undefined],
  ["npx", "tsc --noEmit", "tsc"],
  ["npx", "-y @biomejs/biome check", "@biomejs/biome"],
  ["npx", "grep tsc", undefined],
  ["npx", "-p tsc other", undefined],
  ["npx", "tsc@1", undefined],
])("`%s %s` starts %s, for the plan and for a shim alike", async (launcher, line, name) => {
  const manifest = await requireManifest(launcher, { env: {} });
  const args = line.split(" ").filter(Boolean);
  expect(launchedTool(manifest, args)?.name).toBe(name);
  expect(isWanted(manifest, args)).toBe(name !== undefined);
});

test("shim_when looks for a word before the first operand", () => {
  const manifest = { shimWhen: ["--test"] };
  const calls = [["--import", "x", "--test"], ["script.js", "--test"], ["--tests"], []];
  expect(calls.map((args) => isWanted(manifest, args))).toEqual([true, false, false, false]);
});
