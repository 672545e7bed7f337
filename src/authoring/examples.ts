import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { toBytes, toText } from "../../adapters/bytes.js";
import type { Env, Raw } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import type { Example, Manifest } from "../manifest/types.js";
import { makePlan } from "../plan/plan.js";
import { toJson } from "../render/json.js";
import { collect } from "../run/collect.js";
import { runTool } from "../run/guard/run-tool.js";
import type { Receiver } from "../run/process/types.js";
import type { Host } from "../run/routes/types.js";
import { refuseAgain } from "./applied-rules.js";
import type { RecordedRun, Recording } from "./recording.js";

const RECORDING_SECONDS = 30;

export const planExample = (manifest: Manifest, { args }: Example, env: Env = {}, cwd?: string) =>
  makePlan(manifest, { tool: manifest.name, args, env, cwd, options: { output: "json", timeout: RECORDING_SECONDS } });

/** Runs an example with the real tool. One with `setup` gets an empty folder and an empty HOME. */
export async function recordExample(manifest: Manifest, example: Example, callerEnv: Env): Promise<Recording> {
  const sandbox = example.setup === undefined ? undefined : realpathSync(mkdtempSync(join(tmpdir(), "example-")));
  const runs: RecordedRun[] = [];
  const looks: NonNullable<Recording["looks"]> = [];
  const host: Host = {
    run(run) {
      const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
      const copy =
        (name: "stdout" | "stderr"): Receiver =>
        (chunk) => {
          chunks[name].push(chunk);
          return run[name]?.(chunk);
        };
      const running = runTool({ ...run, stdout: copy("stdout"), stderr: run.stderr && copy("stderr") });
      const exit = running.exit.then((ended) => {
        const [stdout = "", stderr = ""] = [chunks.stdout, chunks.stderr].map((all) => toText(Buffer.concat(all)));
        const { kind, message, hint } = ended.refusal ?? {};
        const refusal = kind && message ? { kind, message, hint } : undefined;
        runs.push({
          argv: run.args,
          exit: ended.code,
          stdout,
          stderr,
          refusal,
          answered: ended.answered || undefined,
          cause: ended.cause,
        });
        return ended;
      });
      return { ...running, exit };
    },
    async look(name, read) {
      const entry = { name, value: undefined as unknown };
      looks.push(entry);
      const value = await read();
      entry.value = value;
      return value;
    },
  };
  try {
    const cwd = sandbox && join(sandbox, "work");
    const kept = Object.entries(callerEnv).filter(
      ([name]) => !name.startsWith("CLISPEC_WRAP_") && !(sandbox && name.startsWith("XDG_")),
    );
    const env: Env = { ...Object.fromEntries(kept), ...(sandbox ? { HOME: join(sandbox, "home") } : {}) };
    if (cwd) await prepare(example.setup ?? "", cwd, env);
    const expect = await runExample(manifest, example, host, env, cwd);
    return { args: example.args, runs, looks: looks.length > 0 ? looks : undefined, expect };
  } finally {
    if (sandbox) rmSync(sandbox, { recursive: true, force: true });
  }
}

/** What the manifest makes of an example's recorded output today. Nothing runs. */
export function replayExample(manifest: Manifest, example: Example, recording: Recording): Promise<Raw> {
  const runs = [...recording.runs];
  const looks = [...(recording.looks ?? [])];
  const stale = (what: string) => new WrapError("configuration", `the recording has no ${what}; record it again`);
  return runExample(manifest, example, {
    run(run) {
      const recorded = runs.shift();
      if (toJson(recorded?.argv) !== toJson(run.args) || !recorded)
        throw stale(`run with the arguments ${toJson(run.args)}`);
      const { exit: code, stdout, stderr, refusal, cause } = recorded;
      const exit = Promise.resolve().then(async () => {
        if (stdout) await run.stdout?.(toBytes(stdout));
        if (stderr) await run.stderr?.(toBytes(stderr));
        return {
          code,
          stdout,
          stderr,
          cause,
          refusal: refusal && refuseAgain(refusal, run.behaviour),
        };
      });
      return { exit, stop() {} };
    },
    async look(name) {
      const at = looks.findIndex((look) => look.name === name);
      if (at < 0) throw stale(`answer for ${name}`);
      return looks.splice(at, 1)[0]?.value as never;
    },
  });
}

async function runExample(manifest: Manifest, example: Example, host: Host, env: Env = {}, cwd?: string): Promise<Raw> {
  const plan = await planExample(manifest, example, env, cwd);
  const input = example.stdin === undefined ? undefined : toBytes(example.stdin);
  const { document, error, exitCode, bytes } = await collect(plan, { host, input });
  if (error?.kind === "tool_missing") throw error;
  const { items, ...rest } = document ?? {};
  return JSON.parse(
    JSON.stringify({
      exit: exitCode,
      items: Array.isArray(items) ? items.map(toJson) : undefined,
      result: document && toJson(Array.isArray(items) ? rest : document),
      bytes: bytes.length || undefined,
      error: error && `${error.kind}: ${error.message}`,
    }),
  );
}

async function prepare(setup: string, cwd: string, env: Env): Promise<void> {
  for (const folder of [cwd, env.HOME as string]) mkdirSync(folder);
  const options = {
    cwd,
    env,
    extendEnv: false,
    stdin: "ignore",
    reject: false,
    timeout: RECORDING_SECONDS * 1000,
  } as const;
  const { failed, stderr } = await execa("bash", ["-ec", setup], options);
  if (failed) throw new WrapError("configuration", `an example's setup failed: ${stderr.trim().slice(-500)}`);
}
