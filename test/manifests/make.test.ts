import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { until } from "../support/made-up.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

beforeEach(() => needs("make"));

const NOISE = "seq -f 'step %g of a long build' 400";
const BAD_C = "int main(void) {\n  return nope;\n}\n";
const TESTS = `const test = require("node:test");
for (let n = 0; n < 300; n++) test(\`case \${n}\`, () => require("node:assert").notEqual(n, 7));`;

/** A project with these recipes. `type` runs a line as an agent behind a shim would, and `bare` does without the shim. */
async function project(recipes, tool = "make") {
  const box = sandbox("echo update-notifier=false >.npmrc");
  box.env.TMPDIR = box.root;
  const rules = Object.entries(recipes).map(([target, recipe]) => `${target}:\n\t@${recipe}\n`);
  box.write("Makefile", rules.join(""));
  box.write("package.json", JSON.stringify({ scripts: recipes }));
  box.write("a.c", BAD_C);
  await box.wrap(`shim install --dir ${box.root}/shims ${tool}`);
  const PATH = `${box.root}/shims:${box.env.PATH}`;
  const bare = (line) => box.run("bash", ["-c", line]);
  return { ...box, bare, type: (line) => box.run("bash", ["-c", line], { env: { PATH } }) };
}

const visible = ({ stdout, stderr, exitCode }) => ({ stdout, stderr, exitCode });

test("a compiler's error is a record, and explains the failure", async () => {
  needs("gcc");
  const box = await project({ all: "gcc a.c" });
  const { json, exitCode, error } = await box.wrap("make --");
  expect(json.items).toMatchObject([{ path: "a.c", line_number: 2, column: 10, severity: "error" }]);
  expect(json.text).toBe((await box.bare("make 2>&1")).stdout.trimEnd());
  expect([exitCode, error]).toEqual([1, undefined]);
});

test.each(["make", "make bad", "make bad 2>&1", "make 2>/dev/null", "make quiet", "make -s long", "make dev"])(
  "behind a shim, `%s` is as it is bare",
  async (line) => {
    const recipes = { all: "echo out; echo err >&2", bad: "echo a; echo b >&2; exit 3", quiet: "true" };
    const box = await project({ ...recipes, long: NOISE, dev: NOISE });
    expect(visible(await box.type(line))).toEqual(visible(await box.bare(line)));
  },
);

test("behind a shim, a file that stderr is sent to gets the tool's bytes", async () => {
  const box = await project({ all: `${NOISE} >&2` });
  await box.type("make 2>errors");
  expect(box.sh("cat errors")).toBe(box.sh(NOISE));
});

test("a long log gives its diagnostics, its end and its file", async () => {
  needs("gcc");
  const box = await project({ all: `gcc a.c; ${NOISE}; false` });
  const { stdout, exitCode } = await box.type("make 2>&1");
  const json = JSON.parse(stdout.slice(stdout.indexOf('{"items"')));
  expect(json).toMatchObject({ items: [{ path: "a.c", line_number: 2 }], text_truncated: true });
  expect(json.text).toMatch(/step 400 .*\nmake: \*\*\* \[Makefile:2: all\] Error 1$/);
  expect(readFileSync(json.full_output, "utf8")).toBe((await box.bare("make 2>&1")).stdout);
  expect(exitCode).toBe(1);
});

test("a recipe that fails early in a long log is not hidden", async () => {
  const box = await project({ odd: "echo the disk is on fire; false", long: NOISE });
  const { items, error } = await box.wrap("make -- -k odd long");
  expect(items).toMatchObject([{ path: "Makefile", line_number: 2, message: "odd: Error 1\nthe disk is on fire" }]);
  expect(error).toMatchObject({ kind: "tool_failed", message: "the recipe for odd failed after: the disk is on fire" });
});

test.each([
  ["absent", "not_found"],
  ["-C absent", "not_found"],
  ["-f a.c", "configuration"],
  ["--absurd", "usage"],
  ["refused", "tool_failed"],
  ["warned", "tool_failed"],
  ["serve", "tool_failed"],
])("make %s is %s", async (words, kind) => {
  const warned = "echo a.c:1:1: warning: odd; false";
  const box = await project({ refused: "echo 'x: Connection refused'; false", warned, serve: "false" });
  expect((await box.wrap(`make -- ${words}`)).error.kind).toBe(kind);
});

test("a run that goes on shows its short log, and then where the rest is", async () => {
  const wait = (file) => `until [ -e ${file} ]; do sleep 0.1; done`;
  const box = await project({ odd: `echo listening; ${wait("busy")}; ${NOISE}; ${wait("stop")}` });
  const running = box.type("make odd");
  let seen = "";
  for (const stream of [running.stdout, running.stderr]) {
    stream.on("data", (chunk) => {
      seen += chunk;
    });
  }
  await until(() => seen.includes("listening\n"));
  box.write("busy", "");
  await until(() => seen.includes("the log is in"));
  const file = /the log is in (\S+)/.exec(seen)[1];
  box.write("stop", "");
  expect((await running).stdout).toContain(`"full_output":"${file}"`);
  expect(readFileSync(file, "utf8")).toBe(`listening\n${box.sh(NOISE)}`);
});

test.each(["make -j 2 -k all", "npm run all"])("the programs under `%s` see what they would bare", async (argv) => {
  needs("npm");
  const report = "env | grep -E '^(MAKE|L[AC]|CI|NO_COLOR|FORCE|npm_config_(json|color|log))' | sort >seen; cat >read";
  const setup = (box) => {
    box.write("Makefile", `all:\n\t${report.replace("MAKE|", "MAKELEVEL|")}\n`);
    box.write("package.json", JSON.stringify({ scripts: { all: report } }));
    box.write(".npmrc", "update-notifier=false\n");
    box.env.TMPDIR = box.root;
  };
  await expectSameAsBare({ argv, setup, stdin: "pipe", env: { LANGUAGE: "de" } });
});

test.each(["tap", "spec"])("npm test gives the failure and the counts of node's %s reporter", async (reporter) => {
  needs("npm");
  const box = await project({ test: `node --test --test-reporter=${reporter}` }, "npm");
  box.write("a.test.js", TESTS);
  const { json, exitCode } = await box.wrap("--view brief npm -- test");
  expect(json).toMatchObject({ items: [{ name: "case 7", status: "failed" }], passed: 299, failed: 1 });
  expect(JSON.stringify(json).length).toBeLessThan(2500);
  expect(exitCode).toBe(1);
});

test("npm run gives the errors of tsc", async () => {
  needs("npm");
  const tsc = join(import.meta.dirname, "../../node_modules/.bin/tsc");
  const box = await project({ build: `${tsc} --noEmit --lib es5 a.ts` }, "npm");
  box.write("a.ts", 'const n: number = "a";\n');
  const { items, exitCode } = await box.wrap("npm -- run build");
  expect(items).toMatchObject([{ path: "a.ts", line_number: 1, code: "TS2322" }]);
  expect(exitCode).toBe(1);
});

test.each([
  ["run dev", "opaque"],
  ["run docs:serve", "opaque"],
  ["test -- --watch", "opaque"],
  ["test -- --watchAll=false", "parsed"],
  ["run -s build", "opaque"],
  ["run build", "parsed"],
  ["run observer", "parsed"],
  ["start", "opaque"],
])("npm %s is %s", async (words, route) => {
  expect((await sandbox().wrap(`--explain npm -- ${words}`)).json.route).toBe(route);
});
