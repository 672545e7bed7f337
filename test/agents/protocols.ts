// The four streaming APIs that the agents speak. Each says which tools a request offers, which results it carries, and
// with which events a model answers: by a call (`{ id, tool, input }`), or without one by ending its turn.

const textOf = (content) =>
  typeof content === "string" ? content : content.map((part) => part.text ?? JSON.stringify(part)).join("\n");

const anthropic = {
  path: /\/messages(\?|$)/,
  tools: (request) => request.tools ?? [],
  results: (request) =>
    request.messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === "tool_result")
      .map(({ content }) => textOf(content ?? "")),
  events(call) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const block = call
      ? { type: "tool_use", id: call.id, name: call.tool.name, input: {} }
      : { type: "text", text: "" };
    const delta = call
      ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
      : { type: "text_delta", text: "done" };
    const message = { id: `msg_${call?.id}`, type: "message", role: "assistant", model: "m", content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

const responses = {
  path: /\/responses$/,
  tools: (request) =>
    (request.tools ?? []).flatMap((tool) => tool.tools?.map((inner) => ({ ...inner, namespace: tool.name })) ?? tool),
  results: (request) =>
    request.input.filter(({ type }) => type === "function_call_output").map(({ output }) => textOf(output)),
  events(call) {
    const { name, namespace } = call?.tool ?? {};
    const item = call
      ? { type: "function_call", call_id: call.id, name, namespace, arguments: JSON.stringify(call.input) }
      : { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
    const response = { id: `resp_${call?.id}` };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", item },
      { type: "response.completed", response },
    ];
  },
};

const gemini = {
  path: /:streamGenerateContent/,
  tools: (request) => (request.tools ?? []).flatMap(({ functionDeclarations }) => functionDeclarations ?? []),
  results: (request) =>
    request.contents
      .flatMap(({ parts }) => parts)
      .filter(({ functionResponse }) => functionResponse)
      .map(({ functionResponse: { response } }) => response.output ?? response.error ?? JSON.stringify(response)),
  events(call) {
    const part = call ? { functionCall: { name: call.tool.name, args: call.input } } : { text: "done" };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

const chat = {
  path: /\/chat\/completions$/,
  tools: (request) => (request.tools ?? []).map((tool) => tool.function),
  results: (request) => request.messages.filter(({ role }) => role === "tool").map(({ content }) => textOf(content)),
  events(call) {
    const called = call && { name: call.tool.name, arguments: JSON.stringify(call.input) };
    const delta = call
      ? { role: "assistant", tool_calls: [{ index: 0, id: call.id, type: "function", function: called }] }
      : { role: "assistant", content: "done" };
    return [
      { choices: [{ index: 0, delta }] },
      { choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }] },
    ];
  },
};

export const PROTOCOLS = [anthropic, responses, gemini, chat];
