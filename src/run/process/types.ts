import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import type { Env } from "../../../adapters/types.js";
import type { WrapError } from "../../errors/error.js";
import type { Behaviour } from "../../manifest/types.js";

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
  /** Its effects are not known to be read_only. */
  changes?: boolean;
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
  /** Whether --yes answered anything. */
  answered?: boolean;
  /** The last of what the tool wrote. */
  stdout: string;
  stderr: string;
}

/** A started tool. */
export interface Job {
  /** The process that was spawned. */
  leader: ChildProcess;
  /** Whether that leads a session, in which the tool has a process group of its own. */
  ownSession: boolean;
  pid: number;
  stdout?: Readable;
  stderr?: Readable;
  status: Promise<Status>;
}
