import { existsSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { beforeEach, expect, test, vi } from "vitest";
import { needs } from "../../support/needs.js";
import { isRunning, withKit } from "../llm/kit.js";
import { connect, errorOf } from "./connect.js";

beforeEach(() => needs("jq", "ps"));

const eventually = (holds) => vi.waitUntil(holds, { timeout: 30_000 });

test.each([
  ["2025-11-25", "legacy"],
  ["2026-07-28", { pin: "2026-07-28" }],
])("it serves revision %s", async (revision, mode) => {
  const box = withKit("git init -q repo; touch repo/new");
  const { client, tools, call } = await connect(box, ["mcp", "git:status", "kit:make,show_purge"], {
    versionNegotiation: { mode },
  });
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint, annotations.idempotentHint])).toEqual([
    ["git_status", true, true],
    ["kit_make", false, false],
    ["kit_show_purge", false, true],
  ]);
  const { structuredContent, content } = await call("git_status", { cwd: "repo" });
  expect(structuredContent).toMatchObject({ branch: "main", items: [{ path: "new" }] });
  expect(content.map(({ text }) => JSON.parse(text))).toEqual([structuredContent]);
  expect(errorOf(await call("git_status")).kind).toBe("not_found");
});

test("every kind of result fits its output schema, and every failure is text", async () => {
  const { call } = await connect(withKit(), ["mcp", "kit:all"]);
  for (const name of ["kit_wide", "kit_flood", "kit_dump", "kit_blob", "kit_make"]) {
    expect((await call(name)).structuredContent, name).toBeDefined();
  }
  expect(JSON.stringify(await call("kit_wide", { limit: 0 })).length).toBeLessThan(4 * 2 ** 20);
  const outcome = await call("kit_search");
  expect([outcome.isError, outcome.structuredContent.items]).toEqual([undefined, []]);
  expect(outcome.structuredContent).toMatchObject({ outcome: "no_match", stderr: "a warning\n" });
  expect(JSON.parse(outcome.content[1].text)).toEqual({ outcome: "no_match", stderr: "a warning\n" });
  const half = await call("kit_half");
  expect([errorOf(half).kind, JSON.parse(half.content[1].text).items]).toEqual(["not_found", [{ text: "one" }]]);
  expect(JSON.stringify(half).match(/two: No such file/g)).toHaveLength(1);
  expect(errorOf(await call("kit_show", { id: "--yes" })).kind).toBe("usage");
  expect(errorOf(await call("kit_wipe")).kind).toBe("confirmation_required");
  expect((await call("kit_big")).content[0].text).toBe('{"n":18446744073709551615}');
  await expect(call("kit_shw")).rejects.toThrow("did you mean kit_show");
});

test("calls run side by side, and none gets the server's stdin", async () => {
  const { call } = await connect(withKit(), ["mcp", "kit:all"]);
  const results = await Promise.all([
    call("kit_read"),
    call("kit_meet", { mine: "a", theirs: "b" }),
    call("kit_meet", { mine: "b", theirs: "a" }),
  ]);
  expect(results.map(({ structuredContent }) => structuredContent.items)).toEqual([[], [], []]);
});

test.each([
  ["cancelling", ({ controller }) => controller.abort()],
  ["closing the connection", ({ client }) => client.close()],
  ["a signal to the server", ({ transport }) => process.kill(transport.pid, "SIGTERM")],
])("%s ends the tool and its children", async (_how, end) => {
  const box = withKit();
  const server = await connect(box, ["mcp", "kit:all"]);
  const controller = new AbortController();
  const failed = server.call("kit_hang", {}, { signal: controller.signal }).catch((error) => error);
  await eventually(() => existsSync(join(box.cwd, "pid")));
  expect(isRunning(box)).toBe(true);
  await end({ ...server, controller });
  await eventually(() => !isRunning(box));
  expect(await failed).toBeInstanceOf(Error);
});

test("--read-only neither lists nor runs what changes state", async () => {
  const box = withKit();
  const { names, call } = await connect(box, ["mcp", "--read-only", "kit:show,make"]);
  expect(names).toEqual(["kit_show"]);
  expect(errorOf(await call("kit_make")).kind).toBe("policy_denied");
  expect(errorOf(await call("kit_make", { read_only: false })).kind).toBe("usage");
  expect(existsSync(join(box.cwd, "made"))).toBe(false);
});

test("the text of an error fits the output schema, to which Gemini CLI holds it", async () => {
  const { tools, call } = await connect(withKit(), ["mcp", "kit:half,show", "git:status"]);
  for (const { name, outputSchema } of tools) {
    const failure = JSON.parse((await call(name)).content[0].text);
    expect(failure.error.kind).toMatch(/^(usage|not_found)$/);
    expect(new Ajv2020({ strict: false }).validate(outputSchema, failure), name).toBe(true);
  }
});

test("a long call sends progress", async () => {
  const box = withKit();
  const { call } = await connect(box, ["mcp", "kit:meet"]);
  // The call cannot end before its first report of progress has arrived.
  const result = await call("kit_meet", { mine: "a", theirs: "b" }, { onprogress: () => box.write("b", "") });
  expect(result.structuredContent.items).toEqual([]);
});

test("500 calls at once are all answered", { timeout: 240_000 }, async () => {
  const box = withKit("touch f");
  const { call } = await connect(box, ["mcp", "cp"]);
  const copy = (_, at) => call("cp", { paths: ["f", `copy${at}`] }, { timeout: 230_000 });
  const results = await Promise.all(Array.from({ length: 500 }, copy));
  expect(results.filter(({ structuredContent }) => structuredContent?.changed)).toHaveLength(500);
  expect(box.sh("ls copy* | wc -l").trim()).toBe("500");
});

test("a quick call gets past calls that never end, and a signal ends those that run and those that wait", async () => {
  const box = withKit();
  const { call, transport } = await connect(box, ["mcp", "kit:meet,count"]);
  const wait = (_, at) => call("kit_meet", { mine: `started${at}`, theirs: "never" }).catch((error) => error);
  const endless = Array.from({ length: 100 }, wait);
  expect((await call("kit_count", { to: 1 })).structuredContent.items).toEqual([{ text: "1" }]);
  expect((await call("kit_meet", { mine: "a", theirs: "a" })).structuredContent.items).toEqual([]);
  process.kill(transport.pid, "SIGTERM");
  for (const ending of await Promise.all(endless)) expect(ending).toBeInstanceOf(Error);
  expect(Number(box.sh("ls started* | wc -l"))).toBeLessThanOrEqual(64);
});

test("--explain says what would be served, and serves nothing", async () => {
  const box = withKit();
  const { json } = await box.wrap("--explain mcp kit:show,make", { input: "" });
  expect(json).toMatchObject({ command: "mcp", tools: ["kit_show", "kit_make"], roots: [box.cwd] });
});

test("requests that are piped in are answered", async () => {
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const requests = [{ method: "initialize", params }, { method: "tools/list" }];
  const input = requests.map((request, id) => `${JSON.stringify({ jsonrpc: "2.0", id, ...request })}\n`).join("");
  const { stdout } = await withKit().wrap("mcp kit:show", { input });
  expect(JSON.parse(stdout.split("\n")[1]).result.tools).toMatchObject([{ name: "kit_show" }]);
});

test("a server exits when its stdin ends, and does not start for an unknown tool", async () => {
  const box = withKit();
  expect(await box.wrap("mcp kit", { input: "not json\n" })).toMatchObject({ exitCode: 0, stdout: "" });
  expect(await box.wrap("mcp no-such-tool")).toMatchObject({ stdout: "", error: { kind: "not_found" } });
});
