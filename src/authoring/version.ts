import type { Env } from "../../adapters/types.js";
import type { Manifest } from "../manifest/types.js";
import { findTool } from "../run/process/find-tool.js";
import { packedLibrary } from "../support/packed-library.js";
import { askHelp } from "./help/ask-help.js";

/** What is wrong, if the installed tool is not among the versions that its manifest fits. */
export async function versionMisfit(
  { name, executable = name, leadingArgs = [], versions }: Manifest,
  env: Env,
): Promise<string | undefined> {
  if (!versions) return undefined;
  const { range } = versions;
  const args = [...leadingArgs, ...(versions.args ?? ["--version"])];
  const { coerce, satisfies, validRange } = packedLibrary("semver");
  if (validRange(range) === null) return `${range} is no range of versions; write one like >=1.9 <2`;
  if (!findTool(executable, env)) return undefined;
  const printed = /\d+(?:\.\d+)+/.exec(await askHelp(executable, args, env))?.[0];
  const version = coerce(printed, { loose: true });
  if (!version) return `\`${[executable, ...args].join(" ")}\` prints no version`;
  return satisfies(version, range) ? undefined : `the manifest fits ${name} ${range}, and ${printed} is installed`;
}
