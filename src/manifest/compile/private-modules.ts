import { readdirSync, readFileSync } from "node:fs";
import { inPackage } from "../../support/paths.js";
import { isToolName } from "../files.js";
import { unpack } from "../pack.js";
import type { Variant } from "../types.js";
import { type Problem, placeOf } from "./problems.js";
import type { CommandSource } from "./source.js";

interface Reference {
  owner: object;
  key: "module" | "rewrite";
  written: string;
}

/**
 * Finds where a user's commands reach into adapters/tools. They may name what a built-in manifest names, in the same role,
 * so that a copy of one works. All else there is private, and changes without notice.
 */
export function privateModules(commands: CommandSource[]): Problem[] {
  const builtIn = commands.flatMap(referencesIn).filter(({ written }) => !written.startsWith("/"));
  if (builtIn.length === 0) return [];
  const allowed = new Set(builtInCommands().flatMap(referencesIn).map(identity));
  return builtIn
    .filter((reference) => !allowed.has(identity(reference)))
    .map(({ owner, key, written }) => ({
      ...placeOf(owner, key, "value"),
      message: `no built-in manifest has the ${key} ${written}; name a file of your own, such as ./parse.mjs, which can import clispec-wrap/parsers`,
    }));
}

function referencesIn(command: Pick<CommandSource, "rewrite" | "parser"> & { variants?: Variant[] }): Reference[] {
  const parsers = [command, ...(command.variants ?? [])].flatMap((part) => part?.parser ?? []);
  return [
    ...parsers.flatMap((owner) => (owner.module ? [{ owner, key: "module" as const, written: owner.module }] : [])),
    ...(command.rewrite ? [{ owner: command, key: "rewrite" as const, written: command.rewrite }] : []),
  ];
}

/** The export that is taken by default may be named or left out. */
const identity = ({ key, written }: Reference) =>
  `${key} ${written.replace(key === "module" ? /#parse$/ : /#rewrite$/, "")}`;

function builtInCommands() {
  const folder = inPackage("dist", "manifests");
  return readdirSync(folder)
    .filter(isToolName)
    .flatMap((name) => unpack(readFileSync(`${folder}/${name}`)).commands)
    .map((entry) => entry.load())
    .map(({ rewrite, variants, behaviour }) => ({ rewrite, variants, parser: behaviour.parser }));
}
