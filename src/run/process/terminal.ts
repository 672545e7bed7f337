import { spawnSync } from "node:child_process";
import { closeSync, existsSync, readdirSync, readlinkSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { attempt } from "../../support/attempt.js";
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

/** The private terminal of one call. The wrapper holds both its ends, and neither blocks. */
export class Terminal {
  readonly path: string;
  readonly #master: number;
  readonly #slave: number;
  #echo = "";

  /** Undefined where no terminal can be had. */
  static open = (): Terminal | undefined => attempt(() => new Terminal());

  private constructor() {
    native ??= loadNative();
    const { master, slave, pty } = native.open(80, 24);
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

  /** Takes back whatever is queued for the tool to read, and says whether there was any. */
  flush(): boolean {
    const scrap = Buffer.alloc(4096);
    let reads = 0;
    while (reads < 64 && attempt(() => readSync(this.#slave, scrap)) !== undefined) reads++;
    return reads > 0;
  }

  /** Queues one byte, so that a program which polls before it reads goes on to read. It is not echoed. */
  bait(): void {
    attempt(() => writeSync(this.#master, END_OF_FILE));
  }

  type(line: string): void {
    this.#echo = line.replace("\n", "\r\n");
    attempt(() => writeSync(this.#master, line));
  }

  modes(): Modes {
    const settings = this.#stty("-a");
    return { echo: !/\s-echo\s/.test(settings), lines: !/\s-icanon\s/.test(settings) };
  }

  /** Notes the terminal's modes, and gives the function that sets them again. */
  saveModes(): () => void {
    const saved = this.#stty("-g").trim();
    return () => void (saved && this.#stty(saved));
  }

  #stty(setting: string): string {
    return (
      spawnSync("stty", ["-F", this.path, setting], { encoding: "utf8", env: { PATH: "/usr/bin:/bin" } }).stdout ?? ""
    );
  }

  /** Whether a process has opened this terminal by its name, as opposed to inheriting the wrapper's descriptor. */
  isOpenIn(pid: number): boolean {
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
function loadNative(): NativePty {
  const builds = [`prebuilds/${process.platform}-${process.arch}`, "build/Release"];
  for (let folder = inPackage(); ; folder = dirname(folder)) {
    const file = builds.map((build) => `${folder}/node_modules/node-pty/${build}/pty.node`).find(existsSync);
    if (!file && folder !== "/") continue;
    const binding = { exports: {} as NativePty };
    process.dlopen(binding, file ?? "node-pty");
    return binding.exports;
  }
}
