import { readSync } from "node:fs";
import { escapeControls } from "../../render/escape.js";
import { attempt } from "../../support/attempt.js";
import { stderr } from "../../support/channel.js";

/** Asks the person at the terminal, which hands over one line for each read. */
export async function confirm(question: string): Promise<boolean> {
  await stderr.write(`${escapeControls(question)} [y/N] `);
  const line = Buffer.alloc(256);
  const length = attempt(() => readSync(0, line)) ?? 0;
  stderr.atLineStart = length > 0;
  return /^y(es)?$/i.test(line.toString("utf8", 0, length).trim());
}
