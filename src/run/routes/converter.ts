import { spawn } from "node:child_process";
import { createDecoder, toBytes } from "../../../adapters/bytes.js";
import { Mismatch } from "../../../adapters/mismatch.js";
import { type JsonOptions, json } from "../../../adapters/parsers/json.js";
import type { Context, Parser } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import type { ParserSpec } from "../../manifest/types.js";
import { requireTool } from "../process/find-tool.js";
import { statusOf } from "../process/plain.js";
import { Tail } from "../process/tail.js";

/** Pipes the tool's output through another program, such as jc, and reads the JSON that it prints. */
export async function converter(context: Context, spec: ParserSpec, timeout?: number): Promise<Parser> {
  const [name = "", ...args] = spec.command ?? [];
  const { env, cwd } = context;
  const reader = await json(context, spec as JsonOptions);
  const child = spawn(requireTool(name, env), args, {
    env,
    cwd,
    detached: true,
    timeout: timeout && Math.ceil(Math.min(timeout, 2 ** 31 - 1)),
  });
  const status = statusOf(child);
  const stderr = new Tail();
  child.stderr.on("data", (chunk) => stderr.add(chunk));
  child.stdin.on("error", () => {});
  let given = false;
  let converted = false;
  const reading = (async () => {
    const decode = createDecoder();
    for await (const chunk of child.stdout) {
      converted ||= /\S/.test(chunk);
      reader.write(decode(chunk));
    }
    reader.write(decode());
  })();
  Promise.allSettled([status, reading]);
  return {
    write(text) {
      given ||= /\S/.test(text);
      return new Promise((resolve) => child.stdin.write(toBytes(text), () => resolve()));
    },
    async end(exit) {
      child.stdin.end();
      await reading;
      const { code } = await status;
      if (timeout && child.killed) throw new WrapError("timeout", `the converter ${name} did not finish in time`);
      if (code !== 0) throw new Mismatch(`the converter exited with ${code}: ${stderr.text(500).trim()}`, name);
      if (given && !converted) throw new Mismatch("the converter printed nothing", name);
      await reader.end(exit);
    },
    close: () => void child.kill(),
  };
}
