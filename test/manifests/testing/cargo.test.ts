import { beforeEach, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { countsOf, named, project, statusesOf, typed } from "./runs.js";

beforeEach(() => needs("cargo", "cc"));

const CARGO_TOML = '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n';
const crateWith = (source, files = {}) =>
  project({ "Cargo.toml": CARGO_TOML, "src/lib.rs": source, ...files }, { CARGO_NET_OFFLINE: "true" });

const TESTS = `#[test] fn passes() {}
#[test] fn differs() {
    println!("printed");
    assert_eq!(1 + 1, 3);
}
#[test] #[ignore = "later"] fn skipped() {}
#[test] #[should_panic] fn calm() {}
`;

test("cargo test adds up its test programs, however they print", async () => {
  const box = crateWith(TESTS, { "tests/more.rs": "#[test] fn more() {}\n" });
  const result = await box.wrap("cargo -- test --no-fail-fast", { env: { RUST_BACKTRACE: "1" } });
  expect([result.exitCode, ...countsOf(result)]).toEqual([1, 2, 2, 1]);
  const statuses = { passes: "passed", differs: "failed", skipped: "skipped", calm: "failed", more: "passed" };
  expect(statusesOf(result)).toEqual(statuses);
  const differs = named(result, "differs");
  expect(differs).toMatchObject({ path: "src/lib.rs", line_number: 4, output: "printed" });
  expect(differs.message).toContain("left: 2\n right: 3");
  expect(differs.message).not.toContain("panicking");

  const quiet = await box.wrap("--view brief cargo -- test -q --lib differs -- --nocapture");
  expect(quiet.json).toMatchObject({ items: [{ name: "differs", line_number: 4 }], deselected: 3 });
  expect(quiet.json.text).toContain("left: 2");
});

test("a test program that crashes shows its text", async () => {
  const { error, json } = await crateWith("#[test] fn dies() { std::process::abort() }\n").wrap("cargo -- test --lib");
  expect([error.kind, json.text]).toEqual(["tool_failed", expect.stringContaining("SIGABRT")]);
});

test("the compiler's errors are those of its JSON, in every command", async () => {
  const box = crateWith('pub fn f() -> u32 {\n    let n: u32 = "a";\n    n + nope\n}\n');
  const { stdout } = await box.run("cargo", ["check", "--message-format=json"]);
  const messages = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).message);
  const expected = messages
    .filter((message) => message?.code)
    .map(({ code, level, spans }) => {
      const { file_name, line_start, column_start } = spans.find(({ is_primary }) => is_primary);
      return { path: file_name, line_number: line_start, column: column_start, severity: level, code: code.code };
    });
  expect(expected).toHaveLength(2);
  for (const command of ["check", "build --color always", "check --message-format short"]) {
    const result = await box.wrap(`cargo -- ${command}`);
    expect(result).toMatchObject({ exitCode: 1, items: expected });
    expect(result.stdout).toContain("expected `u32`, found `&str`");
  }
  const tested = await box.wrap("cargo -- test --lib");
  expect([tested.exitCode, tested.items.map(({ status }) => status)]).toEqual([1, ["error", "error"]]);
});

test("Clippy's warnings have their lint and suggestion, and fail only when denied", async () => {
  needs("cargo-clippy");
  const box = crateWith("pub fn f() -> u32 {\n    return 1;\n}\npub fn g() -> u32 {\n    return 2;\n}\n");
  const finding = { severity: "warning", code: "clippy::needless_return", message: expect.stringContaining("remove") };
  expect(await box.wrap("cargo -- clippy")).toMatchObject({ exitCode: 0, items: [finding, finding] });
  expect((await box.wrap("cargo -- clippy -- -D warnings")).exitCode).toBe(1);
});

test("a warning does not explain a build script that fails", async () => {
  const box = crateWith("", { "build.rs": 'fn main() { let unused = 1; panic!("no library"); }\n' });
  const { error, json } = await box.wrap("cargo -- check");
  expect([error.kind, json.text]).toEqual(["tool_failed", expect.stringContaining("no library")]);
});

test("any other use of cargo is the bare tool", async () => {
  const box = project({});
  const { stdout, stderr, exitCode } = await box.run("cargo", ["run"]);
  expect(await typed(box, "cargo run")).toMatchObject({ stdout, stderr, exitCode });
  expect(await typed(box, "cargo run -- test")).toMatchObject({ stdout, stderr, exitCode });
});
