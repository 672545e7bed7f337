import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { needs } from "../../support/needs.js";
import { countsOf, named, project, statusesOf, typed } from "./runs.js";

beforeEach(() => needs("go"));

// Go first compiles its standard library, which takes long. So all tests share one cache.
vi.setConfig({ testTimeout: 240_000 });
const ENV = { GOCACHE: join(tmpdir(), `clispec-wrap-go-${userInfo().uid}`), GOPROXY: "off", GOTOOLCHAIN: "local" };

function moduleWith(files) {
  // Without this, Go leaves a process behind that writes to the sandbox's HOME.
  const telemetry = { "../home/.config/go/telemetry/mode": "off" };
  return project({ "go.mod": "module example.test/m\ngo 1.21\n", ...telemetry, ...files }, ENV);
}

const SUMS = `package sums
import "testing"
func TestPasses(t *testing.T) {}
func TestParts(t *testing.T) {
	for _, name := range []string{"good", "bad one"} {
		name := name
		t.Run(name, func(t *testing.T) {
			if name != "good" { t.Errorf("got %d\\nwant 2", 1) }
		})
	}
	t.Error("after the parts")
}
func TestSkipped(t *testing.T) { t.Skip("later") }
func TestParallel(t *testing.T) { t.Parallel(); t.Fatal("side by side") }
`;
const PANICS = 'package maps\nimport "testing"\nfunc TestNil(t *testing.T) {\n\tvar m map[int]int\n\tm[1] = 1\n}\n';

test.each([
  ["./...", [null, 4, null]],
  ["-v ./...", [2, 4, 1]],
])("go test %s gives each failure with its place", async (args, counts) => {
  const result = await moduleWith({ "sums/a_test.go": SUMS, "maps/a_test.go": PANICS }).wrap(`go -- test ${args}`);
  expect([result.exitCode, ...countsOf(result)]).toEqual([1, ...counts]);
  const failures = result.items.filter(({ status }) => status === "failed");
  expect(failures.map(({ name, path, line_number }) => `${name} ${path}:${line_number}`).sort()).toEqual([
    "TestNil maps/a_test.go:5",
    "TestParallel sums/a_test.go:14",
    "TestParts sums/a_test.go:11",
    "TestParts/bad_one sums/a_test.go:8",
  ]);
  expect(named(result, "TestParts/bad_one").message).toBe("got 1\n    want 2");
  expect(named(result, "TestNil").message).toMatch(/^panic: assignment to entry in nil map/);
  expect(named(result, "TestNil").message).not.toContain("testing.go");
});

test("a package that does not compile, or exits by itself, is a failure", async () => {
  const result = await moduleWith({
    "a/a_test.go": 'package a\nimport "testing"\nfunc TestA(t *testing.T) { nope() }\n',
    "b/b_test.go":
      'package b\nimport ("os"; "testing")\nfunc TestMain(*testing.M) { println("no database"); os.Exit(3) }\n',
  }).wrap("go -- test ./...");
  expect(statusesOf(result)).toEqual({ "example.test/m/a": "error", "example.test/m/b": "error" });
  expect(named(result, "example.test/m/a")).toMatchObject({ path: "a/a_test.go", message: "undefined: nope" });
  expect(named(result, "example.test/m/b").message).toContain("no database");
});

test("each round of -count is counted, and a test that exits the program has failed", async () => {
  const flaky = 'var calls int\nfunc TestFlaky(t *testing.T) { if calls++; calls == 1 { t.Error("first") } }\n';
  const exits = 'func TestExits(t *testing.T) { println("giving up"); os.Exit(3) }\n';
  const box = moduleWith({ "a_test.go": `package a\nimport ("os"; "testing")\n${flaky}${exits}` });
  const rounds = await box.wrap("--view brief go -- test -v -count=3 -run Flaky");
  expect(rounds.json).toMatchObject({ items: [{ name: "TestFlaky", message: "first" }], passed: 2, failed: 1 });
  const exited = await box.wrap("go -- test -v -run Exits");
  expect(named(exited, "TestExits")).toMatchObject({ status: "failed", message: expect.stringContaining("giving up") });
});

test("behind a shim, a model reads Go's own text where that is shorter", async () => {
  const { stdout } = await typed(moduleWith({ "a_test.go": SUMS }), "go test -run Passes .");
  expect(stdout).toMatch(/^ok +\texample.test\/m\t\S+\n$/);
});

test("a passing run counts its packages, and one without tests says so", async () => {
  const box = moduleWith({ "a_test.go": SUMS });
  expect((await box.wrap("--view brief go -- test -run Passes")).json).toMatchObject({ failed: 0, packages_passed: 1 });
  expect((await box.wrap("--view brief go -- test -run Absent")).json.text).toContain("no tests to run");
  expect((await box.wrap("go -- test ./absent")).error.kind).toBe("not_found");
});

test("go build and go vet give the messages with their places", async () => {
  const box = moduleWith({ "a.go": "package a\nfunc F(n int) int {\n\treturn F(n, 2)\n}\n" });
  const build = await box.wrap("go -- build ./...");
  expect([build.exitCode, build.items]).toMatchObject([1, [{ path: "a.go", line_number: 3, column: 14 }]]);
  expect(build.items[0].message).toMatch(/too many arguments.*want \(int\)/s);
  box.write("a.go", "package a\nfunc F(n int) int {\n\tn = n\n\treturn n\n}\n");
  expect(await box.wrap("go -- build ./...")).toMatchObject({ exitCode: 0, items: [] });
  const vet = await box.wrap("go -- vet ./...");
  expect(vet).toMatchObject({
    exitCode: 1,
    items: [{ line_number: 3, message: expect.stringContaining("self-assign") }],
  });
});

test("any other use of go is the bare tool", async () => {
  const box = moduleWith({});
  const { stdout, stderr, exitCode } = await box.run("go", ["nonsense"]);
  expect(await typed(box, "go nonsense")).toMatchObject({ stdout, stderr, exitCode });
  expect(await typed(box, "go nonsense test")).toMatchObject({ stdout, stderr, exitCode });
});
