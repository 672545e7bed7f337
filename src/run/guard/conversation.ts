import { WrapError } from "../../errors/error.js";
import type { Prompt } from "../../manifest/types.js";
import { Tail } from "../process/tail.js";
import type { Modes, Terminal } from "../process/terminal.js";
import type { Run, Tails } from "../process/types.js";
import { HELPER_REFUSAL } from "./helpers.js";
import {
  asksForSecret,
  declaredPrompt,
  endsInQuestion,
  lastQuestion,
  looksAsked,
  plainlyAsked,
  type Question,
  refuseHelper,
  refuseQuestion,
} from "./question.js";

/** The very same question, this often in a row, means that the answer is being rejected. */
const MAX_REPEATS = 50;
const SAME_READ_MS = 5;
/** The modes in which a secret is typed. */
const HIDDEN: Modes = { echo: false, lines: true };
/** How tools complain when /dev/tty cannot be opened. The last is what Linux calls that error. */
const NO_TERMINAL = /\btty\b|\bterminal\b|No such device or address/i;

/** What a tool has said since it was last answered, and what --yes says back. */
export class Conversation {
  answered = false;
  /** The text of the question that was refused. */
  refusedQuestion?: string;
  readonly #screen = new Tail();
  #unentered?: string;
  #lastAsked?: string;
  #repeats = 0;

  constructor(
    private readonly run: Run,
    private readonly tails: Tails,
    private readonly terminal?: Terminal,
  ) {}

  /** Says whether the tool wrote to the terminal. Plain text is passed on as stderr, so that no message is lost. */
  listen(): boolean {
    const output = this.terminal?.output();
    if (!output?.length) return false;
    this.#screen.add(output);
    const text = output.toString("latin1").replaceAll("\r\n", "\n").replaceAll("^D", "");
    if (text.trim() && !text.includes("\x1b")) this.run.stderr?.(Buffer.from(text, "latin1"));
    return true;
  }

  /** What the tool has written to stderr, which may share a pipe with stdout. */
  get #messages(): Tail {
    return this.run.stderr ? this.tails.stderr : this.tails.stdout;
  }

  get hasUsedScreen(): boolean {
    return this.#screen.written > 0;
  }

  /** A number that changes whenever the tool writes. */
  lastWrite = (): number => Math.max(this.#screen.written, this.tails.stdout.written, this.tails.stderr.written);

  /** What the tool has written so far is no question any more. */
  markAnswered(): void {
    for (const tail of [this.#screen, this.tails.stdout, this.tails.stderr]) tail.settle();
  }

  /** Whether the tool has asked a declared question, or has left one open on the terminal itself. */
  isAsking(): boolean {
    const onScreen = lastQuestion([this.#screen]);
    return this.declared() !== undefined || (onScreen.open && looksAsked(onScreen));
  }

  /** Whether the very last thing on stdout or stderr is a question. */
  endsInQuestion(): boolean {
    const { stdout, stderr } = this.tails;
    const last = stdout.written > stderr.written ? stdout : stderr;
    // Two pipes that are read together do not show which was written last, and a label may precede its value.
    const orderIsSure = Math.abs(stdout.writtenAt - stderr.writtenAt) > SAME_READ_MS;
    return endsInQuestion(last.fresh(), last === stdout) && (orderIsSure || plainlyAsked(lastQuestion([last])));
  }

  /** Whether the tool shows signs of having wanted a terminal that it could not open. */
  missedTerminal(): boolean {
    const { prompts = [] } = this.run.behaviour;
    const lines = this.#messages.fresh().split("\n");
    const patterns = prompts.filter(({ via }) => via === "terminal").map(({ match }) => new RegExp(match));
    return lines.some((line) => [NO_TERMINAL, ...patterns].some((pattern) => pattern.test(line)));
  }

  stderrIsMidLine = (): boolean => /[^\n]$/.test(this.#messages.text(1));

  question = (): Question => lastQuestion([this.#screen, this.tails.stderr, this.tails.stdout]);

  declared = (modes?: Modes): Prompt | undefined => declaredPrompt(this.run.behaviour, this.question(), modes);

  /** The line that --yes types, if it answers the present question. */
  answer(modes?: Modes): string | undefined {
    const prompt = this.declared(modes);
    if (!this.run.yes || prompt?.kind !== "confirmation") return undefined;
    const { text } = this.question();
    this.#repeats = text === this.#lastAsked ? this.#repeats + 1 : 0;
    this.#lastAsked = text;
    if (this.#repeats >= MAX_REPEATS) return undefined;
    this.answered = true;
    this.markAnswered();
    return `${prompt.answer ?? "y"}\n`;
  }

  /** The same for a terminal. A program that reads single keys may want no Enter, which would answer its next question. */
  keys(modes: Modes): string | undefined {
    const typed = this.#unentered;
    this.#unentered = undefined;
    if (typed && !modes.lines && typed.includes(this.question().text)) return "\n";
    const line = this.answer(modes);
    if (!line || modes.lines) return line;
    this.#unentered = line.slice(0, -1);
    return this.#unentered;
  }

  refusal(modes?: Modes): WrapError {
    const { tool, behaviour } = this.run;
    this.refusedQuestion = this.question().text;
    if (this.#repeats < MAX_REPEATS) return refuseQuestion(tool, behaviour, this.question(), modes);
    return new WrapError("input_required", `${tool} does not accept the declared answer to: ${this.#lastAsked}`);
  }

  /** Set once a stand-in for an editor or an askpass program has given up. */
  helperRefusal(): WrapError | undefined {
    const helper = HELPER_REFUSAL.exec((this.terminal ? this.#screen : this.#messages).fresh())?.[1];
    return helper ? refuseHelper(this.run.tool, this.run.behaviour, helper) : undefined;
  }

  secretRefusal = (): WrapError => this.refusal(HIDDEN);

  screenEndsInSecret = (): boolean => asksForSecret(lastQuestion([this.#screen]).text);

  /** The same for a full screen, whose last line need not be the question. */
  screenShowsSecret = (): boolean => asksForSecret(this.#screen.fresh().replace(/\x1b\[[\d;?]*\w/g, " "));
}
