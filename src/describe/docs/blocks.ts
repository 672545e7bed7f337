import { escapeControls } from "../../render/escape.js";

// A page before it has a format. Nothing in it is markup: each format escapes all of it.

export type Inline = string | { code: string };

export type Block =
  | { heading: string; level: 1 | 2 }
  | { paragraph: Inline[] }
  | { lines: string[] }
  | { list: { term: string; text: Inline[] }[] };

export interface Page {
  title: string;
  summary: string;
  blocks: Block[];
}

/** Text that can neither begin a line of its own nor steer a terminal. */
export const oneLine = (text: string): string => escapeControls(text.replace(/\s+/g, " ")).toWellFormed();

/** Writes a run of text and code with a format's own two escapes. */
export const writeInline = (parts: Inline[], text: (plain: string) => string, code: (plain: string) => string) =>
  parts
    .map((part) => (typeof part === "string" ? text(oneLine(part)) : code(oneLine(part.code).trim())))
    .join("")
    .trim();

export const code = (text: string): Inline => ({ code: text });

export const codes = (words: string[]): Inline[] => words.flatMap((word, at) => [at > 0 ? ", " : "", code(word)]);

export const sentence = (text: string): string => text.trim().replace(/(?<![.!?])$/, ".");
