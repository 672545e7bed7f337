import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { toWrapError } from "../../errors/error.js";
import { findTool } from "../../run/process/find-tool.js";
import { attempt } from "../../support/attempt.js";
import { shellWord } from "../../support/quote.js";
import { AGENT_NAMES } from "../setup/agents/index.js";
import { placeOf } from "../setup/place.js";
import { planSetup } from "../setup/plan.js";
import { type Choices, readRecord } from "../setup/record.js";
import { peek } from "../setup/settings/file.js";
import { SHELL_LEVEL } from "../setup/start-files.js";
import type { Connection, Place } from "../setup/types.js";
import { about, type Finding } from "./finding.js";
import { agentShells } from "./shell.js";
import { lastLine, tryProgram, withoutOptions } from "./try.js";

/** Runs in a marked shell. It has the wrapper explain a call of the first wrapped tool, so that no tool runs. */
const TYPED_CALL = '"${_cw_first_tool:?no tool has a function}" --wrap-explain; echo "row=$_cw_call"';

export async function checkAgents(env: Env): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const name of AGENT_NAMES) {
    const ofAgent: Finding[] = [];
    for (const project of [undefined, ...projectsOf(name, env)])
      ofAgent.push(...(await checkSetup(name, project, env)));
    if (ofAgent.length === 0 && findTool(name, env)) {
      ofAgent.push(about("agent", name).warning("It is installed, and not set up", `Run clispec-wrap setup ${name}`));
    }
    findings.push(...ofAgent);
  }
  return findings;
}

/** The projects in which an agent was set up, and that are still there. */
function projectsOf(name: string, env: Env): string[] {
  const folder = dirname(placeOf(name, undefined, env).ownFolder);
  const setups = (attempt(() => readdirSync(folder)) ?? []).filter((entry) => entry.startsWith(`${name}-`));
  const projects = setups.map((entry) => peek(join(folder, entry, "setup.json"), ["project"]));
  return projects.filter((project): project is string => typeof project === "string" && existsSync(project));
}

async function checkSetup(name: string, project: string | undefined, env: Env): Promise<Finding[]> {
  const agent = about("agent", project === undefined ? name : `${name} in ${project}`);
  try {
    const place = placeOf(name, project, env);
    const record = readRecord(place);
    if (!record) return [];
    const again = `Run ${setupCommand(place, record.choices)}`;
    const { changes, warnings, shellStart } = await planSetup(place, record.choices);
    const findings = warnings.map((warning) => agent.problem(warning.finding, warning.fix));

    const lacking = changes.find(({ edits }) => edits.length > 0);
    const fault = lacking ? `${lacking.path} does not have what setup puts there` : await tryShells(shellStart, env);
    if (fault) findings.push(agent.problem(fault, again));
    else if (changes.length > 0)
      findings.push(agent.warning("It works, but was set up with another wrapper, Node or manifests", again));
    const readOnly = record.choices.readOnly ? ", with --read-only" : "";
    return findings.length > 0
      ? findings
      : [agent.ok(`A call typed in a shell started as its own is wrapped${readOnly}`)];
  } catch (error) {
    const { message, hint } = toWrapError(error);
    return [agent.problem(message, hint ?? `Run clispec-wrap setup ${name} again`)];
  }
}

/** What goes wrong in a shell that is started as the agent starts it, if anything. */
async function tryShells(
  { env: added, prefix = "", onlyBash }: Connection["shellStart"],
  env: Env,
): Promise<string | undefined> {
  for (const shell of onlyBash ? ["bash"] : agentShells(env)) {
    const start = { ...withoutOptions(env), ...SHELL_LEVEL, ...added };
    const { stdout, stderr } = await tryProgram(shell, ["-c", `${prefix}\n${TYPED_CALL}`], start);
    if (lastLine(stdout) === "row=typed" && stdout.includes("effects")) continue;
    return `A call typed in ${shell} is not wrapped: ${stderr.trim().split("\n")[0] || "its stdout cannot be identified with stat"}`;
  }
  return undefined;
}

function setupCommand({ agentName, project }: Place, { readOnly, tools, ...options }: Choices): string {
  const words = [
    project === undefined ? [] : "--project",
    readOnly ? "--read-only" : [],
    tools ? ["--tools", tools.join(",")] : [],
    Object.entries(options).flatMap(([name, value]) => [value].flat().flatMap((each) => [`--${name}`, String(each)])),
  ].flat();
  const command = ["clispec-wrap", "setup", agentName, ...words].map(shellWord).join(" ");
  return project === undefined ? command : `cd ${shellWord(project)} && ${command}`;
}
