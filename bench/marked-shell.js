// What a shell that `setup` has marked costs: to start, and for calls that go to the real tool. It prints CPU time.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";

const CALLS = 200;
const ROUNDS = 5;
const LINES = ["ls | cat", "git rev-parse HEAD | cat", "ls >/dev/null", "count=$(wc -l README.md)"];

const home = mkdtempSync(join(tmpdir(), "cw-bench-"));
const env = { HOME: home, PATH: process.env.PATH, SHLVL: "1" };
const run = execaSync({ cwd: join(import.meta.dirname, ".."), env, extendEnv: false, stdin: "ignore" });
run("bin/clispec-wrap", ["setup", "codex"]);
const agents = join(home, ".config/clispec-wrap/agents");
const folder = join(agents, readdirSync(agents)[0]);
const mark = `BASH_ENV='${folder}/bashenv' ZDOTDIR='${folder}'`;
const repeated = (line) => `for i in {1..${CALLS}}; do ${line}; done`;

/** Milliseconds for each call, in the best round. */
function measure(script) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [user, system] = run("bash", ["-c", `TIMEFORMAT='%U %S'; time ${script}`]).stderr.split(" ");
    return ((Number(user) + Number(system)) * 1000) / CALLS;
  });
  return Math.min(...rounds);
}

function compare(name, script) {
  const [bare, marked] = [measure(script("")), measure(script(mark))];
  console.log(`${name}: ${bare.toFixed(1)} ms bare, ${marked.toFixed(1)} ms marked, ${(marked / bare).toFixed(2)}x`);
}

for (const shell of ["bash", "zsh"]) {
  compare(`${shell}, starting`, (variables) => repeated(`${variables} ${shell} -c :`));
  for (const line of LINES) compare(`${shell}, ${line}`, (variables) => `${variables} ${shell} -c '${repeated(line)}'`);
}
rmSync(home, { recursive: true });
