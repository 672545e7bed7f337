import type { LogPolicy } from "../../plan/log.js";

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
