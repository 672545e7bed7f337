import type { Manifest } from "../../manifest/types.js";
import { FORMATS } from "../../options/options.js";
import { inPackage } from "../../support/paths.js";
import { quote } from "../../support/quote.js";
import { routingTable } from "./routing-table.js";
import { wrapperStart } from "./wrapper-start.js";

/** The version of an installed shim's settings. bash/route.bash gives the real tool for one that it does not know. */
const FORMAT = 2;

export const SHELLS = ["bash", "zsh", "sh", "dash", "ash", "ksh", "mksh", "fish"];

/** How a shim finds the agent's shell: by PATH, as the one that loaded the aliases, under `shim run`, or not at all. */
export type Scope = { scope: "path" | "alias" | "always" } | RunScope;

export interface RunScope {
  scope: "run";
  /** The process of `shim run`, by its number in /proc. */
  runner: number;
  /** Whether the program that it runs is itself a shell. */
  runsShell: boolean;
  /** The value of --agent. */
  agent?: string;
  readOnly?: boolean;
  /** The FIFO on which a shim reports that it has recognised the agent's shell. */
  seen: string;
}

/** All that bin/internal/shim must know to route a call without starting Node, as one line of bash. */
export function shimSettings(manifest: Manifest, scope: Scope): string {
  const run = scope.scope === "run" ? scope : undefined;
  const table = routingTable(manifest);
  const { node, nodeOptions } = wrapperStart();
  const settings = {
    format: FORMAT,
    tool: table.tool,
    package: inPackage(),
    node,
    node_options: nodeOptions,
    manifest: table.manifest,
    scope: scope.scope,
    runner: run?.runner,
    runs_shell: run?.runsShell,
    agent: run?.agent,
    read_only: run?.readOnly,
    seen: run?.seen,
    // bash takes time to parse this code, so it is kept as text until a piped call needs it.
    prompt_test: table.mayPrompt,
    wanted_test: table.isWanted,
    toolchain: manifest.isToolchain,
    schema: table.schema,
    subcommands: table.subcommands,
    formats: FORMATS.join(" "),
    format_flags: table.formatFlags.join(" "),
    option_flags: table.optionFlags.join(" "),
    shells: SHELLS.join(" "),
  };
  return Object.entries(settings)
    .map(([name, value]) => `_cw_${name}=${quote(`${value || ""}`)}`)
    .join(" ");
}
