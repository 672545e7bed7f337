# What the changing commands share. Their results come from looking at the repository before and after.
groups:
  changing:
    effects: non_idempotent
    cardinality: single

  # These commands lock the index before they change anything. A submodule's index is locked later.
  index-locking:
    errors:
      - exit: 128
        stderr: "^fatal: Unable to create '(?!.*/modules/).*/index\\.lock': File exists"
        kind: unavailable
        nothing_done: true
        hint: Another git process holds the lock; if none is running, remove the lock file

  # Forwarded, since they decide what git says on stderr.
  chatter:
    other_args:
      -q, --quiet: Say less on stderr
      -v, --verbose: Say more on stderr
    brief:
      - { when: { flag: --quiet }, text: true }

  pathspec-file:
    other_args:
      --pathspec-from-file FILE: { type: path, description: "Read the paths from this file, or - for stdin" }
      --pathspec-file-nul: Those paths end in NUL
    variants:
      - { when: { value: { --pathspec-from-file: &stdin '^(?:-|/dev/stdin|/dev/fd/0|/proc/self/fd/0)$' } }, stdin: data }

  message-file:
    args:
      -F, --file FILE: { type: path, only_read: true, description: "Read the message from this file, or - for stdin" }
    variants:
      - { when: { value: { --file: *stdin } }, stdin: data }

  # For a command whose operands are files to read.
  stdin-operand:
    variants:
      - { when: { operand: *stdin }, stdin: data }

  signing:
    other_args:
      -S, --gpg-sign[=KEY]: Sign new commits
    errors:
      - {
          stderr: "^(?:error|fatal): gpg failed to sign",
          kind: configuration,
          hint: Check user.signingKey and gpg.program,
        }

  changed-files:
    fields:
      count: { type: integer, default: 0, description: How many paths the call changed }
      files:
        type: array
        default: []
        description: The paths that the call changed
        items:
          type: object
          fields:
            path: { type: path, description: The path from the top of the working tree }
            index:
              type: string
              nullable: true
              enum: [added, modified, deleted, unmerged]
              description: What the call did to it in the index
            worktree:
              type: string
              nullable: true
              enum: [added, modified, deleted]
              description: What the call did to it on disk; modified means written anew

  conflicts:
    fields:
      conflicts: { type: array, default: [], items: { type: path }, description: The paths that are unmerged now }
    errors:
      - stdout: &conflict '^CONFLICT \(.*'
        kind: conflict
        hint: &resolve Resolve the paths in conflicts and stage them with git add
      - { stderr: *conflict, kind: conflict, hint: *resolve }
      - stderr: "^(?:error|fatal): (?:\\S+ is not possible because you have unmerged files|you need to resolve your current index first|path '.*' is unmerged|Exiting because of an unresolved conflict)"
        kind: conflict
        hint: *resolve
      - { stdout: ": needs merge$", kind: conflict, hint: *resolve }
      - { stderr: "^error: could not (?:apply|revert) ", kind: conflict, hint: *resolve }
      - stderr: "^error: (?:Your local changes to the following files would be|your local changes would be overwritten|The following untracked working tree files would be|Untracked working tree file '.*' would be|Updating the following directories would lose|Entry '.*' (?:not uptodate|would be overwritten)|cannot (?:rebase|pull with rebase): You|Your index contains uncommitted)"
        kind: conflict
        hint: Commit, stash or move the local changes first

  moved-head:
    fields:
      branch: { type: string, nullable: true, description: "The current branch, or null if HEAD is detached" }
      hash: { type: string, nullable: true, description: "The commit at HEAD, or null before the first one" }
      previous_branch: { type: string, nullable: true, description: The branch before the call }
      previous_hash: { type: string, nullable: true, description: The commit at HEAD before the call }
      operation: { type: string, nullable: true, description: "What is still in progress, such as merge or rebase" }

  summarised:
    fields:
      summary:
        type: array
        default: []
        items: { type: string, decode: mask-url }
        description: What git says of the change. Lines about single files are left out if there are more than 20

  changed-refs:
    fields:
      ref_count: { type: integer, from: [refs, count], default: 0, description: How many local refs the call changed }
      refs:
        type: array
        from: [refs, changes]
        default: []
        description: The local refs that the call changed
        items:
          type: object
          fields:
            ref: { type: string, description: Its full name }
            change: { type: string, enum: [created, updated, deleted], description: What became of it }
            hash: { type: string, from: [after, hash], nullable: true, description: The object that it names now }
            previous_hash: { type: string, from: [before, hash], nullable: true, description: The object that it named before }

  changed-keys:
    fields:
      settings:
        type: array
        from: [settings, changes]
        default: []
        description: The settings that the call changed
        items:
          type: object
          fields:
            key: { type: string, decode: mask-url, description: The setting's name }
            change: { type: string, enum: [created, updated, deleted], description: What became of it }

  changed-settings:
    use: [changed-keys]
    fields:
      settings:
        type: array
        items:
          type: object
          fields:
            value: { type: string, from: [after, value], nullable: true, decode: mask-url, description: Its last value now }

  picking:
    other_args:
      -p, --patch:
        description: Pick the changes by hand
        stdin: questions
    variants:
      - { when: { flag: --patch }, unparsed: git asks about each change }
    prompts:
      - when: { flag: --patch }
        match: '\[y,n,q[^\]]*\]\?'
        kind: screen
        hint: Name whole paths, pipe the answers in, or pass a patch to git apply

  menu:
    variants:
      - { when: { flag: --interactive }, stdin: questions, unparsed: git works from a menu }
    prompts:
      - { when: { flag: --interactive }, match: '>>? *$', kind: screen, hint: "Name the paths, or pipe the answers in" }
