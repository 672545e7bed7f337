import type { Plan } from "../../plan/types.js";
import { formatError } from "../../render/error.js";
import { escapeControls } from "../../render/escape.js";
import { type Formatter, formatter, type Layout } from "../../render/formats.js";
import { toJson } from "../../render/json.js";
import { execute } from "../../run/execute.js";
import { lostOutput } from "../../run/routes/outlet.js";
import type { Ending, Io, Result } from "../../run/routes/types.js";
import { stderr, stdout } from "../../support/channel.js";
import { printPart, streamsAreOne, warn } from "./streams.js";

/** Carries a plan out, with its result on this process's stdout and stderr. */
export async function printCall(plan: Plan, wiring: Partial<Io> = { input: "inherit" }): Promise<Ending> {
  const format = formatter(plan.format, layoutOf(plan));
  const besideDocument = plan.route === "parsed" && !plan.log?.prefersBytes;
  if (plan.selects && plan.route !== "parsed") {
    await warn(`clispec-wrap: there are no records to page or select from: ${escapeControls(plan.why)}\n`);
  }
  const result = await execute(plan, {
    ownsStdout: true,
    forwardSignals: true,
    streamsAreOne,
    confirm: async (question) => (await import("./confirm.js")).confirm(question),
    sink: {
      records: (batch) => printPart(format.records(batch)),
      bytes: (chunk) => stdout.write(chunk),
      stderr: (chunk) => warn(chunk, { besideDocument }),
    },
    ...wiring,
  });
  try {
    await printPart(lastPart(plan, format, result));
  } catch (error) {
    const unread = (error as NodeJS.ErrnoException).code === "EPIPE";
    if (!unread && !result.error) return printEnding(plan.format, lostOutput(plan, error));
  }
  // These formats have no envelope for what a log adds, or to say that a page which nobody asked for was cut.
  const mustBeSeen = hasLog(plan) || (result.closing?.truncated && plan.options.limit === undefined);
  if (["ndjson", "csv"].includes(plan.format) && result.closing && mustBeSeen) {
    await warn(`${toJson(result.closing)}\n`);
  }
  return printEnding(plan.format, result, plan.audience === "model");
}

export async function printEnding(format: string, result: Result, forModel = false): Promise<Ending> {
  const line = result.error && formatError(format, result.error, forModel);
  const isMidLine = !stderr.atLineStart || (!stdout.atLineStart && streamsAreOne());
  await warn(line ? `${isMidLine ? "\n" : ""}${line}` : "");
  return result;
}

function layoutOf(plan: Plan): Layout {
  const view = plan.route === "parsed" ? plan.view : undefined;
  const isTableForPerson = plan.format === "table" && plan.audience === "person";
  return {
    fields: view?.fields,
    endless: plan.command?.outputKind === "stream",
    forModel: plan.audience === "model",
    isReadable: isTableForPerson && view?.name === "brief",
    width: isTableForPerson && view?.name === "brief" ? process.stdout.columns : undefined,
  };
}

const hasLog = (plan: Plan) => plan.route === "parsed" && plan.log !== undefined;

function lastPart(plan: Plan, format: Formatter, { single, closing, isUnparsed }: Result): string {
  if (closing?.text && hasLog(plan) && plan.format === "table") {
    // A log's lines would be unreadable in a cell, so they follow the table.
    const { text, ...rest } = closing;
    return `${format.close(rest)}\n${String(text).split("\n").map(escapeControls).join("\n")}\n`.trimStart();
  }
  if (!single) return closing ? format.close(closing) : "";
  const showsPlainText = isUnparsed && (plan.format === "table" || plan.format === "text");
  return showsPlainText ? String(single.text) : format.single(single);
}
