import { fstatSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { attempt } from "../../support/attempt.js";
import { sameFile, streamKind } from "../process/descriptors.js";
import type { StdinSource } from "../process/supervised.js";
import type { Run } from "../process/types.js";

export interface StdinChoice {
  source: StdinSource;
  /** Whether a read of it can be a question. */
  watched: boolean;
  /** Whether the caller's input may be read before the tool asks for it. */
  eager: boolean;
  /** A shell has connected another command to this one. */
  inPipeline: boolean;
}

/** What an unattended tool gets as stdin. docs/prompts.md has this as a table. */
export function chooseStdin({ tool, behaviour, input, onInput }: Run, hasTerminal: boolean): StdinChoice {
  const asks = behaviour.prompts?.some(({ via }) => via !== "terminal");
  const use = asks
    ? "questions"
    : (behaviour.stdin ?? (behaviour.peeks_at_stdin?.includes(basename(tool)) ? "data" : "auto"));
  const kind = input === "inherit" ? streamKind(0) : input ? "given" : "null";
  const shell = kind === "pipe" && (use === "auto" || use === "questions") ? parentShell() : undefined;
  const inPipeline = shell !== undefined && !sharedWithParent();
  const terminal = hasTerminal ? "terminal" : "feed";
  const choice = (source: StdinSource, eager = false): StdinChoice => {
    const watched = use === "auto" || use === "questions" || (kind === "terminal" && source === "feed");
    return { source, watched, eager, inPipeline };
  };

  if (kind === "given") return choice("feed", true);
  if (kind === "terminal") return choice(use === "ignored" ? "null" : terminal);
  if (use === "ignored") return choice("inherit");
  if (use === "data") return onInput && kind === "pipe" ? choice("feed", true) : choice("inherit");
  if (use === "questions") {
    // The next line on the stdin of a shell that reads its commands there is no answer.
    if (kind === "null" || (shell?.takesCommands && sharedWithParent())) return choice(terminal);
    return choice(hasTerminal && !inPipeline ? "feed-or-terminal" : "feed");
  }
  if (kind === "file") return choice("inherit");
  if (kind === "null") return choice("feed");
  // Input that the caller's loop also reads must not be taken from it unasked.
  if (sharedWithParent()) return choice(onInput ? "feed" : "inherit");
  return choice(onInput ? "feed" : "feed-or-inherit", true);
}

const sharedWithParent = () => attempt(() => sameFile(fstatSync(0), statSync(`/proc/${process.ppid}/fd/0`))) ?? true;

export const isShell = (program: string): boolean => /(^|[/-])(ba|da|z|k|fi)?sh$/.test(program);

function parentShell(): { takesCommands: boolean } | undefined {
  const [shell = "", ...args] = attempt(() => readFileSync(`/proc/${process.ppid}/cmdline`, "utf8").split("\0")) ?? [];
  const takesCommands = args.includes("-s") || args.every((arg) => arg === "" || /^(--|-[^c]+$)/.test(arg));
  return isShell(shell) ? { takesCommands } : undefined;
}
