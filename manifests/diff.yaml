manifest: 1
name: diff
description: Compare files or folders line by line
imports: [wc]
grammar: { abbreviations: true }
locale: neutral
stdin: data
can_prompt: false
run_to_end: true
outcomes: { different: The files differ }

commands:
  diff:
    description: Compare two files or folders, giving one record with a unified patch for each pair that differs
    effects: read_only
    cardinality: unbounded
    use: [stdin_by_name]
    stdin: ignored
    args:
      old: { type: path, required: true, description: The first file or folder }
      new: { type: path, required: true, description: The second file or folder }
      -r, --recursive: Compare subfolders too
      -q, --brief: Only say which files differ
      -s, --report-identical-files: Report identical files too
      -N, --new-file: Take a missing file as empty
      -x, --exclude GLOB: { repeat: true, description: Leave out names that match }
      -U N: { type: integer, description: The lines of context in a patch; none by default }
      -i, --ignore-case: Ignore case
      -w, --ignore-all-space: Ignore all white space
      -b, --ignore-space-change: Ignore the amount of white space
      -B, --ignore-blank-lines: Ignore added and deleted blank lines
      -I, --ignore-matching-lines PATTERN: { repeat: true, description: Ignore changes in which every line matches }
      --strip-trailing-cr: Ignore a carriage return at the end of a line
    other_args:
      --unidirectional-new-file: Take a missing old file as empty
      -X, --exclude-from FILE: { type: path, description: Leave out names that match a glob in this file }
      -S, --starting-file NAME: Begin with this name in a folder
      --no-dereference: Compare symbolic links themselves
      --ignore-file-name-case: Pair names without regard to case
      --no-ignore-file-name-case: Pair names exactly
      -u: Three lines of context
      --unified[=N]: This many lines of context, or three
      -c: { replace_with: [-u], description: Three lines of context }
      -C N: { type: integer, replace_with: [-U, "{}"], description: This many lines of context }
      -p, --show-c-function: Name the function that each change is in
      -F, --show-function-line PATTERN: Show the last matching line before each change
      -L, --label NAME: { repeat: true, description: Report this in place of a file's path }
      -Z, --ignore-trailing-space: Ignore white space at the end of a line
      -E, --ignore-tab-expansion: Take a tab as the spaces that it stands for
      -a, --text: Read binary files as text
      -d, --minimal: Try hard to find the smallest patch
      -H, --speed-large-files: Expect large files with scattered changes
      --horizon-lines N: { type: integer, description: Keep this many of the common first and last lines }
    presentation:
      - --normal
      - -y, --side-by-side
      - -W, --width COLUMNS
      - --left-column
      - --suppress-common-lines
      - -t, --expand-tabs
      - -T, --initial-tab
      - --suppress-blank-empty
      - --color[=WHEN]
      - --palette COLORS
    native:
      - --context[=N]
      - -e, --ed
      - -n, --rcs
      - -D, --ifdef NAME
      - -l, --paginate
      - --tabsize COLUMNS
      - --line-format FORMAT
      - --old-line-format FORMAT
      - --new-line-format FORMAT
      - --unchanged-line-format FORMAT
      - --old-group-format FORMAT
      - --new-group-format FORMAT
      - --changed-group-format FORMAT
      - --unchanged-group-format FORMAT
      - --help
      - -v, --version
    reserved: [--from-file, --to-file]
    # The largest context that is asked for wins.
    add: [-U0]
    env: { TZ: UTC0 }
    parser: { type: module, module: diff/parse }
    fields:
      status:
        type: string
        enum: [modified, added, deleted, type_changed, identical, not_compared]
        description: "How they differ: added is only in new, deleted only in old; not_compared is a subfolder without -r, or a special file"
      old_path: { type: path, nullable: true, description: The first file; null if it is not there }
      new_path: { type: path, nullable: true, description: The second file; null if it is not there }
      binary: { type: boolean, usual: false, nullable: true, description: Whether the content is binary; null if diff does not say }
      additions: { type: integer, nullable: true, description: The lines that are added }
      deletions: { type: integer, nullable: true, description: The lines that are deleted }
      patch: { type: string, nullable: true, description: "The changes as a unified patch, with its two header lines" }
    brief:
      - { text: true, hide: [additions, deletions] }
    variants:
      - { when: { max_operands: 1 }, stdin: data }
      - { when: { value: { -X: ^(-|/dev/stdin)$ } }, stdin: data }
      # This one runs pr, which writes the date in the caller's language.
      - { when: { flag: -l }, locale: messages }
    errors:
      # BusyBox's diff also exits with 1 when it rejects a flag.
      - { stderr: "(?:invalid|unrecognized) option", kind: usage }
      - { exit: 1, outcome: different }
      - { stderr: ': (?:Invalid regular expression|Unmatched [^:]*|Trailing backslash)$', kind: usage }
    examples:
      - { args: [/dev/null, /dev/null], publish: true }
      - args: [-ru, old, new]
        setup: mkdir old new; seq 3 >'old/a b'; seq 2 4 >'new/a b'; touch old/gone; touch -d 2024-05-06T07:08:09Z */*
      - { args: [a, a], setup: touch a }
