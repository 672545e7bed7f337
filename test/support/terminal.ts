import { spawn } from "node-pty";
import { onTestFinished } from "vitest";
import { until } from "./made-up.js";

/** Runs a bash script on a terminal of its own, as a person or an agent's harness would. */
export function onTerminal(box, script) {
  const child = spawn("bash", ["--norc", "-c", script], { cwd: box.cwd, env: box.env, cols: 200 });
  let screen = "";
  let running = true;
  child.onData((text) => {
    screen += text;
  });
  const exit = new Promise((resolve) => child.onExit(resolve)).then(({ exitCode }) => {
    running = false;
    return { exitCode, screen };
  });
  onTestFinished(() => void (running && child.kill("SIGKILL")));
  return { exit, type: (text) => child.write(text), shows: (text) => until(() => screen.includes(text)) };
}
