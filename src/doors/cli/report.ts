import type { Env } from "../../../adapters/types.js";
import { toWrapError } from "../../errors/error.js";
import { type Options, optionsFromEnv } from "../../options/options.js";
import { resolveFormat } from "../../plan/format.js";
import { streamKind } from "../../run/process/descriptors.js";
import { failure } from "../../run/routes/conclude.js";
import type { Ending } from "../../run/routes/types.js";
import { attempt } from "../../support/attempt.js";
import { printEnding } from "./print.js";

/** Ends with an error that came before, or outside, a tool's run. */
export function reportError(error: unknown, options: Options, env: Env): Promise<Ending> | Ending {
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") return { exitCode: 0 };
  const format = resolveFormat(
    { ...attempt(() => optionsFromEnv(env)), ...options },
    { terminal: streamKind(1) === "terminal" },
  );
  return printEnding(format, failure(toWrapError(error)));
}
