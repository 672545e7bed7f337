import { fstatSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { attempt } from "../../support/attempt.js";
import { allProcesses, readProcess } from "../process/processes.js";

/** Who can write to the pipe that is this process's stdin. `other` is a process substitution, or not known. */
export type PipeWriter = "caller" | "pipeline" | "other";

const OWNER_WRITES = 0o200;

const stdinOf = (pid: number | "self") => attempt(() => readlinkSync(`/proc/${pid}/fd/0`));

export function pipeWriter(): PipeWriter {
  // Shells make pipelines of pipes. A socket comes from a program that has started us, as Node does.
  if (attempt(() => fstatSync(0).isSocket())) return "caller";
  const pipe = stdinOf("self");
  if (!pipe) return "other";
  const lineage = ownLineage();
  const writers = allProcesses().filter(({ pid, parent }) => {
    return (lineage.includes(pid) || lineage.includes(parent)) && writesTo(pid, pipe);
  });
  // A shell that sets up a pipeline does not read that pipe itself, unlike one with `< <(…)`.
  const isProducer = writers.some(({ pid, parent }) => !lineage.includes(pid) && stdinOf(parent) !== pipe);
  if (isProducer) return "pipeline";
  return writers.length > 0 && writers.every(({ pid }) => lineage.includes(pid)) ? "caller" : "other";
}

/** Whether the shell that started us has our stdin too, and reads `commands` there or perhaps a loop's `data`. */
export function sharesStdinWithShell(): "commands" | "data" | undefined {
  const parent = readProcess("self")?.parent;
  if (!parent || stdinOf(parent) !== stdinOf("self")) return undefined;
  const [program = "", ...args] = attempt(() => readFileSync(`/proc/${parent}/cmdline`, "utf8").split("\0")) ?? [];
  const isShell = /(^|[/-])(ba|da|z|k|fi)?sh$/.test(program);
  const namesNoScript = args.every((arg) => arg === "" || /^(--|-[^c]+$)/.test(arg));
  const takesCommands = isShell && (args.includes("-s") || namesNoScript);
  // A subshell in a pipeline has its shell's arguments, but another stdin.
  const grandparent = readProcess(parent)?.parent ?? 0;
  const isSubshell =
    attempt(() => readFileSync(`/proc/${grandparent}/cmdline`, "utf8")) === [program, ...args].join("\0");
  return takesCommands && !(isSubshell && stdinOf(grandparent) !== stdinOf("self")) ? "commands" : "data";
}

/** This process and all that stand above it. */
function ownLineage(): number[] {
  const lineage: number[] = [];
  for (let each = readProcess("self"); each; each = readProcess(each.parent)) lineage.push(each.pid);
  return lineage;
}

function writesTo(pid: number, pipe: string): boolean {
  const links = (attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => `/proc/${pid}/fd/${fd}`);
  return links.some((link) => attempt(() => readlinkSync(link) === pipe && lstatSync(link).mode & OWNER_WRITES));
}
