import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { withKit } from "./kit.js";

beforeEach(() => needs("jq"));

const input = { id: "$(touch x); 'a'" };
const text = JSON.stringify(input);

test.each([
  [
    { type: "tool_use", id: "t", name: "kit_show", input },
    { type: "tool_result", tool_use_id: "t", is_error: false },
  ],
  [
    { type: "function", id: "c", function: { name: "kit_show", arguments: text } },
    { role: "tool", tool_call_id: "c" },
  ],
  [
    { type: "function_call", call_id: "r", name: "kit_show", arguments: text },
    { type: "function_call_output", call_id: "r" },
  ],
  [{ functionCall: { id: "g", name: "kit_show", args: input } }, { functionResponse: { id: "g", name: "kit_show" } }],
])("%j is run and answered in its own shape", async (message, shape) => {
  const box = withKit();
  const [plain, { json: reply }] = await Promise.all([box.send(message), box.send(message, "--reply")]);
  expect(plain.json).toEqual({ argv: ["show", input.id], cwd: box.cwd });
  expect(reply).toMatchObject(shape);
  expect(JSON.parse(reply.content ?? reply.output ?? reply.functionResponse.response.output)).toEqual(plain.json);
  expect(existsSync(join(box.cwd, "x"))).toBe(false);
});

test.each([
  "",
  "{",
  "[]",
  "null",
  '{"name": "kit_shw"}',
  '{"name": "kit_show", "arguments": "{"}',
  '{"name": "kit_show", "input": {"id": "\\u0000"}}',
])("%j is a usage error", async (sent) => {
  expect(await withKit().wrap("call", { input: sent })).toMatchObject({
    exitCode: 2,
    stdout: "",
    error: { kind: "usage" },
  });
});

test("a failure has its exit code and what came before it, and with --reply is a message for the model", async () => {
  const box = withKit();
  expect(await box.call("kit_half")).toMatchObject({
    exitCode: 4,
    json: { items: [{ text: "one" }], incomplete: true },
  });
  const { exitCode, json } = await box.call("kit_half", {}, "--reply");
  expect([exitCode, json.is_error, JSON.parse(json.content.split("\n")[0]).error.kind]).toEqual([0, true, "not_found"]);
});

test("an outcome is no error", async () => {
  expect(await withKit().call("kit_search")).toMatchObject({
    exitCode: 1,
    items: [],
    error: undefined,
    stderr: "a warning\n",
  });
});

test("the host's selection and --read-only hold, and so does a definition's promise to change nothing", async () => {
  const box = withKit();
  expect((await box.call("kit_make", {}, "kit:show")).error.kind).toBe("usage");
  expect((await box.call("kit_make", {}, "--read-only")).error.kind).toBe("policy_denied");
  expect((await box.call("kit_show", { id: "a=b" })).error.kind).toBe("policy_denied");
  expect((await box.call("kit_make", {}, "--explain")).json.argv).toEqual(["kit", "make"]);
  expect(existsSync(join(box.cwd, "made"))).toBe(false);
});

test("cwd, stdin, fields, yes and idempotency_key do what they say", async () => {
  const box = withKit("mkdir sub");
  expect((await box.call("kit_show", { id: "x", cwd: "sub", fields: ["cwd"] })).json).toEqual({
    cwd: join(box.cwd, "sub"),
  });
  expect((await box.call("kit_show", { id: "x", cwd: "none" })).error.kind).toBe("not_found");
  expect((await box.call("kit_read", { stdin: "é\n" })).items).toEqual([{ text: "é" }]);
  expect((await box.call("kit_wipe")).error.kind).toBe("confirmation_required");
  expect((await box.call("kit_wipe", { yes: true })).exitCode).toBe(0);
  for (const _ of [1, 2]) await box.call("kit_make", { idempotency_key: "k" });
  expect(box.sh("cat made wiped")).toBe("made\n");
});

test("a collection comes in pages of 16,000 bytes, unless the call says otherwise", async () => {
  const box = withKit();
  const { json, stdout } = await box.call("kit_count", { to: 2500 });
  expect(json).toMatchObject({ truncated: true, next_offset: json.items.length });
  expect([stdout.length > 15_000, stdout.length <= 16_000]).toEqual([true, true]);
  expect((await box.call("kit_count", { to: 2500, offset: 200, limit: 1 })).items).toEqual([{ text: "201" }]);
  expect((await box.call("kit_count", { to: 2500, limit: 0 })).items).toHaveLength(2500);
});

