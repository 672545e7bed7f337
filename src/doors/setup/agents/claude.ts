// Claude Code runs the file named in CLAUDE_ENV_FILE before each of the model's commands, and before nothing else. A
// SessionStart hook adds one line to it, and what the hook prints goes to the model.
import { join } from "node:path";
import { quote } from "../../../support/quote.js";
import { markFile, sourceIfThere, WRAPPER_EXISTS } from "../own-files.js";
import { peek } from "../settings/file.js";
import type { Agent } from "../types.js";
import { sessionHook } from "./session-hook.js";

export const claude: Agent = {
  userFolder: (env, home) => env.CLAUDE_CONFIG_DIR || join(home, ".claude"),
  projectFolder: ".claude",
  skipsSetup: "with --bare or --safe-mode, or where a managed policy turns hooks off",
  replacesFunctions: ["find", "grep", "rg"],

  connect(place, { note }) {
    const { edit, script, files } = sessionHook(place, [
      `printf '\\n%s\\n' ${quote(sourceIfThere(markFile(place)))} >>"$CLAUDE_ENV_FILE"`,
      `if ${WRAPPER_EXISTS}; then printf '%s\\n' ${quote(note)}; fi`,
    ]);
    const settings = [place.userFolder, join(place.workingFolder, ".claude")].flatMap((folder) =>
      ["settings.json", "settings.local.json"].map((name) => join(folder, name)),
    );
    return {
      edits: [edit],
      files,
      warnings: settings
        .filter((file) => peek(file, ["disableAllHooks"]) === true)
        .map((file) => ({
          finding: `${file} has disableAllHooks, so nothing is wrapped`,
          fix: "Remove that setting.",
        })),
      shellStart: { prefix: `eval "$(CLAUDE_ENV_FILE=/dev/fd/3 sh ${quote(script)} 3>&1 >/dev/null)"` },
    };
  },
};
