import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse, stringify } from "yaml";
import type { Raw } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import type { Command } from "../manifest/types.js";

/** One example, as the real tool answered it. */
export interface Recording {
  args: string[];
  /** Each time the tool ran: twice if it rejected the manifest's flags. */
  runs: RecordedRun[];
  /** What a module asked through `probe` and `look`, in order. */
  looks?: { name: string; value: unknown }[];
  /** What the wrapper made of it. Each record is one line of JSON. */
  expect: Raw;
  /** The rules that applied to the call and leave no trace in `expect`. A recording without this is not held to them. */
  rules?: Raw;
}

export interface RecordedRun {
  argv: string[];
  exit: number;
  stdout: string;
  stderr: string;
  refusal?: { kind: string; message: string; hint?: string };
  /** --yes answered a question. */
  answered?: boolean;
  cause?: "stopped" | "timeout" | "aborted" | "signalled";
}

/**
 * `tool.yaml` has its recordings in `tool.recorded.yaml`: beside it, or in a folder `recorded` if there is one.
 * A manifest that is a folder has a file for each first word of a command.
 */
export function recordingFile(manifestPath: string, command: Command): string {
  if (!statSync(manifestPath).isDirectory()) {
    const beside = `${manifestPath.replace(/\.ya?ml$/, "")}.recorded.yaml`;
    const folder = join(dirname(beside), "recorded");
    return existsSync(folder) && !existsSync(beside) ? join(folder, basename(beside)) : beside;
  }
  return join(manifestPath, "recorded", `${command.name.split(" ")[0]?.replace(/[^\w-]/g, "_")}.recorded.yaml`);
}

export function readRecordings(file: string): Recording[] {
  if (!existsSync(file)) return [];
  try {
    const recordings = parse(readFileSync(file, "utf8")) ?? [];
    if (recordings.every(({ args, runs, expect }: Recording) => Array.isArray(args) && Array.isArray(runs) && expect))
      return recordings;
    throw new Error("an entry lacks args, runs or expect");
  } catch (error) {
    throw new WrapError("configuration", `cannot read the recordings in ${file}: ${(error as Error).message}`);
  }
}

export function writeRecordings(file: string, recordings: Recording[]): void {
  mkdirSync(dirname(file), { recursive: true });
  const header = "# Written by `clispec-wrap manifest test --record`.\n";
  writeFileSync(
    file,
    header +
      stringify(recordings, { lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity, aliasDuplicateObjects: false }),
  );
}
