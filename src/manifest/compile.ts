import { ownedSpellings } from "../plan/spellings.js";
import { combineBehaviours } from "./behaviour.js";
import { checkCommand, checkTool } from "./check-rules.js";
import { compileSyntax } from "./compile-args.js";
import { compileCommand, expandCommand } from "./compile-command.js";
import type { ManifestFile } from "./files.js";
import { type Problem, placeOf, problemsError, type Report } from "./problems.js";
import { readSource } from "./read-source.js";
import type { Command, Manifest } from "./types.js";

/** Turns a manifest's YAML into what calls use, or throws a `configuration` error that lists every mistake. */
export function compileManifest(path: string, files?: ManifestFile[]): Manifest {
  const tool = readSource(path, files);
  const problems: Problem[] = [];
  const report: Report = (owner, key, message) => void problems.push({ ...placeOf(owner, key), message });
  if (tool.manifest === undefined) report(tool, undefined, "the manifest needs `manifest: 1`");
  checkTool(tool, report);

  const { flags, reserved } = compileSyntax(tool.global ?? {}, report);
  const ids = new Set<string>();
  const compiled = Object.entries(tool.commands ?? {}).map(([name, own]) => {
    const source = expandCommand(tool, own, report);
    const entry = compileCommand(tool, name, source, report);
    checkCommand(tool, name, source, [...flags, ...entry.command.flags], report);
    if (ids.has(entry.command.id)) report(tool.commands ?? {}, name, `${name} needs an id of its own`);
    ids.add(entry.command.id);
    return entry;
  });
  if (problems.length > 0) throw problemsError(problems);

  const atRoot = compiled.filter(({ paths }) => paths[0]?.length === 0).map(({ command }) => command);
  const hasSubcommands = atRoot.length < compiled.length;
  const declaresSchema = compiled.some(({ paths }) => paths.some((words) => words[0] === "schema"));
  const grammar = tool.grammar ?? {};
  return {
    name: tool.name ?? "",
    description: tool.description ?? "",
    version: tool.version?.toString(),
    source: path,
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
