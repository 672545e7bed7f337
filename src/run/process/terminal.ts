import { spawnSync } from "node:child_process";
import { closeSync, constants, existsSync, openSync, readdirSync, readlinkSync, readSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { attempt, succeeds } from "../../support/attempt.js";
import { inPackage } from "../../support/paths.js";

interface NativePty {
  open(columns: number, rows: number): { master: number; slave: number; pty: string };
}

export interface Modes {
  echo: boolean;
  lines: boolean;
}

const END_OF_FILE = "\x04";
const held = new Set<number>();
let native: NativePty | undefined;

/** node-pty's descriptors are inheritable, so every child that starts while they are open has to close them. */
export const heldDescriptors = (): number[] => [...held];

/** The redirections with which bash closes those. */
export const closingOf = (descriptors: number[]): string => descriptors.map((fd) => `${fd}>&-`).join(" ");

export const loadsBinding = (): boolean => succeeds(binding);

/** The private terminal of one call. The wrapper holds both its ends, and neither blocks. */
export class Terminal {
  readonly path: string;
  readonly #master: number;
  readonly #slave: number;
  #echo = "";

  /** Undefined where no terminal can be had. */
  static open = (): Terminal | undefined => attempt(() => new Terminal());

  private constructor() {
    const { master, slave, pty } = binding().open(80, 24);
    this.#master = master;
    this.#slave = slave;
    this.path = pty;
    held.add(master).add(slave);
  }

  /** What the tool has written to the terminal since the last look. */
  output(): Buffer {
    const bytes = drain(this.#master);
    const echo = bytes.indexOf(this.#echo);
    if (!this.#echo || echo < 0) return bytes;
    const rest = bytes.subarray(echo + Buffer.byteLength(this.#echo));
    this.#echo = "";
    return Buffer.concat([bytes.subarray(0, echo), rest]);
  }

  /** Takes back whatever is queued for the tool to read. */
  discardInput(): void {
    const scrap = Buffer.allocUnsafe(4096);
    for (let reads = 0; reads < 64; reads++) if (!succeeds(() => readSync(this.#slave, scrap))) return;
  }

  /** Queues one byte, so that a program which polls before it reads goes on to read. It is not echoed. */
  queueWakeUpByte(): void {
    attempt(() => writeSync(this.#master, END_OF_FILE));
  }

  type(line: string): void {
    this.#echo = line.replace("\n", "\r\n");
    attempt(() => writeSync(this.#master, line));
  }

  modes(): Modes {
    const settings = attempt(() => this.#settings()) ?? "";
    return { echo: !/\s-echo\s/.test(settings), lines: !/\s-icanon\s/.test(settings) };
  }

  /** stty gets a descriptor of its own, because Node makes a child's stdin blocking. */
  #settings(): string {
    const fd = openSync(this.path, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
    try {
      const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
      return spawnSync("stty", ["-a"], { stdio: [fd, "pipe", "ignore"], encoding: "utf8", env }).stdout;
    } finally {
      closeSync(fd);
    }
  }

  /** Whether a process has opened this terminal by its name, as opposed to inheriting the wrapper's descriptor. */
  isOpenIn(pid: number): boolean {
    if (`${pid}` === attempt(() => readlinkSync("/proc/self"))) return false;
    const fds = attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? [];
    return fds.some(
      (fd) => Number(fd) !== this.#slave && attempt(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) === this.path,
    );
  }

  close(): void {
    for (const fd of [this.#master, this.#slave]) if (held.delete(fd)) closeSync(fd);
  }
}

function drain(fd: number): Buffer {
  const buffer = Buffer.allocUnsafe(64 * 1024);
  let length = 0;
  for (let read = 1; read > 0 && length < buffer.length; length += read) {
    read = attempt(() => readSync(fd, buffer, { offset: length })) ?? 0;
  }
  return Buffer.from(buffer.subarray(0, length));
}

/** Only node-pty's binding is needed; its JavaScript would cost more start-up time than the whole guard. */
function binding(): NativePty {
  if (native) return native;
  // Asking Node costs a millisecond, so the places where npm and pnpm put the package are tried first.
  const usual = [inPackage("node_modules", "node-pty"), inPackage("..", "node-pty")].find(existsSync);
  const folder = usual ?? dirname(createRequire(inPackage("package.json")).resolve("node-pty/package.json"));
  const builds = [`prebuilds/${process.platform}-${process.arch}`, "build/Release"];
  const file = builds.map((build) => join(folder, build, "pty.node")).find(existsSync);
  const loaded = { exports: {} as NativePty };
  process.dlopen(loaded, file ?? "node-pty");
  native = loaded.exports;
  return native;
}
