import { execaSync } from "execa";
import { beforeEach } from "vitest";
import { TOOL_PATH } from "./tool-path.js";

const succeeds = (script) => !execaSync("sh", ["-c", script], { env: { PATH: TOOL_PATH }, reject: false }).failed;

/** What a test can need besides a program. Each is found out by a shell command. */
const CONDITIONS = {
  "a German locale": "locale -a | grep -q de_DE.utf8",
  namespaces: "unshare --user --map-root-user --mount --net --pid --fork true",
};

const known = new Map();
let running: { skip(note: string): void };

beforeEach((context) => {
  running = context;
});

/**
 * Skips the running test unless the machine has all of these: programs, the conditions above, or `root`. In CI only
 * `root` may be missing. For a whole file, write `beforeEach(() => needs("zip"))`.
 */
export function needs(...names) {
  if (names.includes("root") && process.getuid() !== 0) running.skip("this test needs root");
  for (const name of names.filter((each) => each !== "root")) {
    if (!known.has(name)) known.set(name, succeeds(CONDITIONS[name] ?? `command -v ${name}`));
    if (known.get(name)) continue;
    const message = `this test needs ${name}; .ci/tools installs the programs`;
    if (process.env.CI) throw new Error(message);
    running.skip(message);
  }
}
