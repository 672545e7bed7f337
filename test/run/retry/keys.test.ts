import { expect, test } from "vitest";
import { manifestOf, NUMBERS, pidIn } from "../../support/made-up.js";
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
  expect(error.kind).toBe("io");
  expect(box.sh("ls ~")).toBe("");
});
