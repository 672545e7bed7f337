import type { Env } from "../../../adapters/types.js";
import { versionMisfit } from "../../authoring/version.js";
import { findManifest, knownTools, type Lookup } from "../../manifest/load/find.js";
import { findTool } from "../../run/process/find-tool.js";
import { about, type Finding } from "./finding.js";
import { tryProgram } from "./try.js";

/** Other makers' builds of the tools that the built-in manifests describe. They lack flags that the wrapper adds. */
const OTHER_BUILDS = /\b(busybox|toybox|bsd)/i;

/**
 * Asks each installed tool for its version. A user's own tool is run only if its manifest has `versions`, since its
 * --version could do anything.
 */
export async function checkTools(lookup: Lookup): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const name of await knownTools(lookup)) {
    const path = findTool(name, lookup.env);
    // checkManifests reports one that does not load.
    const manifest = path && (await findManifest(name, lookup).catch(() => undefined));
    if (!path || !manifest) continue;
    const tool = about("tool", name);
    const misfit = await versionMisfit(manifest, lookup.env);
    if (misfit) findings.push(tool.warning(misfit, "Install a version that fits, or test and widen the manifest."));
    else findings.push(manifest.source === "built-in" ? await checkTool(name, path, lookup.env) : tool.ok(path));
  }
  return findings;
}

async function checkTool(name: string, path: string, env: Env): Promise<Finding> {
  const tool = about("tool", name);
  const { stdout, stderr, exitCode } = await tryProgram(path, ["--version"], { ...env, LC_ALL: "C" });
  const lines = `${stdout}\n${stderr}`.split("\n").map((line) => line.trim());
  if (exitCode === undefined || exitCode === 126 || exitCode === 127) {
    return tool.problem(
      `${path} does not run: ${lines.find(Boolean) ?? "it gave no answer"}`,
      `Install ${name} again.`,
    );
  }
  // A tool without --version prints its usage, in which a number is a version only beside a name.
  const isVersion = (line: string) =>
    /\d\.\d/.test(line) && (exitCode === 0 || line.toLowerCase().includes(name) || OTHER_BUILDS.test(line));
  const version = lines.find(isVersion)?.slice(0, 100);
  return version && OTHER_BUILDS.test(version)
    ? tool.warning(
        `${path} is ${version}, so some calls give the tool's own text`,
        `For records from every call, install the ${name} that Debian has, earlier on PATH.`,
      )
    : tool.ok(version ?? `${path} runs, and has no --version`);
}
