manifest: 1
name: rg
description: Search folders for lines that match a pattern, skipping what git ignores
stdin: data
can_prompt: false
outcomes: { no_match: No line was selected }

errors:
  - { exit: 1, outcome: no_match }
  - { stderr: "^(?:rg: )?No files were searched", kind: not_found }
  - { stderr: '(?<=^(?:rg: )?regex parse error:\n(?:.*\n)*)error: ', kind: usage }
  - stderr: "^(?:rg: )?(?:unrecognized (?:flag|file type)|error parsing (?:flag|glob)|missing value for|the literal .* is not allowed|PCRE2: error compiling|ripgrep requires at least one pattern|error: (?:Found argument|The following required|Invalid value|The argument))"
    kind: usage

x-stdin: &stdin '^(-|/dev/stdin)$'

defaults:
  effects: read_only
  args:
    -g, --glob GLOB: { repeat: true, description: "Only files that match, or with a leading ! those that do not" }
    -t, --type TYPE: { repeat: true, description: "Only files of this type, such as py or js" }
    -., --hidden: Hidden files too
    --no-ignore: Ignored files too
    -d, --max-depth N: { type: integer, description: Go at most this many folders deep }
  other_args:
    --iglob GLOB: { repeat: true, description: A glob that ignores case }
    --glob-case-insensitive: All globs ignore case
    -T, --type-not TYPE: { repeat: true, description: No files of this type }
    --type-add, --type-clear DEFINITION: Change what a type means
    -u, --unrestricted: Ignored files too; twice for hidden ones, and three times for binary ones
    --no-ignore-vcs, --no-ignore-dot, --no-ignore-exclude, --no-ignore-files, --no-ignore-global, --no-ignore-parent: Pay no heed to one kind of ignore file
    --no-require-git: Heed .gitignore outside a repository too
    --ignore-file FILE: { type: path, description: A further ignore file }
    --no-hidden: No hidden files
    -L, --follow: Follow symbolic links
    --one-file-system: Stay on one file system
    --max-filesize SIZE: Skip larger files
    --sort, --sortr KEY: "Sort the files by path, modified, accessed or created"
    --sort-files: Sort the files by path
    -j, --threads N: How many threads to use
    --no-config: Read no configuration file
    --no-messages: Say nothing of files that cannot be read
    --line-buffered, --block-buffered: When to pass output on
  presentation: [--color WHEN, --colors STYLE, "-p, --pretty", --heading, --no-heading]
  native: ["-0, --null", --json, --stats, --debug, --type-list, "-h, --help", "-V, --version"]
  # These come last, and so also undo what a configuration file says of the look.
  append: [--null, --color=never]

