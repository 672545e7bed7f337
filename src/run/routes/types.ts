import type { Context, Raw } from "../../../adapters/types.js";
import type { WrapError } from "../../errors/error.js";
import type { Receiver, Run, Running, Wiring } from "../process/types.js";

/** Where a call's output goes as it comes. A promise holds the tool back until it settles. */
export interface Sink {
  records(batch: Raw[]): void | Promise<void>;
  bytes: Receiver;
  stderr: Receiver;
}

export interface Io extends Wiring {
  sink: Sink;
  /** The sink's bytes are this process's stdout, so the tool may be given that directly. */
  ownsStdout?: boolean;
  /** Whether the sink's bytes and stderr lead to the same place, as after `2>&1`. */
  streamsAreOne?(): boolean;
  /** Asks the person at the terminal. */
  confirm?(question: string): Promise<boolean>;
  /** Stands in for the machine, to record or replay an example. */
  host?: Host;
}

export interface Host {
  run(run: Run): Running;
  look: Context["look"];
}

/** How a call ended. With neither `single` nor `closing`, its output was bytes, or nothing. */
export interface Result {
  /** The whole document, where that is one object. */
  single?: Raw;
  /** `single` is the tool's own text, and no record. */
  isUnparsed?: boolean;
  /** What follows `items` in a collection. */
  closing?: Raw;
  error?: WrapError;
  outcome?: string;
  exitCode: number;
  /** The signal that ended the tool. */
  signal?: NodeJS.Signals;
  /** The tool was ended midway, so what it did is not known. */
  interrupted?: boolean;
  /** A rule of the tool's manifest takes its failure as proof that it changed nothing. */
  nothingDone?: boolean;
}

/** How the wrapper's own process is to end. */
export type Ending = Pick<Result, "exitCode" | "signal">;
