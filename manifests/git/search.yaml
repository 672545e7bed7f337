x-files: &files |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  printf 'one\ntwo\n' >'a: b'; printf 'two\0' >image; git add .; git commit -qm One

groups:
  grep_flags:
    effects: read_only
    cardinality: unbounded
    args:
      pattern: { replaced_by: [--regexp, --file], description: "The regular expression to look for, unless --regexp gives it" }
      revisions...: Search these commits in place of the working tree
      paths...: { type: path, after_dashes: true, description: Only these paths or globs }
      -e, --regexp PATTERN: { repeat: true, replace_with: [-e, "{}"], description: "A pattern, which may begin with a dash" }
      -i, --ignore-case: Ignore case
      -w, --word-regexp: Match whole words
      -v, --invert-match: Select the lines that do not match
      -E, --extended-regexp: The pattern is an extended regular expression
      -F, --fixed-strings: The pattern is a plain string
      --cached: Search the index
      --untracked: Search untracked files too
    other_args:
      -f, --file FILE: { type: path, replace_with: [-f, "{}"], description: Read patterns from this file }
      -P, --perl-regexp: The pattern is a Perl regular expression
      -G, --basic-regexp: The pattern is a basic regular expression
      --no-index: Search a folder that git does not manage
      --exclude-standard: Leave out ignored files
      --recurse-submodules: Search submodules too
      -r, --recursive: Search folders at any depth
      --max-depth N: { type: integer, description: Go this many folders deep }
      -m, --max-count N: { type: integer, description: At most this many matches in a file }
      -I: Leave out binary files
      -a, --text: Treat binary files as text
      --full-name: Give paths from the top of the working tree
      --all-match: Only files in which every pattern matches
      --and: Both patterns must match the line
      --or: Either pattern may match the line
      --not: The next pattern must not match
      (: { bare: true, description: Begin a group of patterns }
      ): { bare: true, description: End a group of patterns }
      --threads N: { type: integer, description: Search with this many threads }
      --textconv: { effects: unknown, description: Run the configured text converters }
      -O, --open-files-in-pager[=PAGER]: { class: native, effects: unknown, description: Open the files in a program }
    presentation: ["-n, --line-number", --column, -h, -H, --heading, --break, "--color[=WHEN]"]
    native: ["-z, --null"]
    reserved: [--ext-grep]
    add: [-z, --no-color]
    add_global: [-c, grep.fullName=false]
    variants:
      - { when: { value: { --file: &stdin "^(?:-|/dev/stdin)$" } }, stdin: data }
    errors:
      - { exit: 1, outcome: no_result }
      - { stderr: "^fatal: (?:command line|-e option|In '.*' at \\d+), '|^fatal: no pattern given", kind: usage }
      - { stderr: "^fatal: unable to resolve revision", kind: not_found }

  grep_records:
    use: [grep_flags]
    fields:
      path: { type: path, description: "The file, from the current folder" }
      revision: { type: string, nullable: true, description: The commit or tree in which it was found }

