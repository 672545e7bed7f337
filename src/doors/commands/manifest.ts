import { WrapError } from "../../errors/error.js";
import { manifestsAt } from "../../manifest/files.js";
import { defineOwnCommand } from "./define.js";

const file = { type: "positional", valueHint: "...", description: "A manifest, or a folder of them" } as const;

const init = defineOwnCommand({
  name: "manifest init",
  description: "Print a first draft of a manifest, from the tool's help",
  effects: "read_only",
  args: {
    tool: { type: "positional", required: true, description: "The tool, by name or path" },
    sample: {
      type: "string",
      valueHint: "FILE",
      description: "Output of the tool, to propose a parser for; - is stdin",
    },
    command: { type: "string", valueHint: "NAME", description: "The subcommand whose output the sample is" },
  },
  output: { mediaType: "application/yaml" },
  async run({ args: { tool, sample, command }, env }) {
    const { initManifest } = await import("../../authoring/init.js");
    return { text: await initManifest(tool, { env, sample, command }) };
  },
});

const check = defineOwnCommand({
  name: "manifest check",
  description: "Report every mistake in manifests",
  effects: "read_only",
  args: { file },
  output: {
    cardinality: "bounded",
    fields: {
      file: { type: "path", description: "The file" },
      line: { type: "integer", description: "The line, from 1" },
      column: { type: "integer", description: "The column, from 1" },
      severity: {
        type: "string",
        enum: ["error", "warning"],
        description: "Only an error makes the manifest unusable",
      },
      message: { type: "string", description: "What is wrong, and what was expected" },
      text: { type: "string", description: "The line as it stands in the file" },
    },
  },
  async run({ operands, env }) {
    const { checkManifest, formatFinding } = await import("../../authoring/check.js");
    const { describeProblem } = await import("../../manifest/compile/problems.js");
    const findings = [];
    for (const path of operands.flatMap(manifestsAt)) findings.push(...(await checkManifest(path, env)));
    const errors = findings.filter(({ severity }) => severity === "error").map(describeProblem);
    return {
      items: findings.map((finding) => ({ ...finding })),
      text: findings.map(formatFinding).join("") || "No mistakes found\n",
      error: errors.length > 0 ? new WrapError("configuration", errors.join("\n")) : undefined,
    };
  },
});

const test = defineOwnCommand({
  name: "manifest test",
  description: "Replay the examples of manifests against their recorded output",
  effects: "idempotent",
  args: {
    file,
    record: { type: "boolean", description: "Record the examples that have no recording, from the real tool" },
    "record-all": { type: "boolean", description: "Record every example anew" },
    "allow-changes": { type: "boolean", description: "Let recording run commands that are not read_only" },
  },
  output: {
    cardinality: "bounded",
    fields: {
      manifest: { type: "path", description: "The manifest" },
      command: { type: "string", description: "The command that has the example" },
      args: { type: "array", description: "The example's arguments" },
      status: { type: "string", enum: ["passed", "failed", "recorded", "unrecorded"], description: "How it went" },
      difference: { type: "string", nullable: true, description: "What was recorded (-) and what is found now (+)" },
    },
  },
  async run({ operands, args, env }) {
    const { formatReport, testManifest } = await import("../../authoring/test-manifest.js");
    const record = args["record-all"] ? "all" : args.record ? "new" : undefined;
    const items = [];
    for (const path of operands.flatMap(manifestsAt))
      items.push(...(await testManifest(path, { env, record, allowChanges: args["allow-changes"] })));
    const bad = items.filter(({ status }) => status === "failed" || status === "unrecorded").length;
    return {
      items,
      text: items.map(formatReport).join("") || "No examples to test\n",
      error: bad > 0 ? new WrapError("output_mismatch", `${bad} of ${items.length} examples did not pass`) : undefined,
    };
  },
});

export const manifestCommands = [init, check, test];
