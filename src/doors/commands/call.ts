import { defineOwnCommand } from "./define.js";

export const call = defineOwnCommand({
  name: "call",
  description: "Run one tool call of a model's, read from stdin as its provider sent it",
  effects: "non_idempotent",
  args: {
    tool: {
      type: "positional",
      required: false,
      valueHint: "...",
      description: "Allow only these tools, each as TOOL or TOOL:COMMAND,COMMAND",
    },
    reply: { type: "boolean", description: "Print the provider's answering message, for an error too, and exit 0" },
  },
  explainsItself: true,
  passesOptionsOn: true,
  output: { cardinality: "single" },
  run: async (invocation) => (await import("./answer-call.js")).answerCall(invocation, invocation.args.reply),
});
