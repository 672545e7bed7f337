import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { QUEUE_LIMITS, Queue } from "../../../src/doors/mcp/queue.js";

const { usual, most, slowMs, stuckMs } = QUEUE_LIMITS;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A queue of calls that each take a time on the fake clock. `started` has their labels. */
function queueOfCalls() {
  const queue = new Queue();
  const seen = { started: [], running: 0, peak: 0 };
  const add = (command, label, ms, signal = new AbortController().signal) =>
    queue
      .run(command, signal, async () => {
        seen.started.push(label);
        seen.peak = Math.max(seen.peak, ++seen.running);
        await new Promise((resolve) => ms < Infinity && setTimeout(resolve, ms));
        seen.running--;
        return "done";
      })
      .catch((error) => error.kind);
  const burst = (count, ms) => Array.from({ length: count }, (_, at) => add("burst", at, ms));
  return { add, burst, seen };
}

test("quick calls run a few at a time, in the order in which they came", async () => {
  const { burst, seen } = queueOfCalls();
  const calls = burst(500, 100);
  await vi.runAllTimersAsync();
  expect(new Set(await Promise.all(calls))).toEqual(new Set(["done"]));
  expect([seen.peak, seen.started]).toEqual([usual, calls.map((_, at) => at)]);
});

test("another command does not wait for the end of a burst", async () => {
  const { add, burst, seen } = queueOfCalls();
  burst(500, 100);
  add("other", "quick", 1);
  await vi.advanceTimersByTimeAsync(100);
  expect(seen.started).toContain("quick");
});

test("a quick call gets past endless calls of the same command", async () => {
  const { add, burst, seen } = queueOfCalls();
  burst(500, Infinity);
  add("burst", "quick", 1);
  await vi.advanceTimersByTimeAsync(slowMs);
  expect(seen.started).toContain("quick");
});

test("behind the most endless calls, their like are refused and another command still runs", async () => {
  const { add, burst, seen } = queueOfCalls();
  const calls = burst(500, Infinity);
  await vi.advanceTimersByTimeAsync(most * slowMs + stuckMs);
  expect([seen.peak, await calls[100]]).toEqual([most, "unavailable"]);
  const other = add("other", "quick", 1);
  await vi.advanceTimersByTimeAsync(slowMs + 1);
  expect(await other).toBe("done");
});

test("a call that is cancelled while it waits never starts", async () => {
  const { add, burst, seen } = queueOfCalls();
  const controller = new AbortController();
  burst(usual, 100);
  const cancelled = add("burst", "cancelled", 1, controller.signal);
  controller.abort();
  await vi.runAllTimersAsync();
  expect([await cancelled, seen.started.length]).toEqual(["tool_failed", usual]);
});