groups:
  searching:
    cardinality: unbounded
    args:
      pattern: { required: true, replaced_by: [-e, -f], description: A regular expression }
      paths...: { type: path, description: "Where to look; the working folder by default, or stdin if that is a pipe" }
      -F, --fixed-strings: The pattern is plain text
      -i, --ignore-case: Ignore case
      -w, --word-regexp: Match whole words only
      -v, --invert-match: Select the lines that do not match
      -U, --multiline: A match may span lines
      -m, --max-count N: { type: integer, description: Stop reading a file after this many selected lines }
    other_args:
      -e, --regexp PATTERN: { repeat: true, description: A pattern; every operand is then a path }
      -f, --file FILE: { type: path, repeat: true, description: A file with one pattern on each line }
      -S, --smart-case: Ignore case unless the pattern has a capital
      -s, --case-sensitive: Mind case
      -x, --line-regexp: Match whole lines only
      -P, --pcre2: The pattern is a Perl regular expression
      --engine NAME: The engine for patterns
      --multiline-dotall: A dot matches a newline
      --no-unicode: Match bytes
      --crlf: A carriage return may end a line
      -a, --text: Read binary files as text
      --binary: Search binary files too
      -z, --search-zip: Search compressed files
      -E, --encoding NAME: The encoding of the files
      --pre PROGRAM: { effects: unknown, description: Search what this program makes of each file }
      --pre-glob GLOB: The files that --pre is for
      -o, --only-matching: Give each match, not its whole line
      -r, --replace TEXT: Show each match as this text. No file is changed
      -M, --max-columns N: Withhold longer lines
      --max-columns-preview: Show the start of a withheld line
      --trim: Drop the space at the start of a line
      -A, --after-context N: { type: integer, description: Add this many lines after each match }
      -B, --before-context N: { type: integer, description: Add this many lines before each match }
      -C, --context N: { type: integer, description: Add this many lines around each match }
      -c, --count: Count the selected lines
      --count-matches: Count the matches
      --include-zero: Give counts of 0 too
      -l, --files-with-matches: List the files that have a selected line
      --files-without-match: List the files that have no selected line
      -q, --quiet: Only say whether a line is selected
    presentation:
      - -n, --line-number
      - -N, --no-line-number
      - -b, --byte-offset
      - -H, --with-filename
      - -I, --no-filename
      - --context-separator TEXT
      - --no-context-separator
    native: [--column, --vimgrep, --passthru, --null-data]
    append: [--with-filename, --no-heading, --no-stats]
    fields:
      path: { type: path, null_if: [<stdin>], description: The file; null for stdin }
    variants:
      - { when: { min_operands: 2 }, stdin: ignored }
      - { when: { min_operands: 1, flag: [-e, -f] }, stdin: ignored }
      - { when: { operand: *stdin }, stdin: data }
      - { when: { value: { -f: *stdin } }, stdin: data }
      - { when: { flag: -q }, unparsed: only the exit code is asked for }
    rewrite: rg
  one-way-of-listing:
    use: [searching]
    parser: { type: records, columns: [path] }
    variants:
      # Versions differ in which of these flags wins.
      - { when: { flag: [-c, --count-matches] }, unparsed: both names and counts are asked for }

x-files: &files printf 'one\ntwo\n' >a.txt; echo three >b.txt; printf 'two\0' >c.bin

commands:
  rg:
    description: List the lines that match a pattern
    use: [searching]
    args:
      -o, --only-matching: { model: true }
      -A, --after-context N: { model: true }
      -B, --before-context N: { model: true }
      -C, --context N: { model: true }
    append: [--line-number, --byte-offset, --no-column, --no-context-separator]
    parser: { type: module, module: rg }
    fields:
      line_number: { type: integer, nullable: true, description: "The line's number, from 1" }
      text: { type: string, nullable: true, description: "The line, or with -o the match; null in a binary file" }
      byte_offset: { type: integer, nullable: true, description: "Where the text begins in the file, from 0" }
      context: { type: boolean, usual: false, description: "The line is only there as context, for -A, -B or -C" }
      binary: { type: boolean, usual: false, description: "The file has binary data, from which rg withholds any matches" }
    brief:
      - { when: { no_flag: [-n, -p, -A, -B, -C] }, hide: [line_number] }
      - { when: { no_flag: -b }, hide: [byte_offset] }
      # The lines around a match are there to be read, and are cheapest as they stand.
      - { when: { flag: [-A, -B, -C] }, text: true }
    examples:
      - { args: [needle, "-"], stdin: "a needle\n", publish: true }
      - { args: [-n, -B1, --sort, path, two, a.txt, b.txt, c.bin], setup: *files }

  --count:
    description: Count the lines that match a pattern, in each file that has any
    selected_by: [--count-matches]
    use: [searching]
    when: { no_flag: [-l, --files-without-match] }
    parser: { type: module, module: "grep#counts" }
    fields:
      count: { type: integer, description: "How many of its lines are selected, or with --count-matches or -o how many matches it has" }
    examples:
      - { args: [-c, o, a.txt, b.txt], setup: *files }

  --files-with-matches:
    description: List the files that have a line that matches a pattern
    use: [one-way-of-listing]
    examples:
      - { args: [-l, two, a.txt, b.txt], setup: *files }

  --files-without-match:
    description: List the files that have no line that matches a pattern
    use: [one-way-of-listing]
    examples:
      - { args: [--files-without-match, two, a.txt, b.txt], setup: *files }

  --files:
    description: List the files that would be searched
    cardinality: unbounded
    stdin: ignored
    args:
      --files: List the files
      paths...: { type: path, description: Where to look; the working folder by default }
    parser: { type: records, columns: [path] }
    fields:
      path: { type: path, description: The file }
    examples:
      - { args: [--files, --sort, path], setup: *files }
