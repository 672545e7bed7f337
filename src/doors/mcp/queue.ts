import { WrapError } from "../../errors/error.js";

export const QUEUE_LIMITS = {
  /** So many calls run at once while calls keep finishing. More would only compete for the processors. */
  usual: 8,
  /** Slow calls give way to waiting ones until so many run. */
  most: 64,
  /** After this long with no call finishing, those that run count as slow. */
  slowMs: 500,
  /** With `most` running and none finishing for this long, the waiting calls are refused. */
  stuckMs: 30_000,
};

interface Waiting {
  start(): void;
  refuse(error: WrapError): void;
}

/** The calls of one command. */
interface Lane {
  running: number;
  waiting: Waiting[];
}

/** Bounds the calls in flight. Commands take turns, so that a burst of one does not hold up the others. */
export class Queue {
  readonly #lanes = new Map<string, Lane>();
  #running = 0;
  #lastFinish = Date.now();
  #timer?: NodeJS.Timeout;

  constructor(private readonly limits = QUEUE_LIMITS) {}

  /** Does `work` in its turn. A call that is aborted while it waits is never started. */
  async run<Value>(command: string, abort: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const lane = this.#lanes.get(command) ?? { running: 0, waiting: [] };
    this.#lanes.set(command, lane);
    await this.#turnIn(lane, abort);
    try {
      return await work();
    } finally {
      lane.running--;
      this.#running--;
      this.#lastFinish = Date.now();
      this.#fill();
    }
  }

  #turnIn(lane: Lane, abort: AbortSignal): Promise<void> {
    return new Promise((start, refuse) => {
      const call = { start, refuse };
      const cancel = () => {
        lane.waiting = lane.waiting.filter((other) => other !== call);
        refuse(new WrapError("tool_failed", "the call was cancelled", { details: { cancelled: true } }));
      };
      if (abort.aborted) return cancel();
      abort.addEventListener("abort", cancel, { once: true });
      if (this.#running === 0) this.#lastFinish = Date.now();
      lane.waiting.push(call);
      this.#fill();
    });
  }

  /** Starts the oldest calls for which there is room, and watches over those that are left. */
  #fill(): void {
    for (let lane = this.#nextLane(); lane && this.#running < this.limits.usual; lane = this.#nextLane()) {
      this.#start(lane, lane.waiting.shift());
    }
    if (this.#nextLane()) this.#timer ??= setTimeout(() => this.#giveWay(), this.limits.slowMs);
  }

  /** Lets one more call past slow ones. It is the newest, since the older ones are likely to be more of the same. */
  #giveWay(): void {
    this.#timer = undefined;
    const lane = this.#nextLane();
    const stalledMs = Date.now() - this.#lastFinish;
    if (!lane) return;
    if (lane.running === 0) this.#start(lane, lane.waiting.shift());
    else if (this.#running < this.limits.most) {
      if (stalledMs >= this.limits.slowMs) this.#start(lane, lane.waiting.pop());
    } else if (stalledMs >= this.limits.stuckMs) {
      const message = `${this.#running} calls are running and none is finishing, so this one was not started`;
      const error = new WrapError("unavailable", message, { hint: "Cancel some of them, or try again later" });
      for (const call of lane.waiting.splice(0)) call.refuse(error);
    }
    this.#fill();
  }

  /** Among the commands with a waiting call, the one with the fewest running. */
  #nextLane(): Lane | undefined {
    const waiting = [...this.#lanes.values()].filter((lane) => lane.waiting.length > 0);
    return waiting.sort((a, b) => a.running - b.running)[0];
  }

  #start(lane: Lane, call: Waiting | undefined): void {
    lane.running++;
    this.#running++;
    call?.start();
  }
}
