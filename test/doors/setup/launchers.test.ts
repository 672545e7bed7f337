import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { manifestOf, NUMBERS } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";
import { agentShell } from "./support.js";

describe.each(["bash", "zsh"])("in a marked %s", (shell) => {
  /** A project whose virtual environment has the made-up tool `made`, which prints 7. */
  async function project() {
    needs(shell, "python3");
    const box = sandbox("python3 -m venv --without-pip .venv");
    const save = (name, manifest) => writeFileSync(join(box.env.CLISPEC_WRAP_PATH, name), JSON.stringify(manifest));
    save("made.yaml", manifestOf(NUMBERS));
    for (const name of ["python", "python3"]) {
      save(`${name}.yaml`, { manifest: 1, extends: name, launches: { tools: ["made"] } });
    }
    box.write("made.py", "print(7)\n");
    box.write(".venv/bin/made", "#!/bin/sh\necho 7\n", 0o755);
    expect((await box.wrap("setup codex")).exitCode).toBe(0);
    return { box, type: agentShell(box, shell) };
  }

  test("a project's own tool is translated, however the line reaches it", async () => {
    const { box, type } = await project();
    for (const line of [
      "set -eu; . .venv/bin/activate && made run",
      "source .venv/bin/activate; python -m made run",
      "export PATH=$PWD/.venv/bin:$PATH; made run",
      "python3 -u -m made run",
      ".venv/bin/made run",
      "./.venv/bin/python -m made run",
      `cd /; ${box.cwd}/.venv/bin/made run`,
    ]) {
      expect((await type(line)).stdout, line).toContain('{"n":7}');
    }
  });

  test("any other line sees the plain programs", async () => {
    const { box, type } = await project();
    for (const line of [
      "python3 made.py; python3 -c 'exit(3)'; echo $?",
      ".venv/bin/made run | cat",
      ". .venv/bin/activate; command -v python made; python -m made run",
      "command -v made || echo missing",
      "python3 -c 'import os; print(os.getpid())' >pid & wait; [ $! = $(cat pid) ] && echo its own process",
    ]) {
      const [bare, typed] = [await box.run(shell, ["-c", line]), await type(line)];
      expect([typed.stdout, typed.stderr], line).toEqual([bare.stdout, bare.stderr]);
    }
  });
});
