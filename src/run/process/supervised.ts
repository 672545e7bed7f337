import { type ChildProcess, type IOType, spawn } from "node:child_process";
import { constants, openSync, readlinkSync } from "node:fs";
import { Socket } from "node:net";
import { toBytes } from "../../../adapters/bytes.js";
import type { Env } from "../../../adapters/types.js";
import { WrapError } from "../../errors/error.js";
import { inPackage } from "../../support/paths.js";
import { inheritedDescriptors, passedDescriptors } from "./descriptors.js";
import { findTool, isProgram } from "./find-tool.js";
import { signalNumbered, statusOf } from "./plain.js";
import { hasProc } from "./processes.js";
import { closingOf, heldDescriptors } from "./terminal.js";
import type { Job, Run, Status, StdinSource } from "./types.js";

/** How a stopped job goes on: in the foreground, in the background, or only when somebody else continues it. */
export type Order = "fg" | "bg" | "wait";

/** The supervisor's report that its job has stopped. It waits for one order in reply. */
export interface Stop {
  signal?: NodeJS.Signals;
  resume(order: Order): void;
}

export interface Supervision {
  stdin: StdinSource;
  terminal?: string;
  /** Called before the tool starts, so that what it writes to its two streams can be read in its order. */
  onReady?(streams: Streams): void;
  onStop?(stop: Stop): void;
}

export type Streams = Pick<Job, "feed" | "feedName" | "stdout" | "stderr" | "leaderInProc">;

/** The supervisor's descriptors, counted from the one that it is controlled through. */
const SLOTS = { feed: 1, stdout: 2, stderr: 3, spare: 4 };
const SIGTERM = 15;
const MAX_SENT_TEXT = 1024;
const RESET_BY_BASH = ["PS1", "PS2", "PS4", "IFS"];
/** These would change how the supervisor itself behaves. */
const WITHHELD = { POSIXLY_CORRECT: undefined, POSIX_PEDANTIC: undefined, TMOUT: undefined, BASH_COMPAT: undefined };

/** bash's path. A relative folder on PATH is passed over, so that the working directory cannot supply it. */
export function findBash(env: Env): string | undefined {
  if (isProgram("/bin/bash")) return "/bin/bash";
  const folders = `${env.PATH}:${process.env.PATH}`.split(":").filter((folder) => folder.startsWith("/"));
  return findTool("bash", { PATH: [...folders, "/usr/bin"].join(":") });
}

/** Starts a tool through bin/internal/supervise. docs/architecture.md draws their exchange. */
export function startSupervised(bash: string, program: string, run: Run, supervision: Supervision): Promise<Job> {
  const { supervisor, controlFd, sent } = spawnSupervisor(bash, program, run, supervision);
  const exited = statusOf(supervisor);
  const leader = supervisor.pid;
  if (leader === undefined) return exited as Promise<never>;
  const control = (supervisor.stdio[controlFd] as Socket).on("error", () => {});
  control.write(sent);

  return new Promise((resolve, reject) => {
    let streams: Streams = {};
    let reported: Status | undefined;
    let lastJobLine = "";
    const closed = new Promise((done) => control.on("close", done));
    const status = run.attended ? exited : Promise.all([exited, closed]).then(([own]) => reported ?? own);
    const started = (pid: number) => resolve({ leader, ownSession: !run.attended, pid, status, ...streams });
    status.then(() => reject(new WrapError("io", `the supervisor ended before it started ${run.tool}`)), reject);

    const onLine = (line: string) => {
      const [event, first, second] = line.split(" ");
      const number = Number(first);
      if (event === "ready") {
        streams = openStreams(supervisor, controlFd, run, { leaderInProc: number, hasFeed: second === "feed" });
        supervision.onReady?.(streams);
        run.onStart?.();
        // After two turns the event loop is listening to both pipes, and notes which is written first.
        setImmediate(() => setImmediate(() => control.write("go\n")));
        if (run.attended) started(leader);
      } else if (event === "started") started(number);
      else if (event === "stopped") {
        lastJobLine = "";
        supervision.onStop?.({ signal: signalNumbered(number - 128), resume: (order) => control.write(`${order}\n`) });
      } else if (event === "exit") {
        reported = statusFrom(number, lastJobLine);
      } else if (line.startsWith("[")) lastJobLine = line;
    };
    let pending = "";
    control.on("data", (chunk: Buffer) => {
      const lines = (pending + chunk.toString("latin1")).split("\n");
      pending = lines.pop() as string;
      try {
        lines.forEach(onLine);
      } catch (error) {
        control.destroy();
        reject(error);
      }
    });
  });
}

