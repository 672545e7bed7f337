import { renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Writes a file in one step, so that a reader sees either the old content or the new, and never a part. */
export function replaceFile(path: string, content: string | Buffer, mode = 0o666): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
  rmSync(draft, { force: true });
  try {
    writeFileSync(draft, content, { mode, flag: "wx" });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
