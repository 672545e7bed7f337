manifest: 1
name: rsync
description: Copy what differs between folders, here or on another host
grammar: { negation: true }
locale: messages
stdin: data
target_env: [RSYNC_RSH, RSYNC_CONNECT_PROG, RSYNC_PROXY]

prompts:
  - { match: "[Pp]assword|passphrase", kind: secret, via: terminal, hint: "Use an SSH agent, or --password-file" }
  - { match: continue connecting, kind: input, via: terminal, hint: "Check the host's key, and add it to the known hosts" }
errors:
  - { stderr: "^@ERROR: auth failed|Permission denied \\([a-z]|^Host key verification failed", kind: auth }
  - { stderr: "^@ERROR: Unknown module", kind: not_found }
  - { stderr: Could not resolve hostname, kind: unavailable }
  - { exit: 3, stderr: "destination must be a directory|cannot overwrite non-directory", kind: conflict }
  - { stderr: "^(?:could not make way for|cannot delete non-empty directory)", kind: conflict }
  # The last line only names the exit code, so the one before it is the message.
  - { exit: 1, stderr: '^rsync: .*: (?:unknown option|missing argument|invalid numeric value)$', kind: usage, nothing_done: true }
  - { exit: [1, 4], stderr: '^.+(?=\nrsync error: )', kind: usage }
  - { exit: 1, kind: usage }
  - { exit: 24, kind: not_found }
  - { exit: 25, kind: conflict, message: more would be deleted than --max-delete allows }
  - { exit: [30, 35], kind: timeout }

x-stdin: &stdin ^(-|/dev/stdin|/dev/fd/0|/proc/self/fd/0)$
# A colon before any slash names a host, which rsync reaches by running a remote shell.
x-local: &local ^(?![^/]*:)

