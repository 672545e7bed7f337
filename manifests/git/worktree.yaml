x-setup: &repository |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  git commit -q --allow-empty -m First; git worktree add -q ../topic; git worktree add -q --lock ../kept

x-fields: &fields
  path: { type: path, description: Its absolute path }
  branch: { type: string, nullable: true, description: "Its branch, or null if it is detached or bare" }
  hash: { type: string, nullable: true, description: The commit at its HEAD }
  short_hash: { type: string, from: hash, extract: "^(.{12})", nullable: true, description: The first 12 digits of its hash }
  bare: { type: boolean, default: false, description: Whether it is a bare repository }
  locked: { type: boolean, default: false, description: Whether it is kept from being moved or removed }
  lock_reason: { type: string, nullable: true, description: Why it is locked }
  prunable: { type: boolean, default: false, description: Whether its folder is gone }

groups:
  worktree-changing:
    use: [changing, watch-worktrees]
    fields:
      worktrees:
        type: array
        from: [worktrees, changes]
        description: The working trees that the call changed; a deleted one is shown as it was
        items:
          type: object
          fields:
            <<: *fields
            change: { type: string, enum: [created, updated, deleted], description: What became of it }
    errors:
      - { stderr: "^fatal: '.*' is not a working tree", kind: not_found }
      - stderr: "^fatal: (?:(?:target )?'.*' (?:already exists|contains modified or untracked files|is a main working tree|is a missing but|is already locked)|cannot (?:remove|move) a locked working tree|working trees containing submodules|The main working tree cannot)"
        kind: conflict
    brief:
      - { show: [], notes: '\S' }

  one-worktree:
    use: [worktree-changing]
    args:
      worktree:
        type: path
        required: true
        # Git takes a bare name for the end of any working tree's path, wherever that is.
        model_values: '^\.{0,2}/'
        description: "The working tree, as a path that starts with /, ./ or ../"

commands:
  worktree list:
    description: List the repository's working trees, the main one first
    use: [read-worktrees]
    effects: read_only
    cardinality: unbounded
    presentation: ["-v, --verbose"]
    native: [--porcelain, -z]
    add: [--porcelain, -z]
    fields: *fields
    brief:
      - show: [path, short_hash, branch, bare, locked, prunable]
      - { when: { flag: --verbose }, add: [lock_reason] }
    examples:
      - { args: [worktree, list], setup: *repository }

  worktree add:
    description: Check out a branch in a further working tree
    use: [worktree-changing, changed-refs, branch-errors, watch-added-worktree]
    args:
      path: { type: path, required: true, description: The new folder }
      commit: The branch or commit; the default is a branch named after the folder
      -b BRANCH: Create this branch
      -B BRANCH: "Create this branch, or reset it if it exists"
      -d, --detach: Check out the commit without a branch
      -f, --force: Allow a branch that another working tree has
    other_args:
      --track: Make the starting point the new branch's upstream
      --checkout: Write the files
      --guess-remote: Start from a remote branch of the folder's name
      --lock: Lock it
      --reason TEXT: Why it is locked
      -q, --quiet: Say less on stderr
    brief:
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [worktree, add, ../fix], setup: *repository }

  worktree remove:
    description: Delete a working tree, and keep its branch
    use: [one-worktree]
    args:
      -f, --force: Delete it even if it has uncommitted changes
    examples:
      - { args: [worktree, remove, ../topic], setup: *repository }

  worktree move:
    description: Move a working tree
    use: [one-worktree]
    args:
      destination: { type: path, required: true, description: Its new path }
    other_args:
      -f, --force: Allow a path that a missing working tree had
    examples:
      - { args: [worktree, move, ../topic, ../moved], setup: *repository }

  worktree lock:
    description: Keep a working tree from being pruned, moved or removed
    use: [one-worktree]
    args:
      --reason TEXT: Why
    examples:
      - { args: [worktree, lock, --reason, On a USB drive, ../topic], setup: *repository }

  worktree unlock:
    description: Unlock a working tree
    use: [one-worktree]
    effects: idempotent
    errors:
      - { stderr: "^fatal: '.*' is not locked", result: unchanged }
    examples:
      - { args: [worktree, unlock, ../kept], setup: *repository }

  worktree prune:
    description: Forget the working trees whose folders are gone
    use: [worktree-changing]
    effects: idempotent
    args:
      --expire TIME: Only those unused since this time
    other_args:
      -v, --verbose: Name them on stderr
      -n, --dry-run: { class: native, description: Only name them on stderr }
    variants:
      - { when: { flag: --dry-run }, effects: read_only }
    examples:
      - args: [worktree, prune]
        setup: |
          git init -q -b main; git -c user.name=Test -c user.email=test@example.invalid commit -q --allow-empty -m First
          git worktree add -q ../gone; rm -r ../gone
