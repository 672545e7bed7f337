x-setup: &repository |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  git commit -q --allow-empty -m First; git branch -q --track topic; git tag v1
  git commit -q --allow-empty -m Second; git tag -m 'Release 2' v2

groups:
  # Git takes the next word for the commit if there is one, so a separate value passes as a pattern.
  ref-listing:
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      patterns...: "With --list, only the names that match one of these globs"
      -l, --list: Take the operands for patterns
      --contains[=COMMIT]: Only those that have this commit
      --no-contains[=COMMIT]: Only those that lack this commit
      --merged[=COMMIT]: Only those that this commit has merged
      --no-merged[=COMMIT]: Only those that it has not
      --points-at OBJECT: Only those that name this object
      --sort KEY: "Sort by this, such as -committerdate or version:refname"
    other_args:
      -i, --ignore-case: Match and sort without regard to case
    presentation: ["--color[=WHEN]", "--column[=STYLE]"]
    native: [--format FORMAT]
    add: [--list, --no-color, --no-column]
    errors:
      - { stderr: "^fatal: unknown field name", kind: usage }
      # Our format makes git read each ref's object, which a plain listing does not. Some versions abort on a missing one.
      - stderr: "^fatal: (?:missing object|bad (?:object|tag)|parse_object_buffer failed|(?:loose|packed) object .* is corrupt)|double free"
        result: unparsed

  # Git's own line about a change, such as "Deleted branch fix (was 1a2b3c4)", is shorter than the refs and settings.
  said-by-git:
    brief:
      # The line with a remote's URL can hold a password.
      - { show: [], notes: "^(?!URL: )." }

  branch-errors:
    errors:
      - { stderr: "^fatal: '.*' is not a valid branch name|^fatal: [Ii]nvalid branch name", kind: usage }
      - stderr: "^(?:fatal|error): (?:[Aa] branch named '.*' already exists|'.*' is already (?:checked out|used by worktree)|[Cc]annot (?:delete|force update the) (?:current )?branch|cannot lock ref '.*': '.*' exists)"
        kind: conflict
      - stderr: "^(?:fatal|error): (?:(?:remote-tracking )?branch '.*' (?:not found|does not exist)|[Nn]o branch named|[Nn]o commit on branch|the requested upstream branch '.*' does not exist|[Nn]ot a valid branch point)"
        kind: not_found

  branch-changing:
    use: [changing, changed-refs, changed-settings, branch-errors, said-by-git, watch-branches]
    other_args:
      -q, --quiet: Say less
    presentation: ["-v, --verbose"]
    brief: [{ when: { flag: --quiet }, text: true }]
    errors:
      - { stderr: "^fatal: (?:branch name required|too many (?:arguments|branches))", kind: usage }

  branch-renaming:
    use: [branch-changing]
    args:
      names...: { required: true, description: "The old name and the new one, or only the new one for the current branch" }
      -f, --force: Overwrite a branch that has the new name

  tag-changing:
    use: [changing, changed-refs, said-by-git, watch-tags]

