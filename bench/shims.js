import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { printTable, race } from "./measure.js";

const calls = 20;
const loop = (call) => `for i in ${"x ".repeat(calls)}; do ${call}; done`;

const CALLERS = {
  "a bash script": "bash loop",
  "an sh script": "sh loop",
  "a program (`xargs`)": `echo ${"/ ".repeat(calls)} | xargs -n1 ls -d`,
  "the agent's shell, captured": loop("x=$(ls -d /)"),
  "the agent's shell, redirected": loop("ls -d / >out"),
  "the same, as `{ …; } >f`": loop("{ ls -d /; } >out"),
  "`sh -c` under make": "make",
};

export function shims({ folder, wrap }) {
  const [shimmed, empty] = [join(folder, "shims"), join(folder, "empty")];
  execaSync(wrap, ["shim", "install", "--dir", shimmed, "ls"]);
  // A shim's first line and nothing else: what starting its interpreter costs.
  const [firstLine] = readFileSync(join(shimmed, "ls"), "utf8").split("\n");
  mkdirSync(empty);
  writeFileSync(join(empty, "ls"), `${firstLine}\nexport -n LC_ALL; exec /bin/ls "$@"\n`, { mode: 0o755 });
  writeFileSync(join(folder, "loop"), loop("ls -d /"));
  writeFileSync(join(folder, "Makefile"), `all:\n${"\t@ls -d /; :\n".repeat(calls)}`);
  const rows = Object.entries(CALLERS).map(([name, script]) => {
    const [bare, ours, start] = race(
      ["", `${shimmed}:`, `${empty}:`].map((first) => [
        "env",
        `PATH=${first}/usr/bin:/bin`,
        "bash",
        "-c",
        `${script}; :`,
      ]),
      { runs: 41, cwd: folder },
    );
    return [name, bare / calls, (ours - bare) / calls, (start - bare) / calls];
  });
  const header = ["Caller of `ls -d /`", "Without the shim, ms", "Added, ms", "Of that, starting bash, ms"];
  printTable("A shim that gives the real tool", header, rows);
}
