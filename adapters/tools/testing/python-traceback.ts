import { paragraph } from "./excerpt.js";
import type { Test } from "./report.js";

/** A frame as the interpreter prints it, and as pytest's short style does. */
const FRAME = /^ {2}File "(?<path>.+)", line (?<line>\d+), in .+$|^(?<shortPath>\S.*?):(?<shortLine>\d+): in \S+$/;
const LIBRARY = /\/(?:site|dist)-packages\/|\/lib\/python\d[\d.]*\/|^<frozen /;
const CARETS = /^\s+[~^]+$/;

/**
 * Shortens a traceback to one line for each of the project's own frames, and keeps all else. The place of the failure
 * is the innermost frame in the test's file, which is that of the outermost frame if `testFile` is not known.
 */
export function readTraceback(lines: string[], testFile?: string): Pick<Test, "path" | "line_number" | "message"> {
  const kept: string[] = [];
  const frames: { path: string; line: string }[] = [];
  for (let at = 0; at < lines.length; at++) {
    const text = lines[at] as string;
    const found = FRAME.exec(text)?.groups;
    if (!found) {
      if (!/^Traceback(?: \(most recent call last\))?:$/.test(text)) kept.push(text);
      continue;
    }
    const source: string[] = [];
    while (lines[at + 1]?.startsWith("    ")) source.push(lines[++at] as string);
    const frame = { path: (found.path ?? found.shortPath) as string, line: (found.line ?? found.shortLine) as string };
    if (LIBRARY.test(frame.path)) continue;
    frames.push(frame);
    const statement = source.filter((line) => !CARETS.test(line)).map((line) => line.trim());
    kept.push(`${frame.path}:${frame.line}: ${statement.join(" ")}`.trimEnd());
  }
  const innermostIn = (file?: string) => frames.findLast(({ path }) => `/${path}`.endsWith(`/${file}`));
  const place = innermostIn(testFile) ?? innermostIn(frames[0]?.path);
  return { path: place?.path ?? testFile, line_number: place?.line, message: paragraph(kept) };
}
