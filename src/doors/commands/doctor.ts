import { defineOwnCommand } from "./define.js";

export const doctor = defineOwnCommand({
  name: "doctor",
  description: "Try what works on this machine, and say what to mend",
  effects: "read_only",
  args: {},
  output: {
    cardinality: "bounded",
    fields: {
      check: { type: "string", enum: ["guard", "shell", "agent", "manifests", "tool"], description: "What was tried" },
      subject: { type: "string", description: "What it was tried on" },
      status: { type: "string", enum: ["ok", "warning", "problem"], description: "How it went" },
      finding: { type: "string", description: "What was found" },
      fix: { type: "string", nullable: true, description: "What to do, unless the status is ok" },
    },
  },
  async run({ lookup }) {
    const { examine, asText } = await import("../doctor/index.js");
    const findings = await examine(lookup);
    return { items: findings.map((finding) => ({ ...finding })), text: asText(findings) };
  },
});
