x-setup: &diverged |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo 1 >f; git add .; git commit -qm First
  git switch -qc clash; echo 2 >f; git commit -qam Clash
  git switch -qc topic main; echo 1 >g; git add .; git commit -qm Topic
  git switch -q main; echo 3 >f; git commit -qam Second

groups:
  integrating:
    use: [changing, moved-head, changed-files, conflicts, signing]
    args:
      -X, --strategy-option OPTION:
        { repeat: true, description: "An option of the merge strategy, such as ours or theirs" }
      --rerere-autoupdate: { model: false, description: Stage conflicts that a recorded resolution solves }
      --signoff: { model: false, description: Add a Signed-off-by trailer }
    parser: { type: module, module: git/change/history }
    errors:
      - stderr: "^(?:error|fatal): (?:You have not concluded your|It seems that there is already a rebase|(?:a )?(?:cherry-pick|revert)(?: or revert)? is already in progress|refusing to merge unrelated histories|Not possible to fast-forward)"
        kind: conflict
      - stderr: "^(?:error|fatal): (?:[Nn]o rebase in progress|There is no merge (?:to abort|in progress)|no (?:cherry-pick|revert)(?: or revert)? in progress|invalid upstream|Does not point to a valid commit|No remote for the current branch)|^merge: .* - not something we can merge"
        kind: not_found
      - { stderr: "^Could not find merge strategy", kind: usage }

  resumable:
    args:
      --continue: Go on, once the conflicts are resolved and staged
      --abort: Give up and go back to the state before
      --quit: { model: false, description: Give up and leave everything as it is }
    variants:
      - { when: { flag: --continue }, helpers: { GIT_EDITOR: accept } }

  untracked-branch:
    errors:
      - stdout: &untracked "^There is no tracking information for the current branch|^You are not currently on a branch"
        kind: configuration
        hint: &name-it Name the branch, or set one with git branch --set-upstream-to
      - { stderr: *untracked, kind: configuration, hint: *name-it }

commands:
  rebase:
    description: Replay the current branch's commits on top of another commit
    use: [integrating, resumable, untracked-branch, chatter]
    args:
      upstream: The commit to replay on; the default is the branch's upstream
      branch: Switch to this branch first
      --onto COMMIT: Replay on this commit instead
      --skip: Drop the commit that stopped the rebase, and go on
      --autostash: Stash local changes first, and put them back afterwards
      --autosquash: { model: false, description: "With --interactive, fold in the fixup! and squash! commits" }
      --update-refs: Move the branches that point into the replayed commits
      --keep-base: { model: false, description: Replay on the merge base }
      --root: { model: false, description: Replay from the first commit }
      -i, --interactive: { model: false, description: Edit the list of commits first }
      --edit-todo: { model: false, description: Edit the rest of that list }
      -x, --exec COMMAND: { effects: unknown, model: false, description: Run this shell command after each commit }
      --reschedule-failed-exec: { model: false, description: Run a failed command again on --continue }
      -r, --rebase-merges[=MODE]: { model: false, description: Keep merge commits }
      -s, --strategy NAME: { model: false, description: The merge strategy }
      -f, --force-rebase, --no-ff: { model: false, description: Replay even commits that could stay }
      -m, --merge: { model: false, description: Replay by merging }
      --apply: { model: false, description: Replay by applying patches }
      --fork-point: { model: false, description: Find the base through the upstream's reflog }
      --empty MODE: { model: false, description: What to do with commits that become empty }
      -k, --keep-empty: { model: false, description: Keep commits that were empty }
      --allow-empty-message: { model: false, description: Accept empty messages }
      --reapply-cherry-picks: { model: false, description: Replay commits that the upstream already has }
      --committer-date-is-author-date: { model: false, description: Give each commit its author date }
      --reset-author-date, --ignore-date: { model: false, description: Set the author dates to now }
      --ignore-whitespace: { model: false, description: Ignore changes in spaces }
      --whitespace ACTION: { model: false, description: What to do with faulty spaces }
      --no-verify: { model: false, description: Skip the pre-rebase hook }
    presentation: [--stat, "-n, --no-stat"]
    native: [--show-current-patch]
    editor_hint: Leave out --interactive, or set GIT_SEQUENCE_EDITOR and GIT_EDITOR to commands that edit the file
    variants:
      - { when: { flag: [--skip, --autosquash] }, helpers: { GIT_EDITOR: accept } }
    examples:
      - { args: [rebase, main, topic], setup: *diverged }
      - { args: [rebase, clash], description: A conflict stops it, setup: *diverged }
