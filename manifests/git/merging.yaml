x-setup: &diverged |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo 1 >f; git add .; git commit -qm First
  git switch -qc clash; echo 2 >f; git commit -qam Clash
  git switch -qc topic main; echo 1 >g; git add .; git commit -qm Topic
  git switch -q main; echo 3 >f; git commit -qam Second

groups:
  integrating:
    use: [changing, moved-head, changed-files, conflicts, summarised, signing]
    args:
      -X, --strategy-option OPTION: { repeat: true, description: "An option of the merge strategy, such as ours or theirs" }
    other_args:
      --signoff: Add a Signed-off-by trailer
    parser: { type: module, module: git/change/history }
    errors:
      - stderr: "^(?:error|fatal): (?:You have not concluded your|It seems that there is already a rebase|(?:a )?(?:cherry-pick|revert)(?: or revert)? is already in progress|refusing to merge unrelated histories|Not possible to fast-forward)"
        kind: conflict
      - stderr: "^(?:error|fatal): (?:[Nn]o rebase in progress|There is no merge (?:to abort|in progress)|no (?:cherry-pick|revert)(?: or revert)? in progress|invalid upstream|Does not point to a valid commit|No remote for the current branch)|^merge: .* - not something we can merge"
        kind: not_found
      - { stderr: "^Could not find merge strategy", kind: usage }
    brief:
      - show: [count, summary, conflicts, operation]

  resumable:
    args:
      --continue: Go on, once the conflicts are resolved and staged
      --abort: Give up and go back to the state before
    other_args:
      --quit: Give up and leave everything as it is
      --rerere-autoupdate: Stage conflicts that a recorded resolution solves
    variants:
      - { when: { flag: --continue }, helpers: { GIT_EDITOR: accept } }

  untracked-branch:
    errors:
      - stdout: &untracked "^There is no tracking information for the current branch|^You are not currently on a branch"
        kind: configuration
        hint: &name-it Name the branch, or set one with git branch --set-upstream-to
      - { stderr: *untracked, kind: configuration, hint: *name-it }

  merge-flags:
    args:
      --no-ff: Make a merge commit even where a fast-forward would do
      --ff-only: Refuse unless it is a fast-forward
      --squash: Stage the result without committing or recording a merge
      --no-commit: Stop before the merge commit
      --autostash: "Stash local changes first, and put them back afterwards"
      --allow-unrelated-histories: Merge histories that have no commit in common
      -s, --strategy NAME: { model: denied, description: The merge strategy }
    other_args:
      --ff: Fast-forward where possible
      --commit: Make the merge commit
      --edit: Edit the message
      --log[=N]: List the merged commits in the message
      --cleanup MODE: How to strip comments and spaces from the message
      --verify-signatures: Refuse a commit without a good signature
      --verify: Run the hooks
      --stat, --summary: List the changed files in the summary
      -n: Leave them out
    variants:
      - { when: { no_flag: --edit }, helpers: { GIT_EDITOR: accept } }
    editor_hint: Leave out --edit

  replaying:
    use: [integrating, resumable]
    args:
      commits...: The commits or ranges
      -n, --no-commit: Stage the result without committing
      -m, --mainline N: { type: integer, description: "For a merge commit, the parent to compare with, from 1" }
      --skip: "Drop the commit that stopped it, and go on"
      --strategy NAME: { model: denied, description: The merge strategy }
    other_args:
      -s, --signoff: Add a Signed-off-by trailer
      -e, --edit: Edit the message
      --cleanup MODE: How to strip comments and spaces from the message
    editor_hint: Leave out --edit
    variants:
      - { when: { no_flag: --edit }, helpers: { GIT_EDITOR: accept } }
    errors:
      - stderr: "^The previous cherry-pick is now empty"
        kind: conflict
        hint: The branch has this change already; pass --skip or --abort
      - { stderr: "^error: commit \\w+ (?:is a merge but no -m|does not have parent)|^error: empty commit set", kind: usage }

