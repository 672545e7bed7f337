import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { PROTOCOLS } from "./protocols.js";

/**
 * A model on loopback that makes the calls in `script` one after another, and then ends its turn. A call is
 * `{ tool, input }`, where `tool` is a pattern for the name of a tool that the agent offers. `heard` has the agent's
 * latest request, and the result of each call as the model received it.
 */
export async function scriptedModel() {
  const model = { url: "", script: [], heard: { request: "", results: [] } };
  const server = createServer(async (incoming, response) => {
    const protocol = PROTOCOLS.find(({ path }) => path.test(incoming.url));
    if (!protocol) return void response.writeHead(404).end();
    const call = nextCall(model, protocol, await json(incoming));
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of protocol.events(call)) {
      if (event.type) response.write(`event: ${event.type}\n`);
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  model.url = `http://127.0.0.1:${server.address().port}`;
  return model;
}

function nextCall(model, protocol, request) {
  const tools = protocol.tools(request);
  // A request without tools is a side task, such as finding a title for the conversation.
  if (tools.length === 0) return undefined;
  const results = protocol.results(request);
  model.heard = { request: JSON.stringify(request), results };
  const step = model.script[results.length];
  const tool = step && tools.find(({ name }) => step.tool.test(name));
  return tool && { id: `call_${results.length}`, tool, input: step.input };
}
