import { expect, test } from "vitest";
import { parse } from "../../adapters/tools/runners/log.js";

async function recordsOf(log) {
  const records = [];
  const parser = await parse({ cwd: "/work", emit: (record) => records.push(record), envelope() {} }, undefined);
  parser.write(log);
  await parser.end({ code: 2, stderr: "", failed: false });
  return records;
}

test("a recipe whose failure a diagnostic explains is no record of its own", async () => {
  const log = `a.c:1:1: error: e\nmake: *** [Makefile:2: a] Error 1\n${"noise\n".repeat(200)}`;
  expect(await recordsOf(log)).toMatchObject([{ path: "a.c" }]);
});

const summary = ({ path, line_number, column, severity, code, message }) =>
  [path, line_number, column, severity, code, message].map((value) => value ?? "").join("|");

test.each([
  ["src/a b.c:2:10: error: ‘n’ undeclared", "src/a b.c|2|10|error||‘n’ undeclared"],
  ["a.c:1:10: fatal error: b.h: No such file or directory", "a.c|1|10|error||b.h: No such file or directory"],
  ["a.cc:3:7: warning: unused [-Wunused-variable]", "a.cc|3|7|warning|-Wunused-variable|unused"],
  ["a.py:4: error: Bad type  [assignment]", "a.py|4||error|assignment|Bad type"],
  ["a.c:(.text+0x5): undefined reference to `f'", "a.c|||error||undefined reference to `f'"],
  ["app/(x)/a.ts(1,7): error TS2322: Wrong.\n  Because.\ndone", "app/(x)/a.ts|1|7|error|TS2322|Wrong.\n  Because."],
  ["\x1b[96ma.ts\x1b[0m:1:7 - error TS2322: Wrong.\n\n1 const n", "a.ts|1|7|error|TS2322|Wrong."],
  ["error TS5083: Cannot read file.", "|||error|TS5083|Cannot read file."],
  ["# demo\n./main.go:4:2: undefined: x", "./main.go|4|2|error||undefined: x"],
  ["a.py:1:8: F401 [*] `os` unused", "a.py|1|8|error|F401|`os` unused"],
  ["F401 [*] `os` unused\n --> a.py:1:8", "a.py|1|8|error|F401|`os` unused"],
  ["\n/work/a.js\n  1:7  warning  'n' is unused  no-unused-vars", "a.js|1|7|warning|no-unused-vars|'n' is unused"],
  [
    "a.js:1:1 lint/suspicious/noDebugger ━━━━\n\n  × No debugger.",
    "a.js|1|1|error|lint/suspicious/noDebugger|No debugger.",
  ],
  ["error[E0425]: no `x`\n --> src/main.rs:2:5\n", "src/main.rs|2|5|error|E0425|no `x`"],
  ["src/main.rs:2:5: warning: unused", "src/main.rs|2|5|warning||unused"],
])("%j is one diagnostic", async (log, expected) => {
  expect((await recordsOf(`noise\n${log}\n`)).map(summary)).toEqual([expected]);
});

test.each(["12:30:01: error: no luck", "  1:7  error  without a file", "a.c:2:1: note: see here", "error: failed"])(
  "%j is none",
  async (line) => expect(await recordsOf(`${line}\n`)).toEqual([]),
);

test("errors come before warnings, and a repeated warning comes once", async () => {
  const records = await recordsOf("a.h:1:1: warning: w\na.h:1:1: warning: w\nb.c:1:1: error: e\n");
  expect(records.map(({ message }) => message)).toEqual(["e", "w"]);
});

test("a diagnostic has make's folder, unless parallel jobs are in several", async () => {
  const enter = (folder) => `make[1]: Entering directory '/work/${folder}'\n`;
  const records = await recordsOf(`${enter("a")}a.c:1:1: error: e\n${enter("b")}b.c:1:1: error: e\n`);
  expect(records.map(({ directory }) => directory)).toEqual(["/work/a", undefined]);
});
