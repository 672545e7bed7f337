import type { Raw } from "../../../adapters/types.js";
import type { Options } from "../../options/options.js";
import { resolveFormat } from "../../plan/format.js";
import { formatDocument } from "../../render/formats.js";
import { Page } from "../../render/page.js";
import { streamKind } from "../../run/process/descriptors.js";
import type { Ending } from "../../run/routes/types.js";
import { stdout } from "../../support/channel.js";
import { printEnding } from "../cli/print.js";
import type { Answer, OwnCommand } from "./define.js";

/** Prints what one of the wrapper's own commands gave, paged and formatted as a tool's result would be. */
export async function printAnswer(command: OwnCommand, answer: Answer, options: Options): Promise<Ending> {
  const { text, error } = answer;
  const paged = Boolean(options.fields || options.limit || options.offset);
  const format = resolveFormat(options, { terminal: streamKind(1) === "terminal", paged });
  const document = documentOf(command, answer, options);
  await stdout.write(
    document && !(format === "text" && text !== undefined) ? formatDocument(format, document) : (text ?? ""),
  );
  return printEnding(format, { error, exitCode: error?.exitCode ?? 0 });
}

function documentOf({ output }: OwnCommand, { items, single, error }: Answer, options: Options): Raw | undefined {
  if (!("cardinality" in output) || !output.fields) return single;
  const page = new Page({ options, effects: "read_only", forModel: false }, { ...output, fields: output.fields });
  if (!items) return single && page.convert(single);
  for (const item of items) page.add(item);
  return error && items.length === 0 ? undefined : { items: page.take(), ...page.closing(true) };
}
