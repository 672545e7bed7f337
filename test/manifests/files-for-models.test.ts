import { expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { BIN, sandbox } from "../support/sandbox.js";

const TREE = "mkdir d e; seq 3 >d/a; seq 3 >a; seq 2 4 >b; tar cf a.tar --sort=name d";

test.each([
  ["ls d", [{ name: "a" }]],
  ["ls d a", [{ path: "a" }, { path: "d/a" }]],
  ["ls -F d", [{ name: "a" }]],
  ["ls -dF d", [{ name: "d", type: "directory" }]],
  ["find d -type f", [{ path: "d/a" }]],
  ["grep 2 a", [{ text: "2" }]],
  ["grep -rn 2 d", [{ path: "d/a", line_number: 2, text: "2" }]],
  ["grep -c 2 a", [{ count: 1 }]],
  ["wc -l a", [{ path: "a", lines: 3 }]],
  ["tar tf a.tar", [{ path: "d/" }, { path: "d/a" }]],
  ["cp -v a c", [{ source: "a", destination: "c" }]],
  ["tar xvf a.tar -C e", [{ path: "d/" }, { path: "d/a" }]],
])("the brief view of %s has what its flags show", async (line, items) => {
  const result = await sandbox(TREE).wrap(`--view brief ${line.replace(" ", " -- ")}`);
  expect(result.items).toEqual(items);
});

test("ls -l adds sizes, and -o takes the group away", async () => {
  const [item] = (await sandbox(TREE).wrap("--view brief ls -- -lo a")).items;
  expect(item).toMatchObject({ name: "a", size_bytes: 6 });
  expect(Object.keys(item)).not.toContain("group");
});

test.each([
  ["cp -- -r d f", 2],
  ["mv -- a c", 1],
  ["rm -- -r d", 2],
  ["mkdir -- -p x/y", 2],
  ["chmod -- +x a b", 2],
  ["ln -- -s a c", 1],
  ["gzip -- a", 1],
  ["tar -- xf a.tar -C e", 2],
  ["find -- d -delete", 2],
])("%s is summed up", async (call, count) => {
  const { json } = await sandbox(TREE).wrap(`--view brief ${call}`);
  expect(json).toEqual({ changed: true, count });
});

test.each(["grep 2", "grep -e 2 -", "wc -l", "sha256sum", "tail a", "diff -u a b", "grep -q 2 a", "cmp -s a b"])(
  "behind a shim, %s stays text",
  async (line) => {
    const box = sandbox(TREE);
    const [tool, ...args] = line.split(" ");
    const bare = await box.run(tool, args, { input: "1\n2\n" });
    const { stdout, exitCode } = await box.run(BIN, ["--shim", "typed", tool, "--", ...args], { input: "1\n2\n" });
    expect({ stdout, exitCode }).toEqual({ stdout: bare.stdout, exitCode: bare.exitCode });
  },
);

/** Has a model call a tool, with stand-ins for the remote shells so that no host can be reached. */
async function callAsModel(name, input) {
  const tool = name.split("_")[0];
  needs(tool);
  const box = sandbox(`${TREE}; echo text >../outside`);
  for (const shell of ["ssh", "rsh"]) box.tool(shell, "exit 1");
  return (await box.run(BIN, ["call", tool], { input: JSON.stringify({ name, input }) })).exitCode;
}

test.each([
  ["cp", { paths: ["a", "../outside"] }],
  ["mv", { paths: ["../outside", "a"] }],
  ["ln", { paths: ["../outside", "link"] }],
  ["tar_extract", { file: "a.tar", directory: ".." }],
  ["tar_extract", { file: "a.tar", absolute_names: true }],
  ["tar_list", { file: "host.invalid:a.tar" }],
  ["rsync", { paths: ["a", "host.invalid:a"] }],
  ["rsync", { paths: ["a", "e"], filter: ["merge ../outside"] }],
  ["patch", { directory: "d", file: "../../outside" }],
  ["zip", { archive: "../a.zip", paths: ["a"] }],
])("a model may not call %s with %j", async (name, input) => {
  expect(await callAsModel(name, input)).toBe(16);
});

test.each([
  ["cp", { paths: ["../outside", "e"] }],
  ["tar_create", { file: "b.tar", directory: "..", paths: ["outside"] }],
  ["rsync", { paths: ["../outside", "e"], filter: ["- *.log"] }],
])("a model may have %s read outside its roots", async (name, input) => {
  expect(await callAsModel(name, input)).toBe(0);
});
