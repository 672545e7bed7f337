groups:
  # The record of one changed file, as the adapter git/diff emits it.
  file_fields:
    fields: &file_fields
      path: { type: path, description: "The path from the top of the working tree" }
      original_path: { type: path, nullable: true, description: The path before a rename or copy }
      status:
        type: string
        nullable: true
        map: { M: modified, A: added, D: deleted, R: renamed, C: copied, T: type_changed, U: unmerged }
        description: What happened to the file; null where a merge's combined diff does not say
      similarity:
        { type: integer, nullable: true, description: "For a rename or copy, the percentage that is unchanged" }
      additions:
        { type: integer, null_if: ["-"], description: "Lines added; null for a binary file, a combined conflict, or if only names were asked for" }
      deletions:
        { type: integer, null_if: ["-"], description: Lines removed; null where additions is }
      binary:
        {
          type: boolean,
          nullable: true,
          usual: false,
          description: Whether git treats the content as binary; null if only names were asked for,
        }
      old_mode:
        {
          type: string,
          null_if: ["000000"],
          description: "The octal mode before, if the mode changed or the file went",
        }
      new_mode:
        {
          type: string,
          null_if: ["000000"],
          description: "The octal mode after, if the mode changed or the file is new",
        }
      patch:
        {
          type: string,
          nullable: true,
          description: "The file's patch with its header, unless only names or counts were asked for",
        }

  # A `files` field that holds such records.
  files_field:
    fields:
      files:
        { type: array, nullable: true, items: { type: object, fields: *file_fields }, description: The changed files }

  # What a model reads of each changed file. The adapter keeps a call that has patches as text.
  file_view:
    brief:
      - show: [path, original_path, status, similarity, additions, deletions, binary, old_mode, new_mode, patch]
      - { when: &no_summary { no_flag: [--summary, --compact-summary, --raw] }, hide: [old_mode, new_mode] }
      - { when: &no_status { no_flag: [--summary, --compact-summary, --raw, --name-status] }, hide: [similarity] }
      - when: &only_counts { flag: [--stat, --numstat], no_flag: [--summary, --compact-summary, --raw, --name-status] }
        hide: [status]
      - { when: { flag: --name-only }, show: [path] }
      - &beyond_records { when: { flag: [--raw, --summary] }, text: true }

  # The same for the `files` of each commit.
  files_view:
    brief:
      - add: [files]
      - { when: *no_summary, hide: [files.old_mode, files.new_mode] }
      - { when: *no_status, hide: [files.similarity] }
      - { when: *only_counts, hide: [files.status] }
      - { when: { flag: --name-only }, hide: [files.status, files.original_path] }
      - *beyond_records
      # No field of a commit holds the sums of its files.
      - { when: { flag: --shortstat }, text: true }

  # Settings that would change the text of a patch.
  plain_patches:
    add_global:
      [-c, core.quotePath=false, -c, core.abbrev=auto, -c, diff.context=3, -c, diff.interHunkContext=0, -c, diff.suppressBlankEmpty=false]
    env: { GIT_DIFF_OPTS: null }

  # The flags that every command with a diff has. Git's revision parser knows no abbreviations.
  diff_flags:
    use: [plain_patches]
    grammar: { abbreviations: false, negation: false }
    args:
      -p, -u, --patch: { class: selects, replace_with: [], description: Give each file's patch }
      --stat[=WIDTH]:
        { replace_with: [], type: boolean, description: "Give the files with their line counts, without patches" }
      --name-status: { replace_with: [], description: "Give the files and what happened to them, without reading them" }
      -U, --unified[=N]: { type: integer, description: Lines of context in a patch }
      -w, --ignore-all-space: Ignore white space
      --diff-filter LETTERS: Only files that were Added, Copied, Deleted, Modified, Renamed; lower case excludes
      -S STRING: Only changes in how often this string occurs
      -G REGEX: Only changes with an added or removed line that matches
    other_args:
      -b, --ignore-space-change: Ignore changes in the amount of white space
      --ignore-space-at-eol: Ignore white space at the end of a line
      --ignore-cr-at-eol: Ignore a carriage return at the end of a line
      --ignore-blank-lines: Ignore changes that are only blank lines
      -I, --ignore-matching-lines REGEX: Ignore changes whose lines all match
      --ignore-submodules[=WHEN]: Ignore changes in submodules
      -W, --function-context: Give the whole function as context
      --inter-hunk-context N: { type: integer, description: Join hunks that are this close }
      --pickaxe-regex: Read the -S string as a regular expression
      --pickaxe-all: Give all files of a change that -S or -G finds
      --find-object OBJECT: Only changes that add or remove this object
      -M, --find-renames[=PERCENT]: Detect renames
      -C, --find-copies[=PERCENT]: Detect copies too
      --find-copies-harder: Look for copies of unchanged files too
      --no-renames: Give a rename as a deletion and an addition
      -l N: { type: integer, description: The most files among which to look for renames }
      -R: Swap the two sides
      -a, --text: Treat every file as text
      --relative[=PATH]: Only this folder, with paths relative to it
      --no-relative: The whole tree
      --minimal: Find the smallest diff
      --patience: Use the patience algorithm
      --histogram: Use the histogram algorithm
      --diff-algorithm NAME: Use this algorithm
      --indent-heuristic: Shift hunks to where they read best
      --no-indent-heuristic: Do not shift hunks
      --full-index: Write whole object names in patches
      --no-textconv: Do not convert files before comparing
      --textconv: { effects: unknown, description: Run the configured text converters }
      --ext-diff: { class: native, effects: unknown, description: Run the configured diff program }
      --output FILE: { class: native, effects: idempotent, type: path, description: Write to this file }
    presentation:
      - --numstat
      - --shortstat
      - --compact-summary
      - --summary
      - --name-only
      - --raw
      - -s, --no-patch
      - --stat-width N
      - --stat-name-width N
      - --stat-graph-width N
      - --stat-count N
      - --color[=WHEN]
      - --no-color
      - --color-moved[=MODE]
      - --no-color-moved
      - --color-moved-ws MODES
      - --ws-error-highlight KINDS
      - --no-ext-diff
      - --no-prefix
      - --src-prefix PREFIX
      - --dst-prefix PREFIX
      - --abbrev[=N]
      - --no-abbrev
    native:
      - -z
      - --binary
      - --word-diff[=MODE]
      - --word-diff-regex REGEX
      - --color-words[=REGEX]
      - -X, --dirstat[=PARAMETERS]
      - --submodule[=FORMAT]
      - --line-prefix PREFIX
      - -B, --break-rewrites[=PERCENT]
      - -D, --irreversible-delete

  diff_records:
    use: [diff_flags, file_fields, file_view]
    args:
      --exit-code: Exit 1 if there is a difference
    other_args:
      --quiet:
        # Under --quiet git looks for no renames, which would mean reading the files.
        replace_with: [--exit-code, --no-renames]
        description: Exit 1 if there is a difference, and give only names
    rewrite: git/diff
    parser: { type: module, module: git/diff }
    envelope:
      additions: { type: integer, nullable: true, description: "Lines added in all files; null if only names were asked for, or git was stopped at a full page" }
      deletions: { type: integer, nullable: true, description: Lines removed in all files }
    variants:
      - { when: { flag: [--exit-code, --quiet, --stat, --shortstat] }, run_to_end: true }
    brief:
      - { when: { no_flag: [--stat, --shortstat, --compact-summary] }, envelope: [] }
      - { when: { flag: --shortstat, no_flag: [--stat, --numstat] }, items: false }
      - { when: { flag: [--quiet, --no-patch] }, text: true }
    errors:
      - { exit: 1, outcome: no_result }

  diff_sides:
    effects: read_only
    cardinality: unbounded
    use: [diff_flags, stdin-operand]
    args:
      revisions...:
        # Git takes two operands for files if one lies outside the repository, so a model's roots must bind them.
        type: path
        description: "None: the working tree against the index. One: against that commit. Two, or A..B or A...B: between them"
      paths...: { type: path, after_dashes: true, description: Only these paths }
      --cached, --staged: "Compare the index, with HEAD or the commit"
      --no-index: Compare two paths on disk; a difference exits 1
    other_args:
      --merge-base: Compare from the common ancestor
      -1, --base: Compare a conflict with the common ancestor
      -2, --ours: Compare a conflict with our side
      -3, --theirs: Compare a conflict with their side
    errors:
      # Where it finds no repository that it may use, git diff does not say why, and goes on as with --no-index.
      - stderr: "^(?:warning: )?Not a git repository|^usage: git diff --no-index"
        when: { no_flag: --no-index }
        ask: [rev-parse, --git-dir]
        kind: usage
      - { stderr: "^error: Could not access '", kind: not_found }

  # Without a refresh of the index, these count a file as changed when only its times are.
  diff_question:
    effects: read_only
    cardinality: single
    grammar: { abbreviations: false, negation: false }
    args:
      --quiet: Only say whether there is a difference
    other_args:
      --ignore-submodules[=WHEN]: Ignore changes in submodules
    presentation: [--exit-code, --no-ext-diff]
    parser: { type: exit }
    fields:
      unchanged: { type: boolean, from: success, description: Whether there is no difference; a file that was only touched is one }
    brief: [{ text: true }]
    errors:
      - { exit: 1, outcome: no_result }

commands:
  diff:
    description: Show the changed files between the working tree, the index and commits, each with its patch
    use: [diff_records, diff_sides]
    everyday: true
    variants:
      - { when: { flag: --no-index }, run_to_end: true }
      # Two paths outside the repository are compared as with --no-index. If only names were asked for, that is unparsed.
      - { when: { min_operands: 2, max_operands: 2, no_flag: [--name-only, --name-status] }, run_to_end: true }
    examples:
      - args: [diff, --cached]
        setup: &changes |
          git init -q -b main; git config user.name Test; git config user.email test@example.invalid
          seq 9 >old; printf '\0a' >image; git add .; git commit -qm One
          git mv old 'new name'; echo 10 >>'new name'; printf '\0b' >image; git add .
      - { args: [diff, HEAD, --stat, --exit-code], setup: *changes }

  diff --check:
    description: List the white space errors and conflict markers that a change brings in; any exits 1
    use: [diff_sides]
    args:
      --check: Look for white space errors and conflict markers
    add: [--no-color, --no-ext-diff]
    run_to_end: true
    parser:
      type: blocks
      verbatim: true
      match:
        # A path can begin with a plus too, so the problems are named.
        - match: '(?<path>.+):(?<line_number>\d+): (?<problem>(?:trailing whitespace|space before tab|indent with spaces|tab in indent|new blank line|leftover conflict)[a-zA-Z ,]*)\.?'
          start: true
        - '\+(?<text>.*)'
    fields:
      path: { type: path, description: The file }
      line_number: { type: integer, description: The line in the new file }
      problem: { type: string, description: What is wrong }
      text: { type: string, nullable: true, description: The line }
    errors:
      - { exit: [2, 3], outcome: no_result }
    examples:
      - { args: [diff, --check], setup: "git init -q; touch f; git add f; printf 'a \\n=======\\n' >f" }

  diff-tree:
    description: List the files that a commit changes, or that differ between two trees
    effects: read_only
    cardinality: unbounded
    use: [diff_records]
    args:
      trees...: { required: true, description: "A commit, or two commits or trees" }
      paths...: { type: path, after_dashes: true, description: Only these paths }
      -r: { required: true, description: Go into folders }
      --root: Give the first commit's files as added
    other_args:
      --stdin: { class: native, stdin: data, description: Read the commits from stdin }
    presentation: [--no-commit-id]
    native: [-m, -c, --cc, -t, -v, "--pretty[=FORMAT]", "--format FORMAT"]
    add: [--no-commit-id]
    variants:
      - when: { no_flag: [-r, --patch, --unified, --stat, --numstat, --shortstat] }
        unparsed: without -r git lists folders, which are not changed files
    brief:
      - { when: { no_flag: [--name-only, --name-status, --stat, --numstat, --shortstat] }, text: true }
    examples:
      - { args: [diff-tree, -r, --root, HEAD], setup: *changes }

  diff-index --quiet:
    description: Say whether the tracked files are as in a commit; if not, exit 1
    use: [diff_question]
    args:
      tree: { required: true, description: The commit }
      paths...: { type: path, after_dashes: true, description: Only these paths }
      --cached: Look only at the index
    examples:
      - { args: [diff-index, --quiet, HEAD, --], setup: *changes }

  diff-files --quiet:
    description: Say whether the tracked files are as in the index; if not, exit 1
    use: [diff_question]
    args:
      paths...: { type: path, after_dashes: true, description: Only these paths }
    examples:
      - { args: [diff-files, --quiet], setup: *changes }
