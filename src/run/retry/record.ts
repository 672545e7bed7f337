import { closeSync, createReadStream, fstatSync, openSync, readSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseJson } from "../../../adapters/parsers/json.js";
import type { Raw } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import { toJson } from "../../render/json.js";
import { attempt } from "../../support/attempt.js";
import type { Result, Sink } from "../routes/types.js";
import type { InputMark } from "./input.js";
import type { Owner } from "./owner.js";

// A record is lines of JSON: a header, the output as it came, the result, and a fixed last line that seals it.

export const FORMAT = 1;
export const SEAL = '{"sealed":true}\n';

export interface Header {
  format: number;
  /** A digest of the tool, its arguments and the working directory. */
  call: string;
  /** A digest of the variables that choose the tool's target. The first release's records have none. */
  target?: string;
  owner: Owner;
}

type StoredError = ReturnType<WrapError["toJSON"]> & { exit_code: number; retryable: boolean };

export interface Entry {
  records?: Raw[];
  bytes?: string;
  stderr?: string;
  input?: InputMark;
  result?: Omit<Result, "error"> & { error?: StoredError };
}

export const line = (value: Header | Entry): string => `${toJson(value)}\n`;

export function storedResult({ error, ...rest }: Result): Entry["result"] {
  return { ...rest, error: error && { ...error.toJSON(), exit_code: error.exitCode, retryable: error.retryable } };
}

/** A record's first line and whether it is sealed, or undefined if there is none. */
export function peek(path: string): { header?: Header; sealed: boolean } | undefined {
  const fd = attempt(() => openSync(path, "r"));
  if (fd === undefined) return undefined;
  const read = (length: number, position: number) => {
    const bytes = Buffer.alloc(length);
    return bytes.toString("utf8", 0, readSync(fd, bytes, 0, length, Math.max(0, position)));
  };
  try {
    const header = attempt(() => JSON.parse(read(1024, 0).split("\n")[0] as string) as Header);
    return { header, sealed: read(SEAL.length, fstatSync(fd).size - SEAL.length) === SEAL };
  } finally {
    closeSync(fd);
  }
}

export async function* entries(path: string): AsyncGenerator<Entry> {
  for await (const text of createInterface({ input: createReadStream(path) })) {
    const entry = attempt(() => parseJson(text) as Entry);
    if (!entry) throw new WrapError("conflict", `the record of this idempotency key is damaged: ${path}`);
    yield entry;
  }
}

export async function replay(path: string, sink: Sink): Promise<Result> {
  for await (const { records, bytes, stderr, result } of entries(path)) {
    if (records) await sink.records(records);
    if (bytes) await sink.bytes(Buffer.from(bytes, "base64"));
    if (stderr) await sink.stderr(Buffer.from(stderr, "base64"));
    if (!result) continue;
    const { error, ...rest } = result;
    const kinds = error && { [error.kind]: { ...error, description: "" } };
    return { ...rest, error: error && new WrapError(error.kind, error.message, { ...error, kinds }) };
  }
  throw new WrapError("conflict", `the record of this idempotency key has no result: ${path}`);
}
