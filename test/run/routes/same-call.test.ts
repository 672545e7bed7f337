import { expect, test } from "vitest";
import { made, NUMBERS } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";

const CHANGING = { ...NUMBERS, effects: "non_idempotent" };

test.each([
  ["its stdin", "seq 30000 | tee copy | clispec-wrap --shim typed made -- run", "cat; sleep 1.5; echo 0"],
  [
    "a named pipe",
    "mkfifo p; seq 30000 | tee copy >p & clispec-wrap --shim typed made -- run p",
    'cat "$2"; sleep 1.5; echo 0',
  ],
])("a default page does not end a tool that is fed through %s", (_name, line, script) => {
  const box = made(script, { ...NUMBERS, args: { file: "A file" } });
  expect(JSON.parse(box.sh(line))).toMatchObject({ truncated: true, total: 30001 });
  expect(box.sh("wc -l <copy")).toBe("30000\n");
});

test.each([
  ["made: unrecognized option '--exact'", 2],
  ["error: unexpected argument '--exact' found", 2],
  ["BusyBox v1.35.0 multi-call binary.", 2],
  ["made: unrecognized option '--other'", 1],
  ["hook: unrecognized option '--exact'", 1],
  ["usage: made FILE", 1],
])("a change that fails with %j is started %i times", async (complaint, runs) => {
  const box = made('echo >>runs; test $# = 1 || { echo "$SAY" >&2; exit 1; }', { ...CHANGING, add: ["--exact"] });
  const { exitCode } = await box.wrap("made -- run", { env: { SAY: complaint } });
  expect([box.sh("cat runs").length, exitCode === 0]).toEqual([runs, runs === 2]);
});

test("a rejection is not taken for an outcome", async () => {
  const command = { ...NUMBERS, add: ["-z"], errors: [{ exit: 1, outcome: "none" }] };
  const box = made('test $# = 1 || { echo "made: invalid option -- z" >&2; exit 1; }; echo plain', command, {
    outcomes: { none: "None" },
  });
  expect(await box.wrap("made -- run")).toMatchObject({ exitCode: 0, stdout: "plain\n", stderr: "" });
});

test("a rule can ask for the cause that a message hides", async () => {
  const script = 'case $1 in run) echo "no luck" ;; why) echo "made: x: Permission denied" ;; esac >&2; exit 3';
  const box = made(script, { ...NUMBERS, errors: [{ stderr: "no luck", kind: "not_found", ask: ["why"] }] });
  expect((await box.wrap("made -- run")).error.kind).toBe("permission_denied");
});

test("the tool and its probes share one deadline", async () => {
  const box = made("sleep 2; echo 1", { ...NUMBERS, parser: { type: "module", module: "./own.mjs" } });
  box.write(
    "../manifests/own.mjs",
    'export async function parse(c) { await c.probe(["look"]); return { write() {}, end() {} }; }',
  );
  expect((await box.wrap("--timeout 3 made -- run")).error.kind).toBe("timeout");
});

test("with `locale: messages`, a script under the tool keeps the caller's dates", async () => {
  needs("a German locale");
  const command = { effects: "non_idempotent", locale: "messages" };
  const box = made("date -d 2020-03-01 +%B; ls nowhere 2>&1; true", command);
  const { json } = await box.wrap("made -- run", { env: { LC_ALL: "de_DE.UTF-8" } });
  expect(json.text).toMatch(/^März\n.*No such file/);
});

test("a failing call in another language runs once, and has the same kind", async () => {
  needs("a German locale");
  const box = sandbox();
  box.tool("ls", 'echo >>"$HOME/runs"; exec /bin/ls "$@"');
  const { exitCode, stderr } = await box.wrap("-o text ls -- nowhere", { env: { LC_ALL: "de_DE.UTF-8" } });
  expect([exitCode, box.sh("cat ~/runs")]).toEqual([4, "\n"]);
  expect(stderr).toContain("nicht gefunden");
});

test("under POSIXLY_CORRECT, a flag after an operand is not trusted", async () => {
  const { json } = await sandbox().wrap("--explain ls -- a -l", { env: { POSIXLY_CORRECT: "1" } });
  expect(json).toMatchObject({ argv: ["ls", "a", "-l"], route: "unparsed", effects: "unknown" });
});
