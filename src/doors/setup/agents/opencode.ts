// opencode loads every file in its plugins folder. Ours sets variables for the model's commands, and speaks to the model.
import { join } from "node:path";
import { NOTICE, WRAPPER_FILES } from "../own-files.js";
import { SHELL_LEVEL, startFiles } from "../start-files.js";
import type { Agent } from "../types.js";

export const opencode: Agent = {
  userFolder: (env, home) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"),
  projectFolder: ".opencode",
  skipsSetup: "with --pure",

  connect(place, { note }) {
    const { files, variables } = startFiles(place);
    const plugin = `// ${NOTICE}
import { existsSync } from "node:fs";

export const ClispecWrap = async () => ({
  // Only a call of the shell tool has an ID. The terminals that opencode opens for a person have none.
  "shell.env": async ({ callID }, { env }) => {
    if (callID && existsSync(${JSON.stringify(place.ownFolder)})) {
      Object.assign(env, ${JSON.stringify({ ...variables, ...SHELL_LEVEL })});
    }
  },
  "experimental.chat.system.transform": async (_input, { system }) => {
    if (${JSON.stringify([...WRAPPER_FILES, place.ownFolder])}.every((path) => existsSync(path))) {
      system.push(${JSON.stringify(note)});
    }
  },
});
`;
    return {
      edits: [],
      files: { ...files, [join(place.settingsFolder, "plugins", "clispec-wrap.js")]: plugin },
      warnings: [],
      shellStart: { env: variables },
    };
  },
};
