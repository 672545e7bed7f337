import { rawKeys } from "../../../adapters/convert/field.js";
import { adapters } from "../../../adapters/parsers/index.js";
import type { Adapter, Context, Parser, Raw } from "../../../adapters/types.js";
import { loadExport } from "../../manifest/load/modules.js";
import type { ParserSpec } from "../../manifest/types.js";
import type { ParsedPlan } from "../../plan/types.js";
import { probe } from "./probe.js";
import { timeLeft } from "./start.js";
import type { Io } from "./types.js";

/** Makes the parser that the plan names. `envelope` gives what it has put in the envelope. */
export async function createParser(plan: ParsedPlan, io: Io, { emit, flush }: Pick<Context, "emit" | "flush">) {
  const { command } = plan;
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
    flush,
    probe: (args, options) => probe(plan, io, args, options),
  };
  const parser = await parserFor(plan, context);
  return { parser, envelope: async (): Promise<Raw> => Object.assign({}, ...(await Promise.all(values))) };
}

async function parserFor(plan: ParsedPlan, context: Context): Promise<Parser> {
  const spec = plan.behaviour.parser as ParserSpec;
  if (spec.module) return (await loadExport<Adapter>(spec.module, "parse"))(context, spec.options);
  if (spec.command) return (await import("./converter.js")).converter(context, spec, timeLeft(plan));
  return (adapters[spec.type as keyof typeof adapters] as Adapter)(context, spec);
}
