import { once } from "node:events";
import { onTestFinished } from "vitest";
import { sandbox } from "./sandbox.js";

const IS_ROOT = process.getuid() === 0;

/** A sandbox whose calls have mounts, a host name and a network of their own, so that they cannot change the machine. */
export async function isolated(setup?) {
  const box = sandbox();
  const spaces = ["--mount", "--uts", "--net"];
  const args = [...(IS_ROOT ? [] : ["--map-root-user"]), ...spaces, "sh", "-c", "echo; exec cat"];
  const holder = box.run("unshare", args, { stdin: "pipe" });
  onTestFinished(() => void holder.kill());
  await Promise.race([once(holder.stdout, "data"), holder.then(({ stderr }) => Promise.reject(new Error(stderr)))]);

  const { run, sh } = box;
  const user = IS_ROOT ? [] : ["--user", "--preserve-credentials"];
  const enter = [`--target=${holder.pid}`, ...user, ...spaces, "env", `--chdir=${box.cwd}`];
  box.run = (program, words = [], options) => run("nsenter", [...enter, program, ...words], options);
  box.sh = (script) => sh(`nsenter ${enter.join(" ")} bash -ec "$SCRIPT"`, { env: { SCRIPT: script } });
  if (setup) box.sh(setup);
  return box;
}

/** Starts a bash script that lives until the test ends, and gives its process ID and its first line of output. */
export async function background(box, script) {
  const child = box.run("bash", ["-ec", script], { stdin: "pipe" });
  onTestFinished(() => void child.kill());
  const [line] = await once(child.stdout, "data");
  return { pid: child.pid, line: String(line).trim() };
}
