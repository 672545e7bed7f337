// Works out what `setup` would write, without writing anything.
import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { WrapError } from "../../errors/error.js";
import { knownTools, requireManifest } from "../../manifest/load/find.js";
import { agentNamed } from "./agents/index.js";
import { markScript } from "./mark.js";
import { noteForModel } from "./note.js";
import { markFile, NOTICE } from "./own-files.js";
import { placeOf } from "./place.js";
import { type Choices, FORMAT, readRecord, recordFile, type SetupRecord } from "./record.js";
import { hasEdit, makeEdit, undoEdit } from "./settings/edit.js";
import { readText, SettingsFile } from "./settings/file.js";
import type { Connection, Edit, MadeEdit, Place, Warning } from "./types.js";

export interface FileChange {
  path: string;
  action: "create" | "change" | "remove";
  /** Undefined for a file to remove. */
  text?: string;
  /** For a file of the agent's settings, what is added to it or taken out. */
  edits: Edit[];
}

export interface SetupPlan {
  /** In an order that leaves the agent working if the writing stops midway. */
  changes: FileChange[];
  /** Folders that `setup` made, to be removed if they are empty. */
  leftFolders: string[];
  warnings: Warning[];
}

export async function planSetup(place: Place, choices: Choices): Promise<SetupPlan & Pick<Connection, "shellStart">> {
  const earlier = readRecord(place);
  const connection = connect(place, choices, earlier);
  if (connection.refusal) throw connection.refusal;
  const files = {
    [markFile(place)]: markScript(place, choices, await manifestsFor(choices, place)),
    ...connection.files,
  };
  const settings = editSettings(connection.edits, earlier?.edits ?? withoutHistory(connection.edits, place));
  const written = [...settings.files.map(({ path }) => path), ...Object.keys(files)];
  const record: SetupRecord = {
    format: FORMAT,
    agent: place.agentName,
    project: place.project,
    choices,
    edits: settings.made,
    files: Object.keys(files),
    created: [...new Set([...(earlier?.created ?? []), ...written.flatMap(missingOnWayTo)])],
  };
  return {
    changes: [
      ...changeTo(recordFile(place), `${JSON.stringify(record, null, 2)}\n`),
      ...Object.entries(files).flatMap(([path, text]) => ownFileChange(path, text)),
      ...settings.files.flatMap((file) => settingsChange(file, connection.edits, record.created)),
      ...(earlier?.files ?? []).filter((path) => !(path in files)).flatMap(ownFileRemoval),
    ],
    leftFolders: [],
    warnings: connection.warnings,
    shellStart: connection.shellStart,
  };
}

export function planRemoval(place: Place): SetupPlan {
  const { edits, files, created } = readRecord(place) ?? likelyRecord(place);
  const settings = editSettings([], edits).files;
  const stillNamed = settings.filter(({ text }) => namesPlace(text, place));
  return {
    changes: [
      ...settings.flatMap((file) => settingsChange(file, edits, created)),
      ...files.flatMap(ownFileRemoval),
      ...changeTo(recordFile(place), undefined),
    ],
    leftFolders: [...created, place.ownFolder, dirname(place.ownFolder), dirname(dirname(place.ownFolder))],
    warnings: stillNamed.map(({ path }) => ({
      finding: `${path} still names ${place.ownFolder} in an entry that was edited`,
      fix: "Remove it.",
    })),
  };
}

function connect(place: Place, choices: Choices, earlier?: SetupRecord): Connection {
  const usersRecord =
    place.project === undefined ? undefined : readRecord(placeOf(place.agentName, undefined, place.env));
  const ours = [earlier, usersRecord].flatMap((record) => record?.edits ?? []);
  const usersSetting = (path: string, setting: string[]) => {
    const file = new SettingsFile(path);
    for (const edit of editsIn(path, ours).reverse()) undoEdit(file, edit);
    return file.get(setting);
  };
  const context = { note: noteForModel(choices), readOnly: choices.readOnly === true, usersSetting };
  return agentNamed(place.agentName).connect(place, context);
}

/** All are written, installed or not. The shell sees for itself which are there. */
async function manifestsFor({ tools, manifest }: Choices, { env }: Place) {
  const names = tools ?? (await knownTools({ manifest, env }));
  return Promise.all(names.map((name) => requireManifest(name, { manifest, env })));
}

/** Brings each file from the earlier edits to the wanted ones. A file that has just those is left as it is. */
function editSettings(wanted: Edit[], earlier: MadeEdit[]) {
  const files = [...new Set([...wanted, ...earlier].map(({ file }) => file))].map((path) => new SettingsFile(path));
  const made = files.flatMap((file) => {
    const [toMake, toUndo] = [editsIn(file.path, wanted), editsIn(file.path, earlier)];
    if (gist(toMake) === gist(toUndo) && toMake.every((edit) => hasEdit(file, edit))) return toUndo;
    for (const edit of toUndo.reverse()) undoEdit(file, edit);
    return toMake.map((edit) => makeEdit(file, edit));
  });
  return { files, made };
}

const editsIn = <Each extends Edit>(path: string, edits: Each[]) => edits.filter(({ file }) => file === path);

const gist = (edits: Edit[]) => JSON.stringify(edits.map(({ path, kind, value }) => [path, kind, value]));

/** If setup.json was deleted, the settings may still have our entries. They are known by their values. */
const withoutHistory = (edits: Edit[], place: Place): MadeEdit[] =>
  edits.filter(({ file }) => namesPlace(readText(file) ?? "", place)).map((edit) => ({ ...edit, existingSteps: 0 }));

const namesPlace = (text: string, { ownFolder }: Place) => text.includes(`/agents/${basename(ownFolder)}`);

function likelyRecord(place: Place): Pick<SetupRecord, "edits" | "files" | "created"> {
  const { edits, files } = connect(place, {});
  return { edits: withoutHistory(edits, place), files: [markFile(place), ...Object.keys(files)], created: [] };
}

const missingOnWayTo = (path: string): string[] => (existsSync(path) ? [] : [path, ...missingOnWayTo(dirname(path))]);

function settingsChange(file: SettingsFile, edits: Edit[], created: string[]): FileChange[] {
  const isGone = file.isBlank && (created.includes(file.path) || !existsSync(file.path));
  return changeTo(file.path, isGone ? undefined : file.text, editsIn(file.path, edits));
}

function ownFileChange(path: string, text: string): FileChange[] {
  if (readText(path)?.includes(NOTICE) !== false) return changeTo(path, text);
  throw new WrapError("conflict", `${path} was not written by setup, so it is not replaced`, {
    hint: "Rename that file",
  });
}

const ownFileRemoval = (path: string) => (readText(path)?.includes(NOTICE) ? changeTo(path, undefined) : []);

function changeTo(path: string, text: string | undefined, edits: Edit[] = []): FileChange[] {
  const before = readText(path);
  if (before === text) return [];
  return [{ path, action: text === undefined ? "remove" : before === undefined ? "create" : "change", text, edits }];
}
