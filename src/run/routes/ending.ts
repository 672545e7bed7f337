/** What is known of a parsed call once its tool has exited. */
export interface EndingFacts {
  /** The tool ran to a good end, or was stopped because nothing more was wanted. */
  succeeded: boolean;
  /** The parser did not understand output that was asked for. */
  misread: boolean;
  /** The command gives one record, as opposed to a collection. */
  isSingle: boolean;
  /** There is a record to show. */
  hasRecords: boolean;
  /** A changing command's own output: `kept` to be shown in place of records, unless some have been `sent`. */
  changeOutput?: "kept" | "sent";
}

export interface EndingChoice {
  /** What goes on stdout. */
  document: "records" | "unparsed" | "none";
  /** The document says that it may lack something. */
  incomplete: boolean;
  /** The call fails with the parser's complaint. Otherwise it ends as the tool's exit says. */
  isMismatch: boolean;
}

/** How a parsed call ends. */
export function chooseEnding({ succeeded, misread, isSingle, hasRecords, changeOutput }: EndingFacts): EndingChoice {
  const whatThereIs = hasRecords ? "records" : "none";
  // The tool's own failure outranks the output that it spoiled.
  if (!succeeded) return { document: whatThereIs, incomplete: true, isMismatch: false };
  if (!misread) return { document: "records", incomplete: false, isMismatch: false };
  if (!changeOutput) return { document: isSingle ? "none" : whatThereIs, incomplete: true, isMismatch: true };

  // After a change that succeeded, an error would invite a retry.
  const hasSentRecords = changeOutput === "sent";
  return { document: hasSentRecords ? "records" : "unparsed", incomplete: hasSentRecords, isMismatch: false };
}
