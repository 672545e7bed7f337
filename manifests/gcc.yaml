manifest: 1
name: gcc
description: Compile and link C programs
grammar: { double_dash: false, operands_first: true }
toolchain: true
locale: messages
stdin: ignored
outcomes: { errors: The program has errors }

errors:
  - stderr: '^\S+: (?:fatal )?error: (?:unrecognized command[- ]line option|no input files|missing (?:argument|filename|path)|cannot specify|argument to|bad value|.-W\S+.: no option|input file .* is the same as output)'
    kind: usage
  - { stderr: '^[^\s:]+: (?:fatal )?error: .*: No such file or directory$', kind: not_found }
  - { stderr: '^[^\s:]+: .*: Permission denied$', kind: permission_denied }
  - { exit: 1, outcome: errors }

# What every compiler and linter gives. Other manifests import these groups.
groups:
  diagnostic-fields:
    cardinality: unbounded
    fields:
      path: { type: path, nullable: true, description: The file; null where the diagnostic names none }
      line_number: { type: integer, nullable: true, description: "The line, from 1" }
      column: { type: integer, nullable: true, description: "The column, from 1, as the tool counts it" }
      severity: { type: string, enum: [error, warning, note, info, style], description: How grave it is }
      code: { type: string, nullable: true, description: "The rule, the error's number, or the flag that turns it on" }
      message: { type: string, description: "What is wrong, with its continuation lines" }
      notes: { type: array, nullable: true, description: "What the tool adds: related places, causes and fixes" }
      fixable: { type: boolean, default: false, description: The tool marks it as one that it can fix }
  diagnostics:
    use: [diagnostic-fields]
    log: findings
    brief:
      - show: [path, line_number, column, severity, code, message, notes]

commands:
  gcc:
    description: Compile, assemble and link, and list the diagnostics. Source excerpts are only in full_output
    use: [diagnostics]
    effects: idempotent
    args:
      files...:
        type: path
        only_read: true
        model_values: ^[^@]
        description: Sources, objects and libraries
      -o, --output FILE: { type: path, matches: "^-o(.+)", model_values: "^[^@]", description: "Where to write the product; a.out by default" }
      -c, --compile: Compile, and do not link
      -S, --assemble: Write assembly code
      -g, --debug: Add debugging information
      -fsyntax-only: Only check, and write no product
      -pthread: Compile and link for threads
      -shared: Make a shared library
      -static: Link statically
      --std STANDARD: { matches: '^-std=(.+)', model_values: '^[\w+:]+$', description: "The language standard, such as c11 or c++20" }
      -O LEVEL: { attached: true, description: "How much to optimise: 0, 1, 2, 3, s or g" }
      -W WARNING:
        attached: true
        repeat: true
        # -Wl, -Wa and -Wp pass any flag on to another program.
        model_values: '^[\w=+-]+$'
        description: "A warning to turn on, without its -W: all, extra, error, no-unused"
      -f FEATURE:
        attached: true
        repeat: true
        model_values: '^(?:PIC|pic|PIE|pie|openmp|wrapv|permissive|lto|stack-protector[\w-]*|no-[\w-]+|sanitize=[\w,-]+|visibility=\w+|max-errors=\d+)$'
        description: "A feature, without its -f: PIC, sanitize=address"
      -D, --define-macro MACRO: { repeat: true, matches: '^-D(.+)', model_values: '^\w', description: "Define a macro, as NAME or NAME=VALUE" }
      -I, --include-directory FOLDER: { type: path, only_read: true, repeat: true, matches: '^-I(.+)', model_values: '^[^@]', description: Look for headers here too }
      -L, --library-directory FOLDER: { type: path, only_read: true, repeat: true, matches: '^-L(.+)', model_values: '^[^@]', description: Look for libraries here too }
      -l LIBRARY: { repeat: true, matches: '^-l(.+)', model_values: '^[\w+.-]+$', description: Link with this library }
    other_args:
      -U MACRO: { matches: '^-U(.+)', description: Undefine a macro }
      -x LANGUAGE: { matches: '^-x(.+)', description: The language of the files that follow }
      -m OPTION: { attached: true, description: "An option of the target machine, such as -march=native" }
      -ggdb: { matches: '^-g(?:\d|gdb\d|dwarf.*|split-dwarf|z)$', description: Another kind of debugging information }
      -w: Give no warnings
      -pedantic, -pedantic-errors, --pedantic: Hold the code to its standard
      -ansi: Use the standard of 1990
      -pipe: Use pipes in place of temporary files
      -pg, --coverage: Add code for profiling or coverage
      -s: Strip the symbols
      -r: Link into an object that can be linked again
      -pie, -no-pie, -static-pie, -rdynamic: What kind of executable to make
      -static-libgcc, -static-libstdc++, -static-libasan: Link this library statically
      -nostdlib, -nostdinc, -nostdinc++, -nostartfiles, -nodefaultlibs: Leave out a standard part
      -include FILE: { type: path, only_read: true, description: Read this header first }
      -isystem, -iquote, -idirafter FOLDER: { type: path, only_read: true, description: Look for headers of this kind here }
      --sysroot FOLDER: { type: path, only_read: true, description: The root of the headers and libraries }
      -T SCRIPT: { type: path, only_read: true, description: The linker script }
      -MD, -MMD, -MP: Also write the dependencies for make
      -MF FILE: { type: path, description: Where to write the dependencies }
      -MT, -MQ TARGET: The target in the dependencies
      -save-temps: Keep the intermediate files
      -Xlinker, -Xassembler, -Xpreprocessor OPTION: { effects: unknown, description: Pass an option on to that program }
      -B FOLDER: { matches: '^-B(.+)', effects: unknown, description: Take the compiler's own programs from here }
    native: [-E, -P, -C, -M, -MM, -H, -v, "-###", -dM, -dD, -dumpversion, -dumpfullversion, -dumpmachine, --version, "--help[=CLASS]"]
    parser: { type: module, module: diagnostics/gcc, source: merged }
    variants:
      - when: { flag: [-E, -M, -MM, --version], no_flag: [-o, -MD, -MF, -save-temps, -f, -W, -B, -Xlinker] }
        effects: read_only
      - { when: { operand: "^(?:-|/dev/stdin)$" }, stdin: data }
      - { when: { operand: ^@ }, effects: unknown, unparsed: a file holds further arguments }
      - { when: { value: { -f: ^plugin } }, effects: unknown }
      - { when: { value: { -W: "^l,(?:.*,)?--?plugin" } }, effects: unknown }
      - { when: { value: { -W: "^[alp],(?:.*,)?(?:-[Mvt]|-a\\w*|--(?:version|verbose|help|print-[\\w-]+|trace|cref))(?:,|$)" } }, unparsed: another program is asked for a report }
      - { when: { value: { -f: "^(?:diagnostics-format|dump-|opt-info|time-report|mem-report|message-length)" } }, unparsed: a report in gcc's own format is asked for }
      - { when: { value: { -o: "^(?:-|/dev/stdout|/dev/fd/1)$" } }, opaque: true }
      - { when: { value: { -MF: "^(?:-|/dev/stdout)$" } }, unparsed: the dependencies go to stdout }
    examples:
      - { args: [-fsyntax-only, -x, c, /dev/null], publish: true }
      - args: [-Wall, -c, a.c]
        setup: printf 'int f(char *);\nint main(void) {\n  int unused;\n  return f(1, 2);\n}\n' >a.c
