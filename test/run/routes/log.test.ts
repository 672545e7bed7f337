import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { bytesServeBetter, chooseLogEnding } from "../../../src/run/routes/log-ending.js";
import { made, pidIn } from "../../support/made-up.js";
import { BIN } from "../../support/sandbox.js";

const FINE = { kind: "summary", succeeded: true, misread: false, mayChange: true, isShort: false };

test.each([
  ["the records tell it all", {}, "none", false, false],
  ["a short log is summed up too", { isShort: true }, "none", false, false],
  ["nothing explains a failure", { succeeded: false }, "all that fits", true, false],
  ["a build's log is misread", { misread: true }, "all that fits", true, false],
  ["a linter's log is misread", { misread: true, mayChange: false }, "all that fits", true, true],
  ["a crash spoils the log", { succeeded: false, misread: true, mayChange: false }, "all that fits", true, false],
  ["a runner's log is short", { kind: "runner", isShort: true }, "all that fits", false, false],
  ["a runner's log is long", { kind: "runner" }, "last lines", false, false],
])("when %s", (_name, facts, text, incomplete, isMismatch) => {
  expect(chooseLogEnding({ ...FINE, ...facts })).toEqual({ text, incomplete, isMismatch });
});

test.each([
  ["runner", 4000, 0, 100, true],
  ["runner", 9000, 0, 1500, false],
  ["runner", 4500, 3500, 1500, true],
  ["findings", 0, 0, 20, true],
  ["findings", 900, 0, 1000, true],
  ["findings", 3000, 0, 1000, false],
])(
  "a %s log of %d bytes, %d of them shown, beside a summary of %d: bytes is %s",
  (kind, size, shown, summary, wins) => {
    expect(bytesServeBetter(kind, { size, shown }, summary)).toBe(wins);
  },
);

const TESTS = {
  cardinality: "unbounded",
  log: "summary",
  parser: {
    type: "lines",
    source: "merged",
    ignore: "^#",
    match: [
      "(?<status>passed|failed) (?<name>.+)",
      { match: "(?<passed>\\d+) good, (?<failed>\\d+) bad", as: "envelope" },
    ],
  },
  fields: { name: { type: "string" }, status: { type: "string" } },
  envelope: { passed: { type: "integer", nullable: true }, failed: { type: "integer", nullable: true } },
  brief: [{ items: { status: ["failed"] } }],
  errors: [
    { exit: 1, outcome: "failures" },
    { stderr: "no such suite", kind: "not_found" },
  ],
};

function suite(script, more = {}) {
  const box = made(script, { ...TESTS, ...more }, { outcomes: { failures: "Tests have failed" } });
  box.env.TMPDIR = box.root;
  return box;
}

const ONE_FAILS = 'echo passed a; echo "# noise" >&2; echo failed b; echo 1 good, 1 bad >&2; exit 1';

test("a summary has the failures and counts, and the log is whole and in order in a private file", async () => {
  const { json, exitCode, stderr } = await suite(ONE_FAILS).wrap("--view brief made -- run");
  const items = [{ name: "b", status: "failed" }];
  expect(json).toEqual({ items, passed: 1, failed: 1, full_output: expect.any(String) });
  expect([exitCode, stderr]).toEqual([1, ""]);
  expect(readFileSync(json.full_output, "utf8")).toBe("passed a\n# noise\nfailed b\n1 good, 1 bad\n");
  expect(statSync(json.full_output).mode & 0o777).toBe(0o600);
});

test("the full view has every record, and does not claim that a failed run changed nothing", async () => {
  const { json, exitCode } = await suite(ONE_FAILS).wrap("made -- run");
  expect(json).toMatchObject({ total: 2, changed: null, full_output: expect.any(String) });
  expect(exitCode).toBe(1);
});

test("a run that passes has empty items, and one that says nothing has no file", async () => {
  expect((await suite("true").wrap("--view brief made -- run")).json).toEqual({ items: [] });
});

test.each(["brief", "full"])("a failure that no record explains is an error with its text (%s)", async (view) => {
  const box = suite('echo passed a; echo "# coverage is too low"; exit 1');
  const { json, error } = await box.wrap(`--view ${view} made -- run`);
  expect(error.kind).toBe("tool_failed");
  expect(json).toMatchObject({ text: "passed a\n# coverage is too low", incomplete: true });
  expect(json.full_output).toBeUndefined();
});

