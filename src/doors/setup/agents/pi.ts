// pi runs shellCommandPrefix before each of the model's commands. An extension speaks to the model.
import { join } from "node:path";
import { markFile, NOTICE, namesOwnFile, shellFile, sourceIfThere, WRAPPER_FILES } from "../own-files.js";
import { peek } from "../settings/file.js";
import type { Agent, Context } from "../types.js";

const PREFIX = ["shellCommandPrefix"];
const HIDDEN = "This project's shellCommandPrefix takes the place of yours, so nothing is wrapped";
const ADVICE = "Run clispec-wrap setup pi --project here.";

export const pi: Agent = {
  userFolder: (env, home) => env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/|$)/, home) || join(home, ".pi", "agent"),
  projectFolder: ".pi",
  skipsSetup: "in a project that has its own shellCommandPrefix",

  connect(place, context) {
    const file = join(place.settingsFolder, "settings.json");
    // A prefix in a project takes the place of the user's, so a project that had none runs the user's from here.
    const inherits = place.project !== undefined && context.usersSetting(file, PREFIX) === undefined;
    const inherited = inherits && context.usersSetting(join(place.userFolder, "settings.json"), PREFIX);
    const script = join(place.ownFolder, "prefix.sh");
    const prefix = sourceIfThere(script);

    const projectsPrefix = peek(join(place.workingFolder, ".pi", "settings.json"), PREFIX);
    const isHidden = place.project === undefined && typeof projectsPrefix === "string" && !namesOwnFile(projectsPrefix);
    return {
      edits: [{ file, path: PREFIX, kind: "lines", value: prefix }],
      files: {
        [script]: shellFile(typeof inherited === "string" && inherited, sourceIfThere(markFile(place))),
        [join(place.settingsFolder, "extensions", "clispec-wrap.js")]: extension(script, context),
      },
      warnings: isHidden ? [{ finding: HIDDEN, fix: ADVICE }] : [],
      shellStart: { prefix, onlyBash: true },
    };
  },
};

function extension(script: string, { note, readOnly }: Context): string {
  const warning = `clispec-wrap: ${HIDDEN}${readOnly ? " and --read-only does not hold" : ""}. ${ADVICE}`;
  return `// ${NOTICE}
import { existsSync, readFileSync } from "node:fs";

function projectHidesPrefix(folder) {
  try {
    return !JSON.parse(readFileSync(\`\${folder}/.pi/settings.json\`, "utf8")).shellCommandPrefix.includes("/clispec-wrap/agents/");
  } catch {
    return false;
  }
}

export default (pi) =>
  pi.on("before_agent_start", ({ systemPrompt }, { cwd, hasUI, ui }) => {
    if (!${JSON.stringify([...WRAPPER_FILES, script])}.every((path) => existsSync(path))) return;
    if (!projectHidesPrefix(cwd)) return { systemPrompt: systemPrompt + ${JSON.stringify(`\n\n${note}`)} };
    const warning = ${JSON.stringify(warning)};
    if (hasUI) ui.notify(warning, "warning");
    else console.error(warning);
  });
`;
}
