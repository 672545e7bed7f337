import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Env } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import { userFolder } from "../../support/paths.js";
import { agentNamed } from "./agents/index.js";
import type { Place } from "./types.js";

/**
 * Where an agent's settings are, and where our files for them go. Ours are never in the project: an agent can write
 * there from its sandbox, and its hooks run these files outside it.
 */
export function placeOf(agentName: string, project: string | undefined, env: Env): Place {
  const agent = agentNamed(agentName);
  const home = env.HOME || homedir();
  const config = userFolder("CONFIG", { ...env, HOME: home });
  if (!config) throw new WrapError("configuration", `HOME is ${home}, which is not an absolute path`);
  const agentsOwn = resolve(agent.userFolder(env, home));
  const settingsFolder = project === undefined ? agentsOwn : join(project, agent.projectFolder);
  if (project !== undefined && (settingsFolder === agentsOwn || project === home)) {
    throw new WrapError("usage", `${project} holds the user's settings, so it is no project`, {
      hint: "Leave out --project, or run this in the project's folder",
    });
  }
  // One user may have several folders of settings for an agent, such as one for work.
  const id = createHash("sha256").update(settingsFolder).digest("hex").slice(0, 8);
  const ownFolder = join(config, "agents", `${agentName}-${id}`);
  return {
    agentName,
    project,
    settingsFolder,
    userFolder: agentsOwn,
    ownFolder,
    workingFolder: project ?? process.cwd(),
    env,
  };
}
