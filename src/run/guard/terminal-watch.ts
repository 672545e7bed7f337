import type { WrapError } from "../../errors/error.js";
import { fullyStopped, kill, ownNumber, type Process, recentProcesses } from "../process/processes.js";
import type { Order, Stop } from "../process/supervised.js";
import type { Modes, Terminal } from "../process/terminal.js";
import type { Job } from "../process/types.js";
import type { Conversation } from "./conversation.js";
import { Stillness } from "./stillness.js";
import { findReader } from "./waiting.js";

/** Signals as Linux's /proc numbers them. */
const SIGSTOP = 19;
const SIGTSTP = 20;
/** How long a read in the foreground must last before it counts: with a new question on show, and with none. */
const ASKED_MS = 5;
const UNASKED_MS = 100;
/** Where reads cannot be seen, a job has the foreground this long. If it stops again as soon, it was reading. */
const TRIAL_MS = 250;
/** An interactive bash stops itself 17 times before it does without the foreground. */
const MAX_WAKINGS = 20;

/**
 * Finds the questions on the private terminal. The tool starts in the background, where the kernel stops it when it
 * reads. A shell that wants job control stops in the same way, so a stop alone is no proof: the tool is then given the
 * foreground, with nothing typed, and is refused only if it blocks in a read there.
 */
export class TerminalWatch {
  #stop?: Stop;
  /** Set while a stop that the guard has caused is on its way: where the job is to go on. */
  #movingTo?: "fg" | "bg";
  #inForegroundSince?: number;
  /** When the job lost the foreground after a trial, and the modes that it had there. bash resets those. */
  #trialEnded?: { at: number; modes: Modes };
  readonly #wakings = new Map<number, number>();
  readonly #stillness: Stillness;

  constructor(
    private readonly terminal: Terminal,
    private readonly talk: Conversation,
    private readonly refuse: (refusal: WrapError) => void,
  ) {
    this.#stillness = new Stillness(talk);
  }

  get hasStop(): boolean {
    return this.#stop !== undefined;
  }

  noteStop(stop: Stop): void {
    this.#stop = stop;
    this.#inForegroundSince = undefined;
  }

  /** Has the supervisor wait for its job again, and leaves the job as it is. */
  letSupervisorWait(): void {
    this.#order("wait");
  }

  /** Says whether the next look should come soon. */
  look(job: Job, members: Process[] | undefined, wroteToScreen: boolean): boolean {
    if (this.#stop) return this.#onStop(this.#stop.signal);
    if (this.#movingTo) return false;
    if (this.#onUnreportedStop(job, members ?? [])) return true;
    if (wroteToScreen && this.talk.screenShowsSecret() && this.#outsiders(job).length > 0) {
      this.refuse(this.talk.secretRefusal());
    } else if (this.#inForegroundSince !== undefined) {
      this.#watchForeground(job, members, this.#inForegroundSince);
    } else {
      // Setting the terminal's modes may discard the wake-up byte, so it is queued afresh.
      this.terminal.discardInput();
      this.terminal.queueWakeUpByte();
    }
    return false;
  }

  /** A pinentry would spin for ever on the closed terminal. */
  killOutsiders(job: Job): void {
    for (const outsider of this.#outsiders(job)) kill(ownNumber(outsider, "pid"), "SIGKILL");
  }

  #onStop(signal: NodeJS.Signals | undefined): boolean {
    const movingTo = this.#movingTo;
    const trial = this.#trialEnded && Date.now() - this.#trialEnded.at < TRIAL_MS ? this.#trialEnded : undefined;
    this.#movingTo = undefined;
    if (movingTo === "bg") {
      if (this.#trialEnded) this.#trialEnded.at = Date.now();
      this.#order("bg");
    } else if (!movingTo && (signal === "SIGSTOP" || signal === "SIGTSTP")) {
      // Somebody has paused the tool on purpose. The supervisor reports it again for as long as that lasts.
      const stop = this.#stop;
      this.#stop = undefined;
      setTimeout(() => stop?.resume("wait"), UNASKED_MS);
    } else if (signal !== "SIGTTOU" && (trial || this.talk.isAsking())) {
      this.#answerOrRefuse(trial?.modes ?? this.terminal.modes());
    } else {
      this.#giveForeground();
    }
    return false;
  }

  /** The supervisor sees only the tool's first process. /proc shows the others that the terminal has stopped. */
  #onUnreportedStop(job: Job, members: Process[]): boolean {
    const stopped = members.flatMap((each) => (each.state === "T" && fullyStopped(each.pid)) || []);
    if (stopped.some((each) => ownNumber(each, "pid") === job.pid)) return false;
    const byTerminal = stopped.filter(({ stopSignal }) => stopSignal !== SIGSTOP && stopSignal !== SIGTSTP);
    for (const each of byTerminal) {
      const group = ownNumber(each, "group");
      const wakings = (this.#wakings.get(each.pid) ?? 0) + 1;
      this.#wakings.set(each.pid, wakings);
      if (group === job.pid) this.#move(job, "fg");
      // No other group can be given the foreground. A reader stops again each time that it is woken.
      else if (wakings > MAX_WAKINGS) this.refuse(this.talk.refusal(this.terminal.modes()));
      else kill(ownNumber(each, "pid"), "SIGCONT");
    }
    return byTerminal.length > 0;
  }

  #watchForeground(job: Job, members: Process[] | undefined, since: number): void {
    const reader = findReader(members, [this.terminal.path, "/dev/tty"]);
    const waited = this.#stillness.measure(reader !== undefined);
    const isAsking = this.talk.isAsking();
    if (!reader) return;
    if (reader !== "unseen" || isAsking) {
      if (waited >= (isAsking ? ASKED_MS : UNASKED_MS)) this.#answerOrRefuse(this.terminal.modes());
    } else if (Date.now() - since > TRIAL_MS) {
      this.#trialEnded = { at: Date.now(), modes: this.terminal.modes() };
      this.#move(job, "bg");
    }
  }

  #answerOrRefuse(modes: Modes): void {
    const keys = this.talk.keys(modes);
    if (keys) this.#giveForeground(keys);
    else this.refuse(this.talk.refusal(modes));
  }

  #giveForeground(keys?: string): void {
    // The wake-up byte would be read as an answer.
    if (this.#stop) this.terminal.discardInput();
    if (keys) this.terminal.type(keys);
    this.#order("fg");
    this.#inForegroundSince = Date.now();
    this.#trialEnded = undefined;
    this.#stillness.reset();
  }

  /** The supervisor takes orders only while its job is stopped. */
  #move(job: Job, where: "fg" | "bg"): void {
    if (kill(-job.pid, "SIGSTOP")) this.#movingTo = where;
  }

  #order(order: Order): void {
    this.#stop?.resume(order);
    this.#stop = undefined;
  }

  /** Processes of another session that have opened the terminal, as an agent's pinentry does. No read stops them. */
  #outsiders({ leaderInProc }: Job): Process[] {
    if (!this.talk.hasUsedScreen) return [];
    const others = recentProcesses({ fresh: true }).filter(({ session }) => session !== leaderInProc);
    return others.filter(({ pid }) => this.terminal.isOpenIn(pid));
  }
}
