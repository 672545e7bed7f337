manifest: 1
name: go
description: Test, build and vet Go packages. Any other use of go is left alone
imports: [gcc, pytest]
shim_when: [test, build, vet]
grammar: { clusters: false }
outcomes:
  findings: A test has failed, or the code has errors or suspicious constructs

global:
  other_args:
    -C DIR: Change to this folder first

groups:
  building:
    args:
      packages...: { type: path, description: "Packages, such as ./... for all below this folder" }
      -tags, --tags TAGS: The build tags, separated by commas
    other_args:
      -C DIR: Change to this folder first
      -a: Build again what is up to date
      -p N: How many programs run at once
      -race, --race: Detect data races
      -trimpath: Leave the machine's paths out of the program
      -buildvcs[=WHEN]: Whether to record the revision
      -mod MODE: Whether go.mod may change
      -ldflags, --ldflags FLAGS: { effects: unknown, description: Flags for the linker }
      -gcflags, --gcflags FLAGS: { effects: unknown, description: Flags for the compiler }
    native: ["-h, -help, --help", -json, -n, -x, -work]
    errors:
      - { exit: 2, stderr: "^flag provided but not defined.*|^invalid value .* for flag.*", kind: usage }
      - { exit: [1, 2], outcome: findings }
      - { stderr: "go\\.mod file not found.*|does not contain main module.*|errors parsing go\\.mod|go\\.mod requires go .*", kind: configuration }
      - { stderr: "directory not found|^no Go files in .*|is not in (?:std|GOROOT).*|^no packages to .*", kind: not_found }
      - { stderr: "", kind: tool_failed }

  compiler-messages:
    use: [building, diagnostic-fields]
    # Even vet may download modules and run the C compiler.
    effects: idempotent
    everyday: true
    log: findings
    native: [-v]
    parser:
      type: lines
      source: merged
      ignore: ["^# ", "^go: "]
      join: '^\t+'
      match:
        - match: '(?:vet: )?(?:\./)?(?<path>\S[^:]*\.\w+):(?<line_number>\d+)(?::(?<column>\d+))?: (?<message>.+)'
          set: { severity: error }
    brief:
      - notes: "^go: (?!downloading )"

commands:
  test:
    use: [test-run, building]
    description: Run the tests, and give the failures. Go counts passing and skipped tests only with -v
    parser: { type: module, module: testing/go, source: merged }
    fields:
      package: { type: string, nullable: true, description: The import path of the test's package }
    envelope:
      packages_passed: { type: integer, nullable: true, usual: 0, description: The packages whose tests have all passed }
    brief:
      # The path leads to the package.
      - hide: [package]
    args:
      -run, --run PATTERN: Only the tests whose names match
      -skip PATTERN: Leave out the tests whose names match
      -v, --v: Count every test, and show what the passing ones log
      -count, --count N: { type: integer, description: Run each test this often. With 1 no cached result is used }
      -failfast, --failfast: Start no test after a failure
      -short, --short: Ask long tests to skip themselves
      -cover, --cover: Measure the coverage
    other_args:
      -timeout, --timeout DURATION: The time for each package
      -parallel N: How many tests of a package run at once
      -cpu LIST: The values of GOMAXPROCS to try
      -shuffle SEED: Run the tests in another order
      -fullpath: Log whole paths
      -vet LIST: Which checks run first
      -covermode MODE: What the coverage counts
      -coverpkg PATTERNS: The packages whose coverage is measured
      -coverprofile, --coverprofile FILE: Write the coverage to this file
    # Benchmarks, fuzzing and listings are the tool's own text.
    native: [-bench PATTERN, -benchmem, -fuzz PATTERN, -list PATTERN, -c, -o FILE]
    variants:
      # Without -v, Go's own text is often shorter than any summary.
      - { when: { no_flag: [-v] }, log: findings }
    examples:
      - description: A failure and a pass
        args: [test, -v, ./...]
        setup: |
          printf 'module example.test/sums\ngo 1.21\n' >go.mod
          printf '%s\n' 'package sums' 'import "testing"' 'func TestOne(t *testing.T) {}' \
            'func TestTwo(t *testing.T) { t.Errorf("got %d, want 3", 1+1) }' >sums_test.go

  build:
    use: [compiler-messages]
    description: Compile packages, and give the compiler's errors
    args:
      -o FILE: { type: path, description: Where the program is written }
    examples:
      - args: [build, ./...]
        setup: |
          printf 'module example.test/sums\ngo 1.21\n' >go.mod
          printf '%s\n' 'package sums' 'func Sum() int { return nope }' >sums.go

  vet:
    use: [compiler-messages]
    description: Report suspicious constructs
    examples:
      - args: [vet, ./...]
        setup: |
          printf 'module example.test/sums\ngo 1.21\n' >go.mod
          printf '%s\n' 'package sums' 'func Same(n int) int { n = n; return n }' >sums.go
