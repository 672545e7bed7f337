groups:
  listing:
    use: [targets, revision, depth]
    effects: read_only
    cardinality: unbounded
    native: [--xml, --incremental]
    add: [--xml]

x-project: &project |
  svnadmin create "$HOME/repository"
  svn checkout -q "file://$HOME/repository" .
  echo one >a.txt; svn add -q a.txt; svn commit -q --username someone -m 'Add a file'; svn update -q
  echo two >>a.txt; touch new.txt
x-states: &states
  [normal, added, conflicted, deleted, external, ignored, incomplete, merged, missing, modified, none, obstructed, replaced, unversioned]

commands:
  help:
    description: List the commands, or describe one
    effects: read_only
    cardinality: single
    args:
      commands...: The commands to describe
    brief: [{ text: true }]
    examples:
      - { args: [help], publish: true }

  status:
    description: List the paths that differ from the checked-out revision
    aliases: [st, stat]
    everyday: true
    use: [listing, changelist]
    args:
      -u, --show-updates: Ask the repository what is out of date
      -q, --quiet: Leave out unversioned paths
    other_args:
      -v, --verbose: List every path, with its revisions
      --no-ignore: List ignored paths too
      --ignore-externals: Do not look into externals
    parser: { type: xml, path: [status, "*", entry] }
    fields:
      path: { type: path, description: The path }
      status: { type: string, from: [wc-status, item], enum: *states, description: The state of its content }
      properties: { type: string, from: [wc-status, props], map: { none: normal, normal: normal, modified: modified, conflicted: conflicted }, usual: normal, description: The state of its properties }
      copied: { type: boolean, from: [wc-status, copied], default: false, description: It is added with history }
      moved_from: { type: path, from: [wc-status, moved-from], nullable: true, description: Where it was moved from }
      moved_to: { type: path, from: [wc-status, moved-to], nullable: true, description: Where it was moved to }
      tree_conflict: { type: boolean, from: [wc-status, tree-conflicted], default: false, description: It is in a tree conflict }
      switched: { type: boolean, from: [wc-status, switched], default: false, description: It follows another URL than its folder }
      needs_cleanup: { type: boolean, from: [wc-status, wc-locked], default: false, description: An unfinished command has locked it }
      lock_owner: { type: string, from: [repos-status, lock, owner], otherwise: [wc-status, lock, owner], nullable: true, description: Who has locked it in the repository }
      changelist: { type: string, from: [parent, name], nullable: true, description: Its changelist }
      incoming: { type: string, from: [repos-status, item], null_if: [none], description: "With -u, what an update would do to its content" }
      incoming_properties: { type: string, from: [repos-status, props], null_if: [none], description: "With -u, what an update would do to its properties" }
      revision: { type: integer, from: [wc-status, revision], null_if: ["-1"], description: The checked-out revision }
      changed_revision: { type: integer, from: [wc-status, commit, revision], nullable: true, description: The revision that last changed it }
      author: { type: string, from: [wc-status, commit, author], nullable: true, description: Who last changed it }
    envelope:
      against_revision: { type: integer, from: [target, against, revision], nullable: true, description: "With -u and one target, the revision compared with" }
    brief:
      - { when: { no_flag: -v }, hide: [changed_revision, author] }
      - { when: { no_flag: [-v, -u] }, hide: [revision] }
    examples:
      - { args: [status], setup: *project }

  log:
    description: List revisions, newest first
    everyday: true
    use: [listing]
    args:
      -l, --limit N: { type: integer, description: At most this many revisions }
      -v, --verbose: Add the changed paths
      --search PATTERN: { repeat: true, description: "Only revisions whose author, date, message or paths match" }
    other_args:
      -c, --change REVISION: Only this revision
      -q, --quiet: Leave out the messages
      --search-and PATTERN: A further pattern that must match
      --stop-on-copy: Stop where the path was copied
    native: [--diff, "-g, --use-merge-history"]
    parser: { type: xml, path: [log, logentry] }
    fields:
      revision: { type: integer, description: The revision }
      author: { type: string, nullable: true, description: Who committed it }
      date: { type: time, nullable: true, description: When }
      message: { type: string, from: msg, nullable: true, description: The whole message; null with -q }
      paths:
        type: array
        from: [paths, path]
        nullable: true
        description: With -v, the changed paths
        items:
          type: object
          fields:
            path: { type: path, from: text, description: The path in the repository }
            action: { type: string, map: { A: added, D: deleted, M: modified, R: replaced }, description: What was done }
            copied_from: { type: path, from: copyfrom-path, nullable: true, description: The path that it is a copy of }
            copied_revision: { type: integer, from: copyfrom-rev, nullable: true, description: The revision of that path }
    examples:
      - { args: [log, -v], setup: *project }

  list:
    description: List a folder as the repository has it
    aliases: [ls]
    everyday: true
    use: [listing]
    args:
      -R, --recursive: List subfolders too
      -v, --verbose: { class: presentation, description: Show sizes and last changes }
    other_args:
      --search GLOB: Only the names that match
    presentation: ["-H, --human-readable"]
    parser: { type: xml, path: [lists, list, entry] }
    fields:
      name: { type: path, description: Its path inside the target }
      type: { type: string, from: kind, map: { file: file, dir: directory }, usual: file, description: What it is }
      size_bytes: { type: size, from: size, nullable: true, description: A file's size }
      revision: { type: integer, from: [commit, revision], description: The revision that last changed it }
      author: { type: string, from: [commit, author], nullable: true, description: Who last changed it }
      date: { type: time, from: [commit, date], nullable: true, description: When }
      lock_owner: { type: string, from: [lock, owner], nullable: true, description: Who has locked it }
      target: { type: path, from: [parent, path], description: The folder that is listed }
    brief:
      - show: [name, type]
      - { when: { flag: -v }, add: [size_bytes, revision, author, date, lock_owner] }
      - { when: { min_operands: 2 }, add: [target] }
    examples:
      - { args: [list], setup: *project }

  info:
    description: Give the URL, the revision and the last change of paths
    everyday: true
    use: [listing, changelist]
    other_args:
      -R, --recursive: Describe all that is inside too
    native: [--show-item NAME, --no-newline]
    parser: { type: xml, path: [info, entry] }
    fields:
      path: { type: path, description: The path }
      type: { type: string, from: kind, map: { file: file, dir: directory, none: null, unknown: null }, description: What it is }
      url: { type: string, nullable: true, description: Its URL }
      relative_url: { type: string, from: relative-url, nullable: true, description: Its URL from the repository's root }
      repository: { type: string, from: [repository, root], nullable: true, description: The repository's URL }
      uuid: { type: string, from: [repository, uuid], nullable: true, description: The repository's identifier }
      working_copy: { type: path, from: [wc-info, wcroot-abspath], nullable: true, description: The root of the working copy }
      revision: { type: integer, null_if: ["-1", Resource is not under version control.], description: The revision described }
      size_bytes: { type: size, from: size, nullable: true, description: The size of a file at a URL }
      schedule: { type: string, from: [wc-info, schedule], nullable: true, usual: normal, description: What the next commit does with it }
      depth: { type: string, from: [wc-info, depth], nullable: true, usual: infinity, description: How much of a folder is checked out }
      copied_from: { type: string, from: [wc-info, copy-from-url], nullable: true, description: The URL that it is a copy of }
      copied_revision: { type: integer, from: [wc-info, copy-from-rev], nullable: true, description: The revision of that URL }
      moved_from: { type: path, from: [wc-info, moved-from], nullable: true, description: Where it was moved from }
      moved_to: { type: path, from: [wc-info, moved-to], nullable: true, description: Where it was moved to }
      changelist: { type: string, from: [wc-info, changelist], nullable: true, description: Its changelist }
      checksum: { type: string, from: [wc-info, checksum], nullable: true, description: The SHA-1 of the checked-out file }
      text_updated: { type: time, from: [wc-info, text-updated], nullable: true, description: When the file was last written by svn }
      changed_revision: { type: integer, from: [commit, revision], nullable: true, description: The revision that last changed it }
      author: { type: string, from: [commit, author], nullable: true, description: Who last changed it }
      date: { type: time, from: [commit, date], nullable: true, description: When }
      lock_owner: { type: string, from: [lock, owner], nullable: true, description: Who has locked it }
      lock_comment: { type: string, from: [lock, comment], nullable: true, description: Why }
      conflicts:
        type: array
        from: conflict
        otherwise: tree-conflict
        nullable: true
        description: Its unresolved conflicts
        items:
          type: object
          fields:
            type: { type: string, default: tree, description: "What conflicts: text, property or tree" }
            operation: { type: string, nullable: true, description: The command that caused it }
            local: { type: string, from: reason, nullable: true, description: "In a tree conflict, the local change" }
            incoming: { type: string, from: action, nullable: true, description: "In a tree conflict, the incoming change" }
            base_file: { type: path, from: prev-base-file, nullable: true, description: The file with the common text }
            local_file: { type: path, from: prev-wc-file, nullable: true, description: The file with the local text }
            incoming_file: { type: path, from: cur-base-file, nullable: true, description: The file with the incoming text }
    examples:
      - { args: [info, "file:///no/such/repository"] }

  diff:
    description: Give the local changes, or those between revisions, as a patch
    aliases: [di]
    everyday: true
    use: [targets, revision, depth, changelist]
    effects: read_only
    output_kind: opaque
    media_type: text/x-diff
    args:
      -c, --change REVISION: The changes of this revision
      --summarize: Give only a line for each changed path
    other_args:
      --old, --new TARGET: One side of the comparison
      -x, --extensions OPTIONS: "Options of the comparison, such as -w"
      --git, --patch-compatible, --xml: Another form of the output
      --internal-diff: Use no other diff program
      --no-diff-added, --no-diff-deleted, --ignore-properties, --properties-only: Leave out a kind of change
      --show-copies-as-adds, --notice-ancestry, --force: Compare more
    examples:
      - { args: [diff], setup: *project }

  cat:
    description: Give a file as a revision has it
    use: [targets, revision]
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    other_args:
      --ignore-keywords: Do not expand keywords
    examples:
      - { args: [cat, a.txt], setup: *project }

  blame:
    description: Give a file with the revision and the author of each line
    aliases: [praise, annotate, ann]
    use: [targets, revision]
    effects: read_only
    output_kind: opaque
    media_type: text/plain
    other_args:
      -v, --verbose: Add the dates
      -g, --use-merge-history: Look through merges
      -x, --extensions OPTIONS: "Options of the comparison, such as -w"
      --force, --xml: Read binary files too, or give XML
    examples:
      - { args: [blame, a.txt], setup: *project }
