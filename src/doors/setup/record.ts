import { join } from "node:path";
import { WrapError } from "../../errors/error.js";
import type { Options } from "../../options/options.js";
import { attempt } from "../../support/attempt.js";
import { readText } from "./settings/file.js";
import type { MadeEdit, Place } from "./types.js";

/** The version of what `setup` stores: setup.json, and what mark.sh gives to bin/internal/agent-functions. */
export const FORMAT = 1;

/** What the user chose for the agent's calls. Without `tools`, every tool that has a manifest is wrapped. */
export type Choices = Pick<Options, "readOnly" | "timeout" | "output" | "view" | "limit" | "manifest"> & {
  tools?: string[];
};

/** setup.json: what was asked for, and what it takes to undo it. */
export interface SetupRecord {
  format: typeof FORMAT;
  agent: string;
  project?: string;
  choices: Choices;
  edits: MadeEdit[];
  /** The files that are wholly ours. */
  files: string[];
  /** The files and folders that were not there before. */
  created: string[];
}

export const recordFile = ({ ownFolder }: Place) => join(ownFolder, "setup.json");

export function readRecord(place: Place): SetupRecord | undefined {
  const path = recordFile(place);
  const text = readText(path);
  if (text === undefined) return undefined;
  const record: Partial<SetupRecord> | undefined = attempt(() => JSON.parse(text));
  const isWhole = record?.choices && [record.edits, record.files, record.created].every(Array.isArray);
  if (record?.format === FORMAT && isWhole) return record as SetupRecord;
  if (typeof record?.format === "number" && record.format > FORMAT) {
    throw new WrapError(
      "configuration",
      `${path} has format ${record.format}, and this version reads format ${FORMAT}`,
      {
        hint: "Upgrade clispec-wrap",
      },
    );
  }
  throw new WrapError("configuration", `${path} is damaged`, { hint: "Delete it, and run setup again" });
}
