import { readlinkSync } from "node:fs";
import { attempt } from "../../support/attempt.js";
import type { Process } from "../process/processes.js";
import type { FeedPipe } from "../process/supervised.js";
import type { Run } from "../process/types.js";
import type { Conversation } from "./conversation.js";
import { Feed } from "./feed.js";
import { looksAsked, plainlyAsked, type Question } from "./question.js";
import { isShell, type StdinChoice } from "./stdin-source.js";
import { type Wait, waitOn } from "./waiting.js";

type Reader = Process & { wait?: Wait };

/** How long the caller's open pipe may take to bring an answer: to a clear question, and to what may be one. */
const PATIENCE_MS = 50;
const LONG_PATIENCE_MS = 5000;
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
    private readonly choice: StdinChoice,
    pipe: FeedPipe | undefined,
    ready: boolean,
    private readonly talk: Conversation,
    private readonly refuse: () => void,
  ) {
    this.#feed = pipe && new Feed(pipe, run, !choice.watched);
    if (choice.eager) this.#feed?.flow(ready);
    const inherits = choice.source.endsWith("inherit") && !ready;
    this.#target = pipe?.target ?? (inherits ? attempt(() => readlinkSync("/proc/self/fd/0")) : undefined);
    this.#active = choice.watched && this.#target !== undefined;
  }

  check(processes: Process[]): void {
    if (!this.#active) return;
    const seen = processes.map((each) => ({ ...each, wait: waitOn(each.pid, this.#target as string) }));
    const reader = seen.find(({ wait }) => wait && wait !== "unseen");
    const now = Date.now();
    if (!reader) {
      // On the caller's own pipe, a wait that has ended was for data, and the data came.
      if (!this.#feed && this.#waitingSince !== undefined) this.#letRead();
      this.#waitingSince = undefined;
      const blind = seen.some(({ wait }) => wait === "unseen") || now - this.#started > LONGEST_HOLD_MS;
      if (this.#feed && blind) this.#blind(this.#feed);
    } else if (this.#waitingSince === undefined) {
      // What it wrote before it blocked is read before the next look.
      this.#waitingSince = now;
    } else this.#onWait(now - this.#waitingSince, reader);
  }

  close(): void {
    this.#feed?.close();
  }

  #onWait(waited: number, reader?: Reader): void {
    const feed = this.#feed;
    const question = this.talk.question();
    const prompt = this.talk.declared();
    const answer = feed && this.talk.answer();
    if (answer || (feed && !feed.dry && !feed.flowing)) {
      if (answer) feed?.pipe.write(answer);
      else feed?.flow();
      this.#waitingSince = undefined;
      return;
    }
    const patience = prompt ? PATIENCE_MS : feed?.fed ? undefined : this.#patience(question, reader);
    if (patience === undefined) {
      if (!feed || feed.dry) this.#letRead();
    } else if (feed?.dry || waited >= patience) this.refuse();
  }

  /** Undefined if the read is for data, and no question at all. */
  #patience(question: Question, reader?: Reader): number | undefined {
    if (plainlyAsked(question)) return PATIENCE_MS;
    if (looksAsked(question)) return reader?.wait === "bulk" ? LONG_PATIENCE_MS : PATIENCE_MS;
    const { behaviour, changes } = this.run;
    // Such a program has taken the empty pipe for its input, and would report that it found nothing.
    if (this.#feed?.flowing === false && behaviour.peeks_at_stdin?.includes(reader?.name ?? "")) return 0;
    // A shell's `read -p` shows its question only on a terminal.
    const shellRead =
      reader?.wait === "byte" &&
      isShell(attempt(() => readlinkSync(`/proc/${reader.pid}/exe`)) ?? "") &&
      !this.choice.inPipeline;
    return shellRead && (changes || !this.#feed?.dry) ? LONG_PATIENCE_MS : undefined;
  }

  /** With no sight of the reader, an open question is taken at its word once the input has run out. */
  #blind(feed: Feed): void {
    feed.flow();
    if (!feed.dry) return;
    const question = this.talk.question();
    if (question.open && this.talk.declared()) this.#onWait(PATIENCE_MS);
    else this.#letRead();
  }

  /** The tool reads data, so nothing that it prints from now on is a question. */
  #letRead(): void {
    this.#active = false;
    this.#feed?.pipe.end();
  }
}
