import { readlinkSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import type { Plan } from "../../plan/types.js";
import { attempt } from "../../support/attempt.js";
import { declaredPrompt, looksAsked, plainlyAsked, type Question, unmistakablyAsked } from "../guard/question.js";
import { findReader } from "../guard/waiting.js";
import { hasProc, type Process, readProcess, recentProcesses } from "../process/processes.js";
import type { Receiver, Run, Running } from "../process/types.js";
import { start } from "./start.js";
import type { Io } from "./types.js";

const LOOK_MS = 100;
const LONGEST_QUESTION_BYTES = 2000;

/**
 * Starts a tool whose stdout a parser reads. A person at the terminal would not see a question that is written there.
 * So a last line that looks like one is kept back. If the tool then waits for the terminal, the line is shown to the
 * person and the parser never gets it. If more output follows, it was data.
 */
export function startForParser(plan: Plan, io: Io, rest: Partial<Run> & { stdout: Receiver }): Running {
  if (!plan.attended || io.host) return start(plan, io, rest);
  const nothing = Buffer.alloc(0);
  let kept: Buffer = nothing;
  const timer = setInterval(() => {
    if (kept.length === 0 || !awaitsAnswer(plan, questionIn(kept))) return;
    Promise.resolve(io.sink.stderr(kept)).catch(() => {});
    kept = nothing;
  }, LOOK_MS);

  const stdout: Receiver = (chunk) => {
    const output = kept.length > 0 ? Buffer.concat([kept, chunk]) : chunk;
    const lastLine = output.subarray(output.subarray(0, -1).lastIndexOf("\n") + 1);
    const isKept = lastLine.length <= LONGEST_QUESTION_BYTES && mayBeAsked(plan, questionIn(lastLine));
    kept = isKept ? lastLine : nothing;
    return kept.length < output.length ? rest.stdout(output.subarray(0, output.length - kept.length)) : undefined;
  };
  try {
    const running = start(plan, io, { ...rest, stdout });
    const exit = running.exit.finally(() => {
      clearInterval(timer);
      return kept.length > 0 ? rest.stdout(kept) : undefined;
    });
    return { ...running, exit };
  } catch (error) {
    clearInterval(timer);
    throw error;
  }
}

function questionIn(line: Buffer): Question {
  const text = stripVTControlCharacters(line.toString());
  return { text: text.trim(), open: !text.endsWith("\n"), fullScreen: false };
}

const isDeclared = ({ behaviour }: Plan, question: Question) => declaredPrompt(behaviour, question) !== undefined;

/** The first part of an unfinished line may look like nothing yet, so any such line is kept until it is complete. */
const mayBeAsked = (plan: Plan, question: Question) =>
  question.open || plainlyAsked(question) || isDeclared(plan, question);

/** Where the tool's reads cannot be seen, the text alone has to prove that it is a question. */
function awaitsAnswer(plan: Plan, question: Question): boolean {
  if (!looksAsked(question) && !isDeclared(plan, question)) return false;
  const terminal = attempt(() => readlinkSync("/proc/self/fd/0"));
  const reader = findReader(hasProc() ? descendants() : undefined, [terminal ?? [], "/dev/tty"].flat());
  return reader === "unseen" ? isDeclared(plan, question) || unmistakablyAsked(question) : reader !== undefined;
}

function descendants(): Process[] {
  const all = recentProcesses();
  const below = (pid?: number): Process[] =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(readProcess("self")?.pid);
}
