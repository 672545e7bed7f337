x-files: &files |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  mkdir d; echo 1 >'d/a b'; echo '*.log' >.gitignore; git add .; git commit -qm One; touch new

groups:
  ls_files:
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      paths...: { type: path, after_dashes: true, description: Only these paths or globs }
      -m, --modified: Files with changes that are not staged
      -d, --deleted: Files that are missing from the working tree
      --error-unmatch: Fail if a path is not in the index
    other_args:
      -c, --cached: Tracked files, which is the default
      --full-name: Give paths from the top of the working tree
      --recurse-submodules: List the files of submodules too
      --sparse: Do not expand sparse folders
    presentation: [-t, -v, "--abbrev[=N]"]
    native: [-z, -f, --eol, --debug, "--format FORMAT", --resolve-undo]
    fields:
      path: { type: path, description: "The file, from the current folder" }

  object_question:
    effects: read_only
    cardinality: single
    args:
      object: { required: true, description: "The object, such as HEAD or HEAD:README.md" }

  format_patch:
    grammar: { abbreviations: false }
    args:
      revisions...: A range, or the commit after which to start
      paths...: { type: path, only_read: true, after_dashes: true, model: false, description: Only changes to these paths }
      --max-count N: { type: integer, matches: '^-(\d+)$', description: The last N commits }
      --root: Start at the first commit
      --cover-letter: Add a cover letter
    other_args:
      -n, --numbered: Number even a single patch
      -N, --no-numbered: Do not number the patches
      --start-number N: { type: integer, description: The first number }
      -v, --reroll-count N: The version of the series
      --subject-prefix TEXT: What stands in place of PATCH
      --rfc: Mark the series as a request for comments
      -k, --keep-subject: Leave subjects as they are
      -s, --signoff: Add a Signed-off-by line
      --to ADDRESS: { repeat: true, description: Add a recipient }
      --cc ADDRESS: { repeat: true, description: Add a recipient of a copy }
      --base COMMIT: State the commit that the series applies to
      --thread[=STYLE]: Make the messages a thread
      --signature TEXT: End each message with this
      --zero-commit: Leave out the commits' hashes
      --binary: Include binary changes
      -p, --no-stat: Leave out the diffstat
      -M, --find-renames[=PERCENT]: Detect renames
      -U, --unified[=N]: { type: integer, description: Lines of context }
      --output FILE: { class: native, effects: idempotent, type: path, description: Write all patches to this file }

