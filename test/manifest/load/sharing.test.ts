import { expect, test } from "vitest";
import { made, manifestOf, NUMBERS } from "../../support/made-up.js";

const save = (box, path, manifest) => box.write(path, JSON.stringify({ manifest: 1, ...manifest }));
const argvOf = async (box, words) => (await box.wrap(`--explain ${words}`)).json.argv;

test("a manifest extends one on the path, and follows its changes", async () => {
  const box = made("", { ...NUMBERS, add: ["-a"] });
  save(box, "own.yaml", { extends: "made", commands: { run: { add: ["-b"] } } });
  expect(await argvOf(box, "--manifest own.yaml made -- run")).toEqual(["made", "run", "-a", "-b"]);
  box.tool("made", "", manifestOf({ ...NUMBERS, add: ["-c"] }));
  expect(await argvOf(box, "--manifest own.yaml made -- run")).toEqual(["made", "run", "-c", "-b"]);
});

test("a folder of manifests is one unit, whose manifests share groups", async () => {
  const box = made("");
  save(box, "team/one.yaml", { ...manifestOf(), name: "one", groups: { exact: { add: ["-z"] } } });
  save(box, "team/two.yaml", { ...manifestOf({ use: ["exact"] }), name: "two", imports: ["one"] });
  expect(await argvOf(box, "--manifest team two -- run")).toEqual(["two", "run", "-z"]);
  expect(await argvOf(box, "--manifest team/two.yaml --manifest team/one.yaml two -- run")).toEqual([
    "two",
    "run",
    "-z",
  ]);
  expect((await box.wrap("manifest check team")).json).toMatchObject({ total: 0 });
  save(box, "team/one.yaml", { name: "one", extends: "two" });
  expect((await box.wrap("manifest check team")).error.message).toContain("builds on this manifest in turn");
});

test("a manifest names its executable, and the versions that it fits", async () => {
  const box = made('test "$1" = --version && echo "made v2.4" || echo 7');
  save(box, "alias.yaml", { ...manifestOf(NUMBERS), name: "alias", executable: "made", versions: { range: "<2" } });
  expect((await box.wrap("--manifest alias.yaml alias -- run")).items).toEqual([{ n: 7 }]);
  expect((await box.wrap("manifest check alias.yaml")).items).toMatchObject([
    { severity: "warning", message: "the manifest fits alias <2, and 2.4 is installed" },
  ]);
});

test("other_args are read like args, and a value can be attached to its flag", async () => {
  const box = made(
    "",
    { ...NUMBERS, other_args: { "-out": { attached: true }, "-x": "More" } },
    { grammar: { clusters: false } },
  );
  expect((await box.wrap("--explain made -- run -outdir -x")).json).toMatchObject({
    route: "parsed",
    effects: "read_only",
  });
  expect((await box.wrap("docgen llm claude made")).json[0].input_schema.properties).not.toHaveProperty("x");
});

test("an error's message and hint can repeat what its pattern found", async () => {
  const rule = {
    stderr: "E(?<code>\\d+) (?<name>\\w+)",
    kind: "conflict",
    message: "{name} is locked",
    hint: "See {code} {x}",
  };
  const { error } = await made("echo E17 ledger >&2; exit 1", { ...NUMBERS, errors: [rule] }).wrap("made -- run");
  expect(error).toMatchObject({ message: "ledger is locked", hint: "See 17 {x}" });
});
