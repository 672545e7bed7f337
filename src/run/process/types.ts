import type { Readable, Writable } from "node:stream";
import type { Env } from "../../../adapters/types.js";
import type { WrapError } from "../../errors/error.js";
import type { Behaviour } from "../../manifest/types.js";
import type { Tail } from "./tail.js";

export type Tails = Record<"stdout" | "stderr", Tail>;

/** `feed` is a pipe that the wrapper writes. `feed-or-terminal` is that if the caller's stdin has something to read. */
export type StdinSource = "inherit" | "null" | "terminal" | "feed" | "feed-or-terminal";

export type Receiver = (chunk: Buffer) => void | Promise<void>;

/** What the door that took the call gives the tool. */
export interface Wiring {
  /** `inherit` is this process's own stdin, with any other descriptors that it was given. */
  input?: "inherit" | Buffer;
  /** Ends the tool and all that it started. */
  abort?: AbortSignal;
  /** Passes this process's signals on to the tool. */
  forwardSignals?: boolean;
  /** Sees the piped input that the tool is given, and null at its end. */
  onInput?(chunk: Buffer | null): void;
  /** Called once the tool has been started. A call that ends without this has done nothing. */
  onStart?(): void;
}

export interface Run extends Wiring {
  tool: string;
  args: string[];
  env: Env;
  cwd?: string;
  attended: boolean;
  /** It cannot prompt, changes nothing and ends by itself, so it needs no supervisor. */
  canSkipGuard: boolean;
  /** What a background child writes after the tool has exited still goes to this process's own stdout and stderr. */
  relaysLateOutput?: boolean;
  /** A parser makes records of its output, so the end of that output is never taken for a question. */
  givesRecords?: boolean;
  behaviour: Behaviour;
  yes?: boolean;
  /** In milliseconds. */
  timeout?: number;
  /** With no `stdout`, the tool writes to this process's own. With no `stderr`, both go to `stdout`. */
  stdout?: Receiver;
  stderr?: Receiver;
}

export interface Running {
  exit: Promise<Exit>;
  /** Ends a tool whose output is no longer wanted. */
  stop(): void;
}

export interface Status {
  /** The exit code, or 128 + the signal's number. */
  code: number;
  signal?: NodeJS.Signals;
}

export interface Exit extends Status {
  /** Why the wrapper ended or signalled the tool, if it did. */
  cause?: "stopped" | "timeout" | "aborted" | "signalled";
  refusal?: WrapError;
  /** The question that was refused. An editor's refusal has none. */
  question?: string;
  /** Whether --yes answered anything. */
  answered?: boolean;
  /** The last of what the tool wrote. */
  stdout: string;
  stderr: string;
}

/** A started tool. */
export interface Job {
  /** The pid of the process that was spawned: the supervisor, or the tool itself. */
  leader: number;
  /** The leader's number in /proc, once that is known. It differs if /proc is that of another PID namespace. */
  leaderInProc?: number;
  /** Whether the leader has a session of its own, in which the tool leads a process group. */
  ownSession: boolean;
  pid: number;
  /** The wrapper's end of the tool's stdin, and that pipe's name in /proc. */
  feed?: Writable;
  feedName?: string;
  stdout?: Readable;
  stderr?: Readable;
  status: Promise<Status>;
}