commands:
  grep:
    description: Find the lines that match in tracked files; no match exits 1
    use: [grep_records]
    everyday: true
    args:
      -C, --context N: { type: integer, matches: '^-(\d+)$', description: Lines of context around a match }
      -A, --after-context N: { type: integer, description: Lines of context after a match }
      -B, --before-context N: { type: integer, description: Lines of context before a match }
    other_args:
      -p, --show-function: Add the line that names the function
      -W, --function-context: Give the whole function as context
      -o, --only-matching: Give only the part that matches
    add: [--line-number, --column]
    parser: { type: module, module: git/grep }
    fields:
      line_number: { type: integer, nullable: true, description: The line; null in a binary file }
      column: { type: integer, nullable: true, description: "The byte at which the match begins, from 1" }
      text: { type: string, nullable: true, description: The line; null in a binary file }
      context: { type: boolean, usual: false, description: Whether the line only stands near a match }
      binary: { type: boolean, usual: false, description: "Whether the match is in a binary file, whose text git withholds" }
    brief:
      - show: [revision, path, line_number, column, text, context, binary]
      - { when: { no_flag: --column }, hide: [column] }
      - { when: { flag: -h }, hide: [revision, path] }
      - { when: { flag: -h, no_flag: --line-number }, hide: [line_number] }
      # Whole passages are there to be read, and these layouts name each file only once.
      - { when: { flag: [--function-context, --context, --after-context, --before-context, --heading] }, text: true }
    examples:
      - { args: [grep, -n, -B1, two], setup: *files }
      - { args: [grep, three], setup: *files }

  grep --files-with-matches:
    description: List the tracked files that match, or those that do not; none exits 1
    use: [grep_records]
    selected_by: [--files-without-match]
    args:
      -l, --files-with-matches, --name-only: List the files that match
    other_args:
      -L, --files-without-match: List the files that do not match
    parser: { type: module, module: "git/grep#files" }
    examples:
      - { args: [grep, -l, two, HEAD], setup: *files }

  grep --count:
    description: Count the lines that match in each tracked file; no match exits 1
    use: [grep_records]
    args:
      -c, --count: Count the lines
    parser: { type: module, module: "git/grep#counts" }
    fields:
      count: { type: integer, description: How many lines match }
    examples:
      - { args: [grep, -c, o], setup: *files }

  grep --quiet:
    description: Say whether any tracked file has a match; if not, exit 1
    use: [grep_flags]
    cardinality: single
    args:
      -q, --quiet: Only say whether there is a match
    presentation: ["-l, --files-with-matches, --name-only", "-c, --count"]
    parser: { type: exit }
    fields:
      matched: { type: boolean, from: success, description: Whether a line matches }
    brief: [{ text: true }]
    examples:
      - { args: [grep, -q, two], setup: *files }

  blame:
    description: Show the commit that last changed each line of a file
    everyday: true
    effects: read_only
    cardinality: unbounded
    grammar: { abbreviations: false }
    args:
      revisions...: The commit to start from, or a range
      path: { type: path, required: true, after_dashes: true, description: The file }
      -L RANGE: { repeat: true, description: "Only these lines: 10,20 or 10,+5 or :function" }
      -w: Ignore white space
    other_args:
      -M[SCORE]: Follow lines that moved within the file
      -C[SCORE]: Follow lines that came from other files
      --since, --after DATE: Look no further back than this
      --first-parent: Follow only the first parent of a merge
      --reverse: Give the last commit in which each line was there
      --ignore-rev REVISION: { repeat: true, description: Pass over this commit }
      --ignore-revs-file FILE: { type: path, description: Pass over the commits listed here }
      --contents FILE: { type: path, description: Take the final text from this file }
      --minimal: Find the smallest diff
      --output FILE: { class: native, effects: idempotent, type: path, description: Create this file }
    presentation:
      ["-e, --show-email", "-f, --show-name", "-n, --show-number", -s, -l, -t, -b, -c, --root, "--date FORMAT", "--abbrev[=N]", --color-lines, --color-by-age, --progress]
    native: ["-p, --porcelain", --line-porcelain, --incremental, --show-stats, "--encoding NAME"]
    add: [--porcelain, --root, --encoding=UTF-8]
    parser: { type: module, module: git/blame }
    fields:
      line_number: { type: integer, description: The line }
      text: { type: string, description: Its text }
      hash: { type: string, nullable: true, description: "The commit, or null if the line is not committed" }
      short_hash: { type: string, from: hash, extract: "^(.{12})", nullable: true, description: The first 12 digits of that hash }
      author_name: { type: string, from: author, nullable: true, description: Who wrote it }
      author_email: { type: string, from: author-mail, extract: "^<(.*)>$", nullable: true, description: The author's address }
      author_date: { type: time, nullable: true, description: When it was written }
      subject: { type: string, from: summary, nullable: true, description: The first line of the commit's message }
      original_path: { type: path, from: filename, decode: c-quoted, description: The file's path in that commit }
      original_line_number: { type: integer, from: original, description: The line's number in that commit }
      boundary: { type: boolean, default: false, description: "Whether the search ended here, so that the line may be older" }
    errors:
      - { stderr: "^fatal: (?:file .* has only \\d+ lines?|-L )", kind: usage }
    variants:
      - { when: { value: { --contents: *stdin } }, stdin: data }
      - { when: { value: { --ignore-revs-file: ^/dev/stdin$ } }, stdin: data }
    brief:
      # The lines are source code, to be read or copied.
      - { show: [line_number, short_hash, boundary, author_name, author_date, text], text: true }
      - { when: { flag: --show-email }, hide: [author_name], add: [author_email] }
      - { when: { flag: -s }, hide: [author_name, author_email, author_date] }
      - { when: { flag: -l }, hide: [short_hash], add: [hash] }
      - { when: { flag: [--show-name, -C] }, add: [original_path] }
      - { when: { flag: --show-number }, add: [original_line_number] }
    examples:
      - { args: [blame, "a: b"], setup: *files }
