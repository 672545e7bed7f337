import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { draft } from "../../src/authoring/draft.js";
import { readHelp } from "../../src/authoring/help-text.js";
import { propose } from "../../src/authoring/propose.js";
import { compileManifest } from "../../src/manifest/compile/compile.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

const compile = (text) => compileManifest("t.yaml", [{ file: "t.yaml", text }]);
const flagsOf = (command) =>
  Object.fromEntries(command.flags.map(({ spellings, takes }) => [spellings.join(), takes ?? "none"]));

async function init(script, words = "") {
  const box = sandbox();
  box.tool("t", script);
  const { stdout } = await box.wrap(`manifest init t${words}`);
  const commands = compile(stdout).commands.map((entry) => entry.load());
  expect(new Set(commands.map(({ effects }) => effects))).toEqual(new Set(["non_idempotent"]));
  return { box, commands, named: Object.fromEntries(commands.map((command) => [command.name, command])) };
}

test("GNU help", async () => {
  const { commands } = await init('exec shred "$@"');
  expect(flagsOf(commands[0])).toMatchObject({
    "-f,--force": "none",
    "-n,--iterations": "value",
    "--remove": "attached",
  });
  expect(commands[0].positionals).toMatchObject([{ name: "file", type: "path", required: true, repeat: true }]);
});

test("argparse, with subcommands", async () => {
  needs("python3");
  const { named } = await init(`#!/usr/bin/python3
import argparse
p = argparse.ArgumentParser(prog="t")
s = p.add_subparsers()
a = s.add_parser("list", help="list: all # things")
a.add_argument("--kind", choices=["a", "b"])
a.add_argument("-n", "--max-items", metavar="N", help="how many")
s.add_parser("drop").add_argument("name")
p.parse_args()
`);
  expect(named.list).toMatchObject({ description: "list: all # things" });
  expect(flagsOf(named.list)).toMatchObject({ "--kind": "value", "-n,--max-items": "value" });
  expect(named.drop.positionals).toMatchObject([{ name: "name", required: true }]);
});

test("cobra, with nested subcommands", async () => {
  const { named } = await init(`case "$*" in
--help) printf 'Usage:\\n  t [command]\\n\\nAvailable Commands:\\n  help        Help\\n  site        Sites\\n\\nUse "t [command] --help" for more.\\n' ;;
"site --help") printf 'Usage:\\n  t site [command]\\n\\nAvailable Commands:\\n  add         Add one\\n' ;;
"site add --help") printf 'Usage:\\n  t site add NAME [flags]\\n\\nFlags:\\n  -f, --force         Replace it\\n      --port int      Its port\\n  -t, --tag strings   Tags\\n' ;;
esac`);
  expect(Object.keys(named)).toEqual(["site add"]);
  expect(flagsOf(named["site add"])).toEqual({ "-f,--force": "none", "--port": "value", "-t,--tag": "value" });
});

test("BSD usage", async () => {
  const { commands } = await init(
    "printf 't: illegal option -- -\\nusage: t [-ab] [-o file]\\n         [-n count] source ...\\n' >&2; exit 1",
  );
  expect(flagsOf(commands[0])).toEqual({ "-a": "none", "-b": "none", "-o": "value", "-n": "value" });
  expect(commands[0].positionals).toMatchObject([{ name: "source", repeat: true }]);
});

test("a subcommand is never run on a guess", async () => {
  const { box, named } = await init('echo "$*" >>~/calls; touch litter; echo "usage: t list|wipe"');
  expect(Object.keys(named)).toEqual(["list", "wipe"]);
  expect(box.sh("cat ~/calls; ls")).toBe("--help\n");
});

test("a tool that asks instead of helping still gets a draft", async () => {
  expect((await init("read -r x </dev/tty")).commands).toHaveLength(1);
});

test.each([
  [
    "NAME  SIZE  Last seen\na b   1.5K  2020-01-02\nc     20    -\n",
    "table",
    { name: "string", size_bytes: "size", last_seen: "time" },
  ],
  ['id,note\n007,"a, b"\n', "csv", { id: "string", note: "string" }],
  ["Name: a\nOn: yes\n\nName: b\nOn: no\n", "key-value", { name: "string", on: "boolean" }],
  ['{"rows":[{"userId":1,"tags":["a"],"v":"1"}]}', "json", { user_id: "integer", tags: "array", v: "string" }],
  ["a\t1.5\nb\t2\n", "table", { column_1: "string", column_2: "number" }],
  ["just some words\nand more\n", "lines", { line: "string" }],
])("a sample gets a parser and types: %j", async (sample, type, types) => {
  const { parser, fields } = await propose(sample);
  expect([parser.type, Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.type]))]).toEqual([
    type,
    types,
  ]);
});

test("any help and any sample give a valid draft", async () => {
  const pieces = [
    "usage: t ",
    "\n",
    "\n  ",
    "  ",
    " ",
    "-a",
    "--long",
    "=X",
    "[",
    "]",
    "<v>",
    "{a,b}",
    "...",
    ", ",
    "|",
    ": ",
    "#",
    "'",
    "Commands:",
    "go",
    "1",
    "\t",
    "*",
    "\x1b",
    "é",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(text, text, async (helpText, sample) => {
    const help = readHelp(helpText, ["t"]);
    const proposal = await propose(sample);
    const yaml = draft("t", help, help.commands.length > 0 ? help.commands : [{ name: "t", help, proposal }]);
    expect(compile(yaml).name).toBe(parse(yaml).name);
  });
  await fc.assert(property, { seed: 6, numRuns: 400 });
});
