import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { manifestOf, NUMBERS } from "../support/made-up.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

/** A sandbox in which a launcher starts the made-up tool `made`, which prints how many arguments it got. */
function withLauncher(launcher, command = {}, tool = {}) {
  needs(launcher);
  const box = sandbox("echo update-notifier=false >.npmrc; echo '{}' >package.json");
  const save = (name, manifest) => writeFileSync(join(box.env.CLISPEC_WRAP_PATH, name), JSON.stringify(manifest));
  save("made.yaml", manifestOf({ ...NUMBERS, add: ["--machine"], ...command }, tool));
  save(`${launcher}.yaml`, { manifest: 1, extends: launcher, launches: { tools: ["made"] } });
  box.write("made.py", "import sys\nprint(len(sys.argv) - 1)\n");
  box.write("node_modules/.bin/made", "#!/bin/sh\necho $#\n", 0o755);
  return box;
}

const typedBehind = (box) => (line) =>
  box.run("bash", ["-c", line], { env: { PATH: `${box.root}/shims:${box.env.PATH}` } });

test.each([
  ["python3", "-B -m made"],
  ["npx", "--offline made"],
])("%s %s follows the tool's manifest", async (launcher, words) => {
  const box = withLauncher(launcher);
  expect((await box.wrap(`${launcher} -- ${words} run`)).items).toEqual([{ n: 2 }]);
  expect((await box.wrap(`${launcher} -- ${words} -o csv run`)).stdout).toMatch(/^n\r?\n2/);
  expect((await box.wrap(`${launcher} -- ${words} run --other`)).stdout).toBe("2\n");
  const { json } = await box.wrap(`--explain ${launcher} -- ${words} run`);
  expect(json).toMatchObject({ argv: [launcher, ...words.split(" "), "run", "--machine"], effects: "read_only" });
});

test("a tool without a program of its own names its launcher, and its probes go through that", async () => {
  const parser = { type: "module", module: "./probe.mjs" };
  const box = withLauncher("python3", { parser }, { executable: ["python3", "-m", "made"] });
  const probe = `export const parse = ({ emit, probe }) => ({
    write() {}, async end() { emit({ n: (await probe(["a", "b", "c"])).stdout.trim() }); } });`;
  writeFileSync(join(box.env.CLISPEC_WRAP_PATH, "probe.mjs"), probe);
  expect((await box.wrap("made -- run")).items).toEqual([{ n: 3 }]);
});

test("behind a shim, any other call of Python is the bare one", async () => {
  const box = withLauncher("python3");
  await box.wrap(`shim install --dir ${box.root}/shims python3`);
  const type = typedBehind(box);
  expect(JSON.parse((await type("python3 -m made run")).stdout).items).toEqual([{ n: 2 }]);

  box.write("schema", "import os, sys\nprint(sys.executable, sys.argv, sorted(os.environ))\nsys.exit(3)\n");
  const line = "python3 schema --limit 1";
  const [bare, shimmed] = [await box.run("bash", ["-c", line]), await type(line)];
  expect([shimmed.stdout, shimmed.stderr, shimmed.exitCode]).toEqual([bare.stdout, "", 3]);
});

test("a launched tool finds the real Python as its interpreter", async () => {
  const box = withLauncher("python3", {
    parser: { type: "lines", match: "(?<n>.*)" },
    fields: { n: { type: "path" } },
  });
  box.write("made.py", "import sys\nprint(sys.executable)\n");
  await box.wrap(`shim install --dir ${box.root}/shims python3`);
  const { stdout } = await typedBehind(box)("python3 -m made run");
  expect(JSON.parse(stdout).items).toEqual([{ n: box.sh("python3 -m made").trim() }]);
});

test("an interpreter gets no shim on PATH unless it is named", async () => {
  needs("python3", "npx");
  const box = sandbox();
  await box.wrap("shim install --dir shims");
  expect(readdirSync(join(box.cwd, "shims")).filter((name) => /^(python|npx)/.test(name))).toEqual(["npx"]);
});
