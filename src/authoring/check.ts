import type { Env } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import { compileManifest } from "../manifest/compile/compile.js";
import { type Place, type Problem, placeOf, type Report } from "../manifest/compile/problems.js";
import { userFolders } from "../manifest/files.js";
import type { Flag, Manifest } from "../manifest/types.js";
import { escapeControls } from "../render/escape.js";
import { findTool } from "../run/process/find-tool.js";
import { askHelp, helpArgs } from "./ask-help.js";
import { readHelp } from "./help-text.js";
import { checkModules, lintFields, lintKinds } from "./lint.js";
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
    await checkModules(command, (owner, message) => add("error", owner ? placeOf(owner, "module") : start, message));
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

/** The declared flags that the installed tool's help does not mention. Help that lists no flags proves nothing. */
async function* unlistedFlags(manifest: Manifest, env: Env): AsyncGenerator<[Flag, string]> {
  const { name, hasSubcommands } = manifest;
  if (!findTool(name, env)) return;
  const root = await askHelp(name, ["--help"], env);
  const helps = new Map([["--help", root]]);
  const subjects = [
    { path: [] as string[], flags: manifest.globals.flags },
    ...manifest.commands.map((entry) => ({ path: entry.paths[0] ?? [], flags: entry.load().flags })),
  ];
  for (const { path, flags } of subjects.filter((subject) => subject.flags.length > 0)) {
    const args = (hasSubcommands && path.length > 0 && helpArgs(root, path)) || ["--help"];
    const asked = args.join(" ");
    if (!helps.has(asked)) helps.set(asked, await askHelp(name, args, env));
    const text = `${helps.get(asked)}`;
    const listed = readHelp(text, [name]).flags.flatMap(({ spellings }) => spellings);
    const mentioned = new Set([...listed, ...`${text}\n${root}`.replaceAll("[no-]", "").split(/[^\w+-]+/)]);
    const known = (flag: Flag) =>
      flag.matches !== undefined ||
      flag.spellings.some((spelling) => mentioned.has(spelling.replace(/^--no-/, "--")) || mentioned.has(spelling));
    // The tool's root help speaks for a subcommand only if it has some of that command's flags.
    const speaks = listed.length > 0 && (path.length === 0 || asked !== "--help" || flags.some(known));
    for (const flag of speaks ? flags : []) if (!known(flag)) yield [flag, `${name} ${asked}`];
  }
}
