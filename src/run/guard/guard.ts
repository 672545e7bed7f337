import type { WrapError } from "../../errors/error.js";
import { sleep } from "../../support/sleep.js";
import { fullyStopped, inSession, kill, type Process, readProcess, startedAfter } from "../process/processes.js";
import type { Supervision } from "../process/supervised.js";
import type { Tail } from "../process/tail.js";
import { Terminal } from "../process/terminal.js";
import type { Exit, Job, Run, Status } from "../process/types.js";
import { Conversation } from "./conversation.js";
import { lendForeground } from "./foreground.js";
import { chooseStdin } from "./stdin-source.js";
import { StdinWatch } from "./stdin-watch.js";

const SIGSTOP = 19;
const SIGTSTP = 20;
const SIGTTOU = 22;
/** How long a tool may take to clean up after its editor was refused. */
const WIND_UP_MS = 1000;
const HIDDEN = { echo: false, lines: true };

/** Watches an unattended tool, and turns whatever it waits for into an answer or a refusal. */
export class Guard {
  readonly supervision: Supervision;
  readonly #terminal = Terminal.open();
  readonly #talk: Conversation;
  #job?: Job;
  #stdin?: StdinWatch;
  #timer?: NodeJS.Timeout;
  #refusal?: WrapError;
  #watching = true;
  #busy = false;
  /** Set while the supervisor waits to hear what to do with its stopped job. */
  #stop?: { signal?: NodeJS.Signals; resume(where: "fg" | "bg"): void };

  constructor(
    run: Run,
    tails: { stdout: Tail; stderr: Tail },
    private readonly interrupt: () => void,
  ) {
    const choice = chooseStdin(run, this.#terminal !== undefined);
    this.#talk = new Conversation(run, tails, this.#terminal);
    this.supervision = {
      stdin: choice.source,
      terminal: this.#terminal?.path,
      onPipes: (pipe, ready) => {
        this.#stdin = new StdinWatch(run, choice, pipe, ready, this.#talk, () => this.#refuse(this.#talk.refusal()));
      },
      onStop: (signal, resume) => {
        this.#stop = { signal, resume };
        if (!this.#watching) setTimeout(() => this.#resume("bg"), 20);
        else if (!this.#busy) this.#schedule(2);
      },
    };
  }

  watch(job: Job): void {
    this.#job = job;
    this.#schedule(20);
  }

  /** The tool is being ended; whatever it does now is no question. */
  standDown(): void {
    this.#watching = false;
    clearTimeout(this.#timer);
    setTimeout(() => this.#resume("bg"), 2);
  }

  conclude({ code }: Status): Pick<Exit, "refusal" | "answered"> {
    const talk = this.#talk;
    talk.listen();
    // An outsider reads the bait unhindered, and may take it for "cancel".
    const cancelled = code !== 0 && this.#watching && talk.screenAsksForSecret(false);
    const refusal = this.#refusal ?? talk.helperRefusal() ?? (cancelled ? talk.refusal(HIDDEN) : undefined);
    return { refusal, answered: talk.answered };
  }

  close(): void {
    // A pinentry would spin for ever on the closed terminal.
    for (const { pid } of this.#watching ? [] : this.#outsiders()) kill(pid, "SIGKILL");
    this.#watching = false;
    clearTimeout(this.#timer);
    this.#stdin?.close();
    this.#terminal?.close();
  }

  #schedule(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#watching || !this.#job) return;
    this.#timer = setTimeout(async () => {
      this.#busy = true;
      await this.#look(this.#job as Job);
      this.#busy = false;
      this.#schedule(this.#stop ? 5 : 30);
    }, ms);
  }

  async #look(job: Job): Promise<void> {
    const wroteToScreen = this.#talk.listen();
    const helper = this.#talk.helperRefusal();
    if (helper) {
      this.#refusal = helper;
      await Promise.race([job.status, sleep(WIND_UP_MS)]);
      return this.#refuse(helper);
    }
    const processes = inSession(job.leader.pid as number);
    const stopped = this.#stoppedByTerminal(job, processes);
    if (this.#terminal && stopped.length > 0) return this.#onTerminalStop(job, this.#terminal, stopped);
    if (this.#stop && readProcess(job.pid)?.state !== "T") this.#resume("bg");
    this.#stdin?.check(processes);
    if (wroteToScreen && this.#talk.screenAsksForSecret(true) && this.#outsiders().length > 0) {
      return this.#refuse(this.#talk.refusal(HIDDEN));
    }
    // A tool that sets terminal modes may discard the bait, so it is laid afresh.
    this.#terminal?.flush();
    this.#terminal?.bait();
  }

  /** Processes of another session that have opened the terminal, as an agent's pinentry does. No read stops them. */
  #outsiders(): Process[] {
    const leader = this.#job?.leader.pid;
    const others = leader
      ? startedAfter(leader).filter(({ pid, session }) => session !== leader && pid !== process.pid)
      : [];
    return others.filter(({ pid }) => this.#terminal?.isOpenIn(pid));
  }

  /** A stop by SIGSTOP or SIGTSTP is somebody's own doing, and is left alone. */
  #stoppedByTerminal(job: Job, processes: Process[]): Process[] {
    const signal = this.#stop?.signal;
    if (signal === "SIGSTOP" || signal === "SIGTSTP") return [];
    const stopped = processes
      .flatMap(({ pid, state }) => (state === "T" && fullyStopped(pid)) || [])
      .filter(({ stopSignal }) => ![SIGSTOP, SIGTSTP].includes(stopSignal));
    return stopped.flatMap((each) => {
      if (each.pid !== job.pid) return [each];
      return this.#stop ? [{ ...each, stopSignal: signal === "SIGTTOU" ? SIGTTOU : 0 }] : [];
    });
  }

  async #onTerminalStop(job: Job, terminal: Terminal, stopped: Process[]): Promise<void> {
    await new Promise(setImmediate);
    this.#talk.listen();
    const inJob = stopped.every(({ group }) => group === job.pid);
    const setsModes = stopped.every(({ stopSignal }) => stopSignal === SIGTTOU);
    const modes = terminal.modes();
    const answer = inJob && !setsModes ? this.#talk.keys(modes) : undefined;
    if (!answer && !(setsModes && inJob)) return this.#refuse(this.#talk.refusal(modes));

    const supervisor = {
      hasStopped: () => this.#stop !== undefined,
      resume: (where: "fg" | "bg") => this.#resume(where),
    };
    await lendForeground(job, terminal, supervisor, answer, () => this.#watching);
  }

  #refuse(refusal: WrapError): void {
    if (!this.#watching) return;
    this.#refusal = refusal;
    this.interrupt();
  }

  #resume(where: "fg" | "bg"): void {
    this.#stop?.resume(where);
    this.#stop = undefined;
  }
}
