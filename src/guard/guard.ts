import { WrapError } from "../errors/error.js";
import type { Prompt } from "../manifest/types.js";
import { sleep } from "../run/end.js";
import { inSession, kill, type Process, readProcess, startedAfter } from "../run/processes.js";
import type { Supervision } from "../run/supervised.js";
import { Tail } from "../run/tail.js";
import type { Exit, Job, Run, Status } from "../run/types.js";
import { lendForeground } from "./foreground.js";
import { HELPER_REFUSAL } from "./helpers.js";
import {
  asksForSecret,
  declaredPrompt,
  lastQuestion,
  type Question,
  refuseHelper,
  refuseQuestion,
} from "./question.js";
import { chooseStdin } from "./stdin-source.js";
import { StdinWatch } from "./stdin-watch.js";
import { type Modes, Terminal } from "./terminal.js";

const SIGSTOP = 19;
const SIGTSTP = 20;
const SIGTTOU = 22;
/** How long a tool may take to clean up after its editor was refused. */
const WIND_UP_MS = 1000;
/** The very same question, this often in a row, means that the answer is being rejected. */
const MAX_REPEATS = 50;

/** Watches an unattended tool, and turns whatever it waits for into an answer or a refusal. */
export class Guard {
  readonly supervision: Supervision;
  readonly #terminal = Terminal.open();
  readonly #screen = new Tail();
  #job?: Job;
  #stdin?: StdinWatch;
  #timer?: NodeJS.Timeout;
  #refusal?: WrapError;
  #answered = false;
  #unentered?: string;
  #lastAsked?: string;
  #repeats = 0;
  #watching = true;
  #busy = false;
  /** Set while the supervisor waits to hear what to do with its stopped job. */
  #stop?: { signal?: NodeJS.Signals; resume(where: "fg" | "bg"): void };

