import type { WrapError } from "../../errors/error.js";

import { endJob } from "../process/end.js";
import { membersOf } from "../process/processes.js";
import type { Supervision } from "../process/supervised.js";
import { loadsBinding, Terminal } from "../process/terminal.js";
import type { Exit, Job, Run, Status, Tails } from "../process/types.js";
import { whyNoTerminal } from "./abilities.js";
import { Conversation } from "./conversation.js";
import { chooseStdin, type StdinChoice } from "./stdin-source.js";
import { StdinWatch } from "./stdin-watch.js";
import { TerminalWatch } from "./terminal-watch.js";

/** The time between two looks at a tool: in general, and while the guard and the tool take turns. */
const LOOK_MS = 30;
const QUICK_LOOK_MS = 1;
/** With more guards than this in one process, each looks less often, so that together they cost no more. */
const GUARDS_AT_FULL_PACE = 16;
/** How long a tool may take to clean up after its editor was refused. */
const WIND_UP_MS = 1000;

let activeGuards = 0;

/** Watches an unattended tool, and turns whatever it waits for into an answer or a refusal. */
export class Guard {
  readonly supervision: Supervision;
  readonly #terminal?: Terminal;
  readonly #talk: Conversation;
  readonly #choice: StdinChoice;
  readonly #terminalWatch?: TerminalWatch;
  #stdinWatch?: StdinWatch;
  #job?: Job;
  #timer?: NodeJS.Timeout;
  #refusal?: WrapError;
  #looking = true;
  #isEnding = false;

  constructor(
    private readonly run: Run,
    private readonly bash: string | undefined,
    tails: Tails,
    private readonly interrupt: () => void,
  ) {
    activeGuards++;
    this.#terminal = bash ? Terminal.open() : undefined;
    this.#choice = chooseStdin(run, this.#terminal !== undefined);
    this.#talk = new Conversation(run, tails, this.#terminal);
    this.#terminalWatch = this.#terminal && new TerminalWatch(this.#terminal, this.#talk, this.#refuse);
    this.supervision = {
      stdin: this.#choice.source,
      terminal: this.#terminal?.path,
      onStop: (stop) => {
        this.#terminalWatch?.noteStop(stop);
        if (this.#looking) this.#lookIn(QUICK_LOOK_MS);
        else setTimeout(() => this.#terminalWatch?.letSupervisorWait(), 5);
      },
    };
  }

  watch(job: Job): void {
    this.#job = job;
    this.#stdinWatch = new StdinWatch(this.run, this.#choice, job, this.#talk, this.#refuse);
    this.#lookIn(this.#terminalWatch?.hasStop ? QUICK_LOOK_MS : LOOK_MS);
  }

  stopLooking(): void {
    this.#looking = false;
    clearTimeout(this.#timer);
    this.#terminalWatch?.letSupervisorWait();
  }

  /** The tool is being ended, so whatever it does now is no question. */
  standDown(): void {
    this.#isEnding = true;
    this.stopLooking();
  }

  /** The verdict on a tool that has exited. `ranFreely` means that nobody stopped or signalled it. */
  async conclude(
    { code, signal }: Status,
    ranFreely: boolean,
  ): Promise<Pick<Exit, "refusal" | "question" | "answered">> {
    const talk = this.#talk;
    talk.listen();
    const helperRefusal = this.#refusal ?? talk.helperRefusal();
    // A refused editor may have left children behind, although the tool has wound up by itself.
    if (helperRefusal && this.#job && !this.#isEnding) await endJob(this.#job, "SIGTERM");
    const refusal = helperRefusal ?? (ranFreely && !signal ? this.#questionLeftOpen(code) : undefined);
    if (!this.#terminal && !refusal) await this.#admitWeakness();
    return { refusal, question: talk.refusedQuestion, answered: talk.answered };
  }

  close(): void {
    activeGuards--;
    this.stopLooking();
    if (this.#isEnding && this.#job) this.#terminalWatch?.killOutsiders(this.#job);
    this.#stdinWatch?.close();
    this.#terminal?.close();
  }

  #lookIn(ms: number): void {
    clearTimeout(this.#timer);
    const job = this.#job;
    const crowding = Math.max(1, activeGuards / GUARDS_AT_FULL_PACE);
    if (this.#looking && job) this.#timer = setTimeout(() => this.#look(job), ms * crowding);
  }

  #look(job: Job): void {
    const wroteToScreen = this.#talk.listen();
    const helperRefusal = this.#talk.helperRefusal();
    if (helperRefusal) {
      this.#refusal = helperRefusal;
      this.stopLooking();
      setTimeout(this.interrupt, WIND_UP_MS).unref();
      return;
    }
    const members = membersOf(job);
    const terminalIsBusy = this.#terminalWatch?.look(job, members, wroteToScreen);
    const stdinIsBusy = this.#looking && this.#stdinWatch?.look(members);
    this.#lookIn(terminalIsBusy || stdinIsBusy ? QUICK_LOOK_MS : LOOK_MS);
  }

  #refuse = (refusal: WrapError): void => {
    if (!this.#looking) return;
    this.#refusal = refusal;
    this.interrupt();
  };

  #questionLeftOpen(code: number): WrapError | undefined {
    // A pinentry is not stopped when it reads, and may take the wake-up byte for "cancel".
    if (code !== 0 && this.#talk.screenEndsInSecret()) return this.#talk.secretRefusal();
    const gotEndOfFile = this.#choice.isEmpty && this.#choice.mayAsk && !this.run.givesRecords;
    return gotEndOfFile && this.#talk.endsInQuestion() ? this.#talk.refusal() : undefined;
  }

  /** Says that there was no private terminal: always if the installation is broken, and else if the tool missed it. */
  async #admitWeakness(): Promise<void> {
    const { givesRecords, behaviour, canSkipGuard, stdout, stderr = stdout } = this.run;
    if (canSkipGuard) return;
    const stderrIsData = givesRecords && (behaviour.parser?.source ?? "stdout") !== "stdout";
    const isBroken = this.bash !== undefined && !loadsBinding();
    if (!(this.#talk.missedTerminal() || (isBroken && !stderrIsData))) return;
    const warning = `clispec-wrap: questions on the terminal are not guarded: ${whyNoTerminal(this.bash)}\n`;
    await stderr?.(Buffer.from(this.#talk.stderrIsMidLine() ? `\n${warning}` : warning));
  }
}
