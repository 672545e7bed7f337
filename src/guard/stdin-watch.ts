import { readlinkSync } from "node:fs";
import type { Prompt } from "../manifest/types.js";
import { attempt } from "../run/descriptors.js";
import type { Process } from "../run/processes.js";
import type { FeedPipe } from "../run/supervised.js";
import type { Run } from "../run/types.js";
import { Feed } from "./feed.js";
import { looksAsked, type Question } from "./question.js";
import type { StdinChoice } from "./stdin-source.js";
import { waitsOn } from "./waiting.js";

export interface Listener {
  question(): Question;
  declared(question: Question): Prompt | undefined;
  /** The line that --yes types for this prompt, if it answers it. */
  answer(prompt: Prompt | undefined): string | undefined;
  refuse(question: Question): void;
}

/** How long the caller's open pipe may take to bring the answer to a question. */
const PATIENCE_MS = 80;
/** A tool that waits in a way that cannot be seen still gets its end-of-file. */
const LONGEST_HOLD_MS = 10_000;

/** Looks for questions on a stdin that is a pipe, where no terminal stops the reader. */
export class StdinWatch {
  readonly #feed?: Feed;
  readonly #target?: string;
  readonly #started = Date.now();
  #active: boolean;
  #waitingSince?: number;

  constructor(
    private readonly run: Run,
    choice: StdinChoice,
    pipe: FeedPipe | undefined,
    ready: boolean,
    private readonly listener: Listener,
  ) {
    this.#feed = pipe && new Feed(pipe, run, !choice.watched);
    if (choice.eager) this.#feed?.flow(ready);
    const inherits = choice.source.endsWith("inherit") && !ready;
    this.#target = pipe?.target ?? (inherits ? attempt(() => readlinkSync("/proc/self/fd/0")) : undefined);
    this.#active = choice.watched && this.#target !== undefined;
  }

  check(processes: Process[]): void {
    if (!this.#active) return;
    const seen = processes.map(({ pid }) => waitsOn(pid, this.#target as string));
    const now = Date.now();
    if (!seen.includes(true)) {
      this.#waitingSince = undefined;
      if (this.#feed && (seen.includes(undefined) || now - this.#started > LONGEST_HOLD_MS)) this.#blind(this.#feed);
    } else if (this.#waitingSince === undefined) {
      // What it wrote before it blocked is read before the next look.
      this.#waitingSince = now;
    } else if (processes.some(({ name }, at) => seen[at] && this.#misleads(name))) {
      this.listener.refuse({ text: "", open: false, fullScreen: false });
    } else this.#onWait(now - this.#waitingSince);
  }

  close(): void {
    this.#feed?.close();
  }

  /** Such a program has taken the empty pipe for its input, and with end-of-file would report that it found nothing. */
  #misleads(program: string): boolean {
    const standsIn = this.#feed?.dry === true && !this.#feed.flowing;
    return standsIn && this.run.behaviour.peeks_at_stdin?.includes(program) === true;
  }

  #onWait(waited: number): void {
    const feed = this.#feed;
    const question = this.listener.question();
    const prompt = this.listener.declared(question);
    const answer = feed && this.listener.answer(prompt);
    const asked = prompt !== undefined || (!feed?.fed && looksAsked(question));
    if (answer || (feed && !feed.dry && !feed.flowing)) {
      if (answer) feed?.pipe.write(answer);
      else feed?.flow();
      this.#waitingSince = undefined;
    } else if (asked) {
      if (feed?.dry || waited >= PATIENCE_MS) this.listener.refuse(question);
    } else if (!feed || feed.dry) this.#letRead();
  }

  /** With no sight of the reader, an open question is taken at its word once the input has run out. */
  #blind(feed: Feed): void {
    feed.flow();
    if (!feed.dry) return;
    const question = this.listener.question();
    if (question.open && this.listener.declared(question)) this.#onWait(PATIENCE_MS);
    else this.#letRead();
  }

  /** The tool reads data, so nothing that it prints from now on is a question. */
  #letRead(): void {
    this.#active = false;
    this.#feed?.pipe.end();
  }
}
