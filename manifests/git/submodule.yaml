x-setup: &nested |
  git config --global user.name Test; git config --global user.email test@example.invalid
  git config --global protocol.file.allow always; git config --global init.defaultBranch main
  git init -q ../library; git -C ../library commit -q --allow-empty -m First; git -C ../library tag v1
  git init -q; git submodule -q add ../library here; git submodule -q add ../library absent
  git commit -qm First; git submodule -q deinit absent

groups:
  submodule-listing:
    effects: read_only
    cardinality: unbounded
    grammar: &script { abbreviations: false, negation: false, clusters: false, operands_end_flags: true }
    args:
      --cached: "Give the commits in the index, not the ones checked out"
    parser: { type: module, module: "git/change/submodule#status" }
    fields:
      path: { type: path, description: The path from the working directory }
      state:
        type: string
        map: { " ": current, +: different, "-": uninitialized, U: unmerged }
        usual: current
        description: How its checkout compares with the index
      hash: { type: string, nullable: true, description: "The commit checked out, or else the one in the index" }
      description: { type: string, nullable: true, description: That commit's name from git describe }
    errors:
      - &unmapped { stderr: "^fatal: (?:no submodule mapping found|No url found for submodule)", kind: configuration }

  submodule-changing:
    use: [changing, changed-settings, changed-files, conflicts, watch-submodules]
    grammar: *script
    other_args:
      -q, --quiet: Say less
    fields:
      submodules:
        type: array
        default: []
        description: The submodules whose checkout the call changed
        items:
          type: object
          fields:
            path: { type: path, description: The path from the working directory }
            change: { type: string, enum: [created, updated, deleted], description: What became of the checkout }
            hash: { type: string, from: [after, hash], nullable: true, description: The commit checked out now }
            previous_hash: { type: string, from: [before, hash], nullable: true, description: The commit checked out before }
    errors:
      - *unmapped
      - { stderr: "^fatal: transport '.*' not allowed", kind: configuration, hint: See protocol.allow in git help config }
      - stderr: "^fatal: (?:'.*' already exists (?:in the index|and is not)|A git directory for '.*' is found locally|Submodule work tree '.*' contains local)"
        kind: conflict
      - { stderr: "^fatal: (?:Use '--all' if you really want|repo URL: '.*' must be absolute)", kind: usage }
    brief:
      - { show: [conflicts], notes: '\S' }
      - { when: { flag: --quiet }, text: true }

  some-submodules:
    args:
      paths...: { type: path, after_dashes: true, description: Only these submodules }

  submodule-cloning:
    use: [submodule-changing]
    args:
      --depth N: { type: integer, description: Fetch only this many commits }
      --reference PATH: { type: path, model: denied, description: Borrow this repository's objects }
    other_args:
      --progress: Show progress on stderr

commands:
  submodule:
    description: List the submodules, as submodule status does
    use: [submodule-listing]
    examples:
      - { args: [submodule], setup: *nested }

  submodule status:
    description: List the submodules and the commit of each
    use: [submodule-listing, some-submodules]
    args:
      --recursive: Their own submodules too
    examples:
      - { args: [submodule, status, --recursive], setup: *nested }

  submodule add:
    description: Clone a repository as a submodule, and stage it
    use: [submodule-cloning]
    args:
      repository:
        type: path
        required: true
        after_dashes: true
        model_values: &no-helper '^(?![\w+.-]+::)'
        description: Its URL
      path: { type: path, after_dashes: true, description: Where to put it }
      -b, --branch NAME: The branch to follow
      -f, --force: Add it even if the path is ignored or was a submodule before
      --name NAME: { model: denied, description: Its name in .gitmodules }
    examples:
      - { args: [submodule, add, ../library], setup: *nested }

  submodule init:
    description: Copy the submodules' URLs from .gitmodules into the repository's settings
    use: [submodule-changing, some-submodules]
    effects: idempotent
    examples:
      - { args: [submodule, init], setup: *nested }

  submodule update:
    description: Check out in each submodule the commit that the index names
    use: [submodule-cloning, some-submodules]
    effects: idempotent
    args:
      --init: Set up the ones that are not yet
      --recursive: Their own submodules too
      --remote: Take the last commit of the remote branch instead
      -f, --force: Throw local changes away
    other_args:
      -N, --no-fetch: Fetch nothing
      --checkout: Detach HEAD at the commit
      --merge: Merge the commit
      --rebase: Rebase on the commit
      -j, --jobs N: { type: integer, description: Clone this many at once }
      --single-branch: Fetch only one branch
      --recommend-shallow: Clone shallowly where .gitmodules says so
      --filter FILTER: Leave out the objects that it names
    examples:
      - { args: [submodule, update, --init], setup: *nested }

  submodule deinit:
    description: Empty the submodules' folders, and forget their settings
    use: [submodule-changing, some-submodules]
    effects: idempotent
    args:
      --all: Every submodule
      -f, --force: Throw local changes away
    examples:
      - { args: [submodule, deinit, here], setup: *nested }

  submodule sync:
    description: Copy changed URLs from .gitmodules to the submodules that are set up
    use: [submodule-changing, some-submodules, watch-submodule-urls]
    effects: idempotent
    args:
      --recursive: Their own submodules too
    examples:
      - { args: [submodule, sync], setup: *nested }

  submodule set-url:
    description: Change a submodule's URL
    use: [submodule-changing, watch-submodule-urls]
    effects: idempotent
    args:
      path: { type: path, required: true, after_dashes: true, description: The submodule }
      url: { type: path, required: true, after_dashes: true, model_values: *no-helper, description: Its new URL }
    examples:
      - { args: [submodule, set-url, here, "https://example.invalid/library.git"], setup: *nested }

  submodule set-branch:
    description: Choose the remote branch that a submodule follows
    use: [submodule-changing]
    effects: idempotent
    args:
      path: { type: path, required: true, after_dashes: true, description: The submodule }
      -b, --branch NAME: The branch
      -d, --default: Follow the remote's default branch
    examples:
      - { args: [submodule, set-branch, -b, main, here], setup: *nested }
