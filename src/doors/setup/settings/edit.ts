import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../../support/is-object.js";
import type { Edit, MadeEdit } from "../types.js";
import { type SettingsFile, unreadable } from "./file.js";
import { lineBreakOf } from "./syntax.js";

export function hasEdit(file: SettingsFile, edit: Edit): boolean {
  const current = file.get(edit.path);
  if (edit.kind === "item") return indexOfItem(current, edit.value) >= 0;
  return typeof current === "string" && (edit.kind === "lines" ? current.includes(edit.value) : current === edit.value);
}

export function makeEdit(file: SettingsFile, edit: Edit): MadeEdit {
  const { path } = edit;
  const existingSteps = countExistingSteps(file, edit);
  const current = file.get(path);
  if (edit.kind === "item") {
    if (current === undefined) file.set(path, [edit.value]);
    else file.set([...path, 0], edit.value);
  } else {
    file.set(path, edit.kind === "lines" ? withLines(String(current ?? ""), edit.value) : edit.value);
  }
  // Of two members with one name, a reader takes the last, and the first was changed.
  if (!hasEdit(file, edit)) throw unreadable(`${file.path}: ${path.join(".")} is set more than once`);
  return { ...edit, existingSteps, replaced: edit.kind === "value" ? current : undefined };
}

/** Takes back what is left of an edit, and the lists and objects that were made for it and are now empty. */
export function undoEdit(file: SettingsFile, edit: MadeEdit): void {
  if (!hasEdit(file, edit)) return;
  const { path } = edit;
  const current = file.get(path);
  if (edit.kind === "item") file.remove([...path, indexOfItem(current, edit.value)]);
  else if (edit.kind === "lines") file.set(path, withoutLines(current as string, edit.value));
  else if (edit.replaced === undefined) file.remove(path);
  else file.set(path, edit.replaced);

  for (let steps = path.length; steps > edit.existingSteps; steps--) {
    if (isEmpty(file.get(path.slice(0, steps)))) file.remove(path.slice(0, steps));
  }
}

/** It also refuses a setting of a type that the edit cannot be made in. */
function countExistingSteps(file: SettingsFile, { path, kind }: Edit): number {
  for (let steps = 0; steps <= path.length; steps++) {
    const value = file.get(path.slice(0, steps));
    if (value === undefined) return steps - 1;
    const expected = steps < path.length ? "an object" : kind === "item" ? "a list" : "a string";
    if (typeName(value) !== expected) {
      throw unreadable(`${file.path}: expected ${path.slice(0, steps).join(".") || "the file"} to be ${expected}`);
    }
  }
  return path.length;
}

const typeName = (value: unknown) =>
  Array.isArray(value) ? "a list" : isObject(value) ? "an object" : `a ${typeof value}`;

const isEmpty = (value: unknown) =>
  value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** Parsed objects have no prototype, so they are compared as plain copies. */
const indexOfItem = (list: unknown, item: unknown) =>
  Array.isArray(list) ? list.findIndex((each) => isDeepStrictEqual(structuredClone(each), item)) : -1;

/** The text ends in a line break only if it did before, so that taking the lines out again restores it. */
function withLines(text: string, lines: string): string {
  const lineBreak = lineBreakOf(text);
  return text === "" || text.endsWith("\n") ? text + lines + lineBreak : text + lineBreak + lines;
}

function withoutLines(text: string, lines: string): string {
  const start = text.indexOf(lines);
  const [before, after] = [text.slice(0, start), text.slice(start + lines.length)];
  return after === "" ? before.replace(/\r?\n$/, "") : before + after.replace(/^\r?\n/, "");
}
