import { readlinkSync } from "node:fs";
import type { WrapError } from "../../errors/error.js";
import type { Prompt } from "../../manifest/types.js";
import { attempt } from "../../support/attempt.js";
import { streamKind } from "../process/descriptors.js";
import type { Process } from "../process/processes.js";
import type { Job, Run } from "../process/types.js";
import type { Conversation } from "./conversation.js";
import { Feed } from "./feed.js";
import { type PipeWriter, pipeWriter } from "./pipe-ends.js";
import { looksAsked, plainlyAsked, unmistakablyAsked } from "./question.js";
import type { StdinChoice } from "./stdin-source.js";
import { Stillness } from "./stillness.js";
import { findReader, type Reader } from "./waiting.js";

const FOR_EVER = Number.POSITIVE_INFINITY;
/** How long an open pipe may take to bring the answer to a question, by who writes to it. */
const PATIENCE_MS: Record<PipeWriter, number> = { caller: 100, other: 1500, pipeline: FOR_EVER };
/** The same where the read may well be for data, or cannot be seen. */
const LONG_PATIENCE_MS = 5000;
/** A read of this much is for data, as with `cat`. */
const BULK_BYTES = 16 * 1024;
/** A tool whose reads cannot be seen is taken to want input after this much silence, and end-of-file after more. */
const UNSEEN_READ_MS = 500;
const UNSEEN_END_MS = 10_000;
/** The guard looks more often for this long after it has passed input on. */
const FEEDING_MS = 50;
/** For how long the guard feeds a tool without a pause, and for how long it then awaits each next read. */
const BURST_MS = 20;
const NEXT_READ_MS = 2;

/** Finds the questions on a stdin that is a pipe, where nothing stops the reader. */
export class StdinWatch {
  readonly #feed?: Feed;
  /** The pipe's name in /proc, if it has one. */
  readonly #names: string[];
  readonly #stillness: Stillness;
  #isActive: boolean;
  #writer?: PipeWriter;
  #fedAt = 0;

  constructor(
    private readonly run: Run,
    private readonly choice: StdinChoice,
    job: Job,
    private readonly talk: Conversation,
    private readonly refuse: (refusal: WrapError) => void,
  ) {
    const inheritsPipe = choice.source === "inherit" && run.input === "inherit" && streamKind(0) === "pipe";
    this.#feed = job.feed && new Feed(job.feed, run);
    const name = inheritsPipe ? attempt(() => readlinkSync("/proc/self/fd/0")) : job.feedName;
    this.#names = name ? [name] : [];
    this.#stillness = new Stillness(talk);
    this.#isActive = this.#feed !== undefined || (inheritsPipe && choice.mayAsk);
    if (this.#feed && Buffer.isBuffer(run.input) && !choice.declaresQuestions) {
      this.#feed.pull();
      this.#giveEndOfFile(this.#feed);
    }
  }

  /** Says whether the next look should come soon. */
  look(members: Process[] | undefined): boolean {
    if (!this.#isActive) return false;
    const feed = this.#feed;
    const mayBeWaiting = feed ? !feed.isBusy : this.talk.question().open;
    const reader = mayBeWaiting ? findReader(members, this.#names) : undefined;
    const waited = this.#stillness.measure(reader !== undefined);
    if (reader && waited >= 0) {
      if (feed) this.#serve(feed, reader, waited);
      else this.#refuseIfNoAnswerComes(reader, waited);
    }
    if (feed && !this.choice.declaresQuestions) this.#keepUp(feed, members);
    return Date.now() - this.#fedAt < FEEDING_MS;
  }

  close(): void {
    this.#feed?.close();
  }

  /** Gives a tool that waits on the wrapper's pipe an answer, the caller's input, end-of-file or a refusal. */
  #serve(feed: Feed, reader: Reader, waited: number): void {
    const prompt = this.#declaredPrompt(reader);
    const isData = this.run.behaviour.stdin === "data";
    const isOnlySilent = reader === "unseen" && !prompt && !isData && feed.passedBytes === 0;
    if (isOnlySilent && waited < UNSEEN_READ_MS) return;

    const answer = prompt && this.talk.answer();
    if (answer) feed.answer(answer);
    if (answer || feed.pull(reader === "unseen" ? undefined : reader.bytes)) {
      this.talk.markAnswered();
      this.#stillness.reset();
      this.#fedAt = Date.now();
    } else if (!feed.isDry) this.#refuseIfNoAnswerComes(reader, waited);
    else if (this.#mustNotGetEndOfFile(feed, reader, prompt)) this.refuse(this.talk.refusal());
    else if (reader !== "unseen" || feed.passedBytes > 0 || waited >= this.#unseenEndMs()) this.#giveEndOfFile(feed);
  }

  /** A tool that reads line by line would crawl if it got only one line at each look. */
  #keepUp(feed: Feed, members: Process[] | undefined): void {
    const end = Date.now() + BURST_MS;
    while (Date.now() < Math.min(end, this.#fedAt + NEXT_READ_MS) && !feed.isBusy) {
      const reader = findReader(members, this.#names);
      if (!reader) continue;
      if (reader === "unseen" || !feed.pull(reader.bytes)) return;
      this.talk.markAnswered();
      this.#fedAt = Date.now();
    }
  }

  #unseenEndMs(): number {
    if (!this.choice.declaresQuestions) return 0;
    return this.run.behaviour.stdin === "data" && !this.choice.isEmpty ? UNSEEN_READ_MS : UNSEEN_END_MS;
  }

  #mustNotGetEndOfFile(feed: Feed, reader: Reader, prompt: Prompt | undefined): boolean {
    // The end of piped answers ends a dialogue, as it would bare, but must not pick a default or an empty secret.
    if (feed.passedBytes > 0) return reader !== "unseen" && ["confirmation", "secret"].includes(prompt?.kind ?? "");
    if (prompt) return true;
    return this.choice.declaresQuestions && reader !== "unseen" && looksAsked(this.talk.question());
  }

  #refuseIfNoAnswerComes(reader: Reader, waited: number): void {
    if (!this.choice.mayAsk || waited < Math.max(PATIENCE_MS.caller, this.#doubtMs(reader))) return;
    this.#writer ??= pipeWriter();
    if (waited >= PATIENCE_MS[this.#writer]) this.refuse(this.talk.refusal());
  }

  /** How long the wait must last before it is taken for a question at all. */
  #doubtMs(reader: Reader): number {
    const question = this.talk.question();
    const wasFed = (this.#feed?.passedBytes ?? 0) > 0;
    if (reader === "unseen" && wasFed) return FOR_EVER;
    if (this.#declaredPrompt(reader)) return 0;
    if (!question.open) return FOR_EVER;
    if (reader === "unseen") return unmistakablyAsked(question) ? LONG_PATIENCE_MS : FOR_EVER;
    if ((reader.bytes ?? 0) >= BULK_BYTES) return plainlyAsked(question) ? LONG_PATIENCE_MS : FOR_EVER;
    return looksAsked(question) ? 0 : FOR_EVER;
  }

  /** Where the read cannot be seen, only a declared question that still has the cursor on its line stands for it. */
  #declaredPrompt(reader: Reader): Prompt | undefined {
    return reader !== "unseen" || this.talk.question().open ? this.talk.declared() : undefined;
  }

  #giveEndOfFile(feed: Feed): void {
    this.#isActive = false;
    feed.giveEndOfFile();
  }
}
