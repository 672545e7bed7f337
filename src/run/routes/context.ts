import { toBytes, toText } from "../../../adapters/bytes.js";
import { rawKeys } from "../../../adapters/convert/field.js";
import { adapters } from "../../../adapters/parsers/index.js";
import type { Adapter, Context, Parser, Probe, ProbeOptions, Raw } from "../../../adapters/types.js";
import { loadExport } from "../../manifest/load/modules.js";
import type { Command, ParserSpec } from "../../manifest/types.js";
import { withVariables } from "../../plan/locale.js";
import type { Plan } from "../../plan/types.js";
import { conclude } from "./conclude.js";
import { start } from "./start.js";
import type { Io } from "./types.js";

/** Makes the parser that the plan names. `beside` gives what it has put in the envelope. */
export async function createParser(plan: Plan, command: Command, io: Io, emit: (raw: Raw) => void) {
  const values: (Raw | Promise<Raw>)[] = [];
  const look: Context["look"] = io.host?.look ?? (async (_name, read) => read());
  const context: Context = {
    call: plan.call,
    single: command.cardinality === "single",
    keys: rawKeys(command.fields),
    cwd: plan.cwd ?? ".",
    env: plan.env,
    emit,
    envelope(more) {
      // A rejection is reported when the call ends, or not at all if the tool itself fails.
      if (more instanceof Promise) more.catch(() => {});
      values.push(more);
    },
    look,
    probe: (args, options = {}) =>
      look([options.program ?? plan.manifest?.name, ...args].join(" "), () => probe(plan, io, args, options)),
  };
  const parser = await parserFor(plan.behaviour.parser as ParserSpec, context);
  return { parser, beside: async (): Promise<Raw> => Object.assign({}, ...(await Promise.all(values))) };
}

async function parserFor(spec: ParserSpec, context: Context): Promise<Parser> {
  if (spec.module) return (await loadExport<Adapter>(spec.module, "parse"))(context, spec.options);
  if (spec.command) return (await import("./converter.js")).converter(context, spec);
  return (adapters[spec.type as keyof typeof adapters] as Adapter)(context, spec);
}

async function probe(plan: Plan, { abort }: Io, args: string[], options: ProbeOptions): Promise<Probe> {
  const stdout: Buffer[] = [];
  const exit = await start(
    plan,
    { abort },
    {
      tool: options.program ?? plan.tool,
      args: options.program ? args : [...plan.globalArgs, ...args],
      env: withVariables(plan.env, options.env),
      attended: false,
      canSkipGuard: true,
      behaviour: { ...plan.behaviour, stdin: "data", prompts: [] },
      input: options.input === undefined ? undefined : toBytes(options.input),
      stdout: (chunk) => void stdout.push(chunk),
      stderr: () => {},
    },
  ).exit;
  if (exit.cause || exit.refusal) throw conclude(plan, exit).error;
  return { code: exit.code, stdout: toText(Buffer.concat(stdout)), stderr: exit.stderr };
}
