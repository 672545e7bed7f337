manifest: 1
name: grep
description: Search files for lines that match a pattern
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false
outcomes: { no_match: No line was selected }

errors:
  - { exit: 1, outcome: no_match }
  # Trouble with a file is "NAME: REASON". A lone message with no such colon is about the pattern or a flag.
  - { stderr: '(?<![^])\S*grep: (?:[^:\n]|:(?! ))*\n(?![^])', kind: usage }
  - {
      stderr: ": (?:invalid context length argument|Unmatched [^:]*|Invalid [^:]*expression|Trailing backslash)$",
      kind: usage,
    }
  - { stderr: ": Is a directory$", kind: conflict, hint: "Pass -r to search folders, or -d skip to leave them out" }

x-stdin: &stdin '^(-|/dev/stdin|/(dev|proc/self)/fd/\d+)$'

defaults:
  effects: read_only
  args:
    pattern:
      required: true
      replaced_by: [-e, -f]
      description: "What to look for: a basic regular expression, unless a flag says otherwise or gives the patterns"
    paths...: { type: path, description: "Where to look; stdin by default, or the working folder with -r" }
    -E, --extended-regexp: The pattern is an extended regular expression
    -F, --fixed-strings: The pattern is plain text
    -P, --perl-regexp: The pattern is a Perl regular expression
    -i, -y, --ignore-case: Ignore case
    -w, --word-regexp: Match whole words only
    -x, --line-regexp: Match whole lines only
    -v, --invert-match: Select the lines that do not match
    -m, --max-count N: { type: integer, description: Stop reading a file after this many selected lines }
    -r, --recursive: Search folders and their subfolders
    --include GLOB: { repeat: true, description: Search only files whose name matches }
    --exclude GLOB: { repeat: true, description: Skip files whose name matches }
    --exclude-dir GLOB: { repeat: true, description: Skip folders whose name matches }
    --binary-files TYPE: { description: "How to treat binary files: binary, text or without-match" }
  other_args:
    -G, --basic-regexp: The pattern is a basic regular expression
    -e, --regexp PATTERN: { repeat: true, description: A pattern; every operand is then a path }
    -f, --file FILE: { type: path, repeat: true, description: A file with one pattern on each line }
    --no-ignore-case: Mind case
    -R, --dereference-recursive: Search folders, following symbolic links
    --exclude-from FILE: { type: path, description: Skip files that match a glob in this file }
    -a, --text: Read binary files as text
    -I: Skip binary files
    -d, --directories ACTION: "What to do with a folder: read, recurse or skip"
    -D, --devices ACTION: "What to do with a device, FIFO or socket: read or skip"
    -z, --null-data: Lines end in NUL
    -U, --binary: Keep carriage returns on Windows
    --label NAME: The path to report for stdin
    --line-buffered: Pass on each line as soon as it is found
    -o, --only-matching: Give each match, not its whole line
    -A, --after-context N: { type: integer, description: Add this many lines after each match }
    -B, --before-context N: { type: integer, description: Add this many lines before each match }
    -C, --context N: { type: integer, matches: '^-n?(\d+)n?$', description: Add this many lines around each match }
    -c, --count: Count the selected lines
    -l, --files-with-matches: List the files that have a selected line
    -L, --files-without-match: List the files that have no selected line
    -q, --quiet, --silent: Only say whether a line is selected
  presentation:
    - -n, --line-number
    - -b, --byte-offset
    - -H, --with-filename
    - -h, --no-filename
    - -T, --initial-tab
    - -s, --no-messages
    - --color, --colour[=WHEN]
    - --group-separator TEXT
    - --no-group-separator
  native: ["-Z, --null", --help, "-V, --version"]
  # The empty label tells stdin from every file.
  add: [-HZ, --label=, --color=never]
  # With no path and no -r, grep reads stdin. The first operand is a path only where a flag gives the patterns.
  variants:
    - { when: { min_operands: 2 }, stdin: ignored }
    - { when: { min_operands: 1, flag: [-e, -f] }, stdin: ignored }
    - { when: { flag: [-r, -R] }, stdin: ignored }
    - { when: { operand: *stdin }, stdin: data }
    - { when: { value: { -f: *stdin } }, stdin: data }
    - { when: { value: { --exclude-from: *stdin } }, stdin: data }
    - when: { flag: -s }
      errors:
        - exit: 2
          stderr: '(?<![^])(?:.*: binary file matches\n)*(?![^])'
          kind: io
          message: some files are missing or cannot be read
          hint: Leave out -s to see which
    # An error's kind comes from its message, so -s is sent only in a recursive search, which could flood stderr.
    - { when: { flag: -s, and: { flag: [-r, -R] } }, add: [-s] }
  brief:
    - { when: { max_operands: 1, no_flag: [-r, -R, -e, -f] }, text: true }
    - { when: { max_operands: 0, no_flag: [-r, -R] }, text: true }
    - { when: { operand: ^(-|/dev/stdin)$, no_flag: [-r, -R] }, text: true }
    - { when: { flag: -q }, text: true }

