import fc from "fast-check";
import { expect, test } from "vitest";
import { compileManifest } from "../../src/manifest/compile/compile.js";
import { makePlan } from "../../src/plan/plan.js";

const compile = (text) => compileManifest("t.yaml", [{ file: "t.yaml", text }]);
const HEAD =
  "manifest: 1\nname: t\ndescription: T\ndefaults: { description: D, effects: read_only, cardinality: single }\n";

const vcs = compile(`${HEAD}
grammar: { abbreviations: true, negation: true }
global:
  args: { -C DIR: In, -c SETTING: { effects: unknown } }
commands:
  log:
    args:
      paths...: Paths
      -n, --max-count N: { matches: '^-(\\d+)$' }
      -a, --all: All
      -m, --message TEXT: Text
      --delete: { effects: non_idempotent }
      -D: { effects: idempotent }
      --order KIND: { enum: [date, name] }
    presentation: [-l, "--color[=WHEN]"]
    native: [--porcelain]
    reserved: [--limits, --mess]
    add: [-z]
    append: [--last]
  files: { aliases: [ls], args: { -o: Others } }
  branch: { args: { -v: Verbose } }
  branch --delete: { effects: idempotent, selected_by: [-D], args: { "-d, --delete": Delete, -D: Force, name: Name } }
  branch <name>: { effects: non_idempotent, args: { name: Name } }
  clean:
    effects: idempotent
    args: { "-C, --dry-run": Only say }
    variants: [{ when: { flag: -C }, effects: read_only }]
`);

const archiver = compile(`${HEAD}
grammar: { dashless: first }
commands:
  --list:
    args: { "-t, --list": List, -f FILE: File, -b N: Blocks, --output X: Own }
    presentation: [-v]
    add: [--exact]
`);

const plan = (manifest, line, options = {}) =>
  makePlan(manifest, { tool: "t", args: Array.isArray(line) ? line : line.split(" "), options, env: {} });

test.each([
  ["log -la", "log -z -a --last"],
  ["log -aln5 x", "log -z -a -n5 x --last"],
  ["-C d log -3 --color=always -- -l", "-C d log -z -3 --last -- -l"],
  ["log --max 5 --col --no-all", "log -z --max 5 --no-all --last"],
  ["log -m -l", "log -z -m -l --last"],
  ["ls", "ls"],
])("%s is sent as %s", async (line, sent) => {
  expect(await plan(vcs, line)).toMatchObject({ route: "parsed", args: sent.split(" ") });
});

test.each([
  "log --porcelain -l",
  "log --new -l",
  "log --m x",
  "log --mess x",
  "log --order=size",
  "log -n",
  "log --all=1",
  "other -l",
  "-X log",
  "files x",
])("%s is unparsed and untouched", async (line) =>
  expect(await plan(vcs, line)).toMatchObject({ route: "unparsed", args: line.split(" ") }),
);

test.each([
  ["branch -v", "branch", "read_only"],
  ["branch x", "branch <name>", "non_idempotent"],
  ["branch --del x", "branch --delete", "idempotent"],
  ["branch x -D", "branch --delete", "idempotent"],
  ["branch -v x", "branch", "unknown"],
  ["log --porcelain", "log", "read_only"],
  ["log -alD", "log", "idempotent"],
  ["log --dele", "log", "non_idempotent"],
  ["log -m --delete", "log", "read_only"],
  ["log --new", "log", "unknown"],
  ["-c a=b log", "log", "unknown"],
  ["-C d clean", "clean", "idempotent"],
  ["clean --dry", "clean", "read_only"],
  ["clean --dry-run --no-dry-run", "clean", "idempotent"],
])("%s is %s, %s", async (line, name, effects) => {
  expect(await plan(vcs, line)).toMatchObject({ command: { name }, effects });
});

test.each([
  ["-o yaml log", { output: "yaml" }],
  ["log x --fields=text,text -oyaml --yes", { fields: ["text", "text"], output: "yaml", yes: true }],
  ["log --wrap-limit 2", { limit: 2 }],
  ["log --limit 2", {}],
  ["files -o", {}],
  ["log -m --yes", {}],
  ["log -- --yes", {}],
  ["log --new --yes", {}],
  ["other --yes", {}],
  ["log --manifest x", {}],
])("in %s the wrapper's options are %j", async (line, options) => {
  expect((await plan(vcs, line)).options).toEqual(options);
});

test("old-style arguments take their values in order", async () => {
  expect((await plan(archiver, "tvfb a.tar 20")).args).toEqual(["--exact", "-t", "-f", "a.tar", "-b", "20"]);
  expect((await plan(archiver, "--format text tvf a.tar")).args).toEqual(["tvf", "a.tar"]);
});

const WORDS = [
  "log",
  "branch",
  "-C",
  "-n",
  "-5",
  "-la",
  "-an2",
  "-m",
  "--",
  "-",
  "",
  "--all",
  "--color",
  "--porcelain",
  "--x",
  "-d",
  "tf",
];
const word = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...WORDS) },
  fc.string().filter((text) => !text.startsWith("-o")),
);

test.each([vcs, archiver])("routing never loses or reorders a word", async (manifest) => {
  const property = fc.asyncProperty(fc.array(word, { maxLength: 8 }), async (words) => {
    for (const args of [words, ["log", ...words]])
      expect((await plan(manifest, args, { output: "text" })).args).toEqual(args);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a parsed call keeps every operand and value, in order", async () => {
  const property = fc.asyncProperty(fc.array(word, { maxLength: 8 }), async (words) => {
    const { route, args, call } = await plan(vcs, ["log", ...words]);
    if (route !== "parsed") return;
    const again = await plan(
      vcs,
      args.filter((arg) => arg !== "-z" && arg !== "--last"),
    );
    const meaning = ({ tokens }) =>
      tokens.filter((token) => token.class !== "presentation").map(({ spellings, value }) => [spellings, value]);
    expect(meaning(again.call)).toEqual(meaning(call));
  });
  await fc.assert(property, { seed: 2, numRuns: 1000 });
});
