import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Env } from "../../../adapters/types.js";
import { baseBehaviour } from "../../manifest/load/find.js";
import { neutralLocale } from "../../plan/locale.js";
import { Held } from "../../render/held.js";
import { runTool } from "../../run/guard/run-tool.js";

const MAX_HELP_BYTES = 2 ** 20;
const HELP_MS = 5000;

/** Runs a tool for its help, guarded, in an empty folder. A tool that asks a question or hangs has none. */
export async function askHelp(tool: string, args: string[], env: Env): Promise<string> {
  const cwd = mkdtempSync(join(tmpdir(), "help-"));
  const held = new Held(MAX_HELP_BYTES);
  try {
    const running = runTool({
      tool: tool.includes("/") ? resolve(tool) : tool,
      args,
      cwd,
      env: { ...neutralLocale(env), COLUMNS: "200" },
      attended: false,
      canSkipGuard: false,
      behaviour: baseBehaviour(),
      timeout: HELP_MS,
      stdout(chunk) {
        held.add(chunk);
        if (held.overflowed) running.stop();
      },
    });
    const { cause, refusal } = await running.exit;
    // A manual page draws bold letters by backspacing over them.
    const text = stripVTControlCharacters(Buffer.concat(held.chunks).toString()).replace(/.\x08/g, "");
    return cause || refusal ? "" : text;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

const ASKS_BY_FLAG = /[[<]?(sub)?(command|cmd)[\]>]? (--help|-h)\b|show this (help )?message and exit/i;
const ASKS_BY_WORD = /\bhelp [[<]?(sub)?(command|cmd)\b|^ +help {2,}.*\b(sub)?command/im;

/**
 * The arguments that ask for a subcommand's help, if the tool's own help says how. Otherwise `wipe --help` is not
 * tried: a tool that ignores the flag would carry the command out.
 */
export function helpArgs(rootHelp: string, path: string[]): string[] | undefined {
  if (ASKS_BY_FLAG.test(rootHelp)) return [...path, "--help"];
  return ASKS_BY_WORD.test(rootHelp) ? ["help", ...path] : undefined;
}
