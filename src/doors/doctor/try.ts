import { execa } from "execa";
import type { Env } from "../../../adapters/types.js";

const SECONDS_FOR_A_TRY = 20;

/** Runs a program to its end, or for so long. It never throws. */
export const tryProgram = (program: string, args: string[], env: Env) =>
  execa(program, args, {
    env,
    extendEnv: false,
    stdin: "ignore",
    reject: false,
    timeout: SECONDS_FOR_A_TRY * 1000,
    killSignal: "SIGKILL",
  });

/** The environment without what a marked shell or the user has told the wrapper, which would sway a try. */
export const withoutOptions = (env: Env): Env =>
  Object.fromEntries(
    Object.entries(env).filter(([name]) => !name.startsWith("CLISPEC_WRAP_") || name === "CLISPEC_WRAP_PATH"),
  );

export const lastLine = (text: string): string => text.trimEnd().split("\n").at(-1) ?? "";
