import type { Fields } from "../../adapters/convert/field.js";
import type { Raw } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import type { Behaviour, Manifest } from "../manifest/types.js";
import type { Options } from "../options/options.js";
import { makePlan } from "../plan/plan.js";
import type { View } from "../plan/view.js";
import { toJson } from "../render/json.js";
import { refuseQuestion } from "../run/guard/question.js";
import type { RecordedRun, Recording } from "./recording.js";

const ASKED = /^(?<tool>.*?) asked: (?<question>.*)$/s;

/** The rules that apply to a recorded call without showing in its result: its gate, its prompts and its brief view. */
export async function appliedRules(manifest: Manifest, { args, runs }: Recording): Promise<Raw> {
  const plan = (options: Options) => makePlan(manifest, { tool: manifest.name, args, env: {}, options });
  const [brief, shimmed] = [
    await plan({ output: "json", view: "brief" }),
    await plan({ shim: "typed", view: "brief" }),
  ];
  const { gate, prompts = [] } = brief.behaviour;
  const used = prompts.filter(({ match, kind }) =>
    runs.some(({ refusal, answered }) => {
      const question = ASKED.exec(refusal?.message ?? "")?.groups?.question;
      // Which question --yes answered is not recorded, so every confirmation counts then.
      return (answered && kind === "confirmation") || (question !== undefined && new RegExp(match).test(question));
    }),
  );
  const promptLines = used.map(({ match, kind, answer, via, hint }) => toJson({ match, kind, answer, via, hint }));
  return {
    ...(gate ? { gate } : {}),
    ...(used.length > 0 ? { prompts: promptLines } : {}),
    ...(brief.route === "parsed" ? { brief: describeView(brief.view, shimmed.route === "text") } : {}),
  };
}

/** A recorded refusal as today's prompt rules would word it. One that quotes no question stays as it was. */
export function refuseAgain(recorded: NonNullable<RecordedRun["refusal"]>, behaviour: Behaviour): WrapError {
  const { tool, question } = ASKED.exec(recorded.message)?.groups ?? {};
  if (tool === undefined || question === undefined) return new WrapError(recorded.kind, recorded.message, recorded);
  // A recording does not say whether the terminal's echo was off, so a question that asked for a secret is taken to hide it.
  const modes = recorded.kind === "auth" ? { lines: true, echo: false } : undefined;
  return refuseQuestion(tool, behaviour, { text: question, open: true, fullScreen: false }, modes);
}

function describeView({ fields, envelope, listed, notes }: View, isText: boolean): string {
  const parts = [
    describeFields(fields),
    Object.keys(envelope).length > 0 && `envelope ${describeFields(envelope)}`,
    listed !== true && `items ${toJson(listed)}`,
    notes !== undefined && `notes ${notes}`,
    isText && "text behind a shim",
  ];
  return parts.filter(Boolean).join("; ");
}

function describeFields(fields: Fields): string {
  const described = Object.entries(fields).map(([name, field]) => {
    const nested = (field.items ?? field).fields;
    const usual = "usual" in field ? ` unless ${toJson(field.usual)}` : "";
    return `${name}${nested ? ` (${describeFields(nested)})` : ""}${usual}`;
  });
  return described.join(", ");
}
