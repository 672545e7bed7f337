import { unquote } from "../../convert/escapes.js";
import { Mismatch } from "../../mismatch.js";
import { checkLength } from "../../parsers/split.js";
import type { Raw } from "../../types.js";
import { type Detail, readsContent } from "./diff-detail.js";
import { PackedQueue } from "./packed-queue.js";
import type { PieceReader } from "./split-by.js";

type File = {
  path: string;
  original_path?: string;
  status?: string;
  similarity?: string;
  additions?: string;
  deletions?: string;
  binary?: boolean;
  old_mode?: string;
  new_mode?: string;
  patch?: string;
  /** Whether a view that the caller asked for lists it. */
  wanted?: boolean;
};

/** A raw entry and a line of counts, as texts that can wait in a PackedQueue. What does not apply is empty. */
type Entry = [path: string, status: string, modes: string, original: string, score: string];
type Counts = [additions: string, deletions: string, first: string, second: string];

const RAW = /^(:+)(\d{6}) (\d{6}) [\da-f. ]+ ([A-Z]+)(\d*)$/;
const NUMSTAT = /^(\d+|-)\t(\d+|-)\t(.*)$/s;
const SECTION = /^(?:diff --(git|cc|combined)|\* Unmerged path) (.*)$/s;
const HEADER = /^(?:(old|new|new file|deleted file) mode|similarity index|(rename|copy) from) (.*?)%?$/s;
const OTHER_HEADER = /^(?:index|mode|dissimilarity index|rename to|copy to|---|\+\+\+) /;
const NO_FILE = "/dev/null";
/** Forgetting has a fixed cost, so it waits until this many files have left. */
const EMITTED_KEPT = 64;

/** Reads the output of `diffFormat`: raw entries, then counts, then patches, each emitted as soon as it is whole. */
export class DiffReader implements PieceReader {
  #files: File[] = [];
  #emitted = 0;
  #byPath = new Map<string, File>();
  /** Git lists every file before the first count. The entries wait here, and become files in step with the counts. */
  #entries = new PackedQueue();
  /** Git counts every file before the first patch. The counts wait here, and become files in step with the patches. */
  #counts = new PackedQueue();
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
    this.#applyAllCounts();
    while (this.#applyNextEntry());
    this.#emitUpTo(undefined);
    this.#forgetEmitted();
    this.#section = undefined;
  }

