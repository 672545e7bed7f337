// Gemini CLI has no setting for its shell's environment, but it loads one .env file into its own: the nearest to the
// working folder. Ours names BASH_ENV. A SessionStart hook speaks to the model, or warns the user if another .env won.
import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { WrapError } from "../../../errors/error.js";
import { quote } from "../../../support/quote.js";
import { AGENT_VARIABLE, namesOwnFile, WRAPPER_EXISTS } from "../own-files.js";
import { peek } from "../settings/file.js";
import { startFiles } from "../start-files.js";
import type { Agent, Context, Place, Warning } from "../types.js";
import { sessionHook } from "./session-hook.js";

/** Gemini sets the first variable for the model's commands, and not for hooks. Under a marked shell, the second is set. */
const RUNS_THE_COMMAND = `[ -n "\${GEMINI_CLI_IN_SHELL-}" ] && [ "\${${AGENT_VARIABLE}-}" != gemini ]`;

export const gemini: Agent = {
  userFolder: (env, home) => join(env.GEMINI_CLI_HOME || home, ".gemini"),
  projectFolder: ".gemini",
  skipsSetup: "in a folder that is not trusted, or that has its own .env",

  connect(place, context) {
    // A new .gemini/.env would hide a plain .env beside that folder, so an existing one is used.
    const [inside, beside] = [join(place.settingsFolder, ".env"), join(dirname(place.settingsFolder), ".env")];
    const file = !existsSync(inside) && isFile(beside) ? beside : inside;
    const lines = String(context.usersSetting(file, []) ?? "");
    const usersBashEnv = [...lines.matchAll(/^(?:export +)?BASH_ENV *= *(["']?)(.*?)\1\s*$/gm)].at(-1)?.[2];
    const start = startFiles(place, { usersOwn: { BASH_ENV: usersBashEnv }, isAgentsShell: RUNS_THE_COMMAND });
    const { BASH_ENV } = start.variables;
    const hook = sessionHook(place, hookLines(context));
    const quoted = BASH_ENV.includes("'") ? `"${BASH_ENV}"` : `'${BASH_ENV}'`;
    return {
      edits: [{ file, path: [], kind: "lines", value: `BASH_ENV=${quoted}` }, hook.edit],
      files: { ...start.files, ...hook.files },
      warnings: obstacles(place, file),
      refusal: refusalToHide(file, place),
      shellStart: { env: { BASH_ENV, GEMINI_CLI_IN_SHELL: "1" }, onlyBash: true },
    };
  },
};

/** A Python environment is often a folder called .env. */
const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

function hookLines({ note, readOnly }: Context): string[] {
  const say = (answer: object) => `printf '%s\\n' ${quote(JSON.stringify(answer))}`;
  const lost = readOnly ? "nothing is wrapped and --read-only does not hold" : "nothing is wrapped";
  const systemMessage = `clispec-wrap: Gemini did not load its BASH_ENV, so ${lost}. Run clispec-wrap doctor in this folder.`;
  return [
    `${WRAPPER_EXISTS} || return 0`,
    "case ${BASH_ENV-} in",
    `  */clispec-wrap/agents/*) ${say({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: note } })} ;;`,
    `  *) ${say({ systemMessage })} ;;`,
    "esac",
  ];
}

/** The files that Gemini looks for when it starts in a folder. It loads the first that exists. */
function envFilesFrom(folder: string, { userFolder }: Place): string[] {
  const inFolder = (path: string) => [join(path, ".gemini", ".env"), join(path, ".env")];
  const upwards = (path: string): string[] => [...inFolder(path), ...(path === "/" ? [] : upwards(dirname(path)))];
  return [...upwards(folder), ...inFolder(dirname(userFolder))];
}

/** A project's new file would hide the one that Gemini loads there now, which may hold the user's API key. */
function refusalToHide(file: string, place: Place): WrapError | undefined {
  if (place.project === undefined || existsSync(file)) return undefined;
  const hidden = envFilesFrom(place.project, place).find((path) => existsSync(path));
  const lines = String((hidden && peek(hidden, [])) ?? "").split("\n");
  if (lines.every((line) => /^\s*(#|$)/.test(line) || namesOwnFile(line))) return undefined;
  return new WrapError("conflict", `Gemini loads only one .env file, so a new ${file} would hide ${hidden}`, {
    hint: `Create ${file} with the lines that this project needs, and run this again`,
  });
}

function obstacles(place: Place, file: string): Warning[] {
  const found: Warning[] = [];
  const loaded = envFilesFrom(place.workingFolder, place).find((path) => path === file || existsSync(path));
  if (loaded && loaded !== file && !namesOwnFile(String(peek(loaded, [])))) {
    found.push({
      finding: `In this folder Gemini loads only ${loaded}, so nothing is wrapped`,
      fix: "Run setup gemini --project here.",
    });
  }
  if (place.env.BASH_ENV && !namesOwnFile(place.env.BASH_ENV)) {
    found.push({
      finding: "BASH_ENV is exported, and Gemini keeps that value, so nothing is wrapped",
      fix: "Start it as env -u BASH_ENV gemini.",
    });
  }
  const settings = [...new Set([place.userFolder, place.settingsFolder])].map((folder) =>
    join(folder, "settings.json"),
  );
  if (place.env.GEMINI_SANDBOX || settings.some((path) => peek(path, ["tools", "sandbox"]))) {
    found.push({
      finding: "A sandbox that is a container has no wrapper in it",
      fix: "Install the wrapper in its image, and run setup there.",
    });
  }
  return found;
}
