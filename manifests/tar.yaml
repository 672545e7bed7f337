manifest: 1
name: tar
description: List, make and unpack tar archives
grammar: { abbreviations: true, dashless: first }
schema_word: free
locale: messages
stdin: data
target_env: [TAPE, TAR_OPTIONS]

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
outcomes:
  differs: Files differ from the archive, or changed while they were being stored
errors:
  - { stderr: ": Not found in archive$", kind: not_found }
  - stderr: "does not look like a tar archive|Unexpected EOF in archive|Skipping to next header|not in gzip format|unexpected end of (?:file|input)|invalid compressed data|format not recognized|is not a bzip2 file"
    kind: corrupt_data
  - { stderr: ": Cannot exec: ", kind: configuration, hint: Install the program that this compression needs }
  - { stderr: "Archive is compressed\\. Use|Refusing to (?:read|write) archive", kind: usage }
  - { stderr: "Cannot update compressed archives|Cowardly refusing|You (?:must specify|may not specify)", kind: usage, nothing_done: true }
  - { stderr: "Member name contains '\\.\\.'", kind: corrupt_data }
  # Other tars exit with 1 for every error, so the outcome needs GNU's message too.
  - { exit: 1, stderr: ": (?:file changed as we read it|File removed before we read it|File shrank by )", outcome: differs }

x-listing: &listing [-vv, --utc, --full-time, --quoting-style=c]
x-stdin: &stdin ^(-|/dev/stdin|/dev/fd/0|/proc/self/fd/0)$
x-file: &file { value: { -f: '^(?!(-|/dev/stdout|/dev/fd/1|/proc/[^/]+/fd/1)$)' } }

defaults:
  rewrite: tar/environment
  args:
    # A colon before any slash names a host, which tar reaches by running a remote shell.
    -f, --file ARCHIVE: { type: path, required: true, model_values: "^(?![^/]*:)", description: The archive }
    --exclude PATTERN: { repeat: true, description: Leave out the names that match }
    -C, --directory FOLDER: { type: path, description: Work in this folder }
    --wildcards: Member names are patterns
    -I, --use-compress-program PROGRAM: { effects: unknown, model: denied, description: Compress with this program }
    -P, --absolute-names: { model: denied, description: Keep leading slashes and .. in names }
  other_args:
    -X, --exclude-from FILE: { type: path, description: Leave out the patterns in this file }
    -T, --files-from FILE: { type: path, description: Take the names from this file }
    --null: The names in that file end in NUL
    --verbatim-files-from: No name in that file is a flag
    --no-recursion: Take a folder without what it holds
    --recursion: Take a folder with what it holds
    --no-wildcards: Names are not patterns
    --anchored: Patterns match from the start of a name
    --no-anchored: Patterns match after any slash
    --ignore-case: Patterns ignore case
    --exclude-vcs: Leave out the files of version control
    -z, --gzip, --gunzip, --ungzip: Compressed with gzip
    -j, --bzip2: Compressed with bzip2
    -J, --xz: Compressed with xz
    --zstd: Compressed with zstd
    --lzma: Compressed with lzma
    --lzip: Compressed with lzip
    -a, --auto-compress: Compress as the archive's name says
    --transform, --xform EXPRESSION: Rename members with a sed expression
    --numeric-owner: Use the numbers of owners, not their names
    -p, --preserve-permissions, --same-permissions: Extract permissions in spite of the umask
    --no-same-owner: Extracted files belong to the caller
    --same-owner: Extract owners
    -o: When extracting, the same as --no-same-owner
    --acls: Include access lists
    --xattrs: Include extended attributes
    --no-xattrs: Leave out extended attributes
    -H, --format FORMAT: The archive's format, such as gnu, pax or ustar
    -b, --blocking-factor BLOCKS: { type: integer, description: The blocks in a record }
    --force-local: A colon in the archive's name does not name a host
    --warning KEYWORD: Turn a warning on or off
    --checkpoint[=N]: Tell of progress on stderr
    --totals[=SIGNAL]: Tell the archive's size on stderr
  presentation: ["-v, --verbose", --utc, --full-time, --quoting-style STYLE]
  native: ["-R, --block-number", "-?, --help", --usage, --version]
  reserved: [--checkpoint-action, --to-command, --backup, --interactive, --label, --listed-incremental, --newer]
  variants:
    # tar reaches HOST:FILE through a remote shell.
    - { when: { value: { -f: "^[^/]+:" }, no_flag: --force-local }, effects: unknown }
    - { when: { flag: -f }, stdin: ignored }
    - { when: { value: { -T: *stdin } }, stdin: data }
    - { when: { value: { -X: *stdin } }, stdin: data }

