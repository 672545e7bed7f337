import { existsSync } from "node:fs";
import { join } from "node:path";
import { encode } from "gpt-tokenizer";
import { expect, test } from "vitest";
import { knownTools } from "../../../src/manifest/load/find.js";
import { sandbox } from "../../support/sandbox.js";
import { withKit } from "../llm/kit.js";
import { connect, errorOf } from "./connect.js";

const FINDERS = ["list", "describe", "read", "run"];

test("git lists its everyday commands in few tokens, and the others can be found and called", async () => {
  const box = sandbox("git init -q; git commit -q --allow-empty -m one");
  const { tools, names, call } = await connect(box, ["mcp", "git"]);
  expect(names).toEqual(expect.arrayContaining(["git_status", "git_log", "git_diff", "git_commit", ...FINDERS]));
  expect(names).not.toContain("git_merge_base");
  expect(tools.length).toBeLessThanOrEqual(24);
  expect(encode(JSON.stringify(tools)).length).toBeLessThanOrEqual(8000);

  const found = (await call("list", { search: "merge-base" })).structuredContent.items;
  expect(found.map(({ name }) => name)).toContain("git_merge_base");
  const input = { commits: ["HEAD", "HEAD"] };
  const [byName, read] = await Promise.all([
    call("git_merge_base", input),
    call("read", { name: "git_merge_base", input }),
  ]);
  expect(byName.content[0].text).toContain(box.sh("git rev-parse HEAD").trim());
  expect(read).toEqual(byName);
});

test("TOOL:all lists every command, and needs no tools to find them", async () => {
  const box = sandbox();
  const { names } = await connect(box, ["mcp", "git:all"]);
  expect(names).toEqual((await box.wrap("docgen llm claude git")).json.map(({ name }) => name));
});

test("all the built-in tools together list no more than 128, and each has a command among them", async () => {
  const programs = await knownTools({ env: {} });
  const { tools } = await connect(sandbox(), ["mcp", ...programs]);
  expect(tools.length).toBeLessThanOrEqual(128);
  const listed = new Set(tools.map(({ description }) => description.split(/[ :]/)[0]));
  expect(programs.filter((program) => !listed.has(program))).toEqual([]);
});

test("--compact lists, describes, and reaches reading and changing commands apart", async () => {
  const box = withKit();
  const { tools, names, call } = await connect(box, ["mcp", "--compact", "kit"]);
  expect(names).toEqual(FINDERS);
  expect(tools.map(({ annotations }) => annotations.readOnlyHint)).toEqual([true, true, true, false]);
  const { items } = (await call("list", { search: "Kit count" })).structuredContent;
  expect(items).toEqual([{ name: "kit_count", description: "kit count: Count." }]);
  expect((await call("describe", { name: "kit_count" })).structuredContent.inputSchema.required).toEqual(["to"]);
  expect((await call("read", { name: "kit_count", input: { to: 1 } })).structuredContent.items).toEqual([
    { text: "1" },
  ]);
  expect(errorOf(await call("read", { name: "kit_make" })).kind).toBe("policy_denied");
  expect(existsSync(join(box.cwd, "made"))).toBe(false);
  await call("run", { name: "kit_make" });
  expect(box.sh("cat made")).toBe("made\n");
  expect(errorOf(await call("run", { name: "kit_count", to: 1 })).kind).toBe("usage");
  expect(errorOf(await call("describe", { name: "git_log" })).kind).toBe("usage");
});

test("with --read-only, run is not listed, and runs only what changes nothing", async () => {
  const { names, call } = await connect(withKit(), ["mcp", "--compact", "--read-only", "kit"]);
  expect(names).toEqual(["list", "describe", "read"]);
  expect((await call("run", { name: "kit_count", input: { to: 1 } })).structuredContent.items).toEqual([{ text: "1" }]);
  expect(errorOf(await call("run", { name: "kit_make" })).kind).toBe("policy_denied");
});
