import type { Raw } from "../../../adapters/types.js";
import { toWrapError, WrapError } from "../../errors/error.js";
import { findManifest } from "../../manifest/load/find.js";
import { followLauncher } from "../../plan/launch.js";
import { makePlan } from "../../plan/plan.js";
import { execute } from "../../run/execute.js";
import { Tail } from "../../run/process/tail.js";
import type { Call, Result, WrapOptions } from "./api.js";
import { Records } from "./records.js";
import { readSettings } from "./settings.js";

/** Starts a call at once. Its records are kept for the result, unless a loop takes them. */
export function wrap<Item>(tool: string, args: readonly string[] = [], options: WrapOptions = {}): Call<Item> {
  const records = new Records();
  const result = run(tool, args, options, records).catch((error) => Promise.reject(toWrapError(error)));
  return Object.assign(result, { [Symbol.asyncIterator]: () => records.iterate(result) }) as Call<Item>;
}

async function run(tool: string, args: readonly string[], given: WrapOptions, records: Records): Promise<Result> {
  if (typeof tool !== "string" || !Array.isArray(args) || args.some((arg) => typeof arg !== "string")) {
    throw new WrapError("usage", "wrap expects a tool's name and an array of strings");
  }
  const { options, env, cwd, lookup } = readSettings(given);
  const { manifest, ...call } = await followLauncher(await findManifest(tool, lookup), { tool, args }, lookup);
  const plan = await makePlan(manifest, {
    ...call,
    options: { ...options, output: "json" },
    env,
    cwd,
  });
  if (plan.options.explain || plan.format !== "json") {
    throw new WrapError("usage", "--explain and the format flag are for the command line");
  }
  if (given.signal?.aborted)
    throw new WrapError("tool_failed", "the call was cancelled", { details: { cancelled: true } });

  const chunks: Buffer[] = [];
  const tail = new Tail();
  const left = new AbortController();
  const abort = () => left.abort();
  given.signal?.addEventListener("abort", abort);
  // A tool that changes state is never stopped for want of a reader.
  if (plan.policy.stopUnread === "at once") records.onLeave = abort;
  left.signal.addEventListener("abort", records.release);
  const { single, closing, error, outcome, isUnparsed } = await execute(plan, {
    abort: left.signal,
    input: given.input === undefined ? undefined : Buffer.from(given.input),
    sink: { records: records.add, bytes: (chunk) => void chunks.push(chunk), stderr: (chunk) => tail.add(chunk) },
  });
  given.signal?.removeEventListener("abort", abort);

  const parsed = plan.route === "parsed" && !isUnparsed && chunks.length === 0;
  const items = single && parsed ? [single] : records.kept;
  const data: Raw = single ?? (closing ? { items, ...closing } : {});
  const result = { data, items, parsed, bytes: Buffer.concat(chunks), outcome, stderr: tail.text().toWellFormed() };
  const stoppedByLoop = error?.details?.cancelled && !given.signal?.aborted;
  if (error && !stoppedByLoop) throw Object.assign(error, { result });
  return result;
}
