// An agent's program: harness.js SHAPE SHELL LINE. It runs LINE as one kind of harness does, and prints the output.
// SHIMS, if set, goes on the shell's PATH and not on this program's.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync } from "node:fs";
import pty from "node-pty";

const [shape, shell, line] = process.argv.slice(2);
const { SHIMS, ...env } = process.env;
if (SHIMS) env.PATH = `${SHIMS}:${env.PATH}`;

const direct = (args, input) => spawnSync(shell, args, { env, input, stdio: ["pipe", "pipe", "inherit"] }).stdout;

const shapes = {
  command: () => direct(["-c", line]),
  login: () => direct(["-lc", line]),
  stdin: () => direct([], `${line}\n`),
  // It closes its own copy of the file, so only the shell has it.
  async evalToFile() {
    const file = `${mkdtempSync(`${env.HOME}/out`)}/out`;
    const fd = openSync(file, "w");
    const script = `eval '${line.replaceAll("'", "'\\''")}' </dev/null && pwd -P >|${file}.cwd`;
    const child = spawn(shell, ["-c", script], { env, stdio: ["pipe", fd, fd] });
    closeSync(fd);
    await once(child, "exit");
    return readFileSync(file);
  },
  async terminal() {
    const terminal = pty.spawn(shell, ["-il"], { env: { ...env, TERM: "dumb" }, cols: 2000 });
    let text = "";
    const ended = new Promise((done) => {
      terminal.onData((data) => {
        text += data;
        if (text.includes("\nEND")) done();
      });
    });
    terminal.write(`printf '\\n%s\\n' BEGIN; ${line}; printf '%s\\n' END\n`);
    await ended;
    // A shell that is just returning to its prompt can miss a hang-up.
    terminal.kill("SIGKILL");
    return text.match(/\nBEGIN\r\n(.*\n)END/s)[1];
  },
};
process.stdout.write(await shapes[shape]());
