import type { Env, Raw } from "../../adapters/types.js";
import { compileManifest } from "../manifest/compile/compile.js";
import { userFolders } from "../manifest/files.js";
import type { Example, Manifest } from "../manifest/types.js";
import { escapeControls } from "../render/escape.js";
import { toJson } from "../render/json.js";
import { shellWord } from "../support/quote.js";
import { appliedRules } from "./applied-rules.js";
import { planExample, recordExample, replayExample } from "./examples.js";
import { type Recording, readRecordings, recordingFile, writeRecordings } from "./recording.js";

export interface TestOptions {
  env: Env;
  /** `new` records the examples that have no recording yet. */
  record?: "new" | "all";
  /** Recording may run commands that change something. */
  allowChanges?: boolean;
}

export interface ExampleReport extends Raw {
  manifest: string;
  command: string;
  args: string[];
  status: "passed" | "failed" | "recorded" | "unrecorded";
  difference?: string;
}

/** Replays a manifest's examples against their recordings, making those first if told to. */
export async function testManifest(path: string, options: TestOptions): Promise<ExampleReport[]> {
  const manifest = compileManifest(path, undefined, userFolders(options.env));
  const commands = manifest.commands.map((entry) => entry.load());
  const reports: ExampleReport[] = [];
  for (const file of new Set(commands.map((command) => recordingFile(path, command)))) {
    const stored = readRecordings(file);
    const kept: Recording[] = [];
    for (const command of commands.filter((each) => recordingFile(path, each) === file)) {
      for (const example of command.examples) {
        const at = stored.findIndex(({ args }) => toJson(args) === toJson(example.args));
        const { recording, ...verdict } = await testExample(
          manifest,
          example,
          at < 0 ? undefined : stored.splice(at, 1)[0],
          options,
        );
        reports.push({ manifest: path, command: command.name, args: example.args, ...verdict });
        if (recording) kept.push(recording);
      }
    }
    if (options.record && kept.length > 0) writeRecordings(file, kept);
  }
  return reports;
}

async function testExample(
  manifest: Manifest,
  example: Example,
  stored: Recording | undefined,
  { env, record, allowChanges }: TestOptions,
): Promise<Pick<ExampleReport, "status" | "difference"> & { recording?: Recording }> {
  const safe = allowChanges || !(await planExample(manifest, example)).policy.mayChange;
  if (safe && (record === "all" || (record && !stored))) {
    const recording = await recordExample(manifest, example, env);
    const error = String(recording.expect.error);
    return error.startsWith("output_mismatch")
      ? { status: "failed", difference: error, recording: stored }
      : { status: "recorded", recording: { ...recording, rules: await appliedRules(manifest, recording) } };
  }
  if (!stored) {
    const how = safe ? "record it with --record" : "it may change something: record it with --record --allow-changes";
    return { status: "unrecorded", difference: how };
  }
  const rules = stored.rules && (await appliedRules(manifest, stored));
  const result = await replayExample(manifest, example, stored);
  const difference = compare({ ...stored.expect, ...stored.rules }, { ...result, ...rules });
  return { status: difference ? "failed" : "passed", difference, recording: stored };
}

export function formatReport({ status, args, difference }: ExampleReport): string {
  const lines = [
    `${status}: ${args.map(shellWord).join(" ")}`,
    ...(difference?.split("\n").map((line) => `  ${line}`) ?? []),
  ];
  return lines.map((line) => `${escapeControls(line)}\n`).join("");
}

/** The lines that differ, with `-` for what was recorded and `+` for what is found now. */
function compare(expected: Raw, actual: Raw): string | undefined {
  const lines = (result: Raw) =>
    Object.entries(result).flatMap(([key, value]) =>
      Array.isArray(value) ? value.map((item, at) => `${key}[${at}]: ${item}`) : `${key}: ${value}`,
    );
  const [before, after] = [lines(expected), lines(actual)];
  const only = (own: string[], other: Set<string>, sign: string) =>
    own
      .filter((line) => !other.has(line))
      .slice(0, 10)
      .map((line) => `${sign} ${line}`);
  return [...only(before, new Set(after), "-"), ...only(after, new Set(before), "+")].join("\n") || undefined;
}
