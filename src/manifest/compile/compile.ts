import { combineBehaviours } from "../behaviour.js";
import type { ManifestFile } from "../files.js";
import { ownedSpellings } from "../spellings.js";
import type { Command, Manifest } from "../types.js";
import { checkCommand, checkTool } from "./check-rules.js";
import { compileSyntax } from "./compile-args.js";
import { compileCommand, expandCommand } from "./compile-command.js";
import { type Problem, placeOf, problemsError, type Report } from "./problems.js";
import { readSource } from "./read-source.js";
import type { ManifestSource } from "./source.js";

/**
 * Turns a manifest's YAML into what calls use, or throws a `configuration` error that lists every mistake. `folders` have
 * the user's other manifests, which it may build on.
 */
export function compileManifest(path: string, files?: ManifestFile[], folders: string[] = []): Manifest {
  const problems: Problem[] = [];
  const tool = readSource(path, { problems, folders, chain: [] }, files);
  const isMisshapen = problems.length > 0;
  const spoiled = problems.map(({ spoils }) => spoils);
  const report: Report = (owner, key, message, lacks = []) => {
    // A key that was taken out for its own mistake is not reported missing as well.
    if (!lacks.some((lacking) => spoiled.includes(lacking))) problems.push({ ...placeOf(owner, key), message });
  };
  try {
    const manifest = compileSource(tool, path, report);
    if (problems.length === 0) return manifest;
  } catch (error) {
    if (!isMisshapen) throw error;
  }
  throw problemsError(problems);
}

function compileSource(tool: ManifestSource, path: string, report: Report): Manifest {
  if (tool.manifest === undefined) report(tool, undefined, "the manifest needs `manifest: 1`", ["manifest"]);
  checkTool(tool, report);
  const { flags, reserved } = compileSyntax(tool.global ?? {}, report);
  const ids = new Set<string>();
  const compiled = Object.entries(tool.commands ?? {}).map(([name, own]) => {
    const source = expandCommand(tool, own, report);
    const entry = compileCommand(tool, name, source, report);
    checkCommand(tool, name, source, [...flags, ...entry.command.flags], report);
    if (ids.has(entry.command.id)) report(tool.commands ?? {}, name, `give ${name} an id of its own`);
    ids.add(entry.command.id);
    return entry;
  });

  const atRoot = compiled.filter(({ paths }) => paths[0]?.length === 0).map(({ command }) => command);
  const hasSubcommands = atRoot.length < compiled.length;
  const declaresSchema = compiled.some(({ paths }) => paths.some((words) => words[0] === "schema"));
  const grammar = tool.grammar ?? {};
  const [executable, ...leadingArgs] = [tool.executable ?? []].flat();
  return {
    name: tool.name ?? "",
    description: tool.description ?? "",
    version: tool.version,
    source: path,
    executable,
    leadingArgs,
    launches: tool.launches,
    shimWhen: tool.shim_when,
    isToolchain: tool.toolchain,
    versions: tool.versions,
    grammar,
    hasSubcommands,
    schemaWord: tool.schema_word ?? (declaresSchema ? "taken" : schemaWord(atRoot)),
    defaultCommand: tool.default_command,
    globals: { flags, reserved },
    owned: ownedSpellings([{ flags, reserved, grammar }, ...atRoot]),
    kinds: tool.kinds ?? {},
    outcomes: tool.outcomes ?? {},
    behaviour: combineBehaviours(tool),
    commands: compiled.map(({ command, paths }) => ({ name: command.name, paths, load: () => command })),
  };
}

/** Whether the real tool would take `schema` as its first operand. */
function schemaWord(atRoot: Command[]): Manifest["schemaWord"] {
  const first = atRoot.find((command) => command.words.length === 0)?.positionals[0];
  if (!first || first.enum || first.type === "integer") return "free";
  return first.type === "path" ? "path" : "taken";
}
