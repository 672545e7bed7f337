import { paragraph } from "./excerpt.js";
import type { Test } from "./report.js";

/** A frame of a goroutine takes two lines: the function, and then its place. */
const FRAME_PLACE = /^\t(.+\.(?:go|s)):(\d+)(?: \+0x\w+.*)?$/;
const LIBRARY = /\/src\/(?:runtime|testing|reflect|time|sync|internal)\/|\/pkg\/mod\/|_testmain\.go$/;
export const LOGGED = /^\s+(\S+\.go):(\d+): /;

/** Reads what a test has logged, and the panic that may follow. Only the project's own frames are kept. */
export function readFailure(lines: string[]): Pick<Test, "path" | "line_number" | "message"> {
  const kept: string[] = [];
  let panickedAt: string[] | undefined;
  for (const line of lines) {
    const [, file, number] = FRAME_PLACE.exec(line) ?? [];
    if (!file || !number) {
      if (!/^goroutine \d+ \[.*\]:$/.test(line)) kept.push(line);
      continue;
    }
    const caller = kept.pop()?.replace(/\([^()]*\)$/, "");
    if (LIBRARY.test(file)) continue;
    kept.push(`${file}:${number}: ${caller}`);
    if (file.endsWith("_test.go")) panickedAt ??= [file, number];
  }
  const logged = kept.filter((line) => LOGGED.test(line));
  // The first line may be only a note of t.Log, and t.Fatal is always the last.
  const [path, line_number] = panickedAt ?? LOGGED.exec(logged.at(-1) ?? "")?.slice(1) ?? [];
  const message = paragraph(kept);
  const place = `${path}:${line_number}: `;
  const isOnlyPlace = logged.length === 1 && message.startsWith(place);
  return { path, line_number, message: isOnlyPlace ? paragraph(message.slice(place.length).split("\n")) : message };
}
