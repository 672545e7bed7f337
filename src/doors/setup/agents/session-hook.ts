import { join } from "node:path";
import { shellFile, sourceIfThere } from "../own-files.js";
import type { Edit, Place } from "../types.js";

/** A SessionStart hook that runs these lines. Claude Code and Gemini CLI declare one in the same way. */
export function sessionHook(place: Place, lines: (string | false | undefined)[]) {
  const script = join(place.ownFolder, "hook.sh");
  const edit: Edit = {
    file: join(place.settingsFolder, "settings.json"),
    path: ["hooks", "SessionStart"],
    kind: "item",
    value: { hooks: [{ type: "command", command: sourceIfThere(script) }] },
  };
  return { edit, script, files: { [script]: shellFile(...lines) } };
}