  constructor(
    private readonly run: Run,
    private readonly tails: { stdout: Tail; stderr: Tail },
    private readonly interrupt: () => void,
  ) {
    const choice = chooseStdin(run, this.#terminal !== undefined);
    this.supervision = {
      stdin: choice.source,
      terminal: this.#terminal?.path,
      onPipes: (pipe, ready) => {
        this.#stdin = new StdinWatch(run, choice, pipe, ready, {
          question: () => this.#question(),
          declared: (question) => declaredPrompt(run.behaviour, question),
          answer: (prompt) => this.#answer(prompt),
          refuse: (question) => this.#refuse(refuseQuestion(run.tool, run.behaviour, question)),
        });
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
    this.#readScreen();
    const { tool, behaviour } = this.run;
    const question = lastQuestion([this.#screen]);
    // A program outside the session, such as a pinentry, reads the bait unhindered and takes it for "cancel".
    const cancelled = code !== 0 && asksForSecret(question.text) && this.#watching;
    const refusal =
      this.#refusal ?? this.#helperRefusal() ?? (cancelled ? refuseQuestion(tool, behaviour, question) : undefined);
    return { refusal, answered: this.#answered };
  }

  close(): void {
    // An agent's pinentry is in no session of ours, and would spin for ever on the closed terminal.
    const outsiders = this.#job && !this.#watching ? startedAfter(this.#job.pid) : [];
    for (const { pid, session } of outsiders) {
      const asking = session !== this.#job?.leader.pid && pid !== process.pid;
      if (asking && this.#terminal?.isOpenIn(pid)) kill(pid, "SIGKILL");
    }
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
    const wroteToScreen = this.#readScreen();
    const helper = this.#helperRefusal();
    if (helper) {
      this.#refusal = helper;
      await Promise.race([job.status, sleep(WIND_UP_MS)]);
      return this.#refuse(helper);
    }
    const processes = inSession(job.leader.pid as number);
    const stopped = this.#terminal ? this.#stoppedByTerminal(job, processes) : [];
    if (stopped.length > 0) return this.#onTerminalStop(job, stopped);
    if (this.#stop && readProcess(job.pid)?.state !== "T") this.#resume("bg");
    this.#stdin?.check(processes);

    const terminal = this.#terminal;
    if (wroteToScreen && terminal && asksForSecret(this.#screen.fresh().replace(/\x1b\[[\d;?]*\w/g, " "))) {
      const modes = terminal.modes();
      const { tool, behaviour } = this.run;
      if (!modes.echo)
        return this.#refuse(refuseQuestion(tool, behaviour, this.#question(), { ...modes, lines: true }));
    }
    // A tool that sets terminal modes may discard the bait, so it is laid afresh.
    terminal?.flush();
    terminal?.bait();
  }

  /** A stop by SIGSTOP or SIGTSTP is somebody's own doing, and is left alone. */
  #stoppedByTerminal(job: Job, processes: Process[]): Process[] {
    const signal = this.#stop?.signal;
    if (signal === "SIGSTOP" || signal === "SIGTSTP") return [];
    const stopped = processes.filter(
      ({ state, stopSignal }) => state === "T" && ![SIGSTOP, SIGTSTP].includes(stopSignal),
    );
    return stopped.flatMap((each) => {
      if (each.pid !== job.pid) return [each];
      return this.#stop ? [{ ...each, stopSignal: signal === "SIGTTOU" ? SIGTTOU : 0 }] : [];
    });
  }

  async #onTerminalStop(job: Job, stopped: Process[]): Promise<void> {
    const terminal = this.#terminal as Terminal;
    const { tool, behaviour } = this.run;
    await new Promise(setImmediate);
    this.#readScreen();
    const inJob = stopped.every(({ group }) => group === job.pid);
    const setsModes = stopped.every(({ stopSignal }) => stopSignal === SIGTTOU);
    const question = this.#question();
    const modes = terminal.modes();
    const answer = inJob && !setsModes ? this.#keys(question, modes) : undefined;
    if (!answer && !(setsModes && inJob)) return this.#refuse(refuseQuestion(tool, behaviour, question, modes));

    const supervisor = {
      hasStopped: () => this.#stop !== undefined,
      resume: (where: "fg" | "bg") => this.#resume(where),
    };
    await lendForeground(job, terminal, supervisor, answer, () => this.#watching);
  }

  /** A program that reads single keys may want no Enter, which would then answer its next question. */
  #keys(question: Question, modes: Modes): string | undefined {
    const typed = this.#unentered;
    this.#unentered = undefined;
    if (typed && !modes.lines && typed.includes(question.text)) return "\n";
    const line = this.#answer(declaredPrompt(this.run.behaviour, question, modes));
    if (!line || modes.lines) return line;
    this.#unentered = line.slice(0, -1);
    return this.#unentered;
  }

  #answer(prompt: Prompt | undefined): string | undefined {
    if (!this.run.yes || prompt?.kind !== "confirmation") return undefined;
    const { text } = this.#question();
    this.#repeats = text === this.#lastAsked ? this.#repeats + 1 : 0;
    this.#lastAsked = text;
    if (this.#repeats >= MAX_REPEATS) {
      this.#refuse(new WrapError("input_required", `${this.run.tool} does not accept the declared answer to: ${text}`));
      return undefined;
    }
    this.#answered = true;
    for (const tail of [this.#screen, this.tails.stdout, this.tails.stderr]) tail.settle();
    return `${prompt.answer ?? "y"}\n`;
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

  #question = () => lastQuestion([this.#screen, this.tails.stderr, this.tails.stdout]);

  #helperRefusal(): WrapError | undefined {
    const helper = HELPER_REFUSAL.exec((this.#terminal ? this.#screen : this.tails.stderr).fresh())?.[1];
    return helper ? refuseHelper(this.run.tool, this.run.behaviour, helper) : undefined;
  }

  /** Plain text written to the terminal is passed on as stderr, so that no message is lost. */
  #readScreen(): boolean {
    const output = this.#terminal?.output();
    if (!output?.length) return false;
    this.#screen.add(output);
    const text = output.toString("latin1").replaceAll("\r\n", "\n").replaceAll("^D", "");
    if (text.trim() && !text.includes("\x1b")) this.run.stderr?.(Buffer.from(text, "latin1"));
    return true;
  }
}
