import { isObject } from "../../../src/support/is-object.js";
import { parseJson } from "../../parsers/json.js";
import { startOfLastJson } from "../../parsers/json-scan.js";
import { wholeText } from "../../parsers/split.js";
import type { Context, Parser, Raw } from "../../types.js";

/** npm's JSON comes last, after whatever the project's scripts printed. On failure it only repeats the error. */
export function report(use: (document: unknown, output: string) => void | Promise<void>): Parser {
  return wholeText((text, { failed }) => {
    if (failed) return;
    const start = startOfLastJson(text);
    return use(text.trim() ? parseJson(text.slice(start)) : [], text.slice(0, start));
  });
}

/** The packages in one of npm's answers: one, a list of them, or either under the name of each workspace. */
export function packagesIn(document: unknown): Raw[] {
  const byWorkspace = isObject(document) && Object.values(document).every((value) => typeof value === "object");
  return (byWorkspace ? Object.values(document) : [document]).flat() as Raw[];
}

/** Whether the call only pretends, by its flag or by the caller's environment. Scripts run even then. */
export const isDryRun = ({ call, env }: Context): boolean =>
  call.has("--dry-run") || (env.npm_config_dry_run ?? env.NPM_CONFIG_DRY_RUN) === "true";
