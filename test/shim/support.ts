import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, sandbox } from "../support/sandbox.js";

export const BYTES = "one\ntwo\n";

const manifest = (name, more) => ({
  manifest: 1,
  name,
  description: "Print two words",
  ...more,
  commands: {
    [name]: {
      description: "Print two words",
      effects: "read_only",
      cardinality: "unbounded",
      parser: { type: "lines", match: "(?<word>.*)" },
      fields: { word: { type: "string" } },
    },
  },
});

/**
 * A sandbox with two made-up tools that print BYTES: `quiet` cannot prompt, and `words` might. `box.calls()` says
 * what started each run so far: `wrapper`, or `caller` where the shim made way for the tool.
 */
export function shimBox(setup?) {
  const box = sandbox(setup);
  const log = join(box.root, "calls");
  // Only an unattended call through the wrapper has this variable.
  const script = `#!/bin/sh\necho \${SSH_ASKPASS_REQUIRE:-caller} >>${log}\nprintf 'one\\ntwo\\n'\n`;
  box.tool("words", script, manifest("words"));
  box.tool("quiet", script, manifest("quiet", { can_prompt: false }));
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
