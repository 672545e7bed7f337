import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "vitest";
import { BIN, sandbox } from "../../support/sandbox.js";

/** A sandbox with these files. Logs go to its own folder, so that they are removed with it. */
export function project(files, env = {}) {
  const box = sandbox();
  Object.assign(box.env, { TMPDIR: box.root }, env);
  for (const [path, content] of Object.entries(files)) box.write(path, content);
  return box;
}

export const countsOf = ({ json }) => [json.passed, json.failed, json.skipped];
export const logOf = ({ json }) => readFileSync(json.full_output, "utf8");
export const named = ({ items }, name) => items.find((item) => item.name === name);
/** The status of each record, by its name. */
export const statusesOf = ({ items }) => Object.fromEntries(items.map(({ name, status }) => [name, status]));

/** Types a command line behind the shim of its tool, as an agent does. */
export async function typed(box, line) {
  const shims = `${box.root}/shims`;
  await box.run(BIN, ["shim", "install", "--dir", shims, line.split(" ")[0]]);
  return box.run("bash", ["-c", line], { env: { PATH: `${shims}:${box.env.PATH}` } });
}

/** A model may not make this call, and nothing runs. */
export async function expectRefused(box, name, input) {
  const { stdout, stderr } = await box.run(BIN, ["call"], { input: JSON.stringify({ name, input }) });
  expect(stdout + stderr).toMatch(/"kind":"(?:policy_denied|usage)"/);
  expect(stdout + stderr).toContain(Object.keys(input)[0]);
}

export const VITEST_FOLDER = `${dirname(BIN)}/../node_modules/.bin`;