  #readRaw(piece: string): boolean {
    const [, colons, oldMode, newMode, letters = "", score = ""] = RAW.exec(piece) ?? [];
    if (!colons) return false;
    const combined = colons.length > 1;
    // A merge has a letter for each parent.
    const status = !combined || /^(.)\1*$/.test(letters) ? letters.charAt(0) : "M";
    const paired = !combined && "RC".includes(status);
    const modes = !combined && status !== "U" && oldMode !== newMode ? `${oldMode}${newMode}` : "";
    this.#readPaths(paired, (first, path) => {
      const entry: Entry = [path, status, modes, paired ? first : "", score];
      // A merge's combined entries come after its counts.
      if (combined) this.#applyEntry(entry);
      else if (this.detail.stat) this.#entries.push(...entry);
      else this.#emitUpTo(this.#applyEntry(entry));
    });
    return true;
  }

  #applyEntry([path, status, modes, original, score]: Entry): File {
    const file = this.#fileAt(path);
    file.wanted ||= this.detail.names;
    // An unmerged path is listed again, against our side.
    if (file.status === "U") return file;
    file.status = status;
    if (original) {
      file.original_path = original;
      file.similarity = score;
    }
    if (modes) {
      file.old_mode = modes.slice(0, 6);
      file.new_mode = modes.slice(6);
    }
    return file;
  }

  /** Applies the entry that has waited longest, if there is one. */
  #applyNextEntry(): File | undefined {
    const path = this.#entries.shift();
    if (path === undefined) return undefined;
    const next = () => this.#entries.shift() as string;
    return this.#applyEntry([path, next(), next(), next(), next()]);
  }

  #readCounts(piece: string): boolean {
    const [, additions = "", deletions = "", name] = NUMSTAT.exec(piece) ?? [];
    if (name === undefined) return false;
    this.#section = undefined;
    if (name) this.#takeCounts([additions, deletions, name, ""]);
    else this.#readPaths(true, (first, second) => this.#takeCounts([additions, deletions, first, second]));
    return true;
  }

  #takeCounts(counts: Counts): void {
    if (this.detail.patch) this.#counts.push(...counts);
    else {
      const file = this.#applyCounts(counts);
      // A file has no status yet if it belongs to a merge, whose entries are still to come.
      if (file.status) this.#emitUpTo(file);
    }
  }

  /** Applies the counts that have waited longest, if there are any. */
  #applyNextCounts(): File | undefined {
    const additions = this.#counts.shift();
    if (additions === undefined) return undefined;
    const next = () => this.#counts.shift() as string;
    return this.#applyCounts([additions, next(), next(), next()]);
  }

  #applyCounts([additions, deletions, first, second]: Counts): File {
    const from = first === NO_FILE ? second : first;
    const to = second === NO_FILE || second === "" ? first : second;
    while (!this.#byPath.has(to) && this.#applyNextEntry());
    // Outside a repository, the raw entry has the first of two names.
    const listed = this.#byPath.get(to) ?? (this.#byPath.get(from)?.additions ? undefined : this.#byPath.get(from));
    const file = listed ?? this.#fileAt(to);
    file.path = to;
    file.additions = additions;
    file.deletions = deletions;
    file.binary = additions === "-";
    if (from !== to) file.original_path = from;
    file.wanted ||= this.detail.stat;
    return file;
  }

  #applyAllCounts(): void {
    while (this.#applyNextCounts());
  }

  /** Patches come in the order of the counts, though not every file has one. */
  #fileHeaded(names: string): File | undefined {
    for (let at = this.#emitted; ; at++) {
      // An unmerged path is counted twice, so a file's counts are final once the next file has some.
      while (this.#files[at + 1]?.additions === undefined && this.#applyNextCounts());
      const file = this.#files[at];
      if (!file || isHeaded(file, names)) return file;
    }
  }

  #beginSection(line: string): boolean {
    const [, kind, quoted] = SECTION.exec(line) ?? [];
    if (quoted === undefined) return false;
    const names = kind ? quoted.replace(/"(?:[^"\\]|\\.)*"/gs, unquote) : quoted;
    if (kind !== "git") this.#applyAllCounts();
    const file = kind === "git" ? this.#fileHeaded(names) : this.#fileAt(names);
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
    const file = { path, binary: readsContent(this.detail) ? false : undefined };
    this.#byPath.set(path, file);
    this.#files.push(file);
    return file;
  }

  #emitUpTo(next: File | undefined): void {
    for (let file = this.#files[this.#emitted]; file && file !== next; file = this.#files[++this.#emitted]) {
      if (file.wanted) this.emit({ ...file });
      file.patch = undefined;
    }
    if (this.#emitted > EMITTED_KEPT && this.#emitted * 2 > this.#files.length) this.#forgetEmitted();
  }

  /** Makes a new Map: what is deleted from an old one stays in memory until a full collection. */
  #forgetEmitted(): void {
    this.#files = this.#files.slice(this.#emitted);
    this.#emitted = 0;
    this.#byPath = new Map();
    for (const file of this.#files) this.#byPath.set(file.path, file);
  }
}

/** Whether these are the file's names in a `diff --git` line. -R swaps the prefixes. */
function isHeaded({ path, original_path = path }: File, names: string): boolean {
  const [left, right] = [original_path, path].map((name) => name.replace(/^\//, ""));
  return names === `a/${left} b/${right}` || names === `b/${left} a/${right}`;
}
