import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { manifestOf, NUMBERS, pidIn } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { BIN, sandbox } from "../../support/sandbox.js";

const CALL = "--idempotency-key k made -- run";
const RECORDS = "~/.local/state/clispec-wrap/idempotency";

function counting(rest = "", command = {}) {
  const box = sandbox();
  box.tool("made", `echo ran >>~/runs; ${rest}`, manifestOf({ args: { word: "A word" }, ...command }));
  return { box, runs: () => Number(box.sh("wc -l <~/runs")) };
}

test("concurrent repeats run once and all get the result", async () => {
  const { box, runs } = counting("sleep 0.5; echo $$ 18446744073709551615 | xargs -n1", {
    ...NUMBERS,
    effects: "non_idempotent",
  });
  const results = await Promise.all(Array.from({ length: 6 }, () => box.wrap(CALL)));
  expect(runs()).toBe(1);
  expect(new Set(results.map(({ stdout }) => stdout)).size).toBe(1);
  expect(results[0].stdout).toContain('{"n":18446744073709551615}');
  expect(box.sh(`stat -c %a ${RECORDS} ${RECORDS}/*`)).toBe("700\n600\n");
});

test("a failure is stored too", async () => {
  const { box, runs } = counting("echo 'x: File exists' >&2; exit 3");
  const [first, second] = [await box.wrap(CALL), await box.wrap(CALL)];
  expect(second).toEqual(first);
  expect([second.exitCode, runs()]).toEqual([5, 1]);
});

test.each([{}, { stdin: "data" }])("another call with the key is a conflict (%j)", async (command) => {
  needs("jq");
  const { box, runs } = counting("cat", command);
  box.sh("mkdir other; echo a >a; echo b >b");
  expect((await box.wrap(CALL, { input: "a\n" })).json.text).toBe("a\n");
  expect((await box.wrap(CALL, { input: "a\n" })).json.text).toBe("a\n");
  expect(box.sh(`clispec-wrap ${CALL} <a | jq -j .text`)).toBe("a\n");
  const others = [
    box.wrap(`${CALL} x`, { input: "a\n" }),
    box.wrap(CALL, { input: "a\n", cwd: `${box.cwd}/other` }),
    box.wrap(CALL, { input: "a\nb\n" }),
    box.wrap(CALL),
    box.run("bash", ["-c", `clispec-wrap ${CALL} <b`]),
  ];
  expect((await Promise.all(others)).map(({ exitCode }) => exitCode)).toEqual([5, 5, 5, 5, 5]);
  expect(runs()).toBe(1);
});

test("a silent open stdin does not hold up a call or its repeat", async () => {
  const { box, runs } = counting("", { stdin: "data" });
  for (const _ of [1, 2]) expect((await box.wrap(CALL, { stdin: "pipe" })).exitCode).toBe(0);
  expect(runs()).toBe(1);
});

test.each(["SIGKILL", "SIGTERM"])("a key whose first run got %s is a conflict", async (signal) => {
  const { box, runs } = counting("echo $$ >pid; exec sleep 50");
  const first = box.run(BIN, CALL.split(" "));
  await pidIn(box);
  first.kill(signal);
  await first;
  expect((await box.wrap(CALL)).error).toMatchObject({ kind: "conflict", details: { may_have_applied: true } });
  expect(runs()).toBe(1);
});

test("a refused confirmation is repeated until --yes comes, and then runs once", async () => {
  const { box, runs } = counting("printf Sure; read -r a", { prompts: [{ match: "Sure", kind: "confirmation" }] });
  const codes = [];
  for (const yes of ["", "", "--yes ", "--yes ", ""]) codes.push((await box.wrap(yes + CALL)).exitCode);
  expect([codes, runs()]).toEqual([[6, 6, 0, 0, 0], 2]);
});

test("a repeat that expects a document gets one, also if the first run gave text", async () => {
  const { box } = counting("echo done");
  await box.wrap(`-o text ${CALL}`);
  expect((await box.wrap(CALL)).json).toEqual({ parsed: false, text: "done\n" });
});

test("a damaged record is a conflict, and an old one is forgotten", async () => {
  const { box, runs } = counting();
  await box.wrap(CALL);
  box.sh(`truncate -s 20 ${RECORDS}/*`);
  expect((await box.wrap(CALL)).exitCode).toBe(5);
  box.sh(`touch -d '8 days ago' ${RECORDS}/*`);
  expect([(await box.wrap(CALL)).exitCode, runs()]).toEqual([0, 2]);
});

test("nothing runs if the record cannot be written", async () => {
  const { box } = counting();
  const { error } = await box.wrap(CALL, { env: { XDG_STATE_HOME: "/dev/null/state" } });
  expect(error).toMatchObject({ kind: "io", hint: expect.stringContaining("XDG_STATE_HOME") });
  expect(box.sh("ls ~")).toBe("");
});

