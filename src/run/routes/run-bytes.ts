import { WrapError } from "../../errors/error.js";
import type { BytesPlan } from "../../plan/types.js";
import { Held } from "../../render/held.js";
import { streamKind } from "../process/descriptors.js";
import type { Receiver } from "../process/types.js";
import { failure, resultOf } from "./conclude.js";
import { Outlet } from "./outlet.js";
import { diagnose } from "./probe.js";
import { start } from "./start.js";
import { StderrRelay } from "./stderr-relay.js";
import type { Io, Result } from "./types.js";

/** Runs a call whose output is not parsed: text, opaque bytes, or something undeclared. */
export async function runBytes(plan: BytesPlan, io: Io): Promise<Result> {
  const held = plan.wrapsText ? Held.forDocument(plan) : undefined;
  const outlet = new Outlet(plan, () => running.stop());
  const stderr = new StderrRelay(plan, io.sink.stderr, plan.audience === "model" ? "briefly" : undefined);
  const stdout: Receiver = (chunk) => {
    if (!held) {
      // What the tool wrote to stderr before this must not arrive after it.
      const earlier = stderr.passLines();
      const send = () => outlet.send(() => io.sink.bytes(chunk));
      return earlier ? earlier.then(send) : send();
    }
    held.add(chunk);
    if (held.overflowed && plan.policy.stopForPage !== "never") running.stop();
  };
  // After `2>&1`, only one pipe for both streams keeps their order.
  const usesOnePipe = plan.keepsToolBytes && !plan.attended && io.streamsAreOne?.() === true;
  const writesDirectly = io.ownsStdout && !held && !usesOnePipe && (plan.attended || isPlainCopy(plan));
  const running = start(plan, io, {
    relaysLateOutput: io.ownsStdout && !held,
    stdout: writesDirectly ? undefined : stdout,
    stderr: usesOnePipe ? undefined : stderr.write,
  });
  const exit = await running.exit;
  const conclusion = await diagnose(plan, io, exit);
  await stderr.end(conclusion.error);

  const result = resultOf(conclusion);
  if (!held) return outlet.settle(result, exit.cause === "stopped");
  if (held.overflowed && !plan.pageBytes && !plan.policy.mayChange) return failure(tooLargeForADocument());
  if (!conclusion.succeeded && held.size === 0) return result;
  const incomplete = conclusion.succeeded ? {} : { incomplete: true };
  return { ...result, isUnparsed: true, single: { ...held.unparsed(plan), ...incomplete } };
}

/** Whether the wrapper needs nothing of the output to judge the call, and a closed pipe may end the tool. */
function isPlainCopy({ policy, route, keepsToolBytes, behaviour }: BytesPlan): boolean {
  const rulesReadStdout = !keepsToolBytes && behaviour.errors?.some((rule) => rule.stdout !== undefined);
  const asksNothingThere = route === "opaque" || keepsToolBytes || behaviour.can_prompt === false;
  return !policy.mayChange && asksNothingThere && !rulesReadStdout && streamKind(1) !== "terminal";
}

const tooLargeForADocument = () =>
  new WrapError("usage", "unparsed output is larger than the limit of 64 MiB for a document", {
    hint: "Leave out the format flag, and the output passes through as it is",
  });
