import { type IOType, spawn } from "node:child_process";
import { constants, openSync, readlinkSync } from "node:fs";
import { Socket } from "node:net";
import type { Writable } from "node:stream";
import { toBytes } from "../../../adapters/bytes.js";
import { WrapError } from "../../errors/error.js";
import { inPackage } from "../../support/paths.js";
import { passedDescriptors } from "./descriptors.js";
import { signalNumbered, statusOf } from "./plain.js";
import { heldDescriptors } from "./terminal.js";
import type { Job, Run, Status } from "./types.js";

/** `feed` is a pipe that the wrapper writes; `feed-or-X` is that if the caller's stdin has something to read. */
export type StdinSource = "inherit" | "null" | "terminal" | "feed" | "feed-or-terminal" | "feed-or-inherit";

/** `target` is the pipe's name in /proc. */
export type FeedPipe = Writable & { target: string };

export interface Supervision {
  stdin: StdinSource;
  terminal?: string;
  /** Called before the tool starts. `ready`: the caller's stdin has data, or has ended. */
  onPipes?(feed: FeedPipe | undefined, ready: boolean): void;
  onStop?(signal: NodeJS.Signals | undefined, resume: (where: "fg" | "bg") => void): void;
}

const MAX_SENT_TEXT = 1024;
const RESET_BY_BASH = ["PS1", "PS2", "PS4", "IFS"];
/** These would change how the supervisor itself behaves. */
const WITHHELD = { POSIXLY_CORRECT: undefined, POSIX_PEDANTIC: undefined, TMOUT: undefined, BASH_COMPAT: undefined };

/** Starts a tool through bin/internal/supervise, which describes the exchange. */
export function startSupervised(program: string, run: Run, supervision: Supervision): Promise<Job> {
  const { stdin, terminal = "" } = supervision;
  const stdio: (IOType | number)[] = [
    "ignore",
    "ignore",
    "ignore",
    ...(run.input === "inherit" ? passedDescriptors() : []),
  ];
  const controlFd = stdio.length;
  if (run.input === "inherit" && stdin !== "null") stdio[0] = 0;
  if (!run.stdout) stdio[1] = 1;
  const { sent, given } = wordsToSend(run);
  const settings = [
    `${controlFd}`,
    run.attended ? "exec" : "job",
    terminal,
    stdin,
    run.stdout ? "pipe" : "inherit",
    run.stderr ? "pipe" : "merged",
    heldDescriptors()
      .filter((fd) => fd !== controlFd)
      .join(" "),
  ];
  const words = ["-p", inPackage("bin", "internal", "supervise"), ...settings, run.tool, program, ...given];
  const leader = spawn("/bin/bash", words, {
    cwd: run.cwd,
    env: { ...run.env, ...WITHHELD },
    detached: !run.attended,
    stdio: [...stdio, "pipe"],
  });
  const exited = statusOf(leader);
  if (leader.pid === undefined) return exited as Promise<never>;

  const control = (leader.stdio[controlFd] as Socket).on("error", () => {});
  control.write(sent);
  const open = (fd: string | undefined, flags: number) => {
    if (fd === undefined || fd === "-") return undefined;
    const own = openSync(`/proc/${leader.pid}/fd/${fd}`, flags | constants.O_NONBLOCK);
    return new Socket({ fd: own, readable: flags === constants.O_RDONLY, writable: flags === constants.O_WRONLY });
  };

  return new Promise((resolve, reject) => {
    let streams: Pick<Job, "stdout" | "stderr"> = {};
    let reported: Status | undefined;
    let lastJobLine = "";
    const closed = new Promise((done) => control.on("close", done));
    const status = run.attended ? exited : Promise.all([exited, closed]).then(([own]) => reported ?? own);
    const start = (pid: number) => resolve({ leader, ownSession: !run.attended, pid, status, ...streams });
    status.then(() => reject(new WrapError("io", `the supervisor ended before it started ${run.tool}`)), reject);

    const onLine = (line: string) => {
      const [event, first, second, third, ready] = line.split(" ");
      if (event === "pipes") {
        const errors = open(first, constants.O_RDONLY);
        const output = run.stderr ? { stdout: open(second, constants.O_RDONLY), stderr: errors } : { stdout: errors };
        streams = output;
        const feed = open(third, constants.O_WRONLY)?.on("error", () => {});
        const named = feed && Object.assign(feed, { target: readlinkSync(`/proc/${leader.pid}/fd/${third}`) });
        supervision.onPipes?.(named, ready === "ready");
        control.write("go\n");
        if (run.attended) start(leader.pid as number);
      } else if (event === "started") start(Number(first));
      else if (event === "stopped") {
        supervision.onStop?.(signalNumbered(Number(first) - 128), (where) => control.write(`${where}\n`));
      } else if (event === "exit") {
        const code = Number(first);
        const killed = code > 128 && lastJobLine !== "" && !lastJobLine.includes(` ${code} `);
        reported = { code, signal: killed ? signalNumbered(code - 128) : undefined };
      } else if (line.startsWith("[")) lastJobLine = line;
    };
    let pending = "";
    control.on("data", (chunk: Buffer) => {
      const lines = (pending + chunk.toString("latin1")).split("\n");
      pending = lines.pop() as string;
      try {
        lines.forEach(onLine);
      } catch (error) {
        leader.kill("SIGHUP");
        reject(error);
      }
    });
  });
}

const rawVariables = ({ env }: Run) => Object.keys(env).filter((name) => env[name]?.isWellFormed() === false);

export const hasRawBytes = (run: Run): boolean =>
  !run.args.every((arg) => arg.isWellFormed()) || rawVariables(run).length > 0;

/** Sent, bytes that are not UTF-8 stay exact, and `pkill -f WORD` does not find the supervisor. bash reads them slowly. */
function wordsToSend(run: Run): { sent: Buffer; given: string[] } {
  const short = run.args.join(" ").length <= MAX_SENT_TEXT || hasRawBytes(run);
  const special = [...RESET_BY_BASH, ...Object.keys(WITHHELD)].filter((name) => run.env[name] !== undefined);
  const variables = [...rawVariables(run), ...special].map((name) => `E${name}=${run.env[name]}\0`);
  const args = short ? run.args.map((arg) => `A${arg}\0`) : [];
  return { sent: toBytes(`${[...args, ...variables].join("")}\0`), given: short ? [] : run.args };
}
