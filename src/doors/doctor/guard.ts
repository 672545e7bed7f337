import type { Env } from "../../../adapters/types.js";
import { guardAbilities } from "../../run/guard/abilities.js";
import { attempt } from "../../support/attempt.js";
import { wrapperStart } from "../shim/wrapper-start.js";
import { about, type Finding } from "./finding.js";
import { lastLine, tryProgram, withoutOptions } from "./try.js";

const REINSTALL = "Install clispec-wrap again.";

/** Has the wrapper run two small scripts: one that asks a question on its terminal, and one that never ends. */
export async function checkGuard(env: Env): Promise<Finding[]> {
  const question = await wrapScript("printf 'Name: ' >/dev/tty && read -r name </dev/tty", 10, env);
  const endless = await wrapScript("while sleep 1; do :; done", 0.2, env);
  const { terminalFault, seesProcesses } = guardAbilities(env);
  const prompts = about("guard", "prompts");
  const timeouts = about("guard", "timeouts");
  const processes = about("guard", "processes");
  return [
    ["input_required", "auth"].includes(question.kind)
      ? prompts.ok("A question on the terminal is refused")
      : prompts.warning(
          `A question on the terminal ends as ${question.kind}: ${question.said}`,
          terminalFault ?? REINSTALL,
        ),
    endless.kind === "timeout"
      ? timeouts.ok("A tool that does not end is stopped")
      : timeouts.problem(`A tool that does not end gives ${endless.kind}: ${endless.said}`, REINSTALL),
    seesProcesses
      ? processes.ok("/proc shows what a tool is waiting for")
      : processes.warning(
          "Without /proc, a question that no manifest declares may go unnoticed",
          "Mount /proc, or set CLISPEC_WRAP_TIMEOUT.",
        ),
  ];
}

async function wrapScript(code: string, timeout: number, env: Env) {
  const { node, script } = wrapperStart();
  const args = [script, "--output=json", `--timeout=${timeout}`, "/bin/sh", "--", "-c", code];
  const { stderr, shortMessage } = await tryProgram(node, args, withoutOptions(env));
  const error = attempt(() => JSON.parse(lastLine(stderr)).error);
  return {
    kind: String(error?.kind ?? "no error"),
    said: String(error?.message ?? (lastLine(stderr) || shortMessage)),
  };
}
