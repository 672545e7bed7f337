import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import type { Env } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import { attempt, succeeds } from "../../support/attempt.js";

/** A shim has this within its first bytes. */
export const SHIM_MARK = "# clispec-wrap shim";

/** The real tool's path, as a shell would find it but passing over shims. */
export function findTool(tool: string, env: Env, cwd?: string): string | undefined {
  const folders = (env.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(":");
  const name = tool.slice(tool.lastIndexOf("/") + 1);
  const onPath = folders.map((folder) => `${folder || "."}/${name}`);
  const fromCwd = (path: string) => (cwd && !path.startsWith("/") ? `${cwd}/${path}` : path);
  if (name !== tool && !isShim(fromCwd(tool))) return isProgram(fromCwd(tool)) ? tool : undefined;
  return onPath.find((path) => isProgram(fromCwd(path)) && !isShim(fromCwd(path)));
}

export function requireTool(tool: string, env: Env, cwd?: string): string {
  if (cwd !== undefined && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new WrapError("not_found", `the working directory ${cwd} does not exist`);
  }
  const path = findTool(tool, env, cwd);
  if (path) return path;
  throw new WrapError("tool_missing", tool.includes("/") ? `${tool} is no executable file` : `${tool} is not on PATH`);
}

export function isProgram(path: string): boolean {
  const isFile = attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile());
  return isFile === true && succeeds(() => accessSync(path, constants.X_OK));
}

export function isShim(path: string): boolean {
  const fd = attempt(() => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  if (fd === undefined) return false;
  const head = Buffer.alloc(128);
  attempt(() => readSync(fd, head));
  closeSync(fd);
  return head.includes(SHIM_MARK);
}
