import { join } from "node:path";
import { expect, test } from "vitest";
import { answerToolCall, wrap } from "../../../src/doors/library/index.js";
import { manifestOf } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";
import { connect, errorOf } from "../mcp/connect.js";

// The model works in `work`. Its neighbours `out` and `work2` are outside.
const FOLDERS = `mkdir -p sub/deep box tree/sub ../out/deep ../work2; echo mine >f; echo mine >config; echo mine >tree/sub/f
echo theirs >../out/f; ln -s ../out exit; ln -s ../out/deep deep; ln -s ../out/new dangling; ln -s ../work/f ../out/back
ln -s ../../out/f box/f; ln -s ../../out/f sub/f; ln -s sub near; tar -cf a.tar f
git init -q; git add f; git commit -qm one; git init -q ../out; git init -q --bare ../out/bare`;

const SNAPSHOT = "cd ..; find out work work2 home/.gitconfig -printf '%p %m %l\\n' -type f -exec cksum {} + | sort";

/** The kind of the error that a call ends in, or `done`. */
async function kindOf(box, name, input, options = {}) {
  const tool = name.split("_")[0];
  const reply = await answerToolCall({ name, input }, [tool], { cwd: box.cwd, env: box.env, ...options });
  return reply.is_error ? JSON.parse(reply.content.split("\n")[0]).error.kind : "done";
}

test.each([
  ["a path outside", "rm", { paths: ["../out/f"] }],
  ["one path among several", "rm", { paths: ["f", "../out/f"] }],
  ["a neighbour whose name begins as the root's does", "mkdir", { paths: ["../work2/new"] }],
  ["a link to a folder", "rm", { paths: ["exit/f"] }],
  ["the parent of a link's target", "rm", { paths: ["deep/../f"] }],
  ["a link outside that points inside", "rm", { paths: ["../out/back"] }],
  ["a dangling link", "cp", { paths: ["f", "dangling"] }],
  ["a path that does not exist yet", "mkdir", { paths: ["new/../exit/a/b"], parents: true }],
  ["another working directory", "rm", { paths: ["f"], cwd: "../out" }],
  ["a linked working directory", "git_add", { all: true, cwd: "exit" }],
  ["a link where a copy lands", "cp", { paths: ["f", "box"] }],
  ["the same, with a target folder", "cp", { paths: ["f"], target_directory: "box" }],
  ["a link deep in the folder that a copy merges into", "cp", { paths: ["tree/.", "."], recursive: true }],
  ["the same, with -T", "cp", { paths: ["tree", "."], recursive: true, no_target_directory: true }],
  ["a move from outside", "mv", { paths: ["../out/f", "new"] }],
  ["a hard link to a file outside", "ln", { paths: ["../out/f", "new"] }],
  ["a folder to extract into", "tar_extract", { file: "a.tar", directory: "exit" }],
  ["git's settings", "cp", { paths: ["f", ".git/config"] }],
  ["git's settings, by the name of the source", "cp", { paths: ["config", ".git"] }],
  ["a hook", "mv", { paths: ["f", "sub/../.git/hooks/pre-commit"] }],
  ["a hook, from its own folder", "tar_extract", { file: "../../a.tar", cwd: ".git/hooks" }],
  ["a setting that names a program", "git_config_set", { key: "core.fsmonitor", value: "touch ran" }],
  ["an alias", "git_config_set", { key: "Alias.x", value: "!touch ran" }],
  ["the user's own settings", "git_config_set", { key: "user.name", value: "A", global: true }],
  ["a repository to push to", "git_push", { repository: "../out/bare", refspecs: ["main"] }],
  ["one that git reads from the top folder", "git_push", { repository: "../out/bare", refspecs: ["main"], cwd: "sub" }],
])("%s is denied, and nothing changes", async (_what, name, input) => {
  const box = sandbox(FOLDERS);
  const before = box.sh(SNAPSHOT);
  expect(await kindOf(box, name, input)).toBe("policy_denied");
  expect(box.sh(SNAPSHOT)).toBe(before);
});

test.each([
  ["rm", { paths: ["../f"], cwd: "sub" }, "test ! -e f"],
  ["mkdir", { paths: ["near/a/b"], parents: true }, "test -d sub/a/b"],
  ["cp", { paths: ["../out/f", "new"] }, "grep -q theirs new"],
  ["cp", { paths: ["tree", "near"], recursive: true }, "test -f sub/tree/sub/f"],
  ["mv", { paths: ["tree", "moved"] }, "test -f moved/sub/f"],
  ["tar_extract", { file: "a.tar", directory: "sub/deep" }, "test -f sub/deep/f"],
  ["git_config_set", { key: "user.name", value: "A" }, 'test "$(git config user.name)" = A'],
  ["rm", { paths: [".git/index.lock"], force: true }, "test -d .git"],
])("%s with %j stays inside, and runs", async (name, input, proof) => {
  const box = sandbox(FOLDERS);
  expect(await kindOf(box, name, input)).toBe("done");
  box.sh(proof);
});

