import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import schema from "../../manifests/manifest.schema.json";
import { needs } from "../support/needs.js";
import { ROOT, sandbox } from "../support/sandbox.js";

const page = (name) => readFileSync(`${ROOT}/docs/${name}.md`, "utf8");

test("the tutorial's commands print what it says", () => {
  needs("jq");
  const box = sandbox();
  const steps = [...page("tutorial").matchAll(/```sh\n([^`]*)```(?:\n\n```text\n([^`]*)```)?/g)];
  expect(steps).toHaveLength(6);
  for (const [, script, output = ""] of steps) expect(box.sh(script)).toBe(output);
});

test("the reference names every key of the format, and the schema explains each", () => {
  const keys = new Map();
  JSON.stringify(schema, (key, value) => {
    for (const [name, entry] of key === "properties" ? Object.entries(value) : [])
      keys.set(name, keys.get(name) ?? entry.description ?? (entry.$ref && schema.definitions[name]?.description));
    return value;
  });
  const reference = page("manifests");
  expect(
    [...keys].filter(([name, description]) => !description || !new RegExp(`[\`{ ]${name}[\`:]`).test(reference)),
  ).toEqual([]);
});

test("the reference's extension adds a flag and an alias to git", async () => {
  const box = sandbox("git init -q; git commit -q --allow-empty -m one; git config alias.lg 'log --oneline'");
  box.write("../manifests/git.yml", /```yaml\n(manifest: 1\nextends[^`]*)/.exec(page("manifests"))[1]);
  expect((await box.wrap("git -- lg -1")).items).toMatchObject([{ subject: "one" }]);
  expect((await box.wrap("--explain git -- log --my-filter")).json.route).toBe("parsed");
  expect((await box.wrap("git -- status")).json.branch).toBe("main");
  expect((await box.wrap("manifest test ../manifests/git.yml")).items).toEqual([]);
});

test("a tool with blocks: update-alternatives", async () => {
  const box = sandbox(
    "touch a b; for p in a:1 b:2; do update-alternatives --root $PWD --install /x x /${p%:*} ${p#*:}; done",
  );
  box.write(
    "m.yaml",
    `manifest: 1
name: update-alternatives
description: Choose among alternatives
commands:
  --query:
    description: List the alternatives of a name
    effects: read_only
    cardinality: bounded
    args: { --query NAME: The name, --root DIR: The root }
    parser: { type: key-value, start: Alternative, continuation: true }
    fields:
      path: { type: path, from: Alternative }
      priority: { type: integer, from: Priority }
    envelope:
      best: { type: path, from: Best }
`,
  );
  const { json } = await box.wrap(`--manifest m.yaml update-alternatives -- --root ${box.cwd} --query x`);
  expect(json).toMatchObject({
    items: [
      { path: "/a", priority: 1 },
      { path: "/b", priority: 2 },
    ],
    best: "/b",
  });
});

test("a tool that prompts: rename.ul, from its draft", async () => {
  const box = sandbox("echo new >a1; echo old >b1");
  box.sh(
    "clispec-wrap manifest init rename.ul | sed 's/# prompts: .*/prompts: [{ match: overwrite, kind: confirmation }]/' >m.yaml",
  );
  expect((await box.wrap("--manifest m.yaml rename.ul -- -i a b a1")).error.kind).toBe("confirmation_required");
  expect(box.sh("clispec-wrap --yes --manifest m.yaml rename.ul -- -i a b a1 >/dev/null; cat b1")).toBe("new\n");
});
