import type { Raw } from "../../adapters/types.js";
import type { Command } from "../manifest/types.js";
import type { ParsedPlan } from "../plan/types.js";
import { type Bounds, CLOSING_BYTES } from "./bounded.js";
import { cutToFit, sizeOf } from "./fit.js";
import { FullOutput } from "./full-output.js";
import { toJson } from "./json.js";
import { listingTest, viewConverter } from "./view.js";

export type Paging = Bounds & Pick<ParsedPlan, "view" | "options" | "log"> & { command: Pick<Command, "fields"> };

/** Takes a parser's raw records, and keeps those of the page that was asked for, as the view shows them. */
export class Page {
  /** How many records the parser has found, how many of those the view lists, and how many are on the page. */
  seen = 0;
  #listed = 0;
  kept = 0;
  /** There is a record beyond the page. */
  truncated = false;
  readonly convert: (raw: Raw) => Raw;
  readonly #isListed: (raw: Raw) => boolean;
  readonly #offset: number;
  readonly #limit: number;
  /** The bytes that are left on a model's page. */
  #room?: number;
  #cutText = false;
  #batch: Raw[] = [];
  /** For a result that cannot be asked for again: the lines that its file does not have yet. */
  #unsaved?: string[];
  #file?: FullOutput;

  constructor(private readonly paging: Paging) {
    const { view, command, options, pageBytes, policy, log } = paging;
    this.convert = viewConverter(view.name, view.fields, command.fields);
    this.#isListed = listingTest(view, command.fields);
    this.#offset = options.offset ?? 0;
    this.#limit = options.limit || Number.POSITIVE_INFINITY;
    this.#room = pageBytes && pageBytes - CLOSING_BYTES;
    // A log has all that its page leaves out, and a file of its own.
    this.#unsaved = pageBytes && !policy.mayRepeat && !log ? [] : undefined;
  }

  add(raw: Raw): void {
    this.truncated ||= this.kept >= this.#limit && this.#isListed(raw);
    // A record before the page is typed too, or text that is no record would be counted as one.
    const record = this.truncated && !this.#unsaved ? undefined : this.convert(raw);
    this.seen++;
    if (!this.#isListed(raw)) return;
    const isBeforePage = this.#listed++ < this.#offset;
    if (!record) return;
    this.#unsaved?.push(`${toJson(record)}\n`);
    if (this.truncated) this.#save();
    else if (!isBeforePage) this.#keep(record);
  }

  /** A stream may never have one more record, so its page is over as soon as it is full. */
  closeIfFull(): void {
    this.truncated ||= this.kept >= this.#limit;
  }

  /** The records that were kept since the last time. */
  take(): Raw[] {
    const batch = this.#batch;
    this.#batch = [];
    return batch;
  }

  /** What follows the records. `countedAll`: the parser has seen every record. */
  closing(countedAll: boolean): Raw {
    const { view, policy, pageBytes } = this.paging;
    this.#file?.append(this.#unsaved?.splice(0).join("") ?? "");
    const isBrief = view.name === "brief";
    const members = {
      [view.listed === true ? "total" : "count"]: countedAll ? this.seen : null,
      truncated: this.truncated || (isBrief ? undefined : false),
      // A model that followed an offset would make its change again.
      next_offset: this.truncated && (policy.mayRepeat || !pageBytes) ? this.#offset + this.kept : undefined,
      text_truncated: this.#cutText || undefined,
      ...this.#file?.member(),
    };
    return Object.fromEntries(Object.entries(members).filter(([, value]) => value !== undefined));
  }

  #keep(whole: Raw): void {
    const record = this.#room === undefined ? whole : this.#fitted(whole, this.#room);
    if (!record) return;
    this.#batch.push(record);
    this.kept++;
  }

  /** The record as far as it fits on the page. Only the first is cut, as a page without one would never advance. */
  #fitted(record: Raw, room: number): Raw | undefined {
    const size = sizeOf(record) + ",\n".length;
    this.#room = room - size;
    if (size <= room) return record;
    if (!this.#save()) {
      this.#room = undefined;
      return record;
    }
    if (this.kept > 0) {
      this.truncated = true;
      return undefined;
    }
    this.#cutText = true;
    return cutToFit(record, room);
  }

  /** Moves what cannot be asked for again to its file. Says whether it is safe to leave anything off the page. */
  #save(): boolean {
    if (!this.#unsaved) return true;
    if (!this.#file) this.#file = FullOutput.create(this.paging.env, this.#unsaved.splice(0).join(""));
    else if (this.#unsaved.length >= LINES_A_WRITE) this.#file.append(this.#unsaved.splice(0).join(""));
    if (!this.#file) this.#unsaved = undefined;
    return this.#file !== undefined;
  }
}

const LINES_A_WRITE = 1000;
