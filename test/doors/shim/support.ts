import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { BIN, sandbox } from "../../support/sandbox.js";

export const BYTES = "one\ntwo\n";

// Shared, so that the made-up tools' manifests are compiled once for a file of tests.
const cache = mkdtempSync(join(tmpdir(), "cw-"));
afterAll(() => rmSync(cache, { recursive: true }));

/**
 * A sandbox with two made-up tools that print BYTES: `quiet` cannot prompt, and `words` might. `box.calls()` says
 * what started each run so far: `wrapper`, or `caller` where the shim made way for the tool.
 */
export function shimBox(setup?) {
  const box = sandbox(setup);
  Object.assign(box.env, { CLISPEC_WRAP_PATH: join(import.meta.dirname, "manifests"), XDG_CACHE_HOME: cache });
  const log = join(box.root, "calls");
  // Only an unattended call through the wrapper has this variable.
  const script = `#!/bin/sh\necho \${SSH_ASKPASS_REQUIRE:-caller} >>${log}\nprintf 'one\\ntwo\\n'\n`;
  box.tool("words", script);
  box.tool("quiet", script);
  const shims = join(box.root, `the "shims" of $it's`);
  const behind = { PATH: `${shims}:${box.env.PATH}` };
  return {
    ...box,
    shims,
    behind,
    install: (...words) => box.run(BIN, ["shim", "install", "--dir", shims, ...words], { reject: true }),
    /** Runs a command line as an agent's `bash -c` would. */
    agent: (line, env = {}) => box.run("bash", ["-c", line], { env: { ...behind, ...env } }),
    read: (name) => readFileSync(join(box.cwd, name), "utf8"),
    calls: () => readFileSync(log, "utf8").replaceAll("never", "wrapper").trim().split("\n"),
  };
}

/** Output with each translated result as the word JSON, and the tool's own as BYTES, a word to a line. */
export const summary = (text) =>
  text
    .replaceAll("\r", "")
    .replace(/\{"items":\s*\[\s*\{"word":\s*"one"\},\s*\{"word":\s*"two"\}\s*\][^}]*\}/g, "JSON")
    .replaceAll(BYTES, "BYTES\n")
    .trim()
    .split("\n")
    .join(" ");