test("reading is free, until the host names roots", async () => {
  const box = sandbox(FOLDERS);
  const roots = { roots: ["sub", join(box.root, "work2")] };
  expect(await kindOf(box, "ls", { paths: ["../out"] })).toBe("done");
  expect(await kindOf(box, "ls", { paths: ["../out"] }, roots)).toBe("policy_denied");
  expect(await kindOf(box, "ls", {}, roots)).toBe("policy_denied");
  expect(await kindOf(box, "ls", { paths: ["near"] }, roots)).toBe("done");
  expect(await kindOf(box, "cp", { paths: ["f", "sub/new"] }, roots)).toBe("policy_denied");
  expect(await kindOf(box, "mkdir", { paths: ["../work2/new"] }, roots)).toBe("done");
  expect(await kindOf(box, "git_add", { paths: ["sub"] }, roots)).toBe("policy_denied");
  expect(await kindOf(box, "ls", {}, { roots: ["absent"] })).toBe("usage");
});

test("a tool that unpacks into its working directory does not run in one outside the roots", async () => {
  needs("zip", "unzip");
  const box = sandbox("mkdir sub; touch f; zip -qm sub/a.zip f");
  expect(await kindOf(box, "unzip", { archive: "sub/a.zip" }, { roots: ["sub"] })).toBe("policy_denied");
  expect(await kindOf(box, "unzip", { archive: "a.zip", cwd: "sub" }, { roots: ["sub"] })).toBe("done");
  expect(box.sh("find . -name f")).toBe("./sub/f\n");
});

test("a path is read from the folder that another argument names", async () => {
  const box = sandbox(FOLDERS);
  const args = { file: { type: "path", relative_to: "-d" }, "-d FOLDER": { type: "path" } };
  box.tool("made", "true", manifestOf({ args }));
  expect(await kindOf(box, "made_run", { file: "f", d: "box" })).toBe("policy_denied");
  expect(await kindOf(box, "made_run", { file: "../f", d: "sub" })).toBe("done");
});

test("the files that a diff names are checked, on stdin and in a file", async () => {
  needs("patch");
  const box = sandbox(FOLDERS);
  const diffOf = (name) => `--- /dev/null\n+++ ${name}\n@@ -0,0 +1 @@\n+planted\n`;
  box.write("hook.diff", diffOf("b/.git/hooks/pre-commit"));
  const before = box.sh(SNAPSHOT);
  expect(await kindOf(box, "patch", { input: "hook.diff", strip: 1 })).toBe("policy_denied");
  for (const name of [".git/hooks/pre-commit", '"\\056git/hooks/pre-commit"', "exit/new"]) {
    expect(await kindOf(box, "patch", { stdin: diffOf(name), strip: 0 }), name).toBe("policy_denied");
  }
  expect(box.sh(SNAPSHOT)).toBe(before);
  expect(await kindOf(box, "patch", { stdin: diffOf("b/sub/new"), strip: 1 })).toBe("done");
  expect(box.sh("cat sub/new")).toBe("planted\n");
});

test("a file URL and a tilde count as the paths that they stand for", async () => {
  const box = sandbox();
  box.tool("made", "true", manifestOf({ args: { place: { type: "path" } } }));
  const kinds = [`file://${box.home}`, "~/x", `file://${box.cwd}/x`, "https://example.invalid/x"].map((place) =>
    kindOf(box, "made_run", { place }),
  );
  expect(await Promise.all(kinds)).toEqual(["policy_denied", "policy_denied", "done", "done"]);
});

test("--root holds for call, with --explain too, and wrap takes no roots", async () => {
  const box = sandbox("mkdir sub; touch f");
  const input = JSON.stringify({ name: "rm", input: { paths: ["f"] } });
  for (const words of ["call --root sub rm", "call --root sub --explain rm"]) {
    expect(await box.wrap(words, { input })).toMatchObject({ exitCode: 16, error: { kind: "policy_denied" } });
  }
  await expect(wrap("rm", ["f"], { cwd: box.cwd, roots: ["sub"] })).rejects.toThrow("unknown option roots");
  expect(box.sh("ls")).toBe("f\nsub\n");
});

test.each(["legacy", { pin: "2026-07-28" }])("an MCP client's roots bind its changing calls (%j)", async (mode) => {
  const box = sandbox("mkdir '../a b'; touch f '../a b/f' '../a b/g'");
  const roots = [join(box.root, "a b")];
  const { call } = await connect(box, ["mcp", "rm", "ls"], { roots, versionNegotiation: { mode } });
  expect(errorOf(await call("rm", { paths: ["f"] })).kind).toBe("policy_denied");
  expect((await call("rm", { paths: ["../a b/f"] })).structuredContent.changed).toBe(true);
  expect((await call("ls")).structuredContent.items).toMatchObject([{ name: "f" }]);
  roots[0] = box.cwd;
  expect(errorOf(await call("rm", { paths: ["../a b/g"] })).kind).toBe("policy_denied");
  expect(box.sh("ls . '../a b'")).toBe(".:\nf\n\n../a b:\ng\n");
});