commands:
  branch:
    description: List branches
    use: [ref-listing]
    everyday: true
    args:
      -v, --verbose: { replace_with: [], description: Add each one's last commit and upstream }
      -a, --all: Remote-tracking branches too
      -r, --remotes: Only remote-tracking branches
    presentation: ["--abbrev[=N]"]
    add_global: [-c, core.abbrev=auto]
    reserved: [--copy, --create-reflog, --move, --set-upstream, --show-current, --recurse-submodules]
    add:
      - "--format=%(refname)%00%(HEAD)%00%(objectname)%00%(objectname:short)%00%(symref:short)%00%(upstream:short)%00\
        %(if)%(upstream)%(then)%(upstream:track,nobracket), ahead 0, behind 0%(end)%00\
        %(worktreepath)%00%(if)%(HEAD)%(then)%(else)%(worktreepath)%(end)%00\
        %(committerdate:iso-strict)%00%(subject)%00"
    parser:
      type: records
      columns: [ref, current, hash, short_hash, target, upstream, track, worktree, other_worktree, committer_date, subject]
      between: "\n"
    fields:
      name:
        type: string
        from: ref
        extract: "^refs/[a-z]+/(.*)"
        nullable: true
        description: "Its name, as main or origin/main; null for a detached HEAD"
      current: { type: boolean, map: { "*": true, " ": false }, usual: false, description: Whether it is checked out here }
      detached:
        type: string
        from: ref
        extract: '^\((.*)\)$'
        nullable: true
        description: 'What git says of a detached HEAD, such as "HEAD detached at v1.0"'
      ref: { type: string, extract: "^(refs/.*)", nullable: true, description: Its full name }
      remote:
        type: boolean
        from: ref
        extract: "^refs/(remotes)/"
        map: { remotes: true }
        default: false
        description: Whether it is a remote-tracking branch
      hash: { type: string, description: Its last commit }
      short_hash: { type: string, description: The shortest form of that hash that is unique here }
      subject: { type: string, description: That commit's subject }
      committer_date: { type: time, nullable: true, description: When that commit was made; null if the date is broken }
      upstream: { type: string, null_if: [""], description: The branch that it tracks }
      upstream_gone:
        type: boolean
        from: track
        extract: "^(gone)"
        map: { gone: true }
        default: false
        description: Whether that branch no longer exists
      ahead: { type: integer, from: track, extract: '^(?!gone).*?ahead (\d+)', nullable: true, usual: 0, description: Commits that the upstream lacks }
      behind: { type: integer, from: track, extract: '^(?!gone).*?behind (\d+)', nullable: true, usual: 0, description: Commits that only the upstream has }
      target: { type: string, null_if: [""], description: "For a symbolic ref such as origin/HEAD, the branch that it names" }
      worktree: { type: path, null_if: [""], description: The working tree that has it checked out }
      other_worktree: { type: path, null_if: [""], description: "That working tree, unless it is this one" }
    errors:
      - { stderr: "^fatal: [Tt]he -a, and -r, options", kind: usage, hint: Pass --list to match names }
    variants:
      - when: { min_operands: 1, no_flag: [--list, --contains, --no-contains, --merged, --no-merged, --points-at] }
        effects: unknown
        unparsed: &creates without --list, git takes the operand for a name to create
    brief:
      - show: [name, detached, current, remote, target, other_worktree]
      - { when: { no_flag: --all }, hide: [remote] }
      - { when: { flag: --verbose }, add: [short_hash, upstream, upstream_gone, ahead, behind, subject] }
      - { when: { flag: --abbrev }, text: true }
    examples:
      - { args: [branch, -vv], setup: *repository }

  branch --show-current:
    description: Name the current branch
    effects: read_only
    cardinality: single
    can_prompt: false
    args:
      --show-current: Name the current branch
    parser: { type: lines, verbatim: true, match: "(?<name>.+)" }
    fields:
      name: { type: string, nullable: true, description: "The branch, or null if HEAD is detached" }
    brief: [{ text: true }]
    examples:
      - { args: [branch, --show-current], setup: *repository }

  branch <name>:
    id: branch_create
    description: Create a branch without changing to it
    use: [branch-changing]
    can_prompt: false
    args:
      name: { required: true, description: The new branch }
      start: The commit to start from; the default is HEAD
      -f, --force: Move the branch if it exists
      -t, --track[=MODE]: Make the starting point its upstream
    other_args:
      --create-reflog: Give it a reflog
    examples:
      - { args: [branch, fix, v1], setup: *repository }

  branch --delete:
    description: Delete branches
    use: [branch-changing, watch-deleted-branches]
    selected_by: [-D]
    args:
      names...: { required: true, description: The branches }
      -d, --delete: Delete them
      -f, --force: "Delete them even if they are not merged, losing their commits"
      -r, --remotes: They are remote-tracking branches
    other_args:
      -D: Short for --delete --force
    errors:
      - { stderr: "^error: [Tt]he branch '.*' is not fully merged", kind: conflict, hint: Pass --force to lose its commits }
    examples:
      - { args: [branch, -d, topic], setup: *repository }

  branch --move:
    description: Rename a branch
    use: [branch-renaming, watch-moved-branches]
    selected_by: [-M]
    args:
      -m, --move: Rename it
    other_args:
      -M: Short for --move --force
    examples:
      - { args: [branch, -m, topic, fix], setup: *repository }

  branch --copy:
    description: Copy a branch with its settings and reflog
    use: [branch-renaming, watch-copied-branches]
    selected_by: [-C]
    args:
      -c, --copy: Copy it
    other_args:
      -C: Short for --copy --force
    examples:
      - { args: [branch, -c, topic, fix], setup: *repository }

  branch --set-upstream-to:
    description: Set the branch that a branch tracks
    use: [branch-changing]
    effects: idempotent
    args:
      name: The branch; the default is the current one
      -u, --set-upstream-to UPSTREAM: { required: true, description: "The branch to track, such as origin/main" }
    reserved: [--set-upstream]
    examples:
      - { args: [branch, -u, topic], setup: *repository }

  branch --unset-upstream:
    description: Make a branch track nothing
    use: [branch-changing]
    effects: idempotent
    args:
      name: The branch; the default is the current one
      --unset-upstream: Forget its upstream
    errors:
      - { stderr: "^fatal: [Bb]ranch '.*' has no upstream information", result: unchanged }
    examples:
      - { args: [branch, --unset-upstream, topic], setup: *repository }

  branch --edit-description:
    description: Edit a branch's description
    use: [branch-changing]
    args:
      name: The branch; the default is the current one
      --edit-description: Open the editor
    editor_hint: Set branch.NAME.description with git config
    examples:
      - { args: [branch, --edit-description], description: Nobody is there to edit it, setup: *repository }

  tag:
    description: List tags
    use: [ref-listing]
    presentation: ["-n[N]"]
    reserved: [--cleanup, --create-reflog, --local-user, --message, --sign, --file, --force]
    add:
      - "--format=%(refname:lstrip=2)%00%(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)%00%(*objecttype)%00\
        %(objecttype)%00%(objectname)%00%(taggername)%00%(creatordate:iso-strict)%00%(contents:subject)%00\
        %(if:equals=tag)%(objecttype)%(then)%(contents:body)%(end)%00"
    parser:
      type: module
      module: git/ref-list
      options: { columns: [name, peeled, peeled_type, type, object, tagger_name, date, subject, body] }
    fields:
      name: { type: string, description: The tag }
      hash: { type: string, from: peeled, description: "The object that is tagged, usually a commit, through any further tags" }
      annotated:
        type: boolean
        from: type
        map: { tag: true, commit: false, tree: false, blob: false }
        description: Whether it has a message of its own
      object: { type: string, description: "The tag object if it is annotated, and otherwise the same as hash" }
      tagger_name: { type: string, null_if: [""], description: Who annotated it }
      date: { type: time, nullable: true, description: "When it was annotated, or else when its commit was made" }
      subject: { type: string, description: "The first paragraph of its message, or else of its commit's" }
      body: { type: string, usual: "", description: The rest of its own message }
    variants:
      - when: { min_operands: 1, no_flag: [--list, -n, --contains, --no-contains, --merged, --no-merged, --points-at] }
        effects: unknown
        unparsed: *creates
    brief:
      - show: [name]
      - { when: { flag: -n }, add: [subject] }
      - { when: { value: { -n: "^(?![01]$)." } }, add: [body] }
    examples:
      - { args: [tag], setup: *repository }

  tag <name>:
    id: tag_create
    description: Create a tag
    use: [tag-changing, message-file]
    args:
      name: { required: true, description: The new tag }
      commit: What to tag; the default is HEAD
      -m, --message TEXT: { repeat: true, description: Annotate it with this message }
      -f, --force: Move the tag if it exists
    other_args:
      -a, --annotate: Annotate it
      -F, --file FILE: {  }
      -s, --sign: Sign it
      -u, --local-user KEY: Sign it with this key
      -e, --edit: Edit the message
      --cleanup MODE: How to strip comments and spaces from the message
      --create-reflog: Give it a reflog
    editor_hint: Pass the message with -m
    errors:
      - { stderr: "^fatal: (?:tag '.*' already exists|cannot lock ref '.*': '.*' exists)", kind: conflict }
      - { stderr: "^fatal: Failed to resolve '", kind: not_found }
      - { stderr: "^fatal: (?:'.*' is not a valid tag name|no tag message)", kind: usage }
      - { stderr: "^error: gpg failed to sign", kind: configuration }
    examples:
      - { args: [tag, -m, Release 3, v3], setup: *repository }

  tag --delete:
    description: Delete tags
    use: [tag-changing]
    args:
      names...: { required: true, description: The tags }
      -d, --delete: Delete them
    errors:
      - { stderr: "^error: tag '.*' not found", kind: not_found }
    examples:
      - { args: [tag, -d, v1], setup: *repository }
