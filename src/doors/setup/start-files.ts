// For agents that can only set variables for their shell. bash reads the file named in BASH_ENV when it starts, and
// zsh reads .zshenv in ZDOTDIR. Ours give those variables back to the user, so that no script or nested shell is marked.
import { join } from "node:path";
import { quote } from "../../support/quote.js";
import { markFile, namesOwnFile, shellFile, sourceIfThere } from "./own-files.js";
import type { Place } from "./types.js";

interface Start {
  /** The values that the user has set in the agent's settings. Otherwise theirs are the ones that `setup` ran with. */
  usersOwn?: { BASH_ENV?: unknown; ZDOTDIR?: unknown };
  /** A shell test for whether this shell runs the model's command. Any other shell leaves the variables as they are. */
  isAgentsShell?: string;
}

export function startFiles(place: Place, { usersOwn = {}, isAgentsShell = "true" }: Start = {}) {
  const own = (name: "BASH_ENV" | "ZDOTDIR") =>
    [usersOwn[name], place.env[name]].find((value) => typeof value === "string" && value && !namesOwnFile(value)) as
      | string
      | undefined;
  const [bashEnv, zdotdir] = [own("BASH_ENV"), own("ZDOTDIR")];
  const giveBack = (name: string, value?: string) => (value ? `export ${name}=${quote(value)}` : `unset ${name}`);
  const script = (usersFile: string | undefined, inOtherShells: boolean) => {
    const readUsersFile = usersFile && `[ ! -r ${usersFile} ] || . ${usersFile}`;
    return shellFile(
      `if ! { ${isAgentsShell}; }; then`,
      inOtherShells && readUsersFile && `  ${readUsersFile}`,
      "  return 0",
      "fi",
      giveBack("BASH_ENV", bashEnv),
      `case \${ZDOTDIR-} in ${quote(place.ownFolder)}) ${giveBack("ZDOTDIR", zdotdir)} ;; esac`,
      readUsersFile,
      sourceIfThere(markFile(place)),
    );
  };
  const bashFile = join(place.ownFolder, "bashenv");
  return {
    files: {
      // bash expands BASH_ENV as if it stood in double quotes.
      [bashFile]: script(bashEnv && `"${bashEnv.replaceAll('"', '\\"')}"`, true),
      [join(place.ownFolder, ".zshenv")]: script('"${ZDOTDIR:-$HOME}/.zshenv"', false),
    },
    variables: { BASH_ENV: bashFile.replace(/[\\$`]/g, "\\$&"), ZDOTDIR: place.ownFolder },
  };
}

/**
 * A `bash -c` that is not nested in another shell skips BASH_ENV if it seems to have been started from the network. It
 * seems so under ssh, and in a sandbox that denies the call with which bash finds out.
 */
export const SHELL_LEVEL = { SHLVL: "1" };
