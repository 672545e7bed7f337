import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { history } from "./inputs.js";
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

export function shims({ folder, wrap, jc }) {
  const shimmed = join(folder, "shims");
  execaSync(wrap, ["shim", "install", "--dir", shimmed, "ls", "df", "git"]);
  realTool(folder, shimmed);
  const repository = history(join(folder, "typed"), 20);
  captured(repository, shimmed);
  wrapper(repository, shimmed, jc);
}

function realTool(folder, shimmed) {
  const empty = join(folder, "empty");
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

function captured(cwd, shimmed) {
  const line = "x=$(git rev-parse HEAD)";
  const commands = ["", `${shimmed}:`].map((first) => ["env", `PATH=${first}/usr/bin:/bin`, "bash", "-c", loop(line)]);
  const [bare, ours] = race(commands, { runs: 41, cwd });
  const header = ["In the agent's shell", "Bare, ms", "Shimmed, ms", "Times as long"];
  printTable("A captured call that cannot prompt", header, [[`\`${line}\``, bare / calls, ours / calls, ours / bare]]);
}

function wrapper(cwd, shimmed, jc) {
  const typed = (first, line) => ["env", `PATH=${first}${process.env.PATH}`, "bash", "-c", line];
  const rows = ["df", "git log -3", "git add . | cat"].map((line) => {
    const commands = [typed("", line), typed(`${shimmed}:`, line), typed("", `${jc} ${line}`)];
    // Output to /dev/null would count as redirected.
    const [bare, ours, theirs] = race(commands, { runs: 41, cwd, stdio: ["ignore", "pipe", "pipe"] });
    return [`\`${line.replace("|", "\\|")}\``, bare, ours, theirs, theirs / ours];
  });
  printTable("A shim that starts the wrapper", ["Typed", "Bare, ms", "Shimmed, ms", "jc, ms", "Times faster"], rows);
}
