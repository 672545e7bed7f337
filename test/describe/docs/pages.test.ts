import { encode } from "gpt-tokenizer";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { withKit } from "../../doors/llm/kit.js";
import { manifestOf } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";

const ODD = [
  ".so /etc/hostname",
  '\'br \\fB \\*(lq "quoted" --flag',
  ".. include:: /etc/hostname",
  "<b>bold</b> &amp; [link](x) `code` *star* |bar| name_ :role:`x` javascript:x",
  "A. first\n\n# heading\n---\nends with::",
  "- bullet é 漢 😀",
  "1. no",
];
const flat = (text) => text.replace(/\s+/g, " ");

async function oddPage(format) {
  const box = withKit();
  const command = (description) => ({
    description,
    effects: "read_only",
    cardinality: "single",
    args: { "--one": description },
    parser: { type: "json" },
    fields: { one: { type: "string", description } },
  });
  const commands = Object.fromEntries([...ODD, "bell \x07\x1b[2J"].map((text, at) => [`c${at}`, command(text)]));
  box.tool("odd.x", "", { manifest: 1, name: "odd.x", description: ODD[4] + ODD[3], commands });
  const { stdout, exitCode } = await box.wrap(`docgen ${format} odd.x`);
  expect([exitCode, /[\x07\x1b]/.test(stdout)]).toEqual([0, false]);
  return { box, page: stdout };
}

/** Each description stands in the page as a command's, a flag's and a field's. */
function expectAllText(shown) {
  for (const text of ODD) expect(flat(shown).split(flat(text)).length - 1, text).toBeGreaterThanOrEqual(3);
}

test("a man page renders without a warning, and its descriptions stay text", async () => {
  needs("mandoc", "groff");
  const { box, page } = await oddPage("man");
  expect(await box.run("mandoc", ["-Tlint", "-Wwarning"], { input: page })).toMatchObject({ stdout: "", exitCode: 0 });
  const { stdout, stderr } = await box.run("groff", ["-man", "-Tutf8", "-ww", "-P-cbou", "-rLL=900n"], { input: page });
  expect(stderr).toBe("");
  expectAllText(stdout);
});

test("reStructuredText renders without a warning, and its descriptions stay text", async () => {
  needs("rst2html", "/usr/bin/python3");
  const { box, page } = await oddPage("rst");
  const script = `import sys, docutils.core as core, docutils.nodes as nodes
tree = core.publish_doctree(sys.stdin.read(), settings_overrides={"report_level": 2, "halt_level": 2})
print(*sorted({node.tagname for node in tree.findall(nodes.Element)}))
print(tree.astext())`;
  const { stdout, stderr } = await box.run("/usr/bin/python3", ["-c", script], { input: page });
  expect(stderr).toBe("");
  expect(stdout.split("\n")[0]).toBe("bullet_list document list_item literal literal_block paragraph section title");
  expectAllText(stdout);
});

test("in Markdown, a description can open no markup and begin no line", async () => {
  const { page } = await oddPage("md");
  expectAllText(page.replace(/\\([!-/:-@[-`{-~])/g, "$1"));
  const prose = page.replace(/^```\n.*\n```$/gm, "").replace(/\\.|`[^`\n]*`/g, "x");
  expect(prose).not.toMatch(/[<*[`|]|&amp;|^# heading|^---|^- bullet|^1\./m);
});

test("a skill has a valid name and description before a page that leads to the schema", async () => {
  const { box, page } = await oddPage("skill");
  const [, head, body] = /^---\n(.*?)\n---\n\n(.*)$/s.exec(page);
  expect(parse(head)).toEqual({ name: "odd-x", description: expect.stringMatching(/^A\. first[^<>]*$/) });
  const asked = /^clispec-wrap (.* schema odd\.x) COMMAND$/m.exec(body)[1];
  expect((await box.wrap(`${asked} c1`)).json.commands).toMatchObject([{ name: "c1", args: [{ name: "--one" }] }]);
});

test("git's skill is short, and still names every command", async () => {
  const box = withKit();
  const { stdout } = await box.wrap("docgen skill git");
  expect(encode(stdout).length).toBeLessThan(1500);
  for (const { name } of (await box.wrap("schema git")).json.commands) expect(stdout).toContain(`\`${name}\``);
});

test("a page gives each command's brief view in a line", async () => {
  const box = withKit();
  const brief = [{ show: ["name"] }, { when: { flag: ["-l", "-g"] }, add: ["size"] }];
  const fields = { name: { type: "string" }, size: { type: "integer" } };
  box.tool("made", "", manifestOf({ presentation: ["-l", "-g"], parser: { type: "json" }, fields, brief }));
  expect((await box.wrap("docgen md made")).stdout).toContain(
    "\nBrief view: `changed`, `name`. It changes with `-l`, `-g`.\n",
  );
});

test("yaml is the schema", async () => {
  const { box, page } = await oddPage("yaml");
  expect(parse(page)).toEqual((await box.wrap("schema odd.x")).json);
});

test("a page says how to call the selected commands and what comes back", async () => {
  const { stdout } = await withKit().wrap("docgen md --read-only kit:show,make");
  expect(stdout).toContain("clispec-wrap kit -- show [FLAGS] ID [-- PATHS...]\n");
  expect(stdout).toContain("- `--level N`: (one of 1, 2)\n");
  expect(stdout).toContain("- `argv`: array of string\n");
  expect(stdout).toContain("- `no_match`: Nothing matched\n");
  expect(stdout).not.toContain("kit make");
});
