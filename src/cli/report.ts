import type { Env } from "../../adapters/types.js";
import { failure } from "../call/conclude.js";
import { toWrapError } from "../errors/error.js";
import { resolveFormat } from "../plan/format.js";
import { type Options, optionsFromEnv } from "../plan/options.js";
import { attempt, streamKind } from "../run/descriptors.js";
import { type Ending, printEnding } from "./print.js";

/** Ends with an error that came before, or outside, a tool's run. */
export function reportError(error: unknown, options: Options, env: Env): Promise<Ending> | Ending {
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") return { exitCode: 0 };
  const format = resolveFormat(
    { ...attempt(() => optionsFromEnv(env)), ...options },
    { terminal: streamKind(1) === "terminal" },
  );
  return printEnding(format, failure(toWrapError(error)));
}