test("a failure that looks like a usage error does not free the key", async () => {
  const { box, runs } = counting("ls --bogus");
  expect([(await box.wrap(CALL)).exitCode, (await box.wrap(CALL)).exitCode, runs()]).toEqual([2, 2, 1]);
});

test("a rule that proves that nothing was done frees it", async () => {
  const errors = [{ stderr: "locked", kind: "unavailable", nothing_done: true }];
  const { box, runs } = counting("if test -e lock; then echo locked >&2; exit 1; fi", { errors });
  box.sh("touch lock");
  expect((await box.wrap(CALL)).exitCode).toBe(10);
  box.sh("rm lock");
  expect([(await box.wrap(CALL)).exitCode, (await box.wrap(CALL)).exitCode, runs()]).toEqual([0, 0, 2]);
});

test("so does a tool that never started", async () => {
  const box = sandbox();
  expect((await box.wrap("--idempotency-key k later --")).error.kind).toBe("tool_missing");
  box.tool("later", "echo ran");
  expect((await box.wrap("--idempotency-key k later --")).stdout).toBe("ran\n");
});

test("the variables that choose the target are part of the call, and no others", async () => {
  const box = sandbox();
  box.tool("made", "true", manifestOf({}, { target_env: ["STORE"] }));
  const codes = [];
  for (const env of [{ STORE: "a" }, { STORE: "a", OTHER: "1" }, { STORE: "b" }, {}]) {
    codes.push((await box.wrap(CALL, { env })).exitCode);
  }
  expect(codes).toEqual([0, 0, 5, 5]);
});

test.each([
  ["nothing", "true"],
  ["one line", "read -r line; echo got $line"],
  ["two bytes", "head -c 2"],
  ["everything", "wc -l"],
])("a tool that reads %s leaves a loop what it would bare, and so does its repeat", (_what, script) => {
  const box = sandbox();
  const loop = (sh) => box.sh(`seq 4 | while read -r n; do echo "at $n"; ${sh} -c '${script}'; done`);
  const keyed = "clispec-wrap --idempotency-key k$n sh --";
  expect([loop(keyed), loop(keyed)]).toEqual([loop("sh"), loop("sh")]);
});

test("large piped input reaches the tool whole, and is compared to its last byte", async () => {
  const box = sandbox();
  const call = (last) =>
    box.run("bash", ["-c", `{ seq 500000; echo ${last}; } | clispec-wrap --idempotency-key k sh -- -c cksum`]);
  const bare = box.sh("{ seq 500000; echo a; } | cksum");
  expect([(await call("a")).stdout, (await call("a")).stdout, (await call("b")).exitCode]).toEqual([bare, bare, 5]);
});

test.each(["text", "json"])("a URL's password is not stored (%s)", async (format) => {
  const twoPieces = "printf https://bob:SEK; sleep 0.1; echo RET@host.invalid/";
  const { box } = counting(`${twoPieces}; { ${twoPieces}; } >&2; printf '\\377'`);
  await box.wrap(`-o ${format} ${CALL}`);
  const record = box.sh(`cat ${RECORDS}/*`);
  const decoded = [...record.matchAll(/"([\w+/=]+)"/g)].map(([, text]) => Buffer.from(text, "base64").toString());
  expect([record, ...decoded].join("")).not.toMatch(/SEK|RET/);
  expect((await box.wrap(`-o ${format} ${CALL}`)).stdout).toContain("https://bob:***@host.invalid/");
});

test("a record that the first release stored is replayed", async () => {
  const box = sandbox();
  const name = createHash("sha256").update("released").digest("hex");
  box.sh(`mkdir -p ${RECORDS}; cat '${join(import.meta.dirname, "format-1.record")}' >${RECORDS}/${name}`);
  const words = ["--idempotency-key", "released", "sh", "--", "-c", "cat; echo note >&2; echo $$"];
  expect(await box.wrap(words, { cwd: "/", input: "in\n" })).toMatchObject({ stdout: "in\n27796\n", stderr: "note\n" });
  expect((await box.wrap(words, { cwd: "/", input: "other\n" })).exitCode).toBe(5);
});

test("a repeat from another PID namespace waits for the first run", async () => {
  needs("namespaces");
  const { box, runs } = counting("echo $$ >pid; sleep 1; echo done");
  const call = () => box.run("unshare", ["-rpf", "--mount-proc", BIN, ...CALL.split(" ")]);
  const first = call();
  await pidIn(box);
  expect([(await call()).stdout, runs()]).toEqual([(await first).stdout, 1]);
});

test("a first run loses no output that a background child writes late", async () => {
  const box = sandbox();
  box.tool("made", "(until test -e go; do sleep 0.05; done; echo late) & echo early");
  const { stdout } = await box.run("bash", ["-c", "clispec-wrap --idempotency-key k made --; touch go"]);
  expect(stdout).toBe("early\nlate\n");
});
