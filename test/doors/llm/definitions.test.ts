import { expect, test } from "vitest";
import { manifestOf as madeUp } from "../../support/made-up.js";
import { sandbox } from "../../support/sandbox.js";
import { withKit } from "./kit.js";

const manifestOf = (name, commands) => ({
  manifest: 1,
  name,
  description: "Many",
  commands: Object.fromEntries(
    commands.map((word) => [word, { description: "One", effects: "read_only", cardinality: "single" }]),
  ),
});

test("a definition has operands, flags, enums, lists and the wrapper's settings", async () => {
  const { json } = await withKit().wrap("docgen llm claude kit:show,count,wipe");
  expect(json.map(({ name }) => name)).toEqual(["kit_show", "kit_count", "kit_wipe"]);
  const [show, count, wipe] = json.map((tool) => tool.input_schema);
  expect(show).toMatchObject({ type: "object", required: ["id"], additionalProperties: false });
  expect(show.properties).toMatchObject({
    id: { type: "string", description: "What to show" },
    paths: { type: "array", items: { type: "string" } },
    level: { type: "integer", enum: [1, 2] },
    fields: { items: { enum: ["argv", "cwd"] } },
  });
  expect(Object.keys(count.properties)).toEqual(["to", "site", "cwd", "view", "limit", "offset"]);
  expect(Object.keys(wipe.properties)).toContain("yes");
});

test("each provider gets its own shape of the same definition", async () => {
  const box = withKit();
  const providers = ["anthropic", "openai", "kimi", "gemini", "openai-responses"];
  const answers = await Promise.all(providers.map((provider) => box.wrap(`docgen llm ${provider} kit:show`)));
  const [claude, openai, kimi, gemini, responses] = answers.map(({ json }) => json[0]);
  const { name, description, input_schema: parameters } = claude;
  expect(openai).toEqual({ type: "function", function: { name, description, parameters } });
  expect(kimi).toEqual(openai);
  expect(responses).toEqual({ type: "function", name, description, parameters, strict: false });
  expect(gemini.function.parameters.additionalProperties).toBeUndefined();
  expect(gemini.function.parameters.properties.level).toEqual({ type: "integer", description: "(one of 1, 2)" });
});

test("gemini-native gives the function declarations of Google's own SDK", async () => {
  const box = withKit();
  const [{ name, description, input_schema }] = (await box.wrap("docgen llm claude kit:show")).json;
  const { json } = await box.wrap("docgen llm gemini-native kit:show");
  expect(json).toEqual([{ name, description, parametersJsonSchema: input_schema }]);
});

test.each([
  ["the command", { stdin: "data" }, true],
  ["a variant", { args: { file: {} }, variants: [{ when: { operand: "^-$" }, stdin: "data" }] }, true],
  ["an offered flag", { args: { "--batch": { stdin: "data" } } }, true],
  ["a flag that is not offered", { args: { "--batch": { stdin: "data", model: false } } }, false],
  ["an example", { examples: [{ args: ["run"], stdin: "x" }] }, false],
])("stdin that is declared by %s: %j is offered: %s", async (_where, command, offered) => {
  const box = sandbox();
  box.tool("made", "", madeUp(command));
  const [{ input_schema }] = (await box.wrap("docgen llm claude made")).json;
  expect("stdin" in input_schema.properties).toBe(offered);
});

test("--read-only leaves out what changes state, and a repeated tool counts once", async () => {
  const { json } = await withKit().wrap("docgen llm claude --read-only kit:make,show,show_purge kit:show");
  expect(json.map(({ name }) => name)).toEqual(["kit_show"]);
});

test("too many tools for a provider are refused", async () => {
  const box = sandbox();
  box.tool(
    "many",
    "",
    manifestOf(
      "many",
      Array.from({ length: 129 }, (_, at) => `c${at}`),
    ),
  );
  const { error, stdout } = await box.wrap("docgen llm openai many");
  expect([error.kind, error.details, stdout]).toEqual(["usage", { limit: 128, tools: 129 }, ""]);
  expect((await box.wrap("docgen llm claude many")).json).toHaveLength(129);
});

test("odd and long names become ones that providers accept, and call finds them again", async () => {
  const box = sandbox();
  const long = "word-".repeat(15);
  box.tool("7z.x", 'echo "$1"', manifestOf("7z.x", [`${long}a`, `${long}b`]));
  const names = (await box.wrap("docgen llm claude 7z.x")).json.map(({ name }) => name);
  for (const name of names) expect(name).toMatch(/^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/);
  const { json } = await box.wrap("call", { input: JSON.stringify({ name: names[1] }) });
  expect(json.text.trim()).toBe(`${long}b`);
});

test("two commands never share a name", async () => {
  const box = sandbox();
  box.tool("a", "", manifestOf("a", ["b-c"]));
  box.tool("a-b", "", manifestOf("a-b", ["c"]));
  expect((await box.wrap("docgen llm claude a a-b")).error.message).toMatch(/both named a_b_c/);
  expect((await box.wrap("call", { input: '{"name": "a_b_c"}' })).error.kind).toBe("configuration");
});

test.each([
  ["docgen llm cluade kit", "usage", /did you mean claude/],
  ["docgen llm claude", "usage", /TOOL/],
  ["docgen llm claude kit:shwo", "usage", /did you mean show/],
  ["docgen llm claude kit:", "usage", /no declared command/],
  ["docgen llm claude no-such-tool", "not_found", /no manifest/],
])("%s is %s", async (words, kind, message) => {
  expect((await withKit().wrap(words)).error).toMatchObject({ kind, message: expect.stringMatching(message) });
});
