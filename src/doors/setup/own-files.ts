import { join } from "node:path";
import { inPackage } from "../../support/paths.js";
import { quote } from "../../support/quote.js";
import type { Place } from "./types.js";

/** The first line of each file that `setup` writes, as a comment. A file without it is never replaced. */
export const NOTICE = "Written by `clispec-wrap setup`. Run that again to change it, or with --remove to take it away.";

export const markFile = ({ ownFolder }: Place) => join(ownFolder, "mark.sh");

/** A marked shell exports this, with the agent's name. */
export const AGENT_VARIABLE = "CLISPEC_WRAP_AGENT";

/** Files that are there for as long as this wrapper and its Node are installed, and the shell's test for them. */
export const WRAPPER_FILES = [process.execPath, inPackage("dist", "start.cjs")];
export const WRAPPER_EXISTS = WRAPPER_FILES.map((path) => `[ -f ${quote(path)} ]`).join(" && ");

export const shellFile = (...lines: (string | false | undefined)[]) =>
  `${[`# ${NOTICE}`, ...lines.filter((line) => typeof line === "string")].join("\n")}\n`;

/** Shell code that sources a file, and does nothing where there is none, as on a colleague's machine. */
export const sourceIfThere = (path: string) => `[ ! -r ${quote(path)} ] || . ${quote(path)}`;

/** Whether a value names one of our files, from this or any other setup. */
export const namesOwnFile = (value: string) => value.includes("/clispec-wrap/agents/");
