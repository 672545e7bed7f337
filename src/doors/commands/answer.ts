import { maskUrls } from "../../../adapters/convert/escapes.js";
import type { Raw } from "../../../adapters/types.js";
import type { Options } from "../../options/options.js";
import { resolveFormat } from "../../plan/format.js";
import { decidePolicy } from "../../plan/policy.js";
import { fullView, withNamedFields } from "../../plan/view.js";
import { formatDocument } from "../../render/formats.js";
import { Page } from "../../render/page.js";
import { streamKind } from "../../run/process/descriptors.js";
import type { Ending } from "../../run/routes/types.js";
import { stdout } from "../../support/channel.js";
import { printEnding } from "../cli/print.js";
import type { Answer, OwnCommand } from "./define.js";

/** Prints what one of the wrapper's own commands gave, selects and formatted as a tool's result would be. */
export async function printAnswer(command: OwnCommand, answer: Answer, options: Options): Promise<Ending> {
  const { text, error } = answer;
  const selects = Boolean(options.fields || options.limit || options.offset);
  const format = resolveFormat(options, { terminal: streamKind(1) === "terminal", selects });
  const document = documentOf(command, answer, options);
  await stdout.write(
    document && !(format === "text" && text !== undefined) ? formatDocument(format, document) : (text ?? ""),
  );
  return printEnding(format, { error, exitCode: error?.exitCode ?? 0 });
}

/** What --explain prints for one of the wrapper's own commands. */
export async function printExplanation(
  { name, effects }: OwnCommand,
  argv: string[],
  options: Options,
): Promise<Ending> {
  const explanation = {
    argv: ["clispec-wrap", ...argv].map(maskUrls),
    command: name,
    effects,
    manifest: null,
    route: "own",
    why: "it is one of the wrapper's own commands",
  };
  await stdout.write(formatDocument(resolveFormat(options, { terminal: streamKind(1) === "terminal" }), explanation));
  return { exitCode: 0 };
}

function documentOf({ output }: OwnCommand, { items, single, error }: Answer, options: Options): Raw | undefined {
  if (!("cardinality" in output) || !output.fields) return single;
  const command = { fields: output.fields, envelope: {} };
  const view = options.fields ? withNamedFields(fullView(command), output.fields, options.fields) : fullView(command);
  const page = new Page({
    command,
    view,
    options,
    env: {},
    policy: decidePolicy({ effects: "read_only", behaviour: {} }),
  });
  if (!items) return single && page.convert(single);
  for (const item of items) page.add(item);
  return error && items.length === 0 ? undefined : { items: page.take(), ...page.closing(true) };
}
