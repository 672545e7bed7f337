import { Mismatch, NotForParsing } from "../../mismatch.js";
import type { Raw } from "../../types.js";
import type { commitFormat } from "./commit-format.js";
import type { Detail } from "./diff-detail.js";
import { DiffReader } from "./diff-reader.js";
import type { PieceReader } from "./split-by.js";

/** Stands before each commit. No line of a diff begins with it. */
export const COMMIT_MARK = "%x1e";
const MARK = "\x1e";
const TAG =
  /^tag (?<name>\S+)\n(?:Tagger: +(?<tagger_name>[^\n<]*?) ?<(?<tagger_email>[^\n>]*)>\n)?\n?(?<message>.*)$/s;
const FURTHER_TAG = /\ntag \S+\nTagger: /;

/** Reads commits that are each followed by a diff and, from `git show`, may be preceded by a tag. */
export class CommitReader implements PieceReader {
  readonly #diff: DiffReader;
  #cells?: string[];
  #commit?: Raw;
  #files: Raw[] = [];
  #tag?: Raw;
  #inTag = false;

  constructor(
    private readonly emit: (commit: Raw) => void,
    private readonly format: ReturnType<typeof commitFormat>,
    private readonly detail: Detail | undefined,
    private readonly diffsMerges: boolean,
    fromTop: (file: Raw) => Raw,
  ) {
    this.#diff = new DiffReader((file) => this.#files.push(fromTop(file)), detail ?? {});
  }

  terminator(start: string): string {
    if (this.#cells || this.#diff.expectsPath) return "\0";
    if (start !== "ta" && start[0] !== MARK) {
      if (!this.#commit) throw new NotForParsing("the object is not a commit or a tag");
      return this.#diff.terminator(start);
    }
    this.#finish();
    // What stands before the mark is a tag, or nothing.
    this.#cells = [];
    this.#inTag = true;
    return MARK;
  }

  take(piece: string): void {
    if (this.#inTag) {
      this.#inTag = false;
      this.#tag = piece ? readTag(piece) : undefined;
    } else if (!this.#cells) this.#diff.take(piece);
    else if (this.#cells.push(piece) === this.format.placeholders.length) {
      this.#commit = { ...this.format.read(this.#cells), tag: this.#tag };
      this.#cells = undefined;
    }
  }

  end(): void {
    if (this.#inTag) throw new NotForParsing("the object is not a commit or a tag of one");
    if (this.#cells) throw new Mismatch("the output ends inside a commit");
    this.#finish();
  }

  #finish(): void {
    const commit = this.#commit;
    if (!commit) return;
    this.#diff.end();
    // An empty list would say that the merge changed nothing.
    const compared = this.detail && (this.diffsMerges || !String(commit.parents).includes(" "));
    this.emit({ ...commit, files: compared ? this.#files : undefined });
    this.#commit = undefined;
    this.#files = [];
  }
}

function readTag(text: string): Raw {
  const tag = TAG.exec(text)?.groups;
  if (!tag) throw new NotForParsing("the object is not a commit or a tag");
  if (FURTHER_TAG.test(text)) throw new NotForParsing("several tags stand before one commit");
  return { ...tag, message: tag.message?.trimEnd() };
}
