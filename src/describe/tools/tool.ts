import { createHash } from "node:crypto";
import { snakeCase } from "../../manifest/compile/compile-command.js";
import type { Command, Manifest } from "../../manifest/types.js";
import { highest } from "../../plan/declared.js";
import type { Plan } from "../../plan/types.js";
import { attempt } from "../../support/attempt.js";
import { buildArgv, type Given } from "./argv.js";
import { deniedNames, type Parameter, parametersOf } from "./parameters.js";

/** One command, as a model sees it. */
export interface ModelTool {
  name: string;
  description: string;
  /** The most that any call of it can do. */
  effects: Plan["effects"];
  parameters: Parameter[];
  /** The names of the arguments that the manifest denies to a model. */
  denied: string[];
  manifest: Manifest;
  command: Command;
}

const LONGEST_NAME = 64;

/** `readOnly` leaves out every flag that could change something. */
export function modelTool(manifest: Manifest, command: Command, readOnly = false): ModelTool {
  const changesNothing = ({ flag }: Parameter) => (flag?.effects ?? "read_only") === "read_only";
  const parameters = parametersThatKeepCommand(manifest, command).filter(
    (parameter) => !readOnly || changesNothing(parameter),
  );
  const declared = highest([command.effects, ...parameters.map(({ flag }) => flag?.effects)]);
  // A read-only tool is held to that when it runs, whatever its operands are.
  const effects = declared === "read_only" ? declared : highest([declared, ...command.variants.map((v) => v.effects)]);
  const typed = [manifest.name, ...command.words].join(" ");
  const description = `${typed}: ${command.description.trim().replace(/\.$/, "")}.${effects === "read_only" ? "" : " May change state."}`;
  const denied = deniedNames(manifest, command);
  return { name: toolName(manifest.name, command.id), description, effects, parameters, denied, manifest, command };
}

/** A name that every provider accepts. */
export function toolName(tool: string, id = ""): string {
  const name = [snakeCase(tool), id].filter(Boolean).join("_").replace(/^\d/, "_$&");
  if (name.length <= LONGEST_NAME) return name;
  return `${name.slice(0, LONGEST_NAME - 9)}_${createHash("sha256").update(name).digest("hex").slice(0, 8)}`;
}

/** Leaves out the flags that would turn the call into another command, as `--delete` does for `branch`. */
function parametersThatKeepCommand(manifest: Manifest, command: Command): Parameter[] {
  const parameters = parametersOf(manifest, command);
  const conditions = manifest.commands.flatMap((entry) => entry.load().when);
  const deciding = new Set(conditions.flatMap((when) => [when.flag ?? [], when.no_flag ?? []].flat()));
  const reachesCommand = (extra?: Parameter) => {
    const given = parameters.filter((parameter) => parameter.required || parameter === extra).map(sample);
    return attempt(() => buildArgv({ manifest, command }, given)) !== undefined;
  };
  const decides = ({ flag }: Parameter) => flag?.spellings.some((spelling) => deciding.has(spelling));
  return parameters.filter((parameter) => !decides(parameter) || reachesCommand(parameter) || !reachesCommand());
}

function sample(parameter: Parameter): Given {
  const word = parameter.type === "boolean" ? "" : String(parameter.enum?.[0] ?? 1);
  return { parameter, words: Array(parameter.flag?.count ?? 1).fill(word) };
}