/**
 * bash gives 128 + N both for a death by signal N and for that exit code. Its job table shows the number only for an
 * exit. A job that ends in the foreground leaves no line there, and is then taken to have died of a common signal.
 */
function statusFrom(code: number, jobLine: string): Status {
  const wasKilled = jobLine ? !jobLine.includes(` ${code} `) : code <= 128 + SIGTERM;
  return { code, signal: code > 128 && wasKilled ? signalNumbered(code - 128) : undefined };
}

function spawnSupervisor(bash: string, program: string, run: Run, { stdin, terminal = "" }: Supervision) {
  const inherits = run.input === "inherit";
  const stdio: (IOType | number)[] = [inherits && stdin !== "null" ? 0 : "ignore", run.stdout ? "ignore" : 1, "ignore"];
  if (inherits) stdio.push(...passedDescriptors());
  const isInTheWay = (fd: number) => fd >= stdio.length && fd <= stdio.length + SLOTS.spare;
  while (inherits && inheritedDescriptors().some(isInTheWay)) stdio.push("ignore");
  const controlFd = stdio.length;
  // Without /proc the wrapper cannot reach pipes that the supervisor makes, so Node's sockets have to do.
  const makesPipes = hasProc();
  stdio.push(...Array<IOType>(makesPipes ? 1 : 1 + SLOTS.stderr).fill("pipe"));

  const { sent, given } = wordsToSend(run);
  const settings = [
    `${controlFd}`,
    run.attended ? "exec" : "job",
    makesPipes ? "make" : "given",
    terminal,
    stdin,
    run.stdout ? "pipe" : "inherit",
    run.stderr ? "pipe" : "merged",
    closingOf(heldDescriptors().filter((fd) => (stdio[fd] ?? "ignore") === "ignore")),
  ];
  const words = ["-p", inPackage("bin", "internal", "supervise"), ...settings, run.tool, program, ...given];
  const env = { ...run.env, ...WITHHELD };
  return { supervisor: spawn(bash, words, { cwd: run.cwd, env, detached: !run.attended, stdio }), controlFd, sent };
}

/** The wrapper's ends of the tool's stdin, stdout and stderr. */
function openStreams(
  supervisor: ChildProcess,
  controlFd: number,
  run: Run,
  { leaderInProc, hasFeed }: { leaderInProc: number; hasFeed: boolean },
): Streams {
  const pathOf = (slot: number) => `/proc/${leaderInProc}/fd/${controlFd + slot}`;
  const open = (slot: number, isWanted: boolean): Socket | undefined => {
    const given = supervisor.stdio[controlFd + slot] as Socket | undefined;
    if (!isWanted) return void given?.destroy();
    if (given) return given;
    const writable = slot === SLOTS.feed;
    const fd = openSync(pathOf(slot), (writable ? constants.O_WRONLY : constants.O_RDONLY) | constants.O_NONBLOCK);
    return new Socket({ fd, readable: !writable, writable });
  };
  return {
    leaderInProc: leaderInProc || undefined,
    feed: open(SLOTS.feed, hasFeed)?.on("error", () => {}),
    feedName: hasFeed && leaderInProc ? readlinkSync(pathOf(SLOTS.feed)) : undefined,
    stdout: open(SLOTS.stdout, run.stdout !== undefined),
    stderr: open(SLOTS.stderr, run.stderr !== undefined),
  };
}

const rawVariables = ({ env }: Run) => Object.keys(env).filter((name) => env[name]?.isWellFormed() === false);

export const hasRawBytes = (run: Run): boolean =>
  !run.args.every((arg) => arg.isWellFormed()) || rawVariables(run).length > 0;

/**
 * Arguments travel over the control descriptor, so that bytes which are not UTF-8 stay exact and a wrapped
 * `pkill -f WORD` does not match the supervisor. bash reads them slowly, so long lists are given on its command line.
 */
function wordsToSend(run: Run): { sent: Buffer; given: string[] } {
  const short = run.args.join(" ").length <= MAX_SENT_TEXT || hasRawBytes(run);
  const special = [...RESET_BY_BASH, ...Object.keys(WITHHELD)].filter((name) => run.env[name] !== undefined);
  const variables = [...rawVariables(run), ...special].map((name) => `E${name}=${run.env[name]}\0`);
  const args = short ? run.args.map((arg) => `A${arg}\0`) : [];
  return { sent: toBytes(`${[...args, ...variables].join("")}\0`), given: short ? [] : run.args };
}
