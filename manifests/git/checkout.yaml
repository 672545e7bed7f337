x-setup: &repository |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo 1 >f; git add .; git commit -qm First; git branch topic; echo 2 >f; git commit -qam Second

groups:
  checking-out:
    use: [conflicts, index-locking]
    other_args:
      -m, --merge: Merge local changes, which may leave conflicts
      --conflict STYLE: The style of conflict markers
      --recurse-submodules[=BOOLEAN]: Update the submodules too
      -q, --quiet: Say less on stderr
      --progress: Show progress on stderr
    brief:
      - { when: { flag: --quiet }, text: true }

  checking-out-paths:
    use: [pathspec-file, picking]
    args:
      -2, --ours: Take our side of unmerged paths
      -3, --theirs: Take their side of unmerged paths
    other_args:
      --overlay: Never remove files
      --ignore-skip-worktree-bits: Allow paths outside the sparse checkout

  switching:
    use: [changing, moved-head, changed-files, checking-out, branch-errors]
    args:
      -d, --detach: Go to the commit without being on a branch
      -t, --track[=MODE]: Make the starting point the new branch's upstream
      -f, --force: Throw local changes away
      --orphan BRANCH: Start a branch without history
    other_args:
      --guess: Create the branch from a remote one of that name
      --overwrite-ignore: Overwrite ignored files
      --ignore-other-worktrees: Allow a branch that another working tree has
    parser: { type: module, module: "git/change/history#checkout" }
    errors:
      - { stderr: "^fatal: cannot switch branch while", kind: conflict }
      - stderr: "^fatal: (?:missing branch|a branch is expected|only one reference expected|Cannot update paths and switch|'.*' matched multiple|'.*' (?:cannot be used with|needs the paths))"
        kind: usage
      - { stderr: "^fatal: (?:reference is not a tree|'.*' is not a commit and a branch)", kind: not_found }
    brief:
      - { show: [conflicts, operation], notes: '^\S' }

commands:
  switch:
    description: Change to another branch, or create one and change to it
    everyday: true
    use: [switching]
    args:
      branch: "The branch, or - for the last one; with --create, the commit to start from"
      -c, --create BRANCH: Create this branch first
      -C, --force-create BRANCH: "Create this branch, or reset it if it exists"
    other_args:
      --discard-changes: Throw local changes away
    examples:
      - { args: [switch, topic], setup: *repository }

  checkout:
    description: Change to a branch or commit, or put files back as they are in one
    use: [switching, checking-out-paths]
    args:
      commit: "The branch or commit; with paths, the default is the index"
      paths...: { type: path, after_dashes: true, description: Overwrite only these paths and stay on the branch }
      -b BRANCH: Create this branch first
      -B BRANCH: "Create this branch, or reset it if it exists"
    other_args:
      -l: Give the new branch a reflog
    brief:
      - { when: { no_flag: [-b, -B] }, add: [count] }
    examples:
      - { args: [checkout, -b, fix, topic], setup: *repository }

  reset:
    description: Move the current branch to a commit, or unstage paths
    use: [changing, moved-head, changed-files, conflicts, pathspec-file, picking, index-locking]
    args:
      commit: The commit; the default is HEAD
      paths...: { type: path, after_dashes: true, description: Reset only these paths in the index }
      --soft: Leave the index and the files as they are
      --mixed: Reset the index and leave the files; this is the default
      --hard: "Reset the index and the files, losing local changes"
      --keep: "Like --hard, but keep local changes or refuse"
    other_args:
      --merge: Like --hard, but keep unstaged changes
      -N, --intent-to-add: Keep tracking the paths that leave the index
      --no-refresh: Do not refresh the index's file times
      --recurse-submodules[=BOOLEAN]: Reset the submodules too
      -q, --quiet: Say less
    parser: { type: module, module: "git/change/history#reset" }
    errors:
      - { stderr: "^fatal: Cannot do \\w+ reset with paths", kind: usage }
      - { stderr: "^fatal: Cannot do a \\w+ reset in the middle of a merge", kind: conflict }
      - { stderr: "^fatal: (?:Failed to resolve|Could not parse object) '", kind: not_found }
    brief:
      - { show: [count, conflicts, operation], notes: '\S' }
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [reset, --hard, HEAD~1], setup: *repository }
