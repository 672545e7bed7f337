import { maskUrls } from "../../../adapters/convert/escapes.js";
import { isStructured } from "../../plan/format.js";
import type { Plan } from "../../plan/types.js";
import { formatError } from "../../render/error.js";
import { formatter } from "../../render/formats.js";
import { toJson } from "../../render/json.js";
import { escapeControls } from "../../render/table.js";
import { execute } from "../../run/execute.js";
import { lostOutput } from "../../run/routes/outlet.js";
import type { Ending, Io, Result } from "../../run/routes/types.js";
import { stderr, stdout } from "../../support/channel.js";

/** Carries a plan out, with its result on this process's stdout and stderr. */
export async function printCall(plan: Plan, wiring: Partial<Io> = { input: "inherit" }): Promise<Ending> {
  const format = formatter(plan.format, plan.command?.outputKind === "stream");
  const masks = isStructured(plan.format);
  if (plan.paged && plan.route !== "parsed")
    await warn(`clispec-wrap: there are no records to page or select from: ${escapeControls(plan.why)}\n`);
  const result = await execute(plan, {
    ownsStdout: true,
    forwardSignals: true,
    confirm: async (question) => (await import("./confirm.js")).confirm(question),
    sink: {
      records: (batch) => stdout.write(format.records(batch)),
      bytes: (chunk) => stdout.write(chunk),
      stderr: (chunk) => warn(masks && chunk.includes("://") ? masked(chunk) : chunk),
    },
    ...wiring,
  });
  const { single, closing } = result;
  try {
    await stdout.write(single ? format.single(single) : closing ? format.close(closing) : "");
  } catch (error) {
    const unread = (error as NodeJS.ErrnoException).code === "EPIPE";
    if (!unread && !result.error) return printEnding(plan.format, lostOutput(plan, error));
  }
  // ndjson has no envelope to say that a page which nobody asked for was cut.
  if (plan.format === "ndjson" && closing?.truncated && plan.options.limit === undefined)
    await warn(`${toJson(closing)}\n`);
  return printEnding(plan.format, result);
}

export async function printEnding(format: string, result: Result): Promise<Ending> {
  await warn(result.error ? `${stderr.atLineStart ? "" : "\n"}${formatError(format, result.error)}` : "");
  return result;
}

/** There is nowhere to report a stderr that cannot be written. */
async function warn(data: string | Buffer): Promise<void> {
  try {
    await stderr.write(data);
  } catch {}
}

const masked = (chunk: Buffer) => Buffer.from(maskUrls(chunk.toString("latin1")), "latin1");