defaults:
  stdin: ignored
  cardinality: unbounded
  args:
    -a, --archive: "Recursive, and keeping links, permissions, times and owners"
    -r, --recursive: Work through folders
    --exclude PATTERN: { repeat: true, description: Leave out what matches }
    -f, --filter RULE: { repeat: true, model_values: "^(?:[-+]|include|exclude|protect|P) ", description: "Rules in order, such as '+ *.c' and '- *'" }
    -L, --copy-links: Copy what symbolic links point to
  other_args:
    --include PATTERN: { repeat: true, description: "Keep what matches, in spite of a later --exclude" }
    -F: Obey .rsync-filter files
    --exclude-from FILE: { type: path, description: Leave out the patterns in this file }
    --include-from FILE: { type: path, description: Keep the patterns in this file }
    --files-from FILE: { type: path, description: Take the names from this file }
    -0, --from0: The names in such files end in NUL
    -C, --cvs-exclude: Leave out what version control would
    -d, --dirs: Take folders without what they hold
    -l, --links: Keep symbolic links
    -R, --relative: { destination: parents, description: Repeat each source's folders }
    -x, --one-file-system: Stay on one file system
    -z, --compress: Compress on the way
    -e, --rsh COMMAND: { effects: unknown, description: The remote shell }
    --rsync-path PROGRAM: { effects: unknown, description: The program to run on the other host }
    --port PORT: { type: integer, description: The daemon's port }
    --password-file FILE: { type: path, description: The daemon's password }
    --timeout SECONDS: { type: integer, description: Give up after this long without traffic }
    -P: { replace_with: [--partial], description: "--partial, with progress" }
  presentation:
    - -v, --verbose
    - -q, --quiet
    - -h, --human-readable
    - -i, --itemize-changes
    - -8, --8-bit-output
    - --progress
    - --stats
    - --info FLAGS
  native: [--out-format FORMAT, --debug FLAGS, --help, "-V, --version"]
  reserved: [-o]
  add: [--no-h, --no-motd]
  variants:
    - { when: { value: { --files-from: *stdin } }, stdin: data }
    - { when: { value: { --exclude-from: *stdin } }, stdin: data }
    - { when: { value: { --include-from: *stdin } }, stdin: data }
    - { when: { value: { --password-file: *stdin } }, stdin: data }
    - { when: { value: { --filter: '^(merge|\.)\S*[ _](-|/dev/stdin)$' } }, stdin: data }
  brief:
    - { when: { flag: -q }, text: true }

commands:
  rsync:
    description: Bring a destination up to date, and list what changed. After an error, what may not have arrived is left out
    effects: idempotent
    args:
      paths...:
        type: path
        required: true
        model_values: *local
        destination: last
        only_read: true
        description: The sources, then the destination. A source that ends in a slash stands for what it holds
      -n, --dry-run: Change nothing, and list what would change
      --delete: Delete what the source does not have
      -u, --update: Leave files alone that are newer at the destination
      -c, --checksum: Compare content, not sizes and times
      --ignore-existing: Leave existing files alone
      --mkpath: Make the destination's missing parents
    other_args:
      --existing: Make no new files
      --size-only: Compare sizes only
      -I, --ignore-times: Copy even what seems the same
      --del, --delete-during: Delete while copying
      --delete-before: Delete before copying
      --delete-after: Delete after copying
      --delete-delay: Find deletions while copying, and make them after
      --delete-excluded: Also delete what is left out
      --max-delete N: { type: integer, description: Delete at most this many }
      --force: Replace folders that are not empty
      --ignore-errors: Delete in spite of errors
      --ignore-missing-args: A missing source is no error
      --remove-source-files: Remove each file once it is copied
      -p, --perms: Keep permissions
      -t, --times: Keep times
      -o, --owner: Keep owners
      -g, --group: Keep groups
      --no-p, --no-t, --no-o, --no-g, --no-D, --no-i-r: Take back the flag of that letter
      -D: Keep devices and special files
      -H, --hard-links: Keep hard links
      -A, --acls: Keep access lists
      -X, --xattrs: Keep extended attributes
      -E, --executability: Keep the permission to run
      -O, --omit-dir-times: Leave the times of folders alone
      -K, --keep-dirlinks: Treat the destination's links to folders as folders
      -k, --copy-dirlinks: Treat the source's links to folders as folders
      --safe-links: Skip links that lead outside
      --chmod MODE: Change the copies' permissions
      --chown OWNER: Change the copies' owner and group
      --numeric-ids: Keep the numbers of owners, not their names
      -m, --prune-empty-dirs: Make no empty folders
      --max-size SIZE: Skip larger files
      --min-size SIZE: Skip smaller files
      -b, --backup: Keep each replaced file under another name
      --backup-dir FOLDER: { type: path, description: Keep them in this folder }
      --suffix SUFFIX: The ending of backups
      --link-dest FOLDER: { type: path, description: Link to the same files in this folder }
      --partial: Keep a file that was cut off
      --inplace: Write into existing files
      --append: Only add to shorter files
      --append-verify: Add to shorter files, and check the whole
      -S, --sparse: Leave holes
      -W, --whole-file: Send whole files
      --bwlimit RATE: The highest speed
      --log-file FILE: { type: path, effects: non_idempotent, description: Add to this log }
    # With %b in the format, a file is reported after its transfer and not before.
    add: ["--out-format=%i %l %b %n//%L", --stats]
    parser: { type: module, module: rsync, source: both }
    fields:
      path: { type: path, description: "The path within the transfer; a folder's ends in a slash" }
      action:
        type: string
        enum: [created, updated, attributes_set, deleted, source_removed, skipped]
        description: What was done
      type:
        type: string
        nullable: true
        map: { f: file, d: directory, L: symlink, D: device, S: special }
        usual: file
        description: What it is
      size_bytes: { type: size, nullable: true, description: Its size }
      changes: { type: array, default: [], description: "What differed, such as size, time, checksum or permissions" }
      link_target: &target { type: path, nullable: true, description: What a link points to }
    envelope:
      created_directory: { type: path, nullable: true, description: "The destination, if it was made" }
      file_count: { type: integer, nullable: true, description: How many files and folders were considered }
      total_bytes: { type: size, nullable: true, description: Their size }
      transferred_bytes: { type: size, nullable: true, description: The size of the files that were copied }
    brief:
      - { show: [path, action], envelope: [created_directory], items: { action: [skipped] } }
      - { when: { flag: [-v, -i, -P, --progress] }, items: true }
      - { when: { flag: -n }, items: true }
      - { when: { flag: -i }, add: [type, changes, link_target] }
      - { when: { flag: [-P, --progress] }, add: [size_bytes] }
      - when: { flag: [-v, --stats, --info] }
        envelope: [created_directory, file_count, total_bytes, transferred_bytes]
    variants:
      - { when: { flag: --remove-source-files }, effects: non_idempotent, add: [--info=remove] }
      - { when: { flag: --log-file }, unparsed: the statistics that a parsed call asks for would go into the log }
      - { when: { flag: [-n, --help, --version] }, effects: read_only }
      - { when: { max_operands: 1 }, unparsed: there is no destination }
    examples:
      - { args: [--archive, --dry-run, ./, copy], setup: "touch -d @1700000000 .", publish: true }
      - args: [-av, --delete, from/, to]
        setup: "mkdir from to; echo hello >from/$'two\\nlines'; ln -s b 'from/a -> b'; touch to/old; touch -d @1700000000 from to"

  --list-only:
    id: list
    description: List what a source holds
    effects: read_only
    args:
      --list-only: List the source
      paths...: { type: path, required: true, model_values: *local, description: The sources }
    rewrite: rsync#inUtc
    parser: { type: module, module: rsync#list }
    fields:
      path: { type: path, description: The path within the source }
      type:
        type: string
        map: { "-": file, d: directory, l: symlink, p: fifo, s: socket, c: character_device, b: block_device }
        usual: file
        description: What it is
      size_bytes: { type: size, description: Its size }
      permissions: { type: string, description: Such as rwxr-xr-x }
      modified: { type: time, description: When it was last changed }
      link_target: *target
    examples:
      - { args: [--list-only, .], setup: "touch -d @1700000000 .", publish: true }
      - { args: [--list-only, -a, from/], setup: "mkdir from; ln -s b 'from/a -> b'" }
