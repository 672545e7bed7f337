import { PassThrough } from "node:stream";
import type { JSONRPCMessage } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { toJson } from "../../render/json.js";
import { stdout } from "../../support/channel.js";

/** Less than the two seconds after which the official client sends a signal. */
const LAST_ANSWERS_MS = 1500;

/**
 * The SDK's stdio transport, but for two things. Big integers are written with all their digits, and the requests that
 * are open when stdin ends get a moment to be answered, so that they can be piped in.
 */
export class Transport extends StdioServerTransport {
  whenClosed?: () => void;
  readonly #open = new Set<unknown>();
  #inputEnded = false;

  constructor(private readonly input = new PassThrough()) {
    super(input);
  }

  override async start(): Promise<void> {
    const deliver = this.onmessage;
    this.onmessage = (message) => {
      if ("method" in message && "id" in message) this.#open.add(message.id);
      else if ("method" in message && message.method === "notifications/cancelled") {
        this.#open.delete(message.params?.requestId);
      }
      deliver?.(message);
    };
    await super.start();
    const ended = () => {
      this.#inputEnded = true;
      setTimeout(() => this.close(), this.#open.size > 0 ? LAST_ANSWERS_MS : 0);
    };
    process.stdin.on("error", ended).on("end", () => setImmediate(ended));
    process.stdin.pipe(this.input, { end: false });
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    try {
      await stdout.write(`${toJson(message)}\n`);
    } catch {
      return this.close();
    }
    if (!("method" in message)) this.#open.delete(message.id);
    if (this.#inputEnded && this.#open.size === 0) await this.close();
  }

  override async close(): Promise<void> {
    await super.close();
    this.whenClosed?.();
  }
}
