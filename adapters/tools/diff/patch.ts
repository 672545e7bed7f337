import { unquote } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { checkLength } from "../../split.js";
import type { Raw } from "../../types.js";

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const EPOCH = "\t1970-01-01 00:00:00.000000000 +0000";

/** One file's unified patch. A hunk's counts say where it ends, so content never passes for a header. */
export class Patch {
  #text: string;
  #newHeader?: string;
  #firstHunk = "";
  #oldLeft = 0;
  #newLeft = 0;
  #additions = 0;
  #deletions = 0;

  constructor(private readonly oldHeader: string) {
    this.#text = `${oldHeader}\n`;
  }

  /** Adds the line if it belongs to this patch. */
  takes(line: string): boolean {
    if (this.#newHeader === undefined) {
      if (!line.startsWith("+++ ")) throw new Mismatch("expected the second line of a patch's header");
      this.#newHeader = line;
    } else if (!line.startsWith("\\")) {
      if (this.#oldLeft > 0 || this.#newLeft > 0) this.#count(line[0]);
      else if (!this.#beginsHunk(line)) return false;
    }
    this.#text += `${line}\n`;
    checkLength(this.#text.length);
    return true;
  }

  /** With `absentIsEmpty`, an empty side that is dated 1970 is a missing file. */
  record(absentIsEmpty: boolean): Raw {
    if (!this.#firstHunk || this.#oldLeft !== 0 || this.#newLeft !== 0) throw new Mismatch("a patch is incomplete");
    const pathIn = (header: string, emptySide: string) =>
      absentIsEmpty && header.endsWith(EPOCH) && this.#firstHunk.includes(emptySide)
        ? undefined
        : unquote(header.slice(4).replace(/\t\d{4}-[^\t]*$/, ""));
    const old_path = pathIn(this.oldHeader, " -0,0 ");
    const new_path = pathIn(this.#newHeader as string, " +0,0 ");
    return {
      status: old_path === undefined ? "added" : new_path === undefined ? "deleted" : "modified",
      old_path,
      new_path,
      binary: false,
      additions: this.#additions,
      deletions: this.#deletions,
      patch: this.#text,
    };
  }

  #beginsHunk(line: string): boolean {
    const [header, oldCount = "1", newCount = "1"] = HUNK.exec(line) ?? [];
    if (header === undefined) return false;
    this.#firstHunk ||= header;
    this.#oldLeft = Number(oldCount);
    this.#newLeft = Number(newCount);
    return true;
  }

  #count(mark: string | undefined): void {
    if (mark === "+") this.#additions++;
    else if (mark === "-") this.#deletions++;
    else if (mark !== " ") throw new Mismatch("expected a line of a hunk");
    if (mark !== "+") this.#oldLeft--;
    if (mark !== "-") this.#newLeft--;
  }
}
