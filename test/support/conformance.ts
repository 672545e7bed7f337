import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";
import { stdoutSchema } from "../../src/describe/output.js";
import { errorTable } from "../../src/describe/schema.js";
import { readCommandLine } from "../../src/doors/cli/command-line.js";
import { findManifest } from "../../src/manifest/load/find.js";
import { makePlan } from "../../src/plan/plan.js";

const ajv = new Ajv2020({ strict: false });
const validators = new Map();

/** What a call printed must be what its schema declares, and its error a declared kind with that kind's exit code. */
export async function checkAgainstSchema(words, { json, error, exitCode, signal }, { env }) {
  const plan = await planOf(words, env).catch(() => undefined);
  if (error && !signal && !error.details?.signal) {
    const declared = errorTable(plan?.manifest?.kinds).find(({ kind }) => kind === error.kind);
    expect(declared?.exit_code, `the exit code of ${error.kind}`).toBe(exitCode);
  }
  if (plan?.route !== "parsed" || plan.options.explain || !json || json.clispec || json.parsed === false) return;
  const schema = JSON.stringify(stdoutSchema(plan.manifest, plan.command));
  if (!validators.has(schema)) validators.set(schema, ajv.compile(JSON.parse(schema)));
  const validate = validators.get(schema);
  const streamed = plan.command.outputKind === "stream";
  if (plan.format === "ndjson" && !streamed) return;
  for (const document of streamed && plan.format === "json" ? json.items : [json]) {
    expect(validate(document) ? "valid" : ajv.errorsText(validate.errors)).toBe("valid");
  }
}

async function planOf(words, env) {
  const options = {};
  const { tool, words: args } = readCommandLine(words, options);
  return tool && makePlan(await findManifest(tool, { manifest: options.manifest, env }), { tool, args, options, env });
}
