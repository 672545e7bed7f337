// Codex sets the variables in shell_environment_policy.set for the model's commands, and not for hooks.
import { join } from "node:path";
import { namesOwnFile } from "../own-files.js";
import { peek } from "../settings/file.js";
import { SHELL_LEVEL, startFiles } from "../start-files.js";
import type { Agent, Edit, Place, Warning } from "../types.js";

const VARIABLES = ["shell_environment_policy", "set"];
const INSTRUCTIONS = ["developer_instructions"];

/** Codex first starts a shell that restores a snapshot of the user's, and that one becomes the command's by `exec`. */
const RUNS_THE_COMMAND = "[[ ${BASH_EXECUTION_STRING-}${ZSH_EXECUTION_STRING-} != __CODEX_SNAPSHOT* ]]";

export const codex: Agent = {
  userFolder: (env, home) => env.CODEX_HOME || join(home, ".codex"),
  projectFolder: ".codex",
  skipsSetup: "with --ignore-user-config, or in a project that sets its own BASH_ENV",

  connect(place, { note, usersSetting }) {
    const file = join(place.settingsFolder, "config.toml");
    const userFile = join(place.userFolder, "config.toml");
    const own = (path: string[]) => usersSetting(file, path) ?? usersSetting(userFile, path);
    const { files, variables } = startFiles(place, {
      usersOwn: { BASH_ENV: own([...VARIABLES, "BASH_ENV"]), ZDOTDIR: own([...VARIABLES, "ZDOTDIR"]) },
      isAgentsShell: RUNS_THE_COMMAND,
    });
    const edits = Object.entries({ ...variables, ...SHELL_LEVEL }).map(
      ([name, value]): Edit => ({ file, path: [...VARIABLES, name], kind: "value", value }),
    );
    const warnings = obstacles(place, userFile);
    // A project's instructions take the place of the user's, which must not be lost.
    if (own(INSTRUCTIONS) && !usersSetting(file, INSTRUCTIONS)) {
      warnings.push({
        finding: "The model is not told of the wrapper, since that would hide your developer_instructions",
        fix: "Tell it in AGENTS.md.",
      });
    } else {
      edits.push({ file, path: INSTRUCTIONS, kind: "lines", value: note });
    }
    return { edits, files, warnings, shellStart: { env: variables } };
  },
};

function obstacles({ project, workingFolder }: Place, userFile: string): Warning[] {
  const projectFile = join(workingFolder, ".codex", "config.toml");
  const found = [...new Set([userFile, projectFile])]
    .filter((file) => leavesOutBashEnv(peek(file, ["shell_environment_policy", "include_only"])))
    .map((file) => ({
      finding: `include_only in ${file} may keep the mark from the shell`,
      fix: "Add BASH_ENV, ZDOTDIR and SHLVL to it.",
    }));
  if (project === undefined) {
    const projectsOwn = peek(projectFile, [...VARIABLES, "BASH_ENV"]);
    if (projectFile !== userFile && typeof projectsOwn === "string" && !namesOwnFile(projectsOwn)) {
      found.push({
        finding: `${projectFile} sets BASH_ENV, so nothing is wrapped in that project`,
        fix: "Run setup codex --project there.",
      });
    }
  } else if (peek(userFile, ["projects", project, "trust_level"]) !== "trusted") {
    found.push({
      finding: "Codex ignores a project's settings until you trust the project",
      fix: "Start codex here, and do so.",
    });
  }
  return found;
}

const leavesOutBashEnv = (patterns: unknown) =>
  Array.isArray(patterns) && patterns.length > 0 && !patterns.includes("BASH_ENV");
