import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { manifestOf, NUMBERS } from "../support/made-up.js";
import { ROOT, sandbox } from "../support/sandbox.js";

/** A project that has the package installed. */
function project() {
  const box = sandbox();
  const installed = `${box.cwd}/node_modules/clispec-wrap`;
  for (const name of ["package.json", "dist"]) cpSync(`${ROOT}/${name}`, `${installed}/${name}`, { recursive: true });
  box.sh(`ln -s ${ROOT}/node_modules/@types node_modules/@types`);
  const compile = (file) =>
    box.run(`${ROOT}/node_modules/.bin/tsc`, [
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "--types",
      "node",
      "--skipLibCheck",
      file,
    ]);
  return { box, compile };
}

test("docgen types gives a manifest's records, and its error kinds as a union", { timeout: 120_000 }, async () => {
  const { box, compile } = project();
  const fields = {
    ...NUMBERS.fields,
    state: { type: "string", enum: ["up", "down"], nullable: true },
    more: { type: "object" },
  };
  box.tool("made", ":", manifestOf({ ...NUMBERS, fields }, { kinds: { locked: { exit_code: 20 } } }));
  box.sh("clispec-wrap docgen types made >made.mts");
  box.write(
    "use.mts",
    `import { WrapError } from "clispec-wrap";
import type { ErrorKind, Records } from "./made.mjs";
export const record: Records["made_run"] = { n: 1, state: null, more: {} };
// @ts-expect-error
export const wrong: Records["made_run"]["state"] = "sideways";
export const kinds: ErrorKind[] = ["locked", "not_found"];
// @ts-expect-error
export const misspelt: ErrorKind = "lockd";
export const isMissing = (error: unknown) => error instanceof WrapError && error.kind === "not_found";
// @ts-expect-error
export const isMisspelt = (error: WrapError) => error.kind === "not_fund";
export const isLocked = (error: WrapError) => (error.kind as ErrorKind) === "locked";
`,
  );
  expect(await compile("use.mts")).toMatchObject({ stdout: "", exitCode: 0 });
});
