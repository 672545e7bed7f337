import { streamKind } from "../process/descriptors.js";
import { hasProc } from "../process/processes.js";
import type { Run, StdinSource } from "../process/types.js";
import { pipeWriter, sharesStdinWithShell } from "./pipe-ends.js";

export interface StdinChoice {
  source: StdinSource;
  /** The manifest declares questions on stdin. */
  declaresQuestions: boolean;
  /** A read of stdin may be a question, declared or not. */
  mayAsk: boolean;
  /** The caller has given no input: /dev/null, a closed stdin, or nothing. */
  isEmpty: boolean;
}

/** What an unattended tool gets as stdin. It is the caller's own, unless there is a reason for another. */
export function chooseStdin(run: Run, hasTerminal: boolean): StdinChoice {
  const { stdin: use = "auto", prompts = [], can_prompt: canPrompt } = run.behaviour;
  const declaresQuestions = use === "questions" || prompts.some(({ via }) => via !== "terminal");
  // A tool that finds no terminal may ask on stdin instead.
  const mayAsk = declaresQuestions || (use === "auto" && canPrompt !== false) || (!hasTerminal && prompts.length > 0);
  const kind = inputKind(run);
  const source = declaresQuestions ? sourceForQuestions(kind, hasTerminal) : sourceForData(run, kind, hasTerminal);
  const isEmpty = source === "null" || (kind === "null" && source !== "terminal");
  return { source, declaresQuestions, mayAsk, isEmpty };
}

function inputKind({ input }: Run) {
  if (input === "inherit") return streamKind(0);
  return input?.length ? "given" : "null";
}

type InputKind = ReturnType<typeof inputKind>;

function sourceForData({ behaviour, input, onInput }: Run, kind: InputKind, hasTerminal: boolean): StdinSource {
  if (Buffer.isBuffer(input)) return "feed";
  // Nobody is at the caller's terminal, so the private one takes its place.
  if (kind === "terminal") return hasTerminal && behaviour.stdin !== "ignored" ? "terminal" : "null";
  // An idempotency key notes what the tool reads. Only /proc or the manifest can tell that it reads at all.
  const isNoted = onInput && kind === "pipe" && behaviour.stdin !== "ignored";
  return isNoted && (hasProc() || behaviour.stdin === "data") ? "feed" : "inherit";
}

/** End-of-file would pick a question's default, so the tool gets a terminal or a pipe that the wrapper holds open. */
function sourceForQuestions(kind: InputKind, hasTerminal: boolean): StdinSource {
  if (!hasTerminal) return "feed";
  if (kind === "null" || kind === "terminal") return "terminal";
  if (kind !== "pipe") return "feed";
  // The next line on the stdin of a shell that reads its commands there is no answer.
  if (sharesStdinWithShell() === "commands") return "terminal";
  return pipeWriter() === "caller" ? "feed-or-terminal" : "feed";
}
