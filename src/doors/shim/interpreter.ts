import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { execa } from "execa";
import type { Env } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import { findTool, SHIM_MARK } from "../../run/process/find-tool.js";
import { inPackage } from "../../support/paths.js";

/** The shim as the build leaves it: bin/internal/shim without its comments. */
export const SHIM_SCRIPT = inPackage("dist", "shim", "shim");

const USUAL_BASH = "/bin/bash";

/** The oldest bash that has `${name@a}` and `mapfile -d`, as major * 100 + minor. */
const OLDEST_BASH = 404;

/** Shims know each other by a mark on their second line, which has to end within this many bytes. */
const MARK_WITHIN = 128;

/** How a shim is started on this machine. */
export interface Interpreter {
  bash: string;
  firstLine: string;
  /** The words that run SHIM_SCRIPT itself, for an alias. */
  command: string[];
}

/** Finds a way to start shims by trying it, or fails with the cause. */
export async function findInterpreter(env: Env): Promise<Interpreter> {
  const bash = await findBash(env);
  const [usualLine = ""] = readFileSync(SHIM_SCRIPT, "utf8").split("\n");
  const throughEnv = usualLine.replace(USUAL_BASH, () => bash);
  if (leavesRoomForMark(throughEnv) && (await envSplits(throughEnv))) {
    return { bash, firstLine: throughEnv, command: bash === USUAL_BASH ? [SHIM_SCRIPT] : [bash, "-p", SHIM_SCRIPT] };
  }
  const direct = `#!${bash} -p`;
  if (leavesRoomForMark(direct) && !/\s/.test(bash))
    return { bash, firstLine: direct, command: [bash, "-p", SHIM_SCRIPT] };
  throw new WrapError("configuration", `shims cannot name ${bash} in their first line: it is too long or has a space`, {
    hint: "Put a link to it in a folder with a short name, first on PATH",
  });
}

async function findBash(env: Env): Promise<string> {
  const folders = ["/bin", ...(env.PATH ?? "").split(":").filter(isAbsolute)];
  let tooOld: string | undefined;
  for (const bash of new Set(folders.flatMap((folder) => findTool("bash", { PATH: folder }) ?? []))) {
    const version = await output(bash, ["-pc", 'echo "$BASH_VERSION"']);
    const [major = 0, minor = 0] = version.split(".").map(Number);
    if (major * 100 + minor >= OLDEST_BASH) return bash;
    tooOld ??= `${bash} is version ${version || "unknown"}`;
  }
  throw new WrapError("configuration", `shims need bash 4.4 or later, and ${tooOld ?? "there is no bash on PATH"}`, {
    hint: "Install a newer bash anywhere on PATH, or use `clispec-wrap setup AGENT`, which needs no shims",
  });
}

const leavesRoomForMark = (firstLine: string) => Buffer.byteLength(`${firstLine}\n${SHIM_MARK}`) <= MARK_WITHIN;

/** Linux gives env the rest of the line as one word, which BusyBox's cannot split. macOS splits it first, wrongly. */
async function envSplits(firstLine: string): Promise<boolean> {
  const [program = "", rest = ""] = firstLine.slice(2).split(/ (.*)/);
  return process.platform === "linux" && (await output(program, [rest, "-c", 'echo "${_CW_L+set}"'])) === "set";
}

async function output(program: string, args: string[]): Promise<string> {
  const { stdout } = await execa(program, args, { env: {}, extendEnv: false, stdin: "ignore", reject: false });
  return stdout ?? "";
}