test("a model gets the brief view, and asks for more with fields or view", async () => {
  const box = withKit("printf abc >f");
  const [brief, named, full] = await Promise.all(
    [{}, { fields: ["name", "size_bytes"] }, { view: "full" }].map((given) => box.call("ls", given)),
  );
  expect(brief.items).toEqual([{ name: "f" }]);
  expect(named.items).toEqual([{ name: "f", size_bytes: 3 }]);
  expect(full.items).toEqual((await box.wrap("ls --")).items);
});

test("a model reads an error once, and the name of every file that failed", async () => {
  const { json } = await withKit().call("ls", { paths: ["absent1", "absent2"] }, "--reply");
  expect(
    json.content
      .split("\n")[0]
      .match(/absent\d/g)
      .sort(),
  ).toEqual(["absent1", "absent2"]);
});

test("what does not fit of a change is in a file, and has no offset to ask for it again", async () => {
  const box = withKit();
  const { json } = await box.call("kit_work");
  expect([json.truncated, json.next_offset]).toEqual([true, undefined]);
  expect(box.sh(`wc -l <'${json.full_output}'; cat made`)).toBe("50000\ndone\n");
});

test.each([
  ["kit_wide", {}],
  ["kit_wide", { limit: 0 }],
  ["kit_flood", {}],
  ["kit_flood", { limit: 0, timeout: 50 }],
])("%s with %j ends, within 1 MiB", async (name, given) => {
  const { exitCode, stdout, json } = await withKit().call(name, given);
  expect([exitCode, json.truncated, json.next_offset]).toEqual([0, true, json.items.length]);
  expect(json.items.length).toBeGreaterThan(0);
  expect(stdout.replaceAll("\n", "").length).toBeLessThanOrEqual(2 ** 20);
});

test("a stream is followed for a time, and any other command that runs out of time has failed", async () => {
  const box = withKit();
  const [followed, hung] = await Promise.all([
    box.call("kit_follow", { timeout: 3 }),
    box.call("kit_hang", {}, "--timeout=0.2"),
  ]);
  expect(followed.json).toEqual({ items: [{ text: "first" }], total: null, truncated: true, next_offset: 1 });
  expect(hung.error.kind).toBe("timeout");
});

test("opaque output comes in a document, cut if it is long and in base64 if it is binary", async () => {
  const box = withKit();
  const { json, stdout } = await box.call("kit_dump");
  expect(json).toEqual({ parsed: false, text: expect.stringMatching(/^(y\n){4000}/), text_truncated: true });
  expect(stdout.length).toBeLessThanOrEqual(16_000);
  expect((await box.call("kit_dump", { limit: 0 })).json).toMatchObject({ parsed: false, text_truncated: true });
  expect((await box.call("kit_blob")).json).toEqual({ parsed: false, text: "", binary: true, text_base64: "YQD/" });
});

test("a pattern lists branches and never creates one", async () => {
  const box = withKit("git init -q; git commit -q --allow-empty -m one");
  expect((await box.call("git_branch", { patterns: ["ma*", "new"] })).items).toMatchObject([{ name: "main" }]);
  expect(box.sh("git branch")).toBe("* main\n");
});

test("a revision that looks like a flag writes no file", async () => {
  const box = withKit("git init -q; git commit -q --allow-empty -m one");
  expect((await box.call("git_log", { fields: ["hash"] })).items[0].hash).toBe(box.sh("git rev-parse HEAD").trim());
  expect((await box.call("git_log", { revisions: ["--output=x"] })).error.kind).toBe("usage");
  expect(existsSync(join(box.cwd, "x"))).toBe(false);
});

test("a call that arrives late on a non-blocking pipe is waited for", async () => {
  needs("python3");
  const parent = `import os, subprocess, sys, time
read_end, write_end = os.pipe()
os.set_blocking(read_end, False)
child = subprocess.Popen(["clispec-wrap", "call"], stdin=read_end)
time.sleep(0.5)
os.write(write_end, sys.argv[1].encode())
os.close(write_end)
sys.exit(child.wait())`;
  const result = await withKit().run("python3", ["-c", parent, JSON.stringify({ name: "kit_show", input })]);
  expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(input.id) });
});