commands:
  ls-files:
    description: List the files that are tracked, changed or untracked
    use: [ls_files]
    args:
      -o, --others: Untracked files
      -i, --ignored: Only ignored files; needs --others or --cached, and --exclude-standard
      --exclude-standard: Apply .gitignore and git's other ignore files
      --directory: Give an untracked folder as one record
    other_args:
      -x, --exclude GLOB: { repeat: true, description: Ignore the files that match }
      -X, --exclude-from FILE: { type: path, description: Ignore the files that this one names }
      --empty-directory: List empty folders
      -k, --killed: Untracked files that stand in a tracked one's way
      --deduplicate: Give each path once, without its state
    add: [-z]
    parser: { type: records, columns: [path] }
    variants:
      - when: { no_flag: --deduplicate }
        add: [-v]
        parser: { type: lines, terminator: "\0", match: "(?<state>.) (?<path>.+)" }
      - { when: { value: { --exclude-from: ^/dev/stdin$ } }, stdin: data }
    fields:
      state:
        type: string
        nullable: true
        map:
          { H: tracked, h: assume_unchanged, S: skip_worktree, s: skip_worktree, M: unmerged, m: unmerged, R: deleted, r: deleted, C: modified, c: modified, K: in_the_way, "?": untracked }
        description: Why it is listed
    errors:
      - { stderr: "^fatal: ls-files (?:-i|--ignored) ", kind: usage }
    brief:
      - { when: { no_flag: [-t, -v] }, show: [path] }
    examples:
      - { args: [ls-files, -co, --exclude-standard], setup: *files }

  ls-files --stage:
    description: List the entries of the index, with each side of a conflict
    use: [ls_files]
    selected_by: [--unmerged]
    args:
      -s, --stage: List the entries
      -u, --unmerged: Only conflicts
    add: [-z]
    parser: { type: lines, terminator: "\0", match: '(?<mode>\d{6}) (?<hash>[\da-f]+) (?<stage>\d)\t(?<path>.+)' }
    fields:
      mode: &mode { type: string, description: "The octal mode: 100644, 100755, 120000 for a link, 160000 for a submodule" }
      hash: &hash { type: string, description: The object }
      stage: { type: integer, description: "0, or in a conflict 1 for the ancestor, 2 for ours and 3 for theirs" }
    examples:
      - { args: [ls-files, -s], setup: *files }

  ls-tree:
    description: List the files and folders in a commit
    effects: read_only
    cardinality: unbounded
    args:
      tree: { required: true, description: The commit or tree }
      paths...: { type: path, description: Only these paths; a final slash lists a folder's content }
      -r: List the content of folders at any depth
      -d: Only folders
      -l, --long: Give the sizes of files
    other_args:
      -t: List folders too when going into them
      --full-name: Give paths from the top of the tree
      --full-tree: Work from the top of the tree
    presentation: ["--name-only, --name-status", --object-only, "--abbrev[=N]"]
    native: [-z, "--format FORMAT"]
    add: [-z]
    parser:
      type: lines
      terminator: "\0"
      match: '(?<mode>\d{6}) (?<type>\w+) (?<hash>[\da-f]+)(?: +(?:(?<size_bytes>\d+)|-))?\t(?<path>.+)'
    fields:
      path: { type: path, description: "The entry, from the current folder" }
      type: &type { type: string, enum: [blob, tree, commit, tag], description: The kind of object }
      mode: *mode
      hash: *hash
      size_bytes: { type: size, nullable: true, description: "With --long, a file's size" }
    errors:
      - { stderr: "^fatal: not a tree object", kind: not_found }
    brief:
      - { when: { flag: --name-only }, show: [path] }
      - { when: { flag: --object-only }, show: [hash] }
      - { when: { flag: --abbrev }, text: true }
    examples:
      - { args: [ls-tree, -rtl, HEAD], setup: *files }

  check-ignore:
    description: Say which of these paths are ignored; none exits 1
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      paths...: { type: path, description: The paths to check }
      -v, --verbose: Give the pattern that decides, even one that re-includes the path
      -n, --non-matching: With --verbose, list the paths that no pattern matches too
      --no-index: Check tracked paths too
    other_args:
      --stdin: { stdin: data, description: Read the paths from stdin }
    presentation: ["-q, --quiet"]
    native: [-z]
    parser: { type: lines, verbatim: true, match: [{ match: "(?<path>.+)", set: { ignored: true } }] }
    variants:
      - when: { flag: --verbose }
        parser:
          type: lines
          verbatim: true
          match:
            - { match: '::\t(?<path>.+)', set: { ignored: false } }
            - { match: '(?<source>.+?):(?<line_number>\d+):(?<pattern>!.*)\t(?<path>[^\t]+)', set: { ignored: false } }
            - { match: '(?<source>.+?):(?<line_number>\d+):(?<pattern>.*)\t(?<path>[^\t]+)', set: { ignored: true } }
    fields:
      path: { type: path, decode: c-quoted, description: The path as it was given }
      ignored: { type: boolean, description: Whether git ignores it }
      pattern: { type: string, nullable: true, description: "With --verbose, the pattern that decides" }
      source: { type: path, nullable: true, decode: c-quoted, description: The file that holds the pattern }
      line_number: { type: integer, nullable: true, description: The pattern's line there }
    errors:
      - { exit: 1, outcome: no_result }
      - { stderr: "^fatal: (?:no path specified|--non-matching is only valid)", kind: usage }
    brief:
      - { when: { no_flag: --verbose }, show: [path] }
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [check-ignore, -vn, a.log, new], setup: *files }

  cat-file:
    description: Write an object's content
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    args:
      objects...: The object, with -p; otherwise its type and then the object
      -p: Write the object in readable form, whatever its type
    other_args:
      --batch[=FORMAT]: Write each object that stdin names
      --batch-all-objects: Take every object in place of stdin
      --buffer: Do not flush after each object
      --textconv: { effects: unknown, description: Run the configured text converter }
      --filters: { effects: unknown, description: Run the configured filters }
    errors:
      - { stderr: "^fatal: git cat-file.*: (?:bad file|could not get object info)", kind: not_found }
    variants:
      - { when: { flag: --batch, no_flag: --batch-all-objects }, stdin: data }
    examples:
      - { args: [cat-file, -p, "HEAD:d/a b"], setup: *files }

  cat-file -t:
    id: cat_file_type
    description: Show an object's type
    use: [object_question]
    args: { -t: Show the type }
    parser: { type: lines, match: '(?<type>\w+)' }
    fields: { type: *type }
    errors: &no_object
      - { stderr: "^fatal: git cat-file: could not get object info", kind: not_found }
    brief: [{ text: true }]
    examples:
      - { args: [cat-file, -t, HEAD], setup: *files }

  cat-file -s:
    id: cat_file_size
    description: Show an object's size
    use: [object_question]
    args: { -s: Show the size }
    parser: { type: lines, match: '(?<size_bytes>\d+)' }
    fields: { size_bytes: { type: size, description: The size of its content } }
    errors: *no_object
    brief: [{ text: true }]
    examples:
      - { args: [cat-file, -s, "HEAD:.gitignore"], setup: *files }

  cat-file -e:
    id: cat_file_exists
    description: Say whether an object exists; a hash that does not exits 1, and a name that does not resolve is an error
    use: [object_question]
    args: { -e: Check that it exists }
    parser: { type: exit }
    fields: { exists: { type: boolean, from: success, description: Whether the repository has it } }
    errors:
      - { exit: 1, outcome: no_result }
    examples:
      - { args: [cat-file, -e, HEAD], setup: *files }

  cat-file --batch-check:
    description: Give the type and size of each object that stdin names
    effects: read_only
    stdin: data
    cardinality: unbounded
    args:
      --batch-check[=FORMAT]: { type: boolean, description: Describe the objects }
      --batch-all-objects: Take every object in place of stdin
    other_args:
      --unordered: In the order in which they are stored
      --buffer: Do not flush after each object
    parser:
      type: lines
      verbatim: true
      match: ['(?<hash>[\da-f]{40,64}) (?<type>\w+) (?<size_bytes>\d+)', "(?<name>.*) (?<problem>missing|ambiguous)"]
    variants:
      - { when: { value: { --batch-check: "" } }, unparsed: a format asks for the tool's own output }
      - { when: { flag: --batch-all-objects }, stdin: ignored }
    fields:
      hash: { <<: *hash, nullable: true }
      type: { <<: *type, nullable: true }
      size_bytes: { type: size, nullable: true, description: The size of its content }
      name: { type: string, nullable: true, description: A name that did not resolve }
      problem: { type: string, nullable: true, enum: [missing, ambiguous], description: Why it did not }
    examples:
      - { args: [cat-file, --batch-check], stdin: "HEAD:d\nnothing\n", setup: *files }

  count-objects:
    description: Count the objects in the repository and the disk space that they take
    effects: read_only
    cardinality: single
    can_prompt: false
    presentation: ["-v, --verbose", "-H, --human-readable"]
    add: [--verbose]
    parser: { type: key-value, ignore: "^alternate: " }
    fields:
      loose_objects: { type: integer, from: count, description: Objects in files of their own }
      loose_size_bytes: { type: size, from: size, unit: 1024, description: "Their disk space, which git rounds down to KiB" }
      packed_objects: { type: integer, from: in-pack, description: Objects in packs }
      packs: { type: integer, description: How many packs }
      pack_size_bytes: { type: size, from: size-pack, unit: 1024, description: "Their disk space, which git rounds down to KiB" }
      prunable_objects: { type: integer, from: prune-packable, description: Loose objects that are in a pack too }
      garbage_files: { type: integer, from: garbage, description: Files that are neither objects nor packs }
      garbage_size_bytes: { type: size, from: size-garbage, unit: 1024, description: "Their disk space, which git rounds down to KiB" }
    brief: [{ when: { no_flag: --verbose }, show: [loose_objects, loose_size_bytes] }]
    examples:
      - { args: [count-objects, -vH], setup: *files }

  archive:
    description: Write a tree as a tar or zip archive
    effects: read_only
    output_kind: opaque
    media_type: application/x-tar
    args:
      tree: { required: true, description: The commit or tree }
      paths...: { type: path, description: Only these paths }
      --format FORMAT: tar, tar.gz, tgz or zip
      --prefix FOLDER:
        # Whoever unpacks the archive must not be led outside the folder, or into a git folder.
        model_values: '^(?!.*(?:\.\.|\.[Gg][Ii][Tt]/))[\w.][\w./+@-]*$'
        description: Put this before every path
      -o, --output FILE: { type: path, effects: idempotent, description: "Write to this file, whose name chooses the format" }
    other_args:
      --add-file FILE: { type: path, repeat: true, description: Add an untracked file }
      --worktree-attributes: Obey the working tree's .gitattributes too
      --remote REPOSITORY: Ask this repository for the archive
      --exec PROGRAM: { effects: unknown, description: The program to run at the remote }
      -v, --verbose: Name each file on stderr
      -l, --list: List the formats
      "-9": { matches: '^-\d$', description: "How hard to compress, from -0 to -9" }
    errors:
      - { stderr: "^fatal: Unknown archive format", kind: usage }
      - { stderr: "^fatal: not a tree object", kind: not_found }
    examples:
      - { args: [archive, nothing], setup: *files }

  format-patch:
    description: Write commits as patch files for mailing, replacing files of the same names
    use: [format_patch]
    effects: idempotent
    cardinality: unbounded
    args:
      -o, --output-directory FOLDER: { type: path, description: Where to put the files }
    other_args:
      --suffix SUFFIX: What ends each file's name
      --numbered-files: Name the files by number alone
    presentation: ["-q, --quiet", --progress]
    changed: records
    variants:
      - { when: { value: { --output-directory: '\n' } }, unparsed: git does not quote the newline in the folder's name }
    parser: { type: lines, verbatim: true, match: "(?<path>.+)" }
    fields:
      path: { type: path, description: A file that was written }
    brief:
      - { items: true }
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [format-patch, "-1", -o, out], setup: *files }

  format-patch --stdout:
    description: Write commits as a mailbox of patches
    use: [format_patch]
    effects: read_only
    output_kind: opaque
    media_type: application/mbox
    args:
      --stdout: Write to stdout
    reserved: [-o]
    examples:
      - { args: [format-patch, --stdout, HEAD], setup: *files }