test("a rule for stderr finds merged output, and a log that is only the message is not repeated", async () => {
  const { stdout, error } = await suite("echo no such suite; exit 1").wrap("made -- run");
  expect([stdout, error.kind]).toEqual(["", "not_found"]);
});

test("a crash after a long log shows the end", async () => {
  const box = suite('seq -f "passed %g" 40000; echo "# out of memory"; exit 3');
  const { json } = await box.wrap("--view brief made -- run");
  expect(json.text).toMatch(/^passed \d+\n[\s\S]*# out of memory$/);
  expect(json.text.length).toBeLessThan(5000);
  expect(json.text_truncated).toBe(true);
  expect(readFileSync(json.full_output, "utf8").split("\n")).toHaveLength(40002);
});

test("a misread log shows its text and the reason", async () => {
  const { json, exitCode } = await suite("echo what; echo failed a").wrap("made -- run");
  expect(json).toMatchObject({ text: "what\nfailed a", incomplete: true, reason: expect.any(String) });
  expect(exitCode).toBe(0);
});

test("an interrupted run gives what is known so far", async () => {
  const box = suite("printf 'passed a\\nfailed b'; echo $$ >pid; exec sleep 60");
  const running = box.run(BIN, ["--view", "brief", "made", "--", "run"]);
  await pidIn(box);
  running.kill("SIGTERM");
  const { stdout, signal } = await running;
  expect(JSON.parse(stdout)).toMatchObject({ items: [{ name: "b" }], incomplete: true });
  expect(signal).toBe("SIGTERM");
});

test.each(["ndjson", "csv", "table", "yaml"])("%s does not hide the text", async (format) => {
  const { stdout, stderr } = await suite("echo '# first'; echo '# last'; exit 3").wrap(`-o ${format} made -- run`);
  expect(stdout + stderr).toContain("# first");
});

test("a rule picks notes from the log", async () => {
  const box = suite(ONE_FAILS, { brief: [{ notes: "noise" }] });
  expect((await box.wrap("--view brief made -- run")).json.notes).toEqual(["# noise"]);
});

test("a tool that rejects what the manifest adds is run as it was typed", async () => {
  const box = suite('[[ $2 ]] && { echo "made: unknown option $2" >&2; exit 2; }; echo plain', { add: ["--machine"] });
  expect((await box.wrap("made -- run")).stdout).toBe("plain\n");
});

test("merged output without a log is read in order, and passed on only for a failure", async () => {
  const box = suite("echo passed a >&2; echo passed b; echo passed c >&2", { log: undefined });
  const { items, stderr } = await box.wrap("made -- run");
  expect([items.map(({ name }) => name), stderr]).toEqual([["a", "b", "c"], ""]);
  const failed = await suite("echo '# one'; echo no such suite; exit 2", { log: undefined }).wrap("made -- run");
  expect(failed.stderr).toContain("# one\n");
});

test("behind a shim, findings are the tool's own text where that is shorter and was asked for as typed", async () => {
  const typed = (script, more = {}) => suite(script, { log: "findings", ...more }).wrap("--shim typed made -- run");
  expect(await typed("echo failed a; exit 1")).toMatchObject({ stdout: "failed a\n", stderr: "", exitCode: 1 });
  expect(await typed("true")).toMatchObject({ stdout: "", exitCode: 0 });
  expect((await typed("seq -f '# %g' 500; echo failed a; exit 1")).items).toHaveLength(1);
  expect((await typed("echo failed a; exit 1", { add: ["--machine"] })).items).toHaveLength(1);
});

test("a rule and its message see no colours", async () => {
  const { error } = await suite("printf 'no \\033[2msuch suite\\033[0m\\n'; exit 2").wrap("made -- run");
  expect(error).toMatchObject({ kind: "not_found", message: "no such suite" });
});

test("on one pipe, the error starts a line of its own, and a model's prose does not name the wrapper", async () => {
  const box = made("printf open; exit 3", { output_kind: "opaque", media_type: "text/plain", cardinality: undefined });
  const { stdout } = await box.run("bash", ["-c", "clispec-wrap --shim typed -o table made -- run 2>&1"]);
  expect(stdout).toMatch(/^open\ntool_failed: /);
});
