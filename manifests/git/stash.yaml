x-setup: &stashed |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo 1 >f; echo 1 >g; git add .; git commit -qm First; echo 2 >f; git stash -q; echo 2 >g

x-entry: &entry
  hash: { type: string, description: "The stash commit, which git stash apply takes even once it is dropped" }
  message: { type: string, description: Its description }

groups:
  stash-errors:
    errors:
      - stderr: "^No stash entries found|^(?:error|fatal): (?:.* is not a valid reference|'.*' is not a stash)"
        kind: not_found

  stash-view:
    brief:
      - show: [ref, message]
      - { when: { flag: --date }, add: [date] }

  stash-dropping:
    use: [changing, stash-errors]
    fields:
      dropped: { type: array, from: [stashes, deleted], items: { type: object, fields: *entry }, description: The entries that left the list }

  stash-making:
    use: [changing, changed-files, conflicts, picking, watch-stash-push]
    args:
      -u, --include-untracked: Stash untracked files too
      -a, --all: Stash untracked and ignored files too
      -k, --keep-index: Leave the staged changes in place
      -S, --staged: Stash only the staged changes
      -m, --message TEXT: The entry's description
    other_args:
      -q, --quiet: Say less
    fields:
      created: { type: object, from: [stashes, created, "0"], nullable: true, fields: *entry, description: "The new entry, or null if there was nothing to stash" }
    errors:
      - { stderr: "^You do not have the initial commit yet", kind: not_found }
      - { stderr: "^No staged changes", result: unchanged }
    brief:
      - { show: [count], notes: '\S' }
      - { when: { flag: --quiet }, text: true }

  stash-applying:
    use: [changing, changed-files, conflicts, stash-errors, watch-stash-apply]
    args:
      stash: &which "The entry, as stash@{1} or 1; the default is the latest"
      --index: Stage again what was staged
    other_args:
      -q, --quiet: Say less
    errors:
      - stderr: "^error: (?:could not restore untracked files from stash|[Cc]onflicts in index|cannot apply a stash in the middle of a merge)"
        kind: conflict
      # With --quiet, git says nothing of a conflict.
      - exit: 1
        when: { flag: --quiet }
        stderr: '(?<![^])(?![^]*^(?:error|fatal): )'
        kind: conflict
        message: the stashed changes conflict with the current ones
        hint: Resolve the paths in conflicts and stage them with git add
    brief:
      - { show: [count, conflicts], notes: '^(?! +\(use )' }
      - { when: { flag: --quiet }, text: true }

commands:
  stash push:
    description: Put the local changes aside, and go back to HEAD
    everyday: true
    use: [stash-making, pathspec-file]
    aliases: [stash]
    args:
      paths...: { type: path, after_dashes: true, description: Only these paths }
    variants:
      - { when: { operand: "^(?:create|store|export|import)$" }, effects: unknown, unparsed: the operand names another command of git stash }
    errors:
      - { stderr: "^fatal: (?:subcommand wasn't specified|unknown subcommand)", kind: usage }
    examples:
      - { args: [stash, -m, Half done], setup: *stashed }

  stash save:
    description: The old form of stash push, with the description as operands
    use: [stash-making]
    args:
      words...: The entry's description
    examples:
      - { args: [stash, save, Half done], setup: *stashed }

  stash list:
    description: List the stashed changes, latest first
    effects: read_only
    cardinality: unbounded
    use: [diff_flags, files_field, stash-view, files_view]
    args:
      -n, --max-count N: { type: integer, matches: '^-(\d+)$', description: At most this many }
    presentation: [--oneline, --date FORMAT]
    native: ["--format[=FORMAT]", "--pretty[=FORMAT]"]
    add: [--no-show-signature, --encoding=UTF-8]
    rewrite: git/stash-list
    parser: { type: module, module: git/stash-list }
    fields:
      ref: { type: string, description: "Its name, as stash@{0}" }
      index: { type: integer, from: ref, extract: '\{(\d+)\}', description: Its place in the list }
      <<: *entry
      branch:
        type: string
        from: message
        extract: '^(?:WIP on|On) ([^\s:]+): '
        nullable: true
        description: The branch that it was made on
      date: { type: time, nullable: true, description: When it was made }
      files: { type: array, description: "With --stat, --name-status or --patch, the tracked files that it changes" }
    examples:
      - { args: [stash, list], setup: *stashed }
      - { args: [stash, list, --stat], setup: *stashed }

  stash show:
    description: Show the files that a stash entry changes
    use: [diff_flags, file_fields, file_view, stash-errors]
    effects: read_only
    cardinality: unbounded
    args:
      stash: *which
      -u, --include-untracked: Its untracked files too
      --only-untracked: Only its untracked files
    rewrite: git/diff
    parser: { type: module, module: git/diff }
    examples:
      - { args: [stash, show, -p], setup: *stashed }

  stash apply:
    description: Bring back stashed changes, and keep the entry
    use: [stash-applying]
    examples:
      - { args: [stash, apply], setup: *stashed }

  stash pop:
    description: Bring back stashed changes, and drop the entry unless they conflict
    everyday: true
    use: [stash-applying, stash-dropping]
    examples:
      - { args: [stash, pop], setup: *stashed }

  stash branch:
    description: Create a branch where an entry was made, and pop the entry there
    use: [stash-dropping, moved-head, changed-files, conflicts, branch-errors, watch-stash-branch]
    args:
      name: { required: true, description: The new branch }
      stash: *which
    brief:
      - { show: [count, conflicts], notes: '^(?! +\(use )' }
    examples:
      - { args: [stash, branch, fix], setup: *stashed }

  stash drop:
    description: Delete one stash entry
    use: [stash-dropping, watch-stashes]
    args:
      stash: *which
    other_args:
      -q, --quiet: Say less
    brief:
      - { show: [], notes: '\S' }
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [stash, drop], setup: *stashed }

  stash clear:
    description: Delete every stash entry
    use: [stash-dropping, watch-stashes]
    effects: idempotent
    brief:
      - show: []
    examples:
      - { args: [stash, clear], setup: *stashed }
