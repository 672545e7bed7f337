import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { draft } from "../../src/authoring/draft.js";
import { readHelp } from "../../src/authoring/help/read-help.js";
import { propose } from "../../src/authoring/sample/propose.js";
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

test("svn: other spellings in brackets, aliases, and descriptions without their labels", async () => {
  needs("svn");
  const { named } = await init(`svn "$@" | sed 's/^usage: svn/usage: t/'`);
  expect(flagsOf(named.commit)).toMatchObject({
    "-m,--message": "value",
    "-q,--quiet": "none",
    "--changelist,--cl": "value",
  });
  expect(named.commit.description).toBe("Send changes from your working copy to the repository");
  expect(named.commit.positionals).toMatchObject([{ name: "path", repeat: true }]);
});

test("7zz: one-letter subcommands, with flags after them that have attached values", async () => {
  needs("7zz");
  const box = sandbox("echo a >a; 7zz a x.7z a; clispec-wrap manifest init 7zz >../manifests/7zz.yaml");
  const manifest = compile(box.sh("cat ../manifests/7zz.yaml"));
  expect(manifest.commands.map(({ name }) => name)).toEqual(expect.arrayContaining(["a", "l", "rn", "x"]));
  expect(manifest.description).toBe("The 7zz tool");
  expect((await box.wrap("--explain 7zz -- x -oout -y x.7z")).json.route).toBe("parsed");
  const input = JSON.stringify({ name: "_7zz_x", input: { o: "out", archive_name: "x.7z" } });
  expect((await box.wrap("call 7zz", { input })).exitCode).toBe(0);
  expect(box.sh("cat out/a")).toBe("a\n");
});

test.each([
  [
    "Tool 2.1, Copyright (c) nobody\n\nUsage: t FILE\nSorts a file by\nits lines. It is fast.\n  -a  All",
    "Sorts a file by its lines",
  ],
  ["t: unrecognized option '--help'\nusage: t [-a]\nTry 't -h' for more.", undefined],
  ["Usage: t FILE\nFILE is the name of a database. It is made\nif it does not exist.\n  -a  All", undefined],
  ["t - sorts a file\nUsage: t FILE", "sorts a file"],
])("a description is no banner, complaint or fragment: %j", (text, description) => {
  expect(readHelp(text, ["t"]).description).toBe(description);
});

test("a subcommand is never run on a guess", async () => {
  const { box, named } = await init('echo "$*" >>~/calls; touch litter; echo "usage: t list|wipe"');
  expect(Object.keys(named)).toEqual(["list", "wipe"]);
  expect(box.sh("cat ~/calls; ls")).toBe("--help\n");
});

test("a tool that asks instead of helping still gets a draft", async () => {
  expect((await init("read -r x </dev/tty")).commands).toHaveLength(1);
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
