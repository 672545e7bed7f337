import type { Raw } from "../../adapters/types.js";
import type { Plan } from "../plan/types.js";
import { execute } from "./execute.js";
import type { Io, Result } from "./routes/types.js";

export interface Collected extends Result {
  /** The whole result, as the json format would print it. */
  document?: Raw;
  bytes: Buffer;
  stderr: Buffer;
}

const MAX_STDERR_CHUNKS = 256;

/** Carries a plan out and keeps its output in memory. */
export async function collect(plan: Plan, io: Omit<Io, "sink"> = {}): Promise<Collected> {
  const batches: Raw[][] = [];
  const bytes: Buffer[] = [];
  const stderr: Buffer[] = [];
  const result = await execute(plan, {
    ...io,
    sink: {
      records: (batch) => void batches.push(batch),
      bytes: (chunk) => void bytes.push(chunk),
      stderr(chunk) {
        if (stderr.push(chunk) > MAX_STDERR_CHUNKS) stderr.shift();
      },
    },
  });
  const document = result.single ?? (result.closing && { items: batches.flat(), ...result.closing });
  return { ...result, document, bytes: Buffer.concat(bytes), stderr: Buffer.concat(stderr) };
}
