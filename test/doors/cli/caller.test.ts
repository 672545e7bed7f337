import { dirname } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { BIN, sandbox } from "../../support/sandbox.js";

const FOR_NODE = { NODE_OPTIONS: "--no-such-option", NODE_EXTRA_CA_CERTS: "/no/such/file" };
const ODD_NAMES = { "BASH_FUNC_f%%": "() {  echo hi\n}", "a.b": "1" };

/** The variables that the tool gets, when the wrapper is started by these words. */
async function reachingTool(launcher, env) {
  const [program, ...args] = [...launcher, "env", "--", "-0"];
  const { stdout, stderr } = await sandbox().run(program, args, { env });
  expect(stderr).toBe("");
  const got = Object.fromEntries(stdout.split("\0").map((entry) => entry.split(/=(.*)/s)));
  expect(Object.keys(got).filter((name) => /^_CW_(ENVIRON|OPTIONS|CERTS)/.test(name))).toEqual([]);
  return got;
}

test.each(["dash", "bash", "busybox sh"])("the tool's environment is exact where sh is %s", async (shell) => {
  needs(shell.split(" ")[0]);
  const env = { ...FOR_NODE, ...ODD_NAMES };
  expect(await reachingTool([...shell.split(" "), BIN], env)).toMatchObject(env);
});

test("an empty variable stays empty, and an absent one absent", async () => {
  const got = await reachingTool([BIN], { NODE_OPTIONS: "" });
  expect([got.NODE_OPTIONS, got.NODE_EXTRA_CA_CERTS]).toEqual(["", undefined]);
});

test("the environment may be larger than one variable can be", async () => {
  const env = { A: "a".repeat(120_000), B: "b".repeat(120_000), ...ODD_NAMES };
  expect(await reachingTool([BIN], env)).toMatchObject(env);
});

test("the executable can be given to Node, as Yarn does", async () => {
  const env = { NODE_OPTIONS: "--no-warnings", ...ODD_NAMES };
  expect(await reachingTool([process.execPath, BIN], env)).toMatchObject(env);
});

test("without /proc, Node's variables still reach only the tool", async () => {
  needs("namespaces");
  const launcher = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs none /proc && exec "$@"', "-", BIN];
  // A Node that is built as a shared library finds that through /proc, or else through this variable.
  const env = { ...FOR_NODE, LD_ORIGIN_PATH: dirname(process.execPath) };
  expect(await reachingTool(launcher, env)).toMatchObject(FOR_NODE);
});
