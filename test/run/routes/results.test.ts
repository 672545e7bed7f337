import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { findManifest } from "../../../src/manifest/load/find.js";
import { makePlan } from "../../../src/plan/plan.js";
import { collect } from "../../../src/run/collect.js";
import { made, NUMBERS } from "../../support/made-up.js";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";

async function inProcess(box, request) {
  const manifest = await findManifest("made", box);
  return collect(await makePlan(manifest, { tool: "made", args: ["run"], options: {}, env: box.env, ...request }));
}

const CHANGING = { ...NUMBERS, effects: "non_idempotent" };

test("pages join up to the whole", async () => {
  const box = made('seq "$COUNT"');
  const property = fc.asyncProperty(fc.nat(30), fc.integer({ min: 4, max: 31 }), async (count, limit) => {
    const found = [];
    for (let offset = 0; offset !== undefined; ) {
      const { document } = await inProcess(box, { options: { limit, offset }, env: { ...box.env, COUNT: `${count}` } });
      expect(document.total).toBe(document.truncated ? null : count);
      found.push(...document.items.map(({ n }) => n));
      offset = document.next_offset;
    }
    expect(found).toEqual(Array.from({ length: count }, (_, at) => at + 1));
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test("a full page stops a reading tool, and not a changing one", async () => {
  expect((await made("yes 1").wrap("--limit 2 made -- run")).json).toMatchObject({ total: null, next_offset: 2 });
  expect((await made("seq 500000", CHANGING).wrap("--limit 2 made -- run")).json).toMatchObject({
    total: 500000,
    truncated: true,
  });
});

test("a stream gives each record as it comes, and ends at its limit", async () => {
  const { cardinality: _, ...stream } = { ...NUMBERS, output_kind: "stream" };
  const box = made("seq 2; sleep 50", { ...stream, cardinality: undefined });
  expect(await box.wrap("--limit 2 made -- run")).toMatchObject({ exitCode: 0, stdout: '{"n":1}\n{"n":2}\n' });
});

test("text that no rule covers closes the document and names the line", async () => {
  const { json, error } = await made("echo 1; echo oops; echo 2").wrap("made -- run");
  expect(json).toMatchObject({ items: [{ n: 1 }], total: null, incomplete: true });
  expect(error).toMatchObject({
    kind: "output_mismatch",
    details: { line: "oops", line_number: 2, rule: "(?<n>\\d+)" },
  });
});

test("a tool's own failure outranks the output that it spoiled", async () => {
  const { stdout, error } = await made("echo oops; echo 'x: Permission denied' >&2; exit 1").wrap("made -- run");
  expect([stdout, error.kind]).toEqual(["", "permission_denied"]);
});

test("a change that succeeded is no error, even if its output does not parse", async () => {
  const { exitCode, json } = await made("echo 1; echo oops", { ...CHANGING, changed: true }).wrap("made -- run");
  expect([exitCode, json]).toEqual([
    0,
    { parsed: false, text: "1\noops\n", changed: true, reason: expect.stringContaining("line 2") },
  ]);
});

test("outcomes, empty results, already-so and a manifest's own kinds", async () => {
  const errors = [
    { exit: 3, outcome: "none" },
    { exit: 4, result: "empty" },
    { exit: 5, result: "unchanged" },
    { exit: 6, kind: "locked", hint: "Unlock it" },
  ];
  const box = made(
    'exit "$CODE"',
    { ...CHANGING, errors },
    { outcomes: { none: "None" }, kinds: { locked: { exit_code: 40 } } },
  );
  const results = await Promise.all(
    [0, 3, 4, 5, 6].map((code) => box.wrap("made -- run", { env: { CODE: `${code}` } })),
  );
  expect(results.map(({ exitCode, json, error }) => [exitCode, json?.changed, error?.hint])).toEqual([
    [0, true, undefined],
    [1, false, undefined],
    [0, false, undefined],
    [0, false, undefined],
    [40, undefined, "Unlock it"],
  ]);
});

test("a tool that rejects the manifest's flags is run again untouched", async () => {
  const box = made('test $# = 1 || { echo "made: unrecognized option: $2" >&2; exit 1; }; echo plain', {
    ...NUMBERS,
    add: ["--exact"],
  });
  expect(await box.wrap("made -- run")).toMatchObject({ exitCode: 0, stdout: "plain\n", stderr: "" });
});

test("unparsed output is bytes, or a document under an explicit format", async () => {
  const box = made("printf 'a\\377'");
  expect((await box.wrap("made -- other", { encoding: "latin1" })).stdout).toBe("a\xff");
  expect((await box.wrap("-o json made -- other")).json).toEqual({
    parsed: false,
    text: "a\ufffd",
    text_base64: "Yf8=",
  });
});

test("every format carries the same records", async () => {
  const box = made("echo 1; echo 18446744073709551615");
  const output = async (format) => (await box.wrap(`-o ${format} made -- run`)).stdout;
  expect(await output("json")).toBe(
    '{"items":[\n{"n":1},\n{"n":18446744073709551615}\n],"total":2,"truncated":false}\n',
  );
  expect(await output("ndjson")).toBe('{"n":1}\n{"n":18446744073709551615}\n');
  expect(parse(await output("yaml"), { intAsBigInt: true }).items).toEqual([{ n: 1n }, { n: 2n ** 64n - 1n }]);
  expect(await output("table")).toBe("N\n1\n18446744073709551615\n");
  expect((await box.wrap("-o text --limit 1 made -- run")).stdout).toMatch(/^N\n1\n\ntruncated +true/);
});

test("a user's module and a converter can be the parser", async () => {
  needs("jc");
  const box = made("echo a=1", { ...NUMBERS, parser: { type: "module", module: "./own.mjs" } });
  box.write(
    "../manifests/own.mjs",
    "export const parse = (c) => ({ write(t) { if (t) c.emit({ n: t.length }); }, end() {} });",
  );
  expect((await box.wrap("made -- run")).items).toEqual([{ n: 4 }]);
  const converted = made("echo n=7", { ...NUMBERS, parser: { type: "command", command: ["jc", "--kv"] } });
  expect((await converted.wrap("made -- run")).items).toEqual([{ n: 7 }]);
  const broken = made("echo x", { ...NUMBERS, parser: { type: "command", command: ["true"] } });
  expect((await broken.wrap("made -- run")).error.kind).toBe("output_mismatch");
});

test("in German, text is German and the exit code is the same", async () => {
  needs("a German locale");
  const { exitCode, stderr } = await sandbox().wrap("-o text df -- missing", { env: { LC_ALL: "de_DE.UTF-8" } });
  expect(stderr).toContain("nicht gefunden");
  expect(exitCode).toBe(4);
});

test("in German, an undeclared flag is still a usage error", async () => {
  needs("a German locale");
  expect((await sandbox().wrap("df -- --nope", { env: { LC_ALL: "de_DE.UTF-8" } })).error.kind).toBe("usage");
});

test("whether anything changed is unknown if the output that tells does not parse", async () => {
  const { json } = await made("echo oops", { ...CHANGING, changed: "records" }).wrap("made -- run");
  expect(json).toMatchObject({ parsed: false, text: "oops\n", changed: null });
});

test("--read-only refuses what is raised or unknown, and runs nothing", async () => {
  const box = made("touch ran", { ...NUMBERS, args: { "-d": { effects: "idempotent" } } });
  for (const words of ["made -- run -d", "made -- run -x", "made -- other", "touch -- ran"]) {
    expect((await box.wrap(words, { env: { CLISPEC_WRAP_READ_ONLY: "1" } })).error.kind).toBe("policy_denied");
  }
  expect(box.sh("ls")).toBe("");
});
