import type { LogPolicy } from "../../plan/log.js";
import { SHORT_LOG_BYTES } from "../../render/log.js";
import type { Result } from "./types.js";

/** What is known of a build or a test run once its tool has exited. */
export interface LogFacts {
  kind: LogPolicy["kind"];
  /** The tool passed, or failed in a way that its records explain. */
  succeeded: boolean;
  /** The parser did not understand the log. */
  misread: boolean;
  mayChange: boolean;
  isShort: boolean;
}

export interface LogEnding {
  /** How much of the log stands beside the records: nothing, its last lines, or as much as a short log has. */
  text: "none" | "last lines" | "all that fits";
  /** The document says that it may lack something. */
  incomplete: boolean;
  /** The call fails with the parser's complaint. Otherwise it ends as the tool's exit says. */
  isMismatch: boolean;
}

/** How a call with a log ends. Wherever the records may not be the whole story, the text is there to tell it. */
export function chooseLogEnding({ kind, succeeded, misread, mayChange, isShort }: LogFacts): LogEnding {
  // After a change that succeeded, an error would invite a retry.
  if (!succeeded || misread) return { text: "all that fits", incomplete: true, isMismatch: succeeded && !mayChange };
  const ofARunner = isShort ? "all that fits" : "last lines";
  return { text: kind === "runner" ? ofARunner : "none", incomplete: false, isMismatch: false };
}

/** About what a document spends on naming its log's file. */
const FILE_NAME_BYTES = 60;
/** A byte of JSON costs a model about this many times the tokens of a byte of plain text. */
const COST_OF_JSON = 1.3;

/** Whether a reader who can take the tool's own bytes is better off with those that it has not been shown yet. */
export function bytesServeBetter(
  kind: LogPolicy["kind"],
  { size, shown }: { size: number; shown: number },
  summaryBytes: number,
): boolean {
  if (kind === "runner" && size <= SHORT_LOG_BYTES) return true;
  return size - shown <= (summaryBytes + FILE_NAME_BYTES) * COST_OF_JSON;
}

/** How a call ends whose log was given as bytes. To a runner's, an error that no rule could name adds nothing. */
export function endingOfBytes(kind: LogPolicy["kind"], result: Result, toolExitCode: number): Result {
  const addsNothing = kind === "runner" && result.error?.kind === "tool_failed" && !result.interrupted;
  return addsNothing ? { exitCode: toolExitCode } : result;
}
