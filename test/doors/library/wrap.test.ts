import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { answerToolCall, schema, toolDefinitions, WrapError, wrap } from "../../../dist/library.js";
import { ROOT } from "../../support/sandbox.js";
import { isRunning, withKit } from "../llm/kit.js";

function setUp() {
  const box = withKit(`mkdir node_modules; ln -s '${ROOT}' node_modules/clispec-wrap`);
  const where = { cwd: box.cwd, env: box.env };
  return { box, where, kit: (args, options = {}) => wrap("kit", args, { ...where, ...options }) };
}

async function all(call) {
  const records = [];
  for await (const record of call) records.push(record);
  return records;
}

test("a result has the document, with no default page", async () => {
  const { kit } = setUp();
  expect((await kit(["count", "250"])).data).toMatchObject({ total: 250, truncated: false });
  expect((await kit(["count", "9"], { offset: 2, limit: 1 })).items).toEqual([{ text: "3" }]);
  expect((await kit(["big"])).items).toEqual([{ n: 18446744073709551615n }]);
  expect((await kit(["read"], { input: "a\n" })).items).toEqual([{ text: "a" }]);
  expect([...(await kit(["blob"])).bytes]).toEqual([97, 0, 255]);
  expect(await kit(["search"])).toMatchObject({ outcome: "no_match", items: [], stderr: "a warning\n" });
  expect(await wrap("echo-is-not-here", []).catch((error) => error.kind)).toBe("tool_missing");
  expect(await kit(["count", "1", "--odd"])).toMatchObject({ parsed: false, data: { text: "1\n" } });
});

test("an error has its kind, and what came before it", async () => {
  const error = await setUp()
    .kit(["half"])
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(WrapError);
  expect(error).toMatchObject({ kind: "not_found", exitCode: 4, result: { items: [{ text: "one" }] } });
});

test.each([
  [["make"], { readOnly: true }, "policy_denied"],
  [["make"], { readonly: true }, "usage"],
  [["make"], { limit: -1 }, "usage"],
  [["make"], { signal: AbortSignal.abort() }, "tool_failed"],
  [["make", "--explain"], {}, "usage"],
  ["make", {}, "usage"],
  [["wipe"], {}, "confirmation_required"],
  [["hang"], { timeout: 0.2 }, "timeout"],
])("%j with %j is %s", async (args, options, kind) => {
  const { box, kit } = setUp();
  await expect(kit(args, options)).rejects.toMatchObject({ kind });
  expect(existsSync(join(box.cwd, "made"))).toBe(false);
});

test("a loop gets every record in order, and then the error", async () => {
  const { kit } = setUp();
  const call = kit(["count", "50000"]);
  expect((await all(call)).every(({ text }, at) => text === `${at + 1}`)).toBe(true);
  expect(await call).toMatchObject({ items: [], data: { total: 50000 } });
  expect(await all(kit(["big"]))).toHaveLength(1);
  await expect(all(kit(["half"]))).rejects.toMatchObject({ kind: "not_found" });
  await expect(all(kit(["blob"]))).rejects.toMatchObject({ kind: "usage" });
});

test("leaving a loop stops a tool that reads, and lets one that changes state finish", async () => {
  const { box, kit } = setUp();
  for (const command of ["follow", "flood", "work"]) {
    for await (const record of kit([command])) {
      expect(record.text).toBeDefined();
      break;
    }
  }
  expect(box.sh("cat made")).toBe("done\n");
});

test("a signal ends the tool and its children", async () => {
  const { box, kit } = setUp();
  const controller = new AbortController();
  const call = kit(["hang"], { signal: controller.signal });
  await vi.waitUntil(() => existsSync(join(box.cwd, "pid")), { timeout: 30_000 });
  controller.abort();
  await expect(call).rejects.toMatchObject({ details: { cancelled: true } });
  expect(isRunning(box)).toBe(false);
});

test("schemas, definitions and tool calls are those of the command line", async () => {
  const { box, where } = setUp();
  expect(await schema("kit", where)).toEqual((await box.wrap("schema kit")).json);
  expect(await toolDefinitions("openai", ["kit"], where)).toEqual((await box.wrap("docgen llm openai kit")).json);
  const call = { id: "t", name: "kit_make", input: {} };
  expect(await answerToolCall(call, ["kit"], { ...where, readOnly: true })).toMatchObject({
    tool_use_id: "t",
    is_error: true,
  });
  await expect(answerToolCall(call, [], where)).rejects.toMatchObject({ kind: "usage" });
});

test("the host keeps its streams, and ends by itself", async () => {
  const { box } = setUp();
  box.write(
    "host.mjs",
    `import { readFileSync } from "node:fs";
    import { wrap } from "clispec-wrap";
    for (const command of ["read", "search", "half", "wipe", "blob"]) await wrap("kit", [command]).catch(() => {});
    process.stdout.write(readFileSync(0));`,
  );
  expect(await box.run("node", ["host.mjs"], { input: "mine" })).toMatchObject({
    exitCode: 0,
    stdout: "mine",
    stderr: "",
  });
});

test("the published types describe the calls and the built-in records", async () => {
  const { box } = setUp();
  box.write(
    "use.mts",
    `import { type Records, wrap } from "clispec-wrap";
    for await (const disk of wrap<Records["df"]>("df")) {
      disk.size_bytes satisfies number | null;
      // @ts-expect-error
      disk.size;
    }
    // @ts-expect-error
    wrap("df", [], { limit: "1" });`,
  );
  const flags = "--strict --noEmit --module nodenext --target es2022 --lib es2022,webworker use.mts".split(" ");
  expect(await box.run(join(ROOT, "node_modules/.bin/tsc"), flags)).toMatchObject({ exitCode: 0, stdout: "" });
});
