import { unquote } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { checkLength } from "../../split.js";
import type { Raw } from "../../types.js";
import type { PieceReader } from "./split-by.js";

/** Git's three views list different files for a merge, or when white space is ignored. */
export interface Detail {
  names?: boolean;
  stat?: boolean;
  patch?: boolean;
}

type File = {
  path: string;
  original_path?: string;
  status?: string;
  similarity?: string;
  additions?: string;
  deletions?: string;
  binary: boolean;
  old_mode?: string;
  new_mode?: string;
  patch?: string;
  /** Whether a view that the caller asked for lists it. */
  wanted?: boolean;
};

const RAW = /^(:+)(\d{6}) (\d{6}) [\da-f. ]+ ([A-Z]+)(\d*)$/;
const NUMSTAT = /^(\d+|-)\t(\d+|-)\t(.*)$/s;
const SECTION = /^(?:diff --(git|cc|combined)|\* Unmerged path) (.*)$/s;
const HEADER = /^(?:(old|new|new file|deleted file) mode|similarity index|(rename|copy) from) (.*?)%?$/s;
const OTHER_HEADER = /^(?:index|mode|dissimilarity index|rename to|copy to|---|\+\+\+) /;
const NO_FILE = "/dev/null";

/** Reads the output of `diffFormat`: raw entries, then counts, then patches, each emitted as soon as it is whole. */
export class DiffReader implements PieceReader {
  #files: File[] = [];
  #emitted = 0;
  #byPath = new Map<string, File>();
  #byHeader = new Map<string, File>();
  /** Set while the next piece is a path. */
  #onPath?: (path: string) => void;
  #section?: { file: File; combined: boolean; inHunks: boolean };

  constructor(
    private readonly emit: (file: Raw) => void,
    private readonly detail: Detail,
  ) {}

  /** Whether the next piece is a path, which may begin with anything. */
  get expectsPath(): boolean {
    return this.#onPath !== undefined;
  }

  terminator(start: string): string {
    if (this.#onPath) return "\0";
    if (this.#section && !this.#section.combined) return start[0] === "\0" ? "\0" : "\n";
    return /^(?:[\0:\d]|-\t)/.test(start) ? "\0" : "\n";
  }

  take(piece: string): void {
    const onPath = this.#onPath;
    this.#onPath = undefined;
    if (onPath) onPath(piece);
    else if (this.#section?.inHunks && /^[-+ \\@]/.test(piece) && this.terminator(piece) === "\n") this.#append(piece);
    else if (piece === "") this.#section = undefined;
    else if (!this.#readRaw(piece) && !this.#readCounts(piece) && !this.#beginSection(piece)) this.#readHeader(piece);
  }

  /** Emits what is left, and makes ready for another diff. */
  end(): void {
    if (this.#onPath) throw new Mismatch("the output ends before a path");
    this.#emitUpTo(undefined);
    this.#files = [];
    this.#emitted = 0;
    this.#byPath.clear();
    this.#byHeader.clear();
    this.#section = undefined;
  }

  #readRaw(piece: string): boolean {
    const [, colons, oldMode, newMode, letters = "", score] = RAW.exec(piece) ?? [];
    if (!colons) return false;
    const combined = colons.length > 1;
    const status = /^(.)\1*$/.test(letters) ? letters.charAt(0) : "M";
    const paired = !combined && "RC".includes(status);
    this.#readPaths(paired, (original, path) => {
      const file = this.#fileAt(path);
      file.wanted ||= this.detail.names;
      // An unmerged path is listed again, against our side.
      if (file.status === "U") return;
      file.status = status;
      if (paired) Object.assign(file, { original_path: original, similarity: score });
      if (!combined && status !== "U" && oldMode !== newMode)
        Object.assign(file, { old_mode: oldMode, new_mode: newMode });
    });
    return true;
  }

  #readCounts(piece: string): boolean {
    const [, additions, deletions, name] = NUMSTAT.exec(piece) ?? [];
    if (name === undefined) return false;
    this.#section = undefined;
    const count = (first: string, second: string) => {
      const [from, to] = [first === NO_FILE ? second : first, second === NO_FILE ? first : second];
      // Outside a repository, the raw entry has the first of two names.
      const listed = this.#byPath.get(to) ?? (this.#byPath.get(from)?.additions ? undefined : this.#byPath.get(from));
      const file = Object.assign(listed ?? this.#fileAt(to), {
        path: to,
        additions,
        deletions,
        binary: additions === "-",
      });
      if (from !== to) file.original_path = from;
      file.wanted ||= this.detail.stat;
      const [left, right] = [from, to].map((path) => path.replace(/^\//, ""));
      if (this.detail.patch) this.#byHeader.set(`a/${left} b/${right}`, file).set(`b/${left} a/${right}`, file);
    };
    if (name) count(name, name);
    else this.#readPaths(true, count);
    return true;
  }

  #beginSection(line: string): boolean {
    const [, kind, quoted] = SECTION.exec(line) ?? [];
    if (quoted === undefined) return false;
    const names = kind ? quoted.replace(/"(?:[^"\\]|\\.)*"/gs, unquote) : quoted;
    const file = kind === "git" ? this.#byHeader.get(names) : this.#fileAt(names);
    if (!file) throw new Mismatch("a patch for a file that was not listed");
    this.#emitUpTo(file);
    // Only a conflict in the working tree has a combined patch and no counts.
    file.status ??= !kind || file.additions === undefined ? "U" : "M";
    file.wanted = true;
    this.#section = { file, combined: kind !== "git", inHunks: false };
    if (kind) this.#append(line);
    return true;
  }

  #readHeader(line: string): void {
    const section = this.#section;
    const [found, mode, pairing, value] = HEADER.exec(line) ?? [];
    const [binary, hunk] = [line.startsWith("Binary files "), line.startsWith("@@")];
    if (!section || !(found || binary || hunk || OTHER_HEADER.test(line))) throw new Mismatch("not part of a diff");
    this.#append(line);
    section.inHunks = hunk;
    const { file } = section;
    file.binary ||= binary;
    if (!found || file.status === "U") return;
    if (pairing) file.status = pairing === "rename" ? "R" : "C";
    else if (!mode) file.similarity = value;
    else if (!section.combined) file[mode.startsWith("new") ? "new_mode" : "old_mode"] = value;
    // A change of type is written as a deletion and an addition.
    if (mode === "deleted file") file.status = "D";
    if (mode === "new file") file.status = file.status === "D" ? "T" : "A";
  }

  #append(line: string): void {
    const file = this.#section?.file as File;
    file.patch = `${file.patch ?? ""}${line}\n`;
    checkLength(file.patch.length);
  }

  #readPaths(two: boolean, then: (first: string, second: string) => void): void {
    this.#onPath = (first) => {
      if (two) this.#onPath = (second) => then(first, second);
      else then(first, first);
    };
  }

  #fileAt(path: string): File {
    const known = this.#byPath.get(path);
    if (known) return known;
    const file = { path, binary: false };
    this.#byPath.set(path, file);
    this.#files.push(file);
    return file;
  }

  #emitUpTo(next: File | undefined): void {
    for (let file = this.#files[this.#emitted]; file && file !== next; file = this.#files[++this.#emitted]) {
      if (file.wanted) this.emit({ ...file });
      file.patch = undefined;
    }
  }
}
