import { stripVTControlCharacters } from "node:util";
import { WrapError } from "../../errors/error.js";
import type { Behaviour, Prompt } from "../../manifest/types.js";
import { withCaptures } from "../../support/captures.js";
import type { Tail } from "../process/tail.js";
import type { Modes } from "../process/terminal.js";

export interface Question {
  text: string;
  /** The cursor still stands on its line. */
  open: boolean;
  fullScreen: boolean;
}

const SECRET = /\b(pass ?(word|phrase|code)|user ?name|login|PIN)\b[^?]*$/i;
const LONGEST_QUESTION = 500;
const FULL_SCREEN = /\x1b\[(\?(1049|1047|47)h|\d+;\d+H|2J)/;
const YES_OR_NO = /[[(]y(es)?\/no?[\])/]/i;

/** The likeliest question among what the tool wrote last: an unfinished line, or else the latest one. */
export function lastQuestion(tails: Tail[]): Question {
  const candidates = tails
    .toSorted((a, b) => b.written - a.written)
    .map((tail) => questionIn(tail.fresh()))
    .filter(({ text, fullScreen }) => text || fullScreen);
  const open = candidates.filter((question) => question.open);
  return open.find(looksAsked) ?? open[0] ?? candidates[0] ?? questionIn("");
}

function questionIn(output: string): Question {
  const plain = stripVTControlCharacters(output);
  const lines = plain.split(/[\r\n]+/).filter((line) => line.trim());
  const from = Math.max(
    0,
    lines.findLastIndex((line) => /\p{L}/u.test(line)),
  );
  const text = lines.slice(from).join(" ").trim().slice(-LONGEST_QUESTION);
  return { text, open: /\S[^\r\n]*$/.test(plain), fullScreen: FULL_SCREEN.test(output) };
}

/** Whether an unfinished line offers yes or no, or asks for a secret. Output that asks nothing hardly ever does. */
export const unmistakablyAsked = ({ text, open }: Question): boolean =>
  open && (YES_OR_NO.test(text) || (asksForSecret(text) && text.endsWith(":")));

export const plainlyAsked = (question: Question): boolean =>
  question.text.endsWith("?") || YES_OR_NO.test(question.text) || unmistakablyAsked(question);

/**
 * Whether output stops at a question. No read can be seen to back this up, and data may end in "?" too, so a question on
 * stdout must leave a space for its answer.
 */
export function endsInQuestion(output: string, isStdout: boolean): boolean {
  const line =
    stripVTControlCharacters(output)
      .split(/[\r\n]/)
      .at(-1) ?? "";
  if (line.length > LONGEST_QUESTION || !/\p{L}/u.test(line)) return false;
  const leavesSpace = /[?:]( ?[[(][^\])]*[\])])? $/.test(line);
  const endsInChoice = new RegExp(`${YES_OR_NO.source}\\S{0,12} ?$`, "i").test(line);
  return leavesSpace || endsInChoice || (!isStdout && line.endsWith("?"));
}

/** Whether text reads like a question. That alone proves nothing: the tool must also be waiting for input. */
export const looksAsked = (question: Question): boolean =>
  plainlyAsked(question) ||
  /^(please|enter|type|choose|select|press)\b.*:$/i.test(question.text) ||
  (question.open && /[?:>\]]$|\?|: \(.*\)$|\bpress\b/i.test(question.text));

export const asksForSecret = (text: string): boolean => SECRET.test(text);

/**
 * The declared prompt that this question is, with its pattern's named groups filled in. What is typed unseen is never
 * taken for a confirmation.
 */
export function declaredPrompt({ prompts = [] }: Behaviour, { text }: Question, modes?: Modes): Prompt | undefined {
  const hidden = modes?.lines === true && !modes.echo;
  const prompt = prompts.find(
    ({ match, kind }) => !(hidden && kind === "confirmation") && new RegExp(match).test(text),
  );
  if (!prompt) return undefined;
  const groups = new RegExp(prompt.match).exec(text)?.groups;
  const filled = (template?: string | number) =>
    template === undefined ? undefined : withCaptures(`${template}`, groups);
  return { ...prompt, answer: filled(prompt.answer), hint: filled(prompt.hint) };
}

const KIND_OF = {
  confirmation: "confirmation_required",
  secret: "auth",
  input: "input_required",
  screen: "tty_required",
} as const;

const HINTS = {
  confirmation: "Pass --yes, before the tool's arguments, to confirm",
  secret: "Give the credentials in a way that needs no prompt, such as an agent, a file or a helper",
  input: "Pass the answer as an argument, or run the command at a terminal",
  screen: "Run the command at a terminal",
};

export function refuseQuestion(tool: string, behaviour: Behaviour, question: Question, modes?: Modes): WrapError {
  const prompt = declaredPrompt(behaviour, question, modes);
  const secret = (modes?.lines && !modes.echo) || asksForSecret(question.text);
  const kind = prompt?.kind ?? (secret ? "secret" : question.fullScreen ? "screen" : "input");
  const asked = question.text && !question.fullScreen ? `asked: ${question.text}` : "is waiting for input";
  const message = `${tool} ${kind === "screen" && !prompt ? "needs a full screen" : asked}`;
  const hint = prompt?.hint ?? (kind === "screen" ? behaviour.editor_hint : undefined) ?? HINTS[kind];
  return new WrapError(KIND_OF[kind], message, { hint });
}

export function refuseHelper(tool: string, behaviour: Behaviour, helper: string): WrapError {
  if (helper === "askpass") return new WrapError("auth", "the askpass program gave no answer within 5 seconds");
  return new WrapError("tty_required", `${tool} needs an editor`, { hint: behaviour.editor_hint ?? HINTS.screen });
}