groups:
  summed_up:
    brief:
      - { items: false, show: [path] }
      - { when: { flag: -v }, items: true }
  members:
    cardinality: unbounded
    add: *listing
    parser: { type: module, module: tar/members }
    fields:
      path: { type: path, description: The member's name }
      type:
        type: string
        map:
          "-": file
          C: file
          d: directory
          l: symlink
          h: hard_link
          p: fifo
          c: character_device
          b: block_device
          V: volume_label
          M: continuation
          "?": unknown
        usual: file
        description: What it is
      size_bytes: { type: size, description: Its size before compression }
      permissions: { type: string, description: Such as rwxr-xr-x }
      owner: { type: string, nullable: true, description: "Its owner's name or number; null if a name holds a slash" }
      group: { type: string, nullable: true, description: Its group's name or number }
      modified: { type: time, nullable: true, description: When it was last changed }
      link_target: { type: path, nullable: true, description: What a link points to }
  reading:
    variants:
      - { when: { value: { -f: *stdin } }, stdin: data }
    args:
      members...: { type: path, only_read: true, description: Only these members }
      --strip-components N: { type: integer, description: Take this many folders off the start of each name }
    other_args:
      --occurrence[=N]: Only this occurrence of each member
      -i, --ignore-zeros: Read on past the end, as for joined archives
      --show-transformed-names: Give names as they are after renaming
  storing:
    args:
      -C, --directory FOLDER: { only_read: true }
      paths...:
        { type: path, required: true, only_read: true, relative_to: -C, replaced_by: [-T], description: The files and folders to store }
      -a, --auto-compress: { model: true, description: "Compress as the archive's name says, such as .tar.gz" }
      -h, --dereference: Store what symbolic links point to
      --exclude-vcs: { model: true }
    other_args:
      --exclude-vcs-ignores: Leave out what .gitignore and its like name
      --exclude-caches: Leave out what cache folders hold
      --exclude-backups: Leave out backup and lock files
      --one-file-system: Stay on one file system
      --hard-dereference: Store hard links as files
      --ignore-failed-read: An unreadable file is no error
      --owner NAME: Store this owner
      --group NAME: Store this group
      --mode CHANGES: Store these permissions
      --mtime DATE: Store this time
      --clamp-mtime: Store that time only for newer files
      --newer-mtime DATE: Only files changed since then
      --sort ORDER: "The order within a folder: none, name or inode"
      --posix: Use the pax format
      --pax-option KEYWORDS: Adjust pax headers
      -S, --sparse: Store holes compactly
      --remove-files: { effects: non_idempotent, description: Remove the files once they are stored }
    # With --warning=no-file-changed, only the exit code tells that a file changed.
    errors:
      - { exit: 1, stderr: '(?<![^])(?:.*: Removing leading .*\n)*(?![^])', outcome: differs }
  stored:
    use: [members, storing, summed_up]
    parser: { type: module, module: tar/members#stored }
    when: *file
    add: [--show-stored-names]
    fields:
      modified: { type: time, description: "When the file was last changed, whatever --mtime stores" }

commands:
  --list:
    description: List an archive's members
    everyday: true
    effects: read_only
    can_prompt: false
    use: [members, reading]
    args:
      -t, --list: List the members
    brief:
      - show: [path]
      - { when: { flag: -v }, add: [type, permissions, owner, group, size_bytes, modified, link_target] }
      - { when: { no_flag: -f }, text: true }
      - { when: { value: { -f: *stdin } }, text: true }
    variants:
      - { when: { flag: -I }, can_prompt: true }
      - { when: { value: { -f: ":" } }, can_prompt: true }
    examples:
      # Zeros are an archive with no members.
      - { args: [--list, --file, /dev/zero], setup: "", publish: true }
      - args: [tf, a.tar]
        setup: &archive |
          mkdir d; echo hello >d/$'two\nlines'; ln -s 'a -> b' d/link
          tar cf a.tar --sort=name --owner=test:1000 --group=test:1000 --mtime=@1700000000 d
      - { args: [tf, a.tar], setup: seq 1000 >a.tar }

  --extract:
    description: Unpack an archive over what is there, and list each member that was written
    everyday: true
    effects: idempotent
    use: [members, reading, summed_up]
    args:
      -f, --file ARCHIVE: { only_read: true }
      -x, --extract, --get: Unpack the members
      -k, --keep-old-files: An existing file is a conflict
      --skip-old-files: Leave existing files alone
    other_args:
      --keep-newer-files: Leave files alone that are not older than the member
      --overwrite: Write into existing files
      --no-overwrite-dir: Keep the attributes of existing folders
      --keep-directory-symlink: Keep symbolic links to folders
      -U, --unlink-first: Remove each file first
      --one-top-level[=FOLDER]: Unpack into one new folder
      --no-same-permissions: Apply the umask
      -m, --touch: Do not extract times
      -h, --dereference: Follow symbolic links
    reserved: [-O, --to-stdout]
    add: [--show-transformed-names, --warning=existing-file, --warning=ignore-newer]
    variants:
      - when: { flag: [--skip-old-files, --keep-newer-files], value: { --warning: ^(none|no-all|no-existing|no-ignore) } }
        unparsed: only the warnings that are turned off tell which members were left alone
    parser: { type: module, module: tar/members#extracted, source: both }
    changed: records
    fields:
      path: { type: path, description: "Where it was written, from the folder that tar worked in" }
    examples:
      - { args: [-xf, a.tar, --strip-components=1], setup: *archive }

  --extract --to-stdout:
    description: Write the content of members to stdout
    everyday: true
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    use: [reading]
    args:
      -x, --extract, --get: Unpack the members
      -O, --to-stdout: Write them to stdout

  --create:
    description: Make an archive in place of any file of that name, and list each member that was stored
    everyday: true
    effects: idempotent
    use: [stored]
    changed: true
    args:
      -c, --create: Make an archive
    examples:
      - args: [czf, b.tar.gz, --owner=test:1000, --group=test:1000, --mtime=@1700000000, notes]
        setup: echo hello >notes

  # What is left of --create: the calls whose archive is stdout.
  -c:
    id: create_to_stdout
    description: Write an archive to stdout
    effects: read_only
    output_kind: opaque
    media_type: application/x-tar
    use: [storing]
    args:
      -c, --create: Make an archive
    other_args:
      -f, --file ARCHIVE: { required: false, description: "A name of stdout, such as -" }
    variants:
      - { when: *file, effects: idempotent }

  --append:
    description: Add files to the end of an uncompressed archive, and list them
    effects: non_idempotent
    use: [stored]
    args:
      -r, --append: Add the files
    examples:
      - { args: [rf, a.tar, --owner=test:1000, --group=test:1000, d/link], setup: *archive }

  --update:
    description: Add the files that are newer than their members to an uncompressed archive, and list them
    effects: non_idempotent
    use: [stored]
    args:
      -u, --update: Add the newer files
    examples:
      - { args: [uf, a.tar, notes], setup: "touch -d @1700000000 notes; tar cf a.tar notes" }

  --delete:
    description: Delete members from an uncompressed archive, and list them
    effects: non_idempotent
    use: [members, reading, summed_up]
    when: { <<: *file, min_operands: 1, no_flag: -T }
    variants:
      - { when: { flag: [-X, -I] }, unparsed: &twice listing the members first would run a program or use up a pipe }
      - { when: { value: { -f: "^[^/]+:|^/dev/(?!shm/)|^/proc/" }, no_flag: --force-local }, unparsed: *twice }
    args:
      --delete: Delete the members
      members...: { required: true, description: The members to delete }
    parser: { type: module, module: tar/members#deleted, options: *listing }
    changed: records
    examples:
      - { args: [--delete, -f, a.tar, d/link], setup: *archive }

  --diff:
    description: List how the files differ from an archive's members
    effects: read_only
    cardinality: unbounded
    use: [reading]
    args:
      -d, --diff, --compare: Compare
    add: [--quoting-style=c]
    parser: { type: module, module: tar/members#differences, source: both }
    fields:
      path: { type: path, description: The member }
      difference:
        type: string
        description: "Such as Missing, Size differs, Contents differ or Mod time differs"
    errors:
      - { stderr: "(?:invalid|unrecognized) option|Option .* is not supported|^Usage:", kind: usage }
      - { exit: 1, outcome: differs }
    examples:
      - { args: [df, a.tar], setup: "echo 1 >a; touch b; tar cf a.tar a b; chmod +x a; rm b" }
