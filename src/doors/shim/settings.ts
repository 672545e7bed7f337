import { resolve } from "node:path";
import { freeSpelling } from "../../manifest/spellings.js";
import type { Manifest } from "../../manifest/types.js";
import { FORMATS, OPTIONS } from "../../options/options.js";
import { inPackage } from "../../support/paths.js";
import { quote } from "../../support/quote.js";

/** The version of an installed shim's settings. bin/internal/shim-route gives the real tool for any other. */
const FORMAT = 1;

export const SHELLS = ["bash", "zsh", "sh", "dash", "ash", "ksh", "mksh", "fish"];

/** How a shim finds the agent's shell. `runner` is the pid of `shim run`. */
export type Scope =
  { scope: "path" | "always" | "alias" } | { scope: "run"; runner: number; runsShell: boolean; agent?: string };

/** All that bin/internal/shim must know to route a call without starting Node, as shell assignments. */
export function shimSettings(manifest: Manifest, scope: Scope): string {
  const run = scope.scope === "run" ? scope : undefined;
  const spellings = OPTIONS.filter(({ early }) => !early).map((option) => {
    const { name, short } = freeSpelling(option, manifest.owned);
    return { key: option.key, free: [short ?? [], name, `--wrap-${option.name.slice(2)}`].flat() };
  });
  const settings = {
    format: FORMAT,
    tool: manifest.name,
    package: inPackage(),
    node: process.execPath,
    // Named outright, a user's manifest is still found under another HOME.
    manifest: manifest.source === "built-in" ? "" : resolve(manifest.source),
    scope: scope.scope,
    runner: run?.runner,
    runs_shell: run?.runsShell,
    agent: run?.agent,
    prompts: mayPrompt(manifest),
    schema: manifest.schemaWord,
    subcommands: manifest.hasSubcommands,
    formats: FORMATS.join(" "),
    format_flags: spellings.find(({ key }) => key === "output")?.free.join(" "),
    option_flags: [
      ...spellings.flatMap(({ free }) => free.filter((word) => !word.startsWith("--wrap-"))),
      "--wrap-",
    ].join(" "),
    shells: SHELLS.join(" "),
  };
  return Object.entries(settings)
    .map(([name, value]) => `_cw_${name}=${quote(`${value || ""}`)}`)
    .join(" ");
}

/** Whether the wrapper could have anything to refuse in a piped call. */
function mayPrompt({ behaviour, globals, commands }: Manifest): boolean {
  const parts = commands.map((entry) => entry.load()).flatMap((one) => [one.behaviour, ...one.variants, ...one.flags]);
  const asks = (part: Manifest["behaviour"]) => Boolean(part.can_prompt || part.gate || part.requires_tty);
  return behaviour.can_prompt !== false || [behaviour, ...globals.flags, ...parts].some(asks);
}
