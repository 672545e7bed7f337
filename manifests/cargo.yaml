manifest: 1
name: cargo
description: Test, build, check and lint Rust packages. Any other use of cargo is left alone
imports: [gcc, pytest]
shim_when: [test, t, build, b, check, c, clippy]
grammar: { prefixes: ["-", "+"] }
outcomes:
  findings: A test has failed, or the code has errors

global:
  other_args: &general
    +TOOLCHAIN: { matches: '^\+(.+)', description: The toolchain that rustup runs }
    -q, --quiet: Print no progress
    --color WHEN: When to use colour
    --locked: Fail if Cargo.lock would change
    --offline: Use no network
    --frozen: Both --locked and --offline
  native: ["-h, --help", "-V, --version", "-v, --verbose"]

groups:
  building:
    everyday: true
    args:
      -p, --package NAME: { repeat: true, description: Only this package }
      --workspace, --all: All packages of the workspace
      --lib: Only the library
      --bin NAME: { repeat: true, description: Only this program }
      --test NAME: { repeat: true, description: Only this file of integration tests }
      --all-targets: The tests, examples and benchmarks too
      -F, --features LIST: { repeat: true, description: Turn these features on }
      --all-features: Turn every feature on
      --no-default-features: Turn the default features off
      -r, --release: Optimise
      --manifest-path FILE: { type: path, description: The package's Cargo.toml }
    other_args:
      <<: *general
      --exclude NAME: { repeat: true, description: Leave out this package }
      --bins: All programs
      --tests: All tests
      --examples: All examples
      --example NAME: { repeat: true, description: Only this example }
      --benches: All benchmarks
      --profile NAME: The profile
      --target TRIPLE: { repeat: true, description: The platform to build for }
      --target-dir DIR: Where the products are written
      -j, --jobs N: How many compilers run at once
      --keep-going: Build as much as possible after an error
      --message-format FORMAT: { enum: [human, short], description: How diagnostics are printed }
    native: ["-h, --help", "-v, --verbose"]
    errors:
      - { exit: 101, outcome: findings }
      - { exit: 1, stderr: "^error: (?:unexpected argument|invalid value|a value is required).*", kind: usage }
      - { stderr: "^error: (?:could not find `Cargo\\.toml`|no \\w+ target named|package ID specification|no such command).*", kind: not_found }
      - { stderr: "^error: (?:failed to (?:parse|load) manifest|could not load Cargo configuration).*", kind: configuration }
      - { stderr: "^error: .*", kind: tool_failed }
      - { stderr: "", kind: tool_failed }

  compiling:
    use: [building, diagnostic-fields]
    # Build scripts and macros are programs, and they run even for a check.
    effects: idempotent
    log: findings
    parser: { type: module, module: cargo/diagnostics, source: merged }

x-package: &package |
  printf '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n' >Cargo.toml
  mkdir src
  printf '%s\n' 'pub fn sum(a: u32, b: u32) -> u32 {' '    let unused = 1;' '    return a + b;' '}' \
    '#[test] fn one() { assert_eq!(sum(0, 1), 1); }' '#[test] fn two() { assert_eq!(sum(1, 1), 3); }' >src/lib.rs

commands:
  test:
    use: [test-run, building]
    aliases: [t]
    description: Run the tests, and give the failures and the counts
    parser: { type: module, module: testing/cargo, source: merged }
    envelope:
      deselected: { type: integer, nullable: true, usual: 0, description: The tests that a filter has left out }
    args:
      filter: Only the tests whose names hold this
      --doc: Only the examples in the documentation
      --no-fail-fast: Run all test programs although one has failed
    other_args:
      arguments...: { after_dashes: true, description: "Arguments for the test programs, such as --nocapture" }
    native: [--no-run]
    variants:
      - { when: { operand: "^(?:--list|--format|--help|-h$|--bench)" }, unparsed: the test programs are asked for other output }
    examples:
      - { description: A failure and a pass, args: [test, --lib, -q], setup: *package }

  build:
    use: [compiling]
    aliases: [b]
    description: Compile the package, and give the compiler's errors and warnings
    examples:
      - { args: [build, -q], setup: *package }

  check:
    use: [compiling]
    aliases: [c]
    description: Give the compiler's errors and warnings, without making a program
    examples:
      - { args: [check, -q], setup: *package }

  clippy:
    use: [compiling]
    description: Give Clippy's findings, with the compiler's errors and warnings
    other_args:
      --no-deps: Lint no dependencies
      --fix: Apply the suggestions
      --allow-dirty: Fix although there are uncommitted changes
      --allow-staged: Fix although there are staged changes
      lints...: { after_dashes: true, description: "The levels of lints, such as -D warnings" }
    examples:
      - { args: [clippy, -q, --, -D, warnings], setup: *package }
