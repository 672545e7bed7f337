import { closeSync, fsyncSync, writeFileSync } from "node:fs";
import { maskUrls } from "../../../adapters/convert/escapes.js";
import { attempt, succeeds } from "../../support/attempt.js";
import { isObject } from "../../support/is-object.js";
import type { Result, Sink } from "../routes/types.js";
import type { InputMark } from "./input.js";
import { startHeartbeat } from "./owner.js";
import { type Entry, line, SEAL, storedResult } from "./record.js";

const LONGEST_URL = 8192;
const MASKED_NOTE = "clispec-wrap: this is a stored result, in which the passwords of URLs are masked\n";

/** Writes a first run's output to its record, without the passwords of URLs. */
export class Recorder {
  /** The last word of each stream, which may be the start of a URL. It has one character for each byte. */
  readonly #unfinished = { bytes: "", stderr: "" };
  readonly #stopHeartbeat: () => void;
  #hasMasked = false;
  /** After a failed write the record stays unsealed, so a repeat is a conflict rather than a second run. */
  #isIntact = true;

  constructor(private readonly fd: number) {
    this.#stopHeartbeat = startHeartbeat(fd);
  }

  /** A sink that records everything, and passes it on unchanged. */
  copying(sink: Sink): Sink {
    return {
      records: (records) => {
        this.#append(line({ records: this.#masked(records) }));
        return sink.records(records);
      },
      bytes: (chunk) => {
        this.#addBytes("bytes", chunk);
        return sink.bytes(chunk);
      },
      stderr: (chunk) => {
        this.#addBytes("stderr", chunk);
        return sink.stderr(chunk);
      },
    };
  }

  seal(result: Result, input: InputMark | undefined): void {
    for (const stream of ["bytes", "stderr"] as const) this.#store(stream, this.#unfinished[stream]);
    const ending: Entry = { input, result: this.#masked(storedResult(result)) };
    if (this.#hasMasked) this.#store("stderr", MASKED_NOTE);
    this.#append(line(ending) + SEAL);
    attempt(() => fsyncSync(this.fd));
  }

  close(): void {
    this.#stopHeartbeat();
    closeSync(this.fd);
  }

  #addBytes(stream: "bytes" | "stderr", chunk: Buffer): void {
    const text = this.#unfinished[stream] + chunk.toString("latin1");
    const lastWord = text
      .slice(-LONGEST_URL)
      .split(/[ \t\r\n]/)
      .at(-1) as string;
    this.#unfinished[stream] = lastWord;
    this.#store(stream, text.slice(0, text.length - lastWord.length));
  }

  #store(stream: "bytes" | "stderr", text: string): void {
    if (text) this.#append(line({ [stream]: Buffer.from(this.#masked(text), "latin1").toString("base64") }));
  }

  /** A copy of a value, with every string in it masked. */
  #masked<Value>(value: Value): Value {
    if (typeof value === "string") {
      const masked = maskUrls(value);
      this.#hasMasked ||= masked !== value;
      return masked as Value;
    }
    if (Array.isArray(value)) return value.map((each) => this.#masked(each)) as Value;
    if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const members = Object.entries(value).map(([key, each]) => {
      const holdsBytes = key.endsWith("_base64") && typeof each === "string";
      return [
        key,
        holdsBytes ? btoa(this.#masked(Buffer.from(each, "base64").toString("latin1"))) : this.#masked(each),
      ];
    });
    return Object.fromEntries(members);
  }

  #append(text: string): void {
    this.#isIntact &&= succeeds(() => writeFileSync(this.fd, text));
  }
}
