// Writes mark.sh: the file that an agent's shell sources to become a marked shell. It holds only data. The code that
// uses it is bin/internal/agent-functions, which comes with the wrapper and is upgraded with it.
import type { Manifest } from "../../manifest/types.js";
import { FORMATS } from "../../options/options.js";
import { inPackage } from "../../support/paths.js";
import { quote } from "../../support/quote.js";
import { asVariables, routingTable } from "../shim/routing-table.js";
import { wrapperStart } from "../shim/wrapper-start.js";
import { agentNamed } from "./agents/index.js";
import { AGENT_VARIABLE, markFile, shellFile, sourceIfThere, WRAPPER_EXISTS } from "./own-files.js";
import { placeOf } from "./place.js";
import { type Choices, FORMAT } from "./record.js";
import type { Place } from "./types.js";

/** A program of the same name as a builtin behaves differently, and the shell would not have run it. */
const BUILTINS = ["cd", "command", "echo", "false", "kill", "printf", "pwd", "test", "time", "true", "type", "which"];

export function markScript(place: Place, choices: Choices, manifests: Manifest[]): string {
  const { node, script, nodeOptions } = wrapperStart();
  const { readOnly, tools, manifest: _, ...options } = choices;
  const variables = Object.entries(asVariables(options)).map(([name, value]) => quote(`${name}=${value}`));
  const functions = quote(inPackage("bin", "internal", "agent-functions"));
  const loaded = place.project === undefined ? "_cw_user_loaded" : "_cw_project_loaded";
  const replaced = agentNamed(place.agentName).replacesFunctions ?? [];
  const giveUp = (why: string) =>
    readOnly ? `{ echo ${quote(`clispec-wrap: --read-only does not hold: ${why}`)} >&2; return 0; }` : "return 0";
  return shellFile(
    `[ -z "\${${loaded}-}" ] || return 0`,
    `${loaded}=1`,
    // A project's choices are added to the user's, so that a project never lifts the user's --read-only.
    place.project !== undefined && sourceIfThere(markFile(placeOf(place.agentName, undefined, place.env))),
    `[ -n "\${BASH_VERSION-}\${ZSH_VERSION-}" ] || ${giveUp("this shell is neither bash nor zsh")}`,
    // In that mode a function with a hyphen in its name is an error that ends the shell.
    `case :\${SHELLOPTS-}: in *:posix:*) ${giveUp("bash is in POSIX mode")} ;; esac`,
    "",
    `_cw_format=${FORMAT}`,
    `_cw_node=${quote(node)}`,
    `_cw_node_options=${quote(nodeOptions)}`,
    `_cw_script=${quote(script)}`,
    `_cw_formats=${quote(FORMATS.join(" "))}`,
    `_cw_replaced_functions=${quote(replaced.join(" "))}`,
    `_cw_variables=(${[...variables, '${_cw_variables[@]+"${_cw_variables[@]}"}'].join(" ")})`,
    `${WRAPPER_EXISTS} && . ${functions} || ${giveUp(`the wrapper is gone or has changed; run clispec-wrap setup ${place.agentName}`)}`,
    `export ${AGENT_VARIABLE}=${place.agentName} CLISPEC_WRAP_NO_INPUT=1`,
    readOnly && "_cw_read_only=1; export CLISPEC_WRAP_READ_ONLY=1",
    ...manifests
      .filter(({ name }) => !BUILTINS.includes(name))
      .map((manifest) => toolCode(manifest, tools !== undefined)),
    ...manifests.flatMap((manifest) => pathCode(manifest, manifests)),
  );
}

function toolCode(manifest: Manifest, isNamed: boolean): string {
  const table = routingTable(manifest);
  return `
function _cw_describe_${table.tool} {
  _cw_manifest=${quote(table.manifest)} _cw_schema_word=${table.schema} _cw_has_subcommands=${table.subcommands ? 1 : "''"}
  _cw_format_flags=${quote(table.formatFlags.join(" "))} _cw_option_flags=(${table.optionFlags.join(" ")})
  _cw_wanted_test=${quote(table.isWanted)}
}
function _cw_may_prompt_${table.tool} { ${table.mayPrompt}; }
${wrapCode(manifest, isNamed)}`;
}

function wrapCode({ name, isToolchain, launches, shimWhen = [] }: Manifest, isNamed: boolean): string {
  if (isNamed) return `_cw_wrap ${name} named`;
  const wantedWords = [...(launches?.tools ?? []), ...shimWhen];
  if (!isToolchain || wantedWords.length === 0) return `_cw_wrap ${name}`;
  return `_cw_wrap_interpreter ${[name, ...wantedWords].map(quote).join(" ")}`;
}

/** A launcher's folders have the tools that it launches, and may have the launcher itself. */
function pathCode({ name, launches }: Manifest, wrapped: Manifest[]): string[] {
  const tools = (launches?.tools ?? []).filter((tool) => wrapped.some((each) => each.name === tool));
  return (launches?.folders ?? []).map((folder) => `_cw_wrap_paths ${[folder, name, ...tools].map(quote).join(" ")}`);
}
