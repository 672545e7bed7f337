import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../support/sandbox.js";
import { BYTES, shimBox, summary } from "./support.js";

/** A shimmed tool that is `cat` under another name, and so can show its own argv and environment. */
async function withMirror() {
  const box = shimBox();
  box.sh("ln -sf /bin/cat ../bin/words");
  await box.install("words");
  return box;
}

test.each([
  ["almost nothing", {}],
  ["names that sh cannot spell", { "a.b": "1", "BASH_FUNC_f%%": "() { echo hi\n}", "x-y": "" }],
  ["a locale that is not installed", { LC_ALL: "xx_YY.UTF-8" }],
  ["what bash sets itself", { SHLVL: "0", PWD: "/elsewhere", PS1: "$ ", _: "/some/program" }],
  ["what bash obeys", { BASH_ENV: "/dev/null", POSIXLY_CORRECT: "1", NODE_OPTIONS: "--bad", TMOUT: "1" }],
  ["shell options", { SHELLOPTS: "errexit:xtrace", BASHOPTS: "extglob", PS4: "> ", IFS: ":" }],
])("the real tool gets the caller's environment: %s", async (_, env) => {
  const box = await withMirror();
  const given = { ...box.env, ...box.behind, ...env };
  const { stdout, stderr } = await box.run(join(box.shims, "words"), ["/proc/self/environ"], { env: given });
  const expected = Object.entries(given).map((entry) => entry.join("="));
  expect([stdout.split("\0").slice(0, -1).sort(), stderr]).toEqual([expected.sort(), ""]);
});

test("it gets its own name, its exact arguments and the shim's process", async () => {
  const box = await withMirror();
  box.write(
    "script",
    `words /proc/self/cmdline '' ' a  b' $'\\xff\\n' '*'; words /proc/self/stat >stat & wait; echo $! >pid`,
  );
  const { stdout } = await box.run("bash", ["script"], { env: box.behind, encoding: "latin1" });
  expect(stdout).toBe("words\0/proc/self/cmdline\0\0 a  b\0\xff\n\0*\0");
  expect(box.read("stat").split(" ")[0]).toBe(box.read("pid").trim());
});

test("it is found afresh, past every copy of the shim and every link to it", async () => {
  const box = shimBox();
  await box.install("quiet");
  const line = `cp -r "$S" copy; mkdir link new; ln -s "$S/quiet" link; PATH=link:$PWD/copy:$S/:$PATH; quiet | cat; quiet
    printf '#!/bin/sh\\necho new\\n' >new/quiet; chmod +x new/quiet; PATH=link:new:$PATH; quiet | cat`;
  expect(summary((await box.agent(line, { S: box.shims })).stdout)).toBe("BYTES JSON new");
});

test("a tool that is gone is not found", async () => {
  const box = shimBox();
  await box.install("quiet");
  const { stdout, stderr } = await box.agent("rm ../bin/quiet; quiet | cat; echo $PIPESTATUS; quiet; echo $?");
  expect(stdout).toBe("127\n127\n");
  expect(stderr).toMatch(/^quiet: command not found\n.*tool_missing/);
});

test("the translation needs neither node on PATH nor the user's HOME, and ignores NODE_OPTIONS", async () => {
  const box = shimBox();
  await box.install("quiet");
  const env = { PATH: `${box.shims}:${box.root}/bin`, HOME: "/dev/null", CLISPEC_WRAP_PATH: "", NODE_OPTIONS: "--bad" };
  expect(summary((await box.run("/bin/bash", ["-c", "quiet"], { env })).stdout)).toBe("JSON");
});

test("with the wrapper or its Node gone, or in another format, a shim gives the real tool", async () => {
  const box = shimBox(
    `mkdir package; cp -r ${ROOT}/{bin,dist,package.json} package; ln -s ${ROOT}/{node_modules,manifests} package`,
  );
  const typed = async () => (await box.agent("quiet; quiet -o json")).stdout;
  for (const edit of ["s/_cw_node='/&gone/", "s/_cw_format='2'/_cw_format=3/"]) {
    await box.install("quiet");
    box.sh(`sed -i "${edit}" "$S/quiet"`, { env: { S: box.shims } });
    expect(await typed()).toBe(BYTES + BYTES);
    expect(JSON.parse((await box.agent("clispec-wrap shim status")).stdout).row).toBe("stale");
  }
  await box.run("package/bin/clispec-wrap", ["shim", "install", "--dir", box.shims, "quiet"]);
  expect(summary(await typed())).toBe("JSON JSON");
  box.sh("rm -r package");
  expect(await typed()).toBe(BYTES + BYTES);
});
