import { fstatSync } from "node:fs";
import { WrapError } from "../../errors/error.js";
import { neutralLocale, speaksEnglish } from "../../plan/locale.js";
import type { Plan } from "../../plan/types.js";
import { Held } from "../../render/held.js";
import { cutsText, MAX_HELD_BYTES, MODEL_LIMITS } from "../../render/limits.js";
import { attempt } from "../../support/attempt.js";
import { sameFile, streamKind } from "../process/descriptors.js";
import type { Exit, Receiver } from "../process/types.js";
import { conclude, failure } from "./conclude.js";
import { Outlet } from "./outlet.js";
import { start } from "./start.js";
import type { Io, Result } from "./types.js";

/** Runs a call whose output is not parsed: text, opaque bytes, or something undeclared. */
export async function runBytes(plan: Plan, io: Io): Promise<Result> {
  const wraps = plan.route === "unparsed" && plan.wrapsText;
  const held = wraps ? new Held(cutsText(plan) ? MODEL_LIMITS.text * 4 : MAX_HELD_BYTES) : undefined;
  const outlet = new Outlet(plan, () => running.stop());
  const stdout: Receiver = (chunk) => {
    if (!held) return outlet.send(() => io.sink.bytes(chunk));
    held.add(chunk);
    if (held.overflowed && plan.effects === "read_only") running.stop();
  };
  // With `2>&1`, one pipe for both keeps their order.
  const merged = plan.transparent && !plan.attended && sameFile(statOf(1), statOf(2));
  const direct = io.ownsStdout && !held && !merged && (plan.attended || isPlainCopy(plan));
  const running = start(plan, io, {
    relaysLateOutput: io.ownsStdout && !held,
    stdout: direct ? undefined : stdout,
    stderr: merged ? undefined : io.sink.stderr,
  });
  const exit = await running.exit;

  const { good, rule: _rule, ...result } = conclude(plan, await inEnglish(plan, io, exit));
  if (!held) return outlet.settle(result, exit.cause === "stopped");
  if (held.overflowed && !cutsText(plan) && plan.effects === "read_only") {
    const hint = "Leave out the format flag, and the output passes through as it is";
    return failure(
      new WrapError("usage", "unparsed output is larger than the limit of 64 MiB for a document", { hint }),
    );
  }
  if (!good && held.size === 0) return result;
  return { ...result, single: { ...held.unparsed(plan), ...(good ? {} : { incomplete: true }) } };
}

const statOf = (fd: number) => attempt(() => fstatSync(fd));

/** Nothing in such output is needed to judge the call, and a closed pipe may end it. */
function isPlainCopy({ effects, route, transparent, behaviour }: Plan): boolean {
  const judged = !transparent && behaviour.errors?.some((rule) => rule.stdout !== undefined);
  const quiet = route === "opaque" || transparent || behaviour.can_prompt === false;
  return effects === "read_only" && quiet && !judged && streamKind(1) !== "terminal";
}

/** The caller saw the tool's words in their own language. To give the same exit code, ask again in English. */
async function inEnglish(plan: Plan, io: Io, exit: Exit): Promise<Exit> {
  const repeatable = plan.effects === "read_only" && plan.behaviour.locale === "neutral" && !plan.transparent;
  if (!repeatable || speaksEnglish(plan.env) || exit.code === 0 || exit.cause || exit.signal || exit.refusal)
    return exit;
  const silent = () => {};
  const rest = { env: neutralLocale(plan.env), attended: false, input: undefined, stdout: silent, stderr: silent };
  const again = await start(plan, io, rest).exit;
  return again.code === exit.code && !again.cause ? again : exit;
}
