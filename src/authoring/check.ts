import type { Env } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import { compileManifest } from "../manifest/compile/compile.js";
import { type Place, type Problem, placeOf, type Report } from "../manifest/compile/problems.js";
import { userFolders } from "../manifest/files.js";
import type { Manifest } from "../manifest/types.js";
import { escapeControls } from "../render/escape.js";
import { checkModules, lintFields, lintKinds, lintWatches } from "./lint.js";
import { unlistedFlags } from "./unlisted-flags.js";
import { versionMisfit } from "./version.js";

export interface Finding extends Problem {
  severity: "error" | "warning";
}

/** Everything that is wrong with a manifest, or looks it. */
export async function checkManifest(path: string, env: Env): Promise<Finding[]> {
  const findings = new Map<string, Finding>();
  const start = { file: path, line: 1, column: 1, text: "" };
  const add = (severity: Finding["severity"], place: Place, message: string) => {
    // What a manifest inherits is not its author's to mend.
    if (severity === "error" || place.file.startsWith(path))
      findings.set(`${place.file}:${place.line}:${message}`, { ...place, severity, message });
  };
  let manifest: Manifest;
  try {
    manifest = compileManifest(path, undefined, userFolders(env));
  } catch (error) {
    if (!(error instanceof WrapError)) throw error;
    const problems = (error.details?.problems as Problem[] | undefined) ?? [{ ...start, message: error.message }];
    return problems.map((problem) => ({ ...problem, severity: "error" }));
  }

  const warn: Report = (owner, key, message) => add("warning", placeOf(owner, key), message);
  lintKinds(manifest, warn);
  for (const command of manifest.commands.map((entry) => entry.load())) {
    lintFields(command, warn);
    lintWatches(command, warn);
    checkModules(command, (owner, message) => add("error", owner ? placeOf(owner, "module") : start, message));
  }
  const misfit = await versionMisfit(manifest, env);
  if (misfit) add("warning", manifest.versions ? placeOf(manifest.versions, "range") : start, misfit);
  for await (const [flag, asked] of unlistedFlags(manifest, env))
    add("warning", placeOf(flag), `\`${asked}\` does not list ${flag.name}`);
  return [...findings.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

export function formatFinding({ file, line, column, severity, message, text }: Finding): string {
  const shown =
    text && `\n${escapeControls(text.replaceAll("\t", " "))}\n${" ".repeat(Math.min(column - 1, text.length))}^`;
  return `${escapeControls(`${file}:${line}:${column}: ${severity}: ${message}`)}${shown}\n`;
}
