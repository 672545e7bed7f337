import type { Env } from "../../../adapters/types.js";
import type { WrapError } from "../../errors/error.js";

/** How one coding agent is made to mark the shell that runs its model's commands. */
export interface Agent {
  /** The folder of the user's own settings. */
  userFolder(env: Env, home: string): string;
  /** The folder of a project's settings, within the project. */
  projectFolder: string;
  /** When the agent skips the settings that `setup` writes, as the end of a sentence. */
  skipsSetup: string;
  /** Functions that the agent itself defines in its shell, and that ours replace. */
  replacesFunctions?: string[];
  /** What connects the agent to `mark.sh`. It may read files, and writes none. */
  connect(place: Place, context: Context): Connection;
}

export interface Context {
  /** What to tell the model. */
  note: string;
  readOnly: boolean;
  /** A setting as the user has it, without what `setup` has added. */
  usersSetting(file: string, path: string[]): unknown;
}

/** One agent's settings, at the level of the user or of one project. */
export interface Place {
  agentName: string;
  /** The project's root, or undefined for the user's settings. */
  project?: string;
  /** The agent's folder of settings at this level, and at the user's. */
  settingsFolder: string;
  userFolder: string;
  /** Where `setup` keeps its own files for these settings. */
  ownFolder: string;
  /** Where the agent would be started. A project there may have settings that override the user's. */
  workingFolder: string;
  env: Env;
}

export interface Connection {
  /** Changes to the agent's settings. */
  edits: Edit[];
  /** Whole files that are ours, by path. */
  files: Record<string, string>;
  /** What may keep this from working. */
  warnings: Warning[];
  /** Why these changes must not be made. They can still be undone. */
  refusal?: WrapError;
  /** How `doctor` starts a shell as the agent would: with these variables, and with this code before the command. */
  shellStart: { env?: Env; prefix?: string; onlyBash?: boolean };
}

export interface Warning {
  finding: string;
  /** What to do about it. */
  fix: string;
}

/**
 * One change to a file of settings. `path` leads to the setting, and is empty for a file of plain lines.
 *
 * - `item` adds the value to a list.
 * - `lines` adds it to the end of a text.
 * - `value` puts it in place of what is there.
 */
export type Edit = { file: string; path: string[] } & (
  | { kind: "item"; value: unknown }
  | { kind: "lines" | "value"; value: string }
);

/** An edit that has been made, with what it takes to undo it. */
export type MadeEdit = Edit & {
  /** How many steps of the path existed before. */
  existingSteps: number;
  replaced?: unknown;
};