groups:
  per_file:
    cardinality: unbounded
    fields:
      path: { type: path, null_if: [""], description: The file; null for stdin }
  # As in grep's own text, the path is left out where only one file is searched.
  path_if_several:
    brief:
      - { when: { max_operands: 2, no_flag: [-r, -R, -e, -f, -d, -H] }, hide: [path] }
      - { when: { max_operands: 1, no_flag: [-r, -R, -d, -H] }, hide: [path] }
      - { when: { flag: -h }, hide: [path] }
  names:
    use: [per_file]
    when: { no_flag: -q }
    parser: { type: records, columns: [path] }

x-files: &files printf 'one\ntwo\n' >a.txt; echo three >b.txt; printf 'two\0' >c.bin

commands:
  grep:
    description: List the lines that match a pattern. Matches in binary files come last, one record for each file
    use: [per_file, path_if_several]
    args:
      -o, --only-matching: { model: true }
      -A, --after-context N: { model: true }
      -B, --before-context N: { model: true }
      -C, --context N: { model: true }
    add: [-nb, --no-group-separator]
    parser: { type: module, module: grep, source: both }
    fields:
      line_number: { type: integer, nullable: true, description: "The line's number, from 1" }
      text: { type: string, nullable: true, description: "The line, or with -o the match; null in a binary file" }
      byte_offset: { type: integer, nullable: true, description: "Where the text begins in the file, from 0" }
      context: { type: boolean, usual: false, description: "The line is only there as context, for -A, -B or -C" }
      binary: { type: boolean, usual: false, description: "The file has a match in binary data, which grep withholds" }
    brief:
      - { when: { no_flag: [-n, -A, -B, -C] }, hide: [line_number] }
      - { when: { no_flag: -b }, hide: [byte_offset] }
      # The lines around a match are there to be read, and are cheapest as they stand.
      - { when: { flag: [-A, -B, -C] }, text: true }
    examples:
      - { args: [needle], stdin: "a needle\n", publish: true }
      - { args: [-n, -B1, two, a.txt, b.txt, c.bin], setup: *files }
      - { args: [-o, "[0-9]"], stdin: "a1b2\n" }
      - { args: [four, a.txt], setup: *files }

  --count:
    description: Count the lines that match a pattern, in each file
    use: [per_file, path_if_several]
    when: { no_flag: [-q, -l, -L] }
    parser: { type: module, module: "grep#counts" }
    fields:
      count: { type: integer, description: How many of its lines are selected }
    examples:
      - { args: [-c, o, a.txt, b.txt], setup: *files }

  --files-with-matches:
    description: List the files that have a line that matches a pattern
    use: [names]
    examples:
      - { args: [-l, two, a.txt, b.txt], setup: *files }

  --files-without-match:
    description: List the files that have no line that matches a pattern
    use: [names]
    examples:
      - { args: [-L, two, a.txt, b.txt], setup: *files }

  --quiet:
    description: Say whether any line matches a pattern, stopping at the first
    cardinality: single
    parser: { type: exit }
    fields:
      matched: { type: boolean, from: success, description: Whether a line is selected }
    examples:
      - { args: [-q, two, a.txt], setup: *files }