commands:
  merge:
    description: Join other branches into the current one
    everyday: true
    use: [integrating, resumable, merge-flags, chatter, message-file]
    args:
      commits...: The branches or commits; the default is the upstream
      -m, --message TEXT: The merge commit's message
    other_args:
      -F, --file FILE: Read the message from this file
      -e, --edit: Edit the message
      --progress: Show progress on stderr
      --into-name BRANCH: The target's name in the message
      --overwrite-ignore: Overwrite ignored files
    examples:
      - { args: [merge, topic], setup: *diverged }
      - { args: [merge, clash], description: A conflict stops it, setup: *diverged }

  cherry-pick:
    description: Copy commits onto the current branch
    use: [replaying]
    args:
      -x: Name the original commit in the message
    other_args:
      --ff: Fast-forward where possible
      --allow-empty: Keep commits that were empty
      --allow-empty-message: Accept empty messages
      --keep-redundant-commits: Keep commits that become empty
    examples:
      - { args: [cherry-pick, topic], setup: *diverged }

  revert:
    description: Add commits that undo earlier ones
    use: [replaying]
    other_args:
      --reference: Name the undone commit in short form
    errors:
      - { exit: 1, stdout: "^(?:nothing (?:added )?to commit|no changes added to commit)", outcome: no_result }
    examples:
      - { args: [revert, HEAD], setup: *diverged }

  am:
    description: Commit the patches in the mail files that git format-patch writes
    use: [changing, moved-head, changed-files, conflicts, summarised, signing, resumable, stdin-operand]
    args:
      mails...: { type: path, only_read: true, holds_diff: true, description: The files; the default is stdin }
      -3, --3way: "Merge where a patch does not apply, which may leave conflicts"
      --skip: "Drop the patch that stopped it, and go on"
      -s, --signoff: Add a Signed-off-by trailer
    other_args:
      -k, --keep: Keep the subject as it is
      --keep-cr: Keep carriage returns
      --committer-date-is-author-date: Give each commit its author date
      --ignore-whitespace: Ignore changes in spaces in the context
      --whitespace ACTION: What to do with faulty spaces
      -p N: { type: integer, description: Drop this many leading parts of each path }
      -q, --quiet: Say less
      -i, --interactive: { description: Ask before each patch, stdin: questions }
    native: ["--show-current-patch[=PART]"]
    variants:
      - { when: { max_operands: 0, no_flag: [--continue, --skip, --abort, --quit, --show-current-patch] }, stdin: data }
      - { when: { flag: --interactive }, unparsed: git asks about each patch }
    prompts:
      - { when: { flag: --interactive }, match: 'Apply\? \[y\]es', kind: screen, hint: Leave out --interactive }
    parser: { type: module, module: git/change/history }
    errors:
      - { stdout: "^Patch failed at ", kind: conflict, hint: "Apply it by hand and pass --continue, or pass --skip or --abort" }
      - { stderr: "^fatal: (?:previous rebase directory .* still exists|Dirty index)", kind: conflict }
      - { stderr: "^fatal: Resolve operation not in progress", kind: not_found }
      - { stderr: "^Patch format detection failed", kind: usage }
    brief:
      - show: [count, summary, conflicts, operation]
      - { when: { flag: --quiet }, text: true }
    examples:
      - args: [am, ../mail]
        setup: |
          git init -q -b main; git config user.name Test; git config user.email test@example.invalid
          echo 1 >f; git add .; git commit -qm First; echo 2 >f; git commit -qam Second
          git format-patch -1 --stdout >../mail; git reset -q --hard HEAD~1

  rebase:
    description: Replay the current branch's commits on top of another commit
    use: [integrating, resumable, untracked-branch, chatter]
    args:
      upstream: The commit to replay on; the default is the branch's upstream
      branch: Switch to this branch first
      --onto COMMIT: Replay on this commit instead
      --skip: Drop the commit that stopped the rebase, and go on
      --autostash: Stash local changes first, and put them back afterwards
      --update-refs: Move the branches that point into the replayed commits
      -x, --exec COMMAND: { effects: unknown, stdin: data, model: denied, description: Run this shell command after each commit }
      -s, --strategy NAME: { model: denied, description: The merge strategy }
    other_args:
      --autosquash: With --interactive, fold in the fixup! and squash! commits
      --keep-base: Replay on the merge base
      --root: Replay from the first commit
      -i, --interactive: Edit the list of commits first
      --edit-todo: { class: native, description: Edit the rest of that list }
      --reschedule-failed-exec: Run a failed command again on --continue
      -r, --rebase-merges[=MODE]: Keep merge commits
      -f, --force-rebase, --no-ff: Replay even commits that could stay
      -m, --merge: Replay by merging
      --apply: Replay by applying patches
      --fork-point: Find the base through the upstream's reflog
      --empty MODE: What to do with commits that become empty
      -k, --keep-empty: Keep commits that were empty
      --allow-empty-message: Accept empty messages
      --reapply-cherry-picks: Replay commits that the upstream already has
      --committer-date-is-author-date: Give each commit its author date
      --reset-author-date, --ignore-date: Set the author dates to now
      --ignore-whitespace: Ignore changes in spaces
      --whitespace ACTION: What to do with faulty spaces
      --no-verify: Skip the pre-rebase hook
      --stat: List in the summary the files that changed upstream
      -n, --no-stat: Leave them out
    native: [--show-current-patch]
    editor_hint: Leave out --interactive, or set GIT_SEQUENCE_EDITOR and GIT_EDITOR to commands that edit the file
    variants:
      - { when: { flag: [--skip, --autosquash] }, helpers: { GIT_EDITOR: accept } }
    examples:
      - { args: [rebase, main, topic], setup: *diverged }
      - { args: [rebase, clash], description: A conflict stops it, setup: *diverged }
