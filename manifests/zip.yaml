manifest: 1
name: zip
description: Make and change zip archives
grammar: { abbreviations: true }
# `zip schema FILE` makes schema.zip.
schema_word: taken
locale: messages
stdin: data
target_env: [ZIPOPT, ZIP]

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
prompts:
  - { match: "(?:Enter|Verify) password", kind: secret, via: terminal, hint: Run it at a terminal to type the password }
errors:
  - { stdout: stderr is not a tty, kind: auth, message: zip needs a password, hint: Run it at a terminal to type the password }
  - { stdout: "^zip I/O error: Permission denied|zip warning: Permission denied", kind: permission_denied }
  - { stdout: "^zip I/O error: (?:No such file or directory|Not a directory)", kind: not_found }
  - { exit: 12, stdout: "zip warning: (?:name not matched.*|.{1,4096} not found or empty)", kind: not_found, nothing_done: true }
  - { exit: 12, when: { flag: [-u, -f] }, result: unchanged }
  - { exit: 18, stdout: could not open for reading.*, kind: permission_denied }
  - { exit: [12, 13, 18], kind: not_found }
  - { exit: [2, 3, 8], kind: corrupt_data }
  - { exit: [10, 11, 14, 15], kind: io }
  - { exit: 16, stdout: "^zip error: .*", kind: usage, nothing_done: true }
  - { exit: 16, kind: usage }

groups:
  storing:
    args:
      archive: { type: path, required: true, description: "The archive, which gets .zip if it has no ending" }
      paths...: { type: path, required: true, only_read: true, replaced_by: [-@], description: The files and folders to store }
      -r, --recurse-paths: Store folders with all that they hold
      -j, --junk-paths: Store names without their folders
      -x, --exclude PATTERN: { repeat: true, description: Leave out the names that match }
      -i, --include PATTERN: { repeat: true, description: Only the names that match }
      -y, --symlinks: Store symbolic links as links
    other_args:
      -R, --recurse-patterns: Match the paths as patterns in every folder
      -D, --no-dir-entries: Make no members for folders
      -X, --no-extra: Leave out owners and exact times
      -@, --names-stdin: Take the names from stdin
      "-9": { matches: '^-(\d)$', description: "How hard to compress, from -0 to -9" }
      "-0": Do not compress
      "-1": Compress fast
      "-6": Compress as usual
      -Z, --compression-method METHOD: "store, deflate or bzip2"
      -n, --suffixes ENDINGS: Do not compress files with these endings
      -e, --encrypt: Ask for a password and encrypt
      -P, --password PASSWORD: Encrypt with a password, which will show in the list of processes
      -m, --move: { effects: non_idempotent, description: Remove the files once they are stored }
      # A flag ends the list after -x, so these two give way to one that does nothing.
      -q, --quiet: { class: presentation, replace_with: [-p], description: Say less }
      -v, --verbose: { class: presentation, replace_with: [-p], description: Say more }
    native: ["-h, --help"]
    # Flags of two letters, which would otherwise be read as clusters.
    reserved: [-dd, -dg, -du, -dv, -df, -fd, -ic, -jj, -mm, -nw, -RE, -TT, -o, --output-file]
    stdin: ignored
    variants:
      - { when: { max_operands: 0 }, stdin: data }
      - { when: { operand: ^(-|/dev/stdin|/dev/fd/0)$ }, stdin: data }
      - { when: { flag: -@ }, stdin: data }

commands:
  zip:
    description: Add files to an archive, which is made if need be, and list each member that changed
    effects: idempotent
    cardinality: unbounded
    use: [storing]
    args:
      -u, --update: Only files that are new or newer
      -FS, --filesync: Also delete the members whose files are gone
      -d, --delete: Delete these members from the archive
    other_args:
      -f, --freshen: Only files that are newer than an existing member
      -g, --grow: Add to the archive in place
      -o, --latest-time: Give the archive its newest member's time
      -T, --test: Check the archive with unzip
      -sf, --show-files: { class: native, description: Only show what would be done }
    rewrite: zip/zip
    parser: { type: module, module: zip/zip }
    changed: records
    fields:
      path: { type: path, description: The member's name }
      action:
        type: string
        map: { adding: added, updating: updated, freshening: updated, deleting: deleted }
        description: What was done
      method: { type: string, nullable: true, description: "How it is compressed: stored, deflated or bzipped" }
      saved_percent: { type: integer, nullable: true, description: "How much smaller it became, rounded" }
    envelope:
      archive: { type: path, nullable: true, description: The archive }
      warnings: { type: array, default: [], description: "What zip warned of, such as a name that matched nothing" }
    brief:
      - { items: false, show: [path, action, saved_percent], envelope: [warnings] }
      - { when: { flag: -v }, items: true }
      - { when: { flag: -q }, text: true }
    variants:
      - { when: { flag: [-sf, -h] }, effects: read_only }
    examples:
      - { args: [notes.zip, "-"], stdin: "text\n", setup: "", publish: true }
      - { args: [-qr, a, d, missing, -x, "*.log"], setup: "mkdir d; seq 100 >d/numbers; touch d/a.log" }
      - { args: [-d, a.zip, b], setup: touch a b; zip -q a.zip a b }

  --version:
    description: Show zip's version, and how it was built
    effects: read_only
    cardinality: single
    stdin: ignored
    can_prompt: false
    when: { max_operands: 0 }
    args:
      --version: Show the version
    parser: { type: text }
    fields:
      version: { type: string, from: text, extract: 'This is Zip (\S+)', description: The version }
      text: { type: string, description: All that zip printed }
    brief:
      - text: true
    examples:
      - { args: [--version], setup: "", publish: true }

  <stdout>:
    id: to_stdout
    description: Write an archive to stdout
    effects: read_only
    output_kind: opaque
    media_type: application/zip
    use: [storing]
    when: { operand: ^(-|/dev/stdout|/dev/fd/1)$ }
    rewrite: zip/zip#toStdout
    args:
      archive: { enum: ["-"], description: A dash }
