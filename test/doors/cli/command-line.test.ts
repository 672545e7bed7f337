import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { manifestOf, NUMBERS } from "../../support/made-up.js";
import { sandbox } from "../../support/sandbox.js";

test.each([
  ["--limt 1 df --", "usage", "did you mean --limit"],
  ["--limit x df --", "usage", "a whole number"],
  ["-o xml df --", "usage", "one of auto"],
  ["--timeout df --", "usage", "seconds"],
  ["--fields nope df --", "usage", "mount_point"],
  ["df -h", "usage", "followed by --"],
  ["shim instal", "usage", "did you mean install"],
  ["--nope tools", "usage", "unknown option --nope"],
  ["constructor", "usage", "unknown command"],
  ["--read-only shim install --dir d", "policy_denied", "idempotent"],
  ["tools extra", "usage", "unexpected argument"],
  ["tools --all", "usage", "unknown option"],
  ["manifest check", "usage", "FILE"],
  ["schema nothing-known", "not_found", "no manifest"],
  ["--manifest none.yaml df --", "configuration", "none.yaml"],
  ["no-such-tool --", "tool_missing", "not on PATH"],
])("%s is %s", async (words, kind, cause) => {
  const { stdout, stderr, error } = await sandbox().wrap(words);
  expect(error).toMatchObject({ kind, message: expect.stringContaining(cause) });
  expect([stdout, stderr.split("\n").length]).toEqual(["", 2]);
});

test("a mistake is prose in the text format, wherever that is asked for", async () => {
  const { exitCode, stderr } = await sandbox().wrap("--limit x -o text df --");
  expect([exitCode, stderr]).toEqual([2, 'clispec-wrap: usage: --limit expects a whole number, not "x"\n']);
});

test("--version, --help and tools", async () => {
  const box = sandbox();
  expect((await box.wrap("--version")).stdout).toBe(`clispec-wrap ${version}\n`);
  expect((await box.wrap("--help")).stdout).toMatch(/TOOL -- ARGS[\s\S]*--output[\s\S]*schema/);
  expect((await box.wrap("df -- --help")).stdout).toMatch(/df schema[\s\S]*--format[\s\S]*Usage: df/);
  expect((await box.wrap("tools --fields name,source,installed")).items).toContainEqual({
    name: "df",
    source: "built-in",
    installed: true,
  });
});

test("--explain runs nothing", async () => {
  const box = sandbox();
  box.tool("made", "touch ran", manifestOf({ add: ["-z"] }));
  expect((await box.wrap("--explain made -- run")).json).toMatchObject({
    argv: ["made", "run", "-z"],
    command: "run",
    effects: "non_idempotent",
    manifest: `${box.root}/manifests/made.yaml`,
  });
  expect(box.sh("ls")).toBe("");
});

test.each(["shim run -- touch x", "shim install --dir d git", "manifest test --record m.yaml"])(
  "--explain %s runs nothing",
  async (words) => {
    const box = sandbox();
    expect((await box.wrap(`--explain ${words}`)).json).toMatchObject({
      command: words.split(" ", 2).join(" "),
      manifest: null,
    });
    expect(box.sh("ls")).toBe("");
  },
);

test("a manifest in the working directory is never used", async () => {
  const box = sandbox("echo broken >df.yaml; mkdir -p clispec-wrap/manifests; cp df.yaml clispec-wrap/manifests");
  const { json } = await box.wrap("--explain /usr/bin/df --", {
    env: { CLISPEC_WRAP_PATH: ":", XDG_CONFIG_HOME: "." },
  });
  expect(json.manifest).toBe("built-in");
});

test.each([
  ["an unwritable HOME", "HOME=/dev/null/home"],
  ["a HOME in /proc", "HOME=/proc/home"],
  ["no HOME", "unset HOME"],
  ["a deleted working directory", "mkdir gone; cd gone; rmdir ../gone"],
  ["a cut cache", "clispec-wrap made -- run >/dev/null; truncate -s -9 ~/.cache/clispec-wrap/manifests/*"],
  [
    "an altered cache",
    'clispec-wrap made -- run >/dev/null; sed -i \'s/"fields":{"n"/"fields":{"m"/\' ~/.cache/clispec-wrap/manifests/*',
  ],
])("%s changes nothing", (_name, setup) => {
  const box = sandbox();
  box.tool("made", "echo 7", manifestOf(NUMBERS));
  expect(JSON.parse(box.sh(`${setup}; clispec-wrap made -- run`)).items).toEqual([{ n: 7 }]);
});

test.each(["read_only", "idempotent"])("a full disk is an io error (%s)", async (effects) => {
  const box = sandbox();
  box.tool("made", "seq 3", manifestOf({ ...NUMBERS, effects }));
  for (const format of ["json", "text"]) {
    const { exitCode, stderr } = await box.run("bash", ["-c", `clispec-wrap -o ${format} made -- run >/dev/full`]);
    expect([exitCode, stderr]).toEqual([11, expect.stringMatching(/no space left/i)]);
  }
});

test("a record past the length limit is refused under a memory cap", async () => {
  const box = sandbox();
  box.tool("made", "tr '\\0' 1 </dev/zero", manifestOf(NUMBERS));
  const { exitCode, stderr } = await box.run("bash", ["-c", "ulimit -d 1200000; clispec-wrap made -- run"]);
  expect([exitCode, stderr]).toEqual([15, expect.stringContaining("limit of 64 MiB")]);
});
