import { WrapError } from "../errors/error.js";
import { defineOwnCommand } from "./define.js";

const file = { type: "positional", valueHint: "...", description: "A manifest's file or folder" } as const;

const check = defineOwnCommand({
  name: "manifest check",
  description: "Report every mistake in manifests",
  effects: "read_only",
  args: { file },
  output: { cardinality: "bounded", fields: { file: { type: "path", description: "A manifest without mistakes" } } },
  async run({ operands }) {
    const { compileManifest } = await import("../manifest/compile.js");
    return { items: operands.map((path) => ({ file: compileManifest(path).source })) };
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
    const { testManifest } = await import("../authoring/test-manifest.js");
    const record = args["record-all"] ? "all" : args.record ? "new" : undefined;
    const items = [];
    for (const path of operands)
      items.push(...(await testManifest(path, { env, record, allowChanges: args["allow-changes"] })));
    const bad = items.filter(({ status }) => status === "failed" || status === "unrecorded").length;
    return {
      items,
      error: bad > 0 ? new WrapError("output_mismatch", `${bad} of ${items.length} examples did not pass`) : undefined,
    };
  },
});

export const manifestCommands = [check, test];
