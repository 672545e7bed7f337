import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sandbox } from "./sandbox.js";

/** A manifest for a made-up tool whose one command is `run`. */
export const manifestOf = (command = {}, tool = {}) => ({
  manifest: 1,
  name: "made",
  description: "A made-up tool",
  commands: { run: { description: "Run", effects: "non_idempotent", cardinality: "single", ...command } },
  ...tool,
});

/** A command that lists one number a line. */
export const NUMBERS = {
  effects: "read_only",
  cardinality: "unbounded",
  parser: { type: "lines", match: "(?<n>\\d+)" },
  fields: { n: { type: "integer" } },
};

/** A sandbox with the made-up tool `made` in it. */
export function made(script, command = NUMBERS, tool = {}) {
  const box = sandbox();
  box.tool("made", script, manifestOf(command, tool));
  return box;
}

export async function until(done) {
  for (let tries = 0; !done(); tries++) {
    if (tries > 1500) throw new Error(`never so: ${done}`);
    await sleep(20);
  }
}

export function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}

/** The pid that a made-up tool writes to a file, once it has. */
export async function pidIn(box, file = "pid") {
  const read = () => box.sh(`cat ${file} 2>/dev/null || true`).trim();
  await until(read);
  return Number(read());
}
