import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import schema from "../../manifests/manifest.schema.json";
import { needs } from "../support/needs.js";
import { ROOT, sandbox } from "../support/sandbox.js";

const page = readFileSync(`${ROOT}/docs/examples.md`, "utf8");
const sections = page.split(/^### /m);

test("the examples print what the page says, and their manifest has no mistake", () => {
  needs("jq");
  const steps = [...page.matchAll(/```sh\n([^`]*)```(?:\n\n```text\n([^`]*)```)?/g)];
  const scripts = [...steps.map(([, script]) => script), "clispec-wrap manifest check -o text shop\n"];
  const printed = sandbox().sh(scripts.join("printf '\\0'\n"));
  expect(printed.split("\0")).toEqual([...steps.map(([, , output = ""]) => output), "No mistakes found\n"]);
});

test.each(schema.definitions.parser.properties.type.enum)("the parser %s has an example with its output", (type) => {
  const section = sections.find((text) => text.startsWith(`\`${type}\``));
  expect(section).toMatch(new RegExp(`type: ${type}\\b.*\`\`\`text`, "s"));
});

test.each(["variants", "prompts", "gate", "errors", "brief"])("the key %s has an example with its output", (key) => {
  expect(sections.filter((text) => text.includes(`\n    ${key}:`) && text.includes("```text"))).not.toEqual([]);
});
