x-setup: &repository |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo '*.sh text eol=lf' >.gitattributes; echo 1 >run.sh; git add .; git commit -qm First

commands:
  hash-object:
    description: Give the hash that each file would have as an object
    use: [stdin-operand]
    effects: read_only
    cardinality: unbounded
    args:
      files...: { type: path, only_read: true, description: The files }
      -t TYPE: { enum: [blob, tree, commit, tag], description: The kind of object }
      -w: { effects: idempotent, description: Store the object too }
      --no-filters: Take the bytes as they are
    other_args:
      --stdin: { stdin: data, description: "Hash stdin, before any file" }
      --stdin-paths: { stdin: data, description: Read the paths from stdin }
      --path PATH: Apply the filters of this path
      --literally: Do not check the object's form
    parser: { type: lines, match: '(?<hash>[\da-f]+)' }
    fields:
      hash: { type: string, description: "The object, in the order of the files" }
    errors:
      - { stderr: "^fatal: (?:could not open|Cannot open) '.*: No such file or directory$", kind: not_found }
    brief:
      - text: true
    examples:
      - { args: [hash-object, run.sh], setup: *repository }

  name-rev:
    description: Name commits by the refs that reach them
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      commits...: { required: true, description: The commits }
      --tags: Use only tags
      --refs GLOB: { repeat: true, description: Use only the refs that match }
    other_args:
      --exclude GLOB: { repeat: true, description: Use no ref that matches }
      --always: Fall back to a short hash
      --no-undefined: Fail if a commit has no name
      --name-only: Leave out the revision, and with --tags the prefix tags/
    native: [--all, --stdin, --annotate-stdin]
    variants:
      - { when: { flag: [--stdin, --annotate-stdin] }, stdin: data }
    parser: { type: lines, match: '(?:(?<revision>.+) )?(?<name>\S+)' }
    fields:
      revision: { type: string, nullable: true, description: The commit as it was given }
      name: { type: string, null_if: [undefined], description: "Its name, such as main~2, or null if no ref reaches it" }
    errors:
      - { exit: 0, stderr: "^Could not get (?:sha1|object) for", kind: not_found }
      - { stderr: "^fatal: cannot describe", kind: not_found }
    brief:
      - { when: { flag: --name-only }, text: true }
    examples:
      - { args: [name-rev, HEAD], setup: *repository }

  check-attr:
    description: Give the attributes that .gitattributes sets for paths
    effects: read_only
    cardinality: unbounded
    args:
      attributes...: { replaced_by: [--all], description: "The attributes, unless --all is given" }
      paths...: { type: path, required: true, after_dashes: true, description: The paths }
      -a, --all: Every attribute that is specified
      --cached: Read .gitattributes from the index
    native: [-z, --stdin]
    variants:
      - { when: { flag: --stdin }, stdin: data }
    add: [-z]
    parser: { type: records, columns: [path, attribute, value] }
    fields:
      path: { type: path, description: The path as it was given }
      attribute: { type: string, description: The attribute }
      value: { type: string, description: "Its value, or set, unset or unspecified" }
    examples:
      - { args: [check-attr, -a, run.sh], setup: *repository }

  update-index:
    description: Change entries of the index, or the marks that make git overlook a file
    use: [changing, changed-files, index-locking]
    effects: idempotent
    args:
      --chmod MODE: { enum: [+x, -x], description: Stage the files as executable or not }
      --assume-unchanged: Do not look for changes in them
      --no-assume-unchanged: Look for changes in them again
      --skip-worktree: Leave their copies on disk alone
      --no-skip-worktree: Use their copies on disk again
      --add: Add the files that are not tracked
      --remove: Remove the files that are missing
      paths...: { type: path, required: true, description: The files }
    other_args:
      --force-remove: Remove the files even if they are there
    reserved: [--refresh, --really-refresh, --replace, --again, --cacheinfo, --force-write-index]
    parser: { type: module, module: git/change/staging }
    fields:
      marks:
        type: array
        description: The files whose marks the call changed
        items:
          type: object
          fields:
            path: { type: path, description: The path from the top of the working tree }
            assume_unchanged: { type: boolean, description: Whether git now assumes that it is unchanged }
            skip_worktree: { type: boolean, description: Whether git now leaves its copy on disk alone }
    errors:
      - { stderr: "^fatal: Unable to mark file |^error: .*: (?:does not exist and --remove|cannot add to the index - missing)", kind: not_found }
    brief:
      - show: [count]
    examples:
      - { args: [update-index, --chmod=+x, run.sh], setup: *repository }

  update-ref:
    description: Point a ref at an object, or delete it
    use: [changing, watch-named-ref]
    args:
      # Any other name is a file of the git folder, such as config.
      ref: { required: true, model_values: "^(?:refs/|HEAD$)", description: "Its full name, such as refs/heads/main" }
      values...: "The new object, unless -d is given; then, if wanted, the one that it must name now"
      -d: Delete it
      -m REASON: The reflog's message
    other_args:
      --no-deref: Change a symbolic ref itself, not its target
      --create-reflog: Give it a reflog
    fields:
      hash: { type: string, from: [object, after, hash], nullable: true, description: "The object that it names now, or null if it is gone" }
      previous_hash: { type: string, from: [object, before, hash], nullable: true, description: The object that it named before }
    errors:
      - { stderr: "^(?:fatal|error): (?:update_ref failed for ref '.*': )?cannot lock ref '[^']*': (?:is at|reference already exists|'.*' exists)", kind: conflict }
      - { stderr: "^fatal: .*: not a valid (?:old )?SHA1$", kind: not_found }
      - stderr: "^(?:fatal|error): .*Unable to create '.*\\.lock': File exists"
        kind: unavailable
        nothing_done: true
        hint: Another git process holds the lock; if none is running, remove the lock file
    brief:
      - show: []
    examples:
      - { args: [update-ref, refs/heads/copy, HEAD], setup: *repository }

  gc:
    description: Pack the repository, and delete old objects that nothing refers to
    use: [changing, chatter]
    effects: idempotent
    args:
      --prune[=DATE]: Delete such objects if they are older than this; now takes them all
      --aggressive: Spend more time on a smaller pack
    other_args:
      --auto: { class: native, description: "Only if it is needed, and in the background" }
      --force: Even if another gc may be running
      --keep-largest-pack: Leave the largest pack as it is
    parser: { type: module, module: git/change/gc }
    fields:
      before: &store
        type: object
        description: The object store before the call
        fields:
          loose_objects: { type: integer, description: Objects in files of their own }
          packed_objects: { type: integer, description: Objects in packs }
          packs: { type: integer, description: How many packs }
          size_bytes: { type: size, unit: 1024, description: "The disk space of all of them, which git rounds down to KiB" }
      after: { <<: *store, description: The object store now }
    errors:
      - { stderr: "^fatal: gc is already running", kind: unavailable }
      - { stderr: "^fatal: failed to parse prune expiry", kind: usage }
    brief:
      - show: []
    examples:
      - { args: [gc, --prune=now], setup: *repository }

  fsck:
    description: Check the repository, and list the objects that are missing or that nothing refers to
    effects: read_only
    cardinality: unbounded
    run_to_end: true
    args:
      objects...: Start from these in place of the refs
      --unreachable: List every object that no ref reaches
      --no-dangling: Leave out the objects that nothing refers to
      --no-reflogs: Do not count a reflog as a reference
      --connectivity-only: Do not read the content of files
      --lost-found: { effects: idempotent, description: Write the dangling objects to .git/lost-found }
    other_args:
      --full: Check packs too
      --strict: Find fault with old file modes
      --progress: Show progress on stderr
    native: [--root, --tags, --name-objects, "-v, --verbose"]
    parser:
      type: blocks
      match:
        - { match: '(?<state>dangling|unreachable|missing) (?<type>\w+) (?<hash>[\da-f]+)', start: true }
        - { match: 'broken link from +\w+ (?<referrer>[\da-f]+)', set: { state: broken_link }, start: true }
        - ' +to +(?<type>\w+) (?<hash>[\da-f]+)'
    fields:
      state: { type: string, enum: [dangling, unreachable, missing, broken_link], description: What git found }
      type: { type: string, description: The kind of object }
      hash: { type: string, description: The object }
      referrer: { type: string, nullable: true, description: "For a broken link, the object that names this one" }
    errors:
      - { exit: [1, 2, 3, 8, 10, 11], kind: io, message: the repository is damaged }
    examples:
      - { args: [fsck], setup: "git init -q; echo lost | git hash-object -w --stdin" }
