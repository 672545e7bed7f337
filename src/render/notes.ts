import { maskUrls } from "../../adapters/convert/escapes.js";
import type { View } from "../plan/view.js";

const MAX_NOTES = 60;
const LONGEST_NOTE = 500;

/**
 * The lines of a changing command's stdout that the brief view passes on. Without a pattern in the manifest these are
 * all its lines, but only where the call did not plainly succeed, since that is when they say what no record does.
 */
export function notesMember(view: View, stdout: string, exitCode: number): { notes?: string[] } {
  if (view.name !== "brief" || "notes" in view.fields || "notes" in view.envelope) return {};
  if (view.notes === undefined && exitCode === 0) return {};
  return matchingNotes(view.notes ?? "\\S", stdout);
}

/** The last lines of the output in which a pattern is found. */
export function matchingNotes(pattern: string | undefined, output: string): { notes?: string[] } {
  if (pattern === undefined) return {};
  const wanted = new RegExp(pattern);
  const lines = output.split(/[\r\n\0]/).filter((line) => line.trim() && wanted.test(line));
  const notes = lines.slice(-MAX_NOTES).map((line) => maskUrls(line.trim()).slice(0, LONGEST_NOTE).toWellFormed());
  if (lines.length > MAX_NOTES) notes.unshift(`(${lines.length - MAX_NOTES} earlier lines are left out)`);
  return notes.length > 0 ? { notes } : {};
}
