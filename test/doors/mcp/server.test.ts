import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isRunning, withKit } from "../llm/kit.js";
import { connect, errorOf } from "./connect.js";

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
  const { call } = await connect(withKit(), ["mcp", "kit"]);
  for (const name of ["kit_wide", "kit_flood", "kit_dump", "kit_blob", "kit_make"]) {
    expect((await call(name)).structuredContent, name).toBeDefined();
  }
  expect(JSON.stringify(await call("kit_wide", { limit: 0 })).length).toBeLessThan(4 * 2 ** 20);
  const outcome = await call("kit_search");
  expect([outcome.isError, outcome.structuredContent.items]).toEqual([undefined, []]);
  expect(JSON.parse(outcome.content[1].text)).toEqual({ outcome: "no_match", stderr: "a warning\n" });
  const half = await call("kit_half");
  expect([errorOf(half).kind, JSON.parse(half.content[1].text).items]).toEqual(["not_found", [{ text: "one" }]]);
  expect(errorOf(await call("kit_show", { id: "--yes" })).kind).toBe("usage");
  expect(errorOf(await call("kit_wipe")).kind).toBe("confirmation_required");
  expect((await call("kit_big")).content[0].text).toBe('{"n":18446744073709551615}');
  await expect(call("kit_shw")).rejects.toThrow("did you mean kit_show");
});

test("calls run side by side, and none gets the server's stdin", async () => {
  const { call } = await connect(withKit(), ["mcp", "kit"]);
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
  const server = await connect(box, ["mcp", "kit"]);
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

test("--compact lists, describes and runs", async () => {
  const { tools, names, call } = await connect(withKit(), ["mcp", "--compact", "--read-only", "kit"]);
  expect([names, tools[2].annotations.readOnlyHint]).toEqual([["list", "describe", "run"], true]);
  const { items } = (await call("list", { search: "Kit count" })).structuredContent;
  expect(items).toEqual([{ name: "kit_count", description: "kit count: Count." }]);
  expect((await call("describe", { name: "kit_count" })).structuredContent.inputSchema.required).toEqual(["to"]);
  expect((await call("run", { name: "kit_count", input: { to: 1 } })).structuredContent.items).toEqual([{ text: "1" }]);
  expect(errorOf(await call("run", { name: "kit_make" })).kind).toBe("policy_denied");
  expect(errorOf(await call("run", { name: "kit_count", to: 1 })).kind).toBe("usage");
  expect(errorOf(await call("describe", { name: "git_log" })).kind).toBe("usage");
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
