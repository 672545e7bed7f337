import { unquote } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { checkLength } from "../../parsers/split.js";
import type { Context, Raw } from "../../types.js";
import { exists } from "../files/unquoted.js";

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const EPOCH = "\t1970-01-01 00:00:00.000000000 +0000";

/** One file's unified patch. A hunk's counts say where it ends, so content never passes for a header. */
export class Patch {
  #text: string;
  #newHeader?: string;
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

  async record(context: Context): Promise<Raw> {
    if (this.#oldLeft !== 0 || this.#newLeft !== 0 || this.#additions + this.#deletions === 0) {
      throw new Mismatch("a patch is incomplete");
    }
    const absentIsEmpty = context.call.has("-N", "--unidirectional-new-file");
    // A missing file is dated 1970, but so are some that exist.
    const pathIn = async (header: string) => {
      const path = unquote(header.slice(4).replace(/\t\d{4}-[^\t]*$/, ""));
      // BusyBox writes /dev/null for a missing file.
      if (absentIsEmpty && header.slice(4) === "/dev/null") return undefined;
      return absentIsEmpty && header.endsWith(EPOCH) && !(await exists(context, path)) ? undefined : path;
    };
    const old_path = await pathIn(this.oldHeader);
    const new_path = await pathIn(this.#newHeader as string);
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
