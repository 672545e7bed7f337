import { suggestion } from "../../errors/nearest.js";
import { combineBehaviours } from "../behaviour.js";
import type { Command, Condition } from "../types.js";
import { compileSyntax } from "./compile-args.js";
import { merge } from "./merge.js";
import type { Report } from "./problems.js";
import type { CommandSource, ManifestSource } from "./source.js";

const PLAIN_TEXT = { text: { type: "string", description: "What the tool printed" } } as const;

/** A command with the tool's `defaults` and the groups and commands that it uses laid under it. */
export function expandCommand(tool: ManifestSource, own: CommandSource, report: Report): CommandSource {
  const { groups = {}, commands = {} } = tool;
  const used = new Set<CommandSource>();
  const layers = (source: CommandSource): CommandSource[] => {
    if (used.has(source)) return [];
    used.add(source);
    const below = (source.use ?? []).flatMap((name, index) => {
      if (Object.hasOwn(groups, name)) return layers(groups[name] as CommandSource);
      if (Object.hasOwn(commands, name)) return layers(commands[name] as CommandSource).map(withoutIdentity);
      const names = Object.keys({ ...groups, ...commands });
      report(source.use ?? [], index, `no group or command is named ${name}${suggestion(name, names)}`);
      return [];
    });
    return [...below, source];
  };
  return [...layers(tool.defaults ?? {}), ...layers(own)].reduce(merge);
}

const withoutIdentity = (source: CommandSource): CommandSource =>
  merge(source, {
    id: undefined,
    aliases: undefined,
    selected_by: undefined,
    when: undefined,
    examples: undefined,
    everyday: undefined,
  });

/** A name's parts are words, flags that select the command, and `<operands>` that must be there. */
export function compileCommand(tool: ManifestSource, name: string, source: CommandSource, report: Report) {
  const parts = name === tool.name ? [] : name.split(" ");
  const path = parts.filter((part) => !/^[-<]/.test(part));
  const selectors = parts.filter((part) => part.startsWith("-"));
  const operands = parts.filter((part) => part.startsWith("<")).length;
  const { selected_by: others = [], output_kind: outputKind = "data" } = source;
  const when: Condition[] = [
    ...selectors.map((flag, index) => ({ flag: [flag, ...(index === selectors.length - 1 ? others : [])] })),
    ...(operands > 0 ? [{ min_operands: operands }] : []),
    ...(source.when ? [source.when] : []),
  ];
  const plain = !source.parser && !source.fields && outputKind === "data";
  const command: Command = {
    name,
    id: source.id ?? parts.map(snakeCase).join("_"),
    words: [...path, ...selectors],
    description: source.description ?? "",
    effects: source.effects ?? "non_idempotent",
    outputKind,
    cardinality: source.cardinality,
    mediaType: source.media_type,
    grammar: { ...tool.grammar, ...source.grammar },
    ...compileSyntax(source, report),
    when,
    fields: plain ? PLAIN_TEXT : (source.fields ?? {}),
    envelope: source.envelope ?? {},
    rewrite: source.rewrite,
    behaviour: combineBehaviours(plain ? { parser: { type: "text" } } : {}, source),
    variants: source.variants ?? [],
    examples: source.examples ?? [],
    brief: source.brief ?? [],
    everyday: source.everyday,
  };
  return { command, paths: [path, ...(source.aliases ?? []).map((alias) => alias.split(" "))] };
}

export const snakeCase = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_|_$/g, "");
