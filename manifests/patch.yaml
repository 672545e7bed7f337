manifest: 1
name: patch
description: Apply a diff to files
grammar: { abbreviations: true }
locale: messages
stdin: data

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
# patch asks only if stdout is a terminal, or under --posix. Otherwise it prints the question and takes the default.
prompts:
  - { match: "File to patch:", kind: input, via: terminal, hint: &strip "Check -p, which is -p1 for a diff from git" }
  - match: (?:Assume|Ignore) -R\?|Apply anyway\?|Skip this patch\?|patch anyway\?
    kind: input
    via: terminal
    hint: Pass -N to skip what is already applied, or -R to undo it
errors:
  - { stderr: "(?:invalid|unrecognized) option", kind: usage, nothing_done: true }
  - { stderr: Only garbage was found, kind: corrupt_data, nothing_done: true }
  - { stderr: "Can't (?:open patch file|change to directory) .*No such file", kind: not_found, nothing_done: true }
  - { stderr: "malformed patch|unexpected end of (?:file in patch|hunk)", kind: corrupt_data }
  - { exit: 1, stdout: "^can't find file to patch.*", kind: not_found, hint: *strip }
  - { exit: 1, stdout: "^Hunk #\\d+ .*(?:FAILED|NOT MERGED).*", kind: conflict }
  - exit: 1
    stdout: "^(?:Reversed \\(or previously applied\\)|Unreversed) patch detected|^The next patch.* would "
    kind: conflict
    message: the patch seems to be applied already, or reversed
    hint: Nothing more is needed if it is applied. -R undoes it
  - { exit: 1, kind: conflict }
  - { stderr: "is not a number$", kind: usage, nothing_done: true }

commands:
  patch:
    description: Apply a diff, and list how it went for each file
    effects: non_idempotent
    cardinality: unbounded
    args:
      file: { type: path, relative_to: -d, description: "The file to patch, if not those that the diff names" }
      diff: { type: path, only_read: true, replaced_by: [-i], model: false, description: The diff }
      -i, --input FILE: { type: path, relative_to: -d, only_read: true, holds_diff: true, description: "The diff, if it is not on stdin" }
      -p, --strip N: { type: integer, description: Take this many folders off the diff's names; 1 for a diff from git }
      -d, --directory FOLDER: { type: path, description: Work in this folder }
      -R, --reverse: Undo the diff
      -N, --forward: Skip what seems to be applied already
      --dry-run: Change nothing, and tell what would happen
      -F, --fuzz LINES: { type: integer, description: How many lines of context may differ }
      -l, --ignore-whitespace: Let blanks differ
      --merge[=STYLE]: Write conflict markers in place of a file of rejects
      -b, --backup: Keep each original, with the ending .orig
    other_args:
      -f, --force: Ask nothing, and take no diff for reversed
      -t, --batch: Ask nothing, and undo a diff that seems to be applied
      -o, --output FILE: { type: path, description: Write the result here }
      -r, --reject-file FILE: { type: path, description: "Write rejects here, or nowhere for -" }
      -E, --remove-empty-files: Remove files that end up empty
      -u, --unified: The diff is unified
      -c, --context: The diff is a context diff
      -n, --normal: The diff is a normal diff
      -e, --ed: { effects: unknown, description: The diff is a script for ed }
      --backup-if-mismatch: Keep the original of an inexact match
      --no-backup-if-mismatch: Keep no original of an inexact match
      -z, --suffix SUFFIX: The ending of backups
      -B, --prefix PREFIX: The beginning of backups' paths
      -V, --version-control METHOD: How backups are named
      --reject-format FORMAT: "context or unified"
      --read-only BEHAVIOR: "For a read-only file: ignore, warn or fail"
      --binary: Keep carriage returns
      --follow-symlinks: Patch what symbolic links point to
      --posix: Follow POSIX
      -Z, --set-utc: Set times from the diff
    presentation: ["-s, --quiet, --silent", --verbose, --quoting-style STYLE]
    native: [--help, "-v, --version"]
    add: [--quoting-style=c]
    parser: { type: module, module: patch }
    fields:
      path: { type: path, decode: c-quoted, nullable: true, description: "The file, or null if none was found" }
      original_path: { type: path, nullable: true, description: "What it was renamed, copied or read from" }
      status:
        type: string
        enum: [patched, partial, failed, skipped, unknown]
        description: Whether all, some or none of its hunks were applied
      reversed: { type: boolean, usual: false, description: "Whether patch turned the diff around by itself, as under -t" }
      problem: { type: string, nullable: true, description: What patch remarked on }
      failed_hunks: { type: integer, from: failed, default: 0, description: How many hunks were rejected }
      reject_path: { type: path, decode: c-quoted, nullable: true, description: Where those were written }
      hunks:
        type: array
        usual: []
        description: The hunks that did not apply exactly where the diff says
        items:
          type: object
          fields:
            number: { type: integer, description: "Which hunk, from 1" }
            result:
              type: string
              map: { succeeded: applied, merged: applied, already applied: skipped, ignored: skipped, FAILED: failed, NOT MERGED: conflict }
              description: How it went
            line: { type: integer, description: Where in the file }
            offset: { type: integer, extract: 'offset (-?\d+)', default: 0, description: How many lines away it was found }
            fuzz: { type: integer, extract: 'fuzz (\d+)', default: 0, description: How many lines of context differed }
    brief:
      - { when: { flag: -s }, text: true }
    variants:
      - { when: { min_operands: 2 }, stdin: ignored }
      - { when: { flag: -i }, stdin: ignored }
      - { when: { operand: &stdin ^(-|/dev/stdin|/dev/fd/0|/proc/self/fd/0)$ }, stdin: data }
      - { when: { value: { -i: *stdin } }, stdin: data }
      # Even a dry run empties the file that -o names.
      - { when: { flag: [--dry-run, --help, --version], no_flag: -o }, effects: read_only }
      - { when: { value: { -o: ^(-|/dev/stdout|/dev/fd/1)$ } }, opaque: true }
      - { when: { value: { -r: ^(/dev/stdout|/dev/fd/1)$ } }, opaque: true }
    examples:
      - args: [--dry-run, -p1]
        stdin: "--- /dev/null\n+++ b/notes\n@@ -0,0 +1 @@\n+hello\n"
        setup: ""
        publish: true
      - args: [-p1]
        stdin: &diff "--- a/list\n+++ b/list\n@@ -1,3 +1,3 @@\n 1\n-2\n+two\n 3\n"
        setup: seq 0 5 >list
      - { args: [-p1], stdin: *diff, setup: seq 7 9 >list }
