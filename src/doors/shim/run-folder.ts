import { closeSync, constants, mkdtempSync, openSync, readSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import type { Env } from "../../../adapters/types.js";
import { attempt } from "../../support/attempt.js";

/** The temporary folder of one `shim run`. It is removed even if this process is killed outright. */
export async function makeRunFolder(env: Env) {
  const makeIn = (parent: string) => mkdtempSync(resolve(parent, "clispec-wrap-"));
  // Gemini's sandbox hides /tmp from the agent's shell, but not /var/tmp.
  const path = (!env.TMPDIR && attempt(() => makeIn("/var/tmp"))) || makeIn(tmpdir());
  // The remover waits for its stdin to close, which happens however this process ends.
  const remover = execa("/bin/sh", ["-c", 'read -r _; command -p rm -rf -- "$0"', path], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    reject: false,
  });

  // A FIFO keeps what was written to it only while some process has it open.
  const seen = join(path, "seen");
  await execa("/bin/sh", ["-c", 'command -p mkfifo -- "$0"', seen], { stdin: "ignore" });
  const listener = openSync(seen, constants.O_RDWR | constants.O_NONBLOCK);
  return {
    path,
    /** The FIFO that a shim writes to when it has recognised the agent's shell. */
    seen,
    wasSeen: () => attempt(() => readSync(listener, Buffer.alloc(1))) === 1,
    async remove() {
      closeSync(listener);
      remover.stdin.destroy();
      await remover;
    },
  };
}
