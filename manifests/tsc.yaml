manifest: 1
name: tsc
description: Check and compile TypeScript
imports: [gcc]
grammar: { clusters: false, double_dash: false }
stdin: ignored
can_prompt: false
outcomes: { errors: The program has errors }

errors:
  - { stdout: '^error TS(?:5023|5025|5042|5072|5093|5094|6044|6046|6369|6370): ', kind: usage }
  - { stdout: '^error TS(?:5057|5058|5083|6053|6231): ', kind: not_found }
  - { stdout: '^error TS18003: ', kind: configuration }
  - stdout: '^tsc: The TypeScript Compiler'
    kind: not_found
    message: there is no tsconfig.json here, and no file was named
  - { exit: [1, 2], outcome: errors }

commands:
  tsc:
    description: Check a project or some files, write their JavaScript, and list the errors
    use: [diagnostics]
    # Even with --noEmit, a project's settings can make tsc write a file of build information, at any path.
    effects: idempotent
    args:
      files...: { type: path, model_values: "^[^@]", description: "The files, in place of tsconfig.json; with --build, the projects" }
      -p, --project PATH: { type: path, description: "The tsconfig.json, or its folder" }
      --noEmit: Only check, and write no JavaScript
      --strict: Turn on all strict checks
      --skipLibCheck: Do not check declaration files
      --outDir FOLDER: { type: path, description: Where to write }
    other_args:
      -b, --build: Build the projects and those that they refer to
      -w, --watch: Check again whenever a file changes
      -f, --force: With --build, build what is up to date too
      --verbose: With --build, say why each project is built
      --clean: With --build, delete the products
      --dry: With --build, only say what would be done
      --pretty: Show source excerpts and related places
      -i, --incremental: Keep build information for the next run
      -d, --declaration: Write declaration files
      -t, --target VERSION: The version of JavaScript to write
      -m, --module KIND: The kind of modules to write
      --moduleResolution, --moduleDetection, --jsx, --jsxFactory, --jsxImportSource, --newLine, --ignoreDeprecations VALUE: A compiler option with a value
      --lib, --types, --customConditions NAMES: A compiler option with a list of names
      --rootDir, --baseUrl, --typeRoots PATH: { type: path, only_read: true, description: Where sources and types are }
      --outFile, --declarationDir, --tsBuildInfoFile PATH: { type: path, description: Where one kind of product goes }
      --allowJs:
        matches: '^--(?:(?:no|allow|strict|inline|isolated|emit|preserve|resolve)[A-Z]\w+|alwaysStrict|checkJs|composite|declarationMap|downlevelIteration|erasableSyntaxOnly|esModuleInterop|exactOptionalPropertyTypes|experimentalDecorators|forceConsistentCasingInFileNames|ignoreConfig|importHelpers|removeComments|rewriteRelativeImportExtensions|skipDefaultLibCheck|sourceMap|stopBuildOnErrors|stripInternal|use[A-Z]\w+|verbatimModuleSyntax)$'
        description: This or another compiler option that is a switch
    native:
      - -h, --help
      - -v, --version
      - --all
      - --init
      - --showConfig
      - --listFiles, --listFilesOnly, --listEmittedFiles, --explainFiles
      - --traceResolution, --diagnostics, --extendedDiagnostics
      - --locale LANGUAGE
    variants:
      - { when: { operand: ^@ }, effects: unknown, unparsed: a file holds further arguments }
      - { when: { flag: [--help, --version, --showConfig], no_flag: [--init, --build] }, effects: read_only }
      - { when: { flag: --watch }, opaque: true }
    parser: { type: module, module: diagnostics/tsc, source: merged }
    examples:
      - { args: [--version], publish: true }
      - args: [--noEmit, --strict, --lib, es5, a.ts]
        setup: |
          echo 'const f: (a: number) => void = (a: string) => {};' >a.ts
