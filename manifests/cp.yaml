manifest: 1
name: cp
description: Copy files and folders
grammar: { abbreviations: true }
locale: neutral
stdin: data

commands:
  cp:
    description: Copy files and folders, and list each copy that was made
    effects: non_idempotent
    cardinality: unbounded
    args:
      paths...: { type: path, required: true, description: "The sources, then the destination" }
      -r, -R, --recursive: Copy folders with all that they hold
      -a, --archive: Copy recursively, keeping links, modes, owners and times
      -p: Keep modes, owners and times
      -f, --force: Replace a destination that cannot be opened
      -n, --no-clobber: Leave existing files alone
      --update[=WHICH]: Copy only what is newer than its destination
      -u: { model: false, description: The same as --update }
      -i, --interactive: { model: false, description: Ask before overwriting }
      -t, --target-directory FOLDER: { type: path, description: Copy every path into this folder }
      -T, --no-target-directory: The destination is the copy itself, never a folder to copy into
      -L, --dereference: Copy what symbolic links point to
      -P, --no-dereference: Copy symbolic links as links
      -H: { model: false, description: Follow only the symbolic links that are named }
      -d: { model: false, description: Keep symbolic and hard links }
      -l, --link: { model: false, description: "Make hard links, not copies" }
      -s, --symbolic-link: { model: false, description: "Make symbolic links, not copies" }
      --parents: Repeat each source's folders under the destination
      --backup[=METHOD]: Keep each overwritten file under another name
      -b: { model: false, description: The same as --backup }
      -S, --suffix SUFFIX: { model: false, description: The ending of backups }
      --preserve[=ATTRIBUTES]: { model: false, description: Keep these attributes }
      --no-preserve ATTRIBUTES: { model: false, description: Do not keep these attributes }
      --attributes-only: { model: false, description: Copy attributes but no content }
      --copy-contents: { model: false, description: Read special files when recursive }
      --reflink[=WHEN]: { model: false, description: Share blocks with the source }
      --sparse WHEN: { model: false, description: When to leave holes }
      --remove-destination: { model: false, description: Remove each destination first }
      --strip-trailing-slashes: { model: false, description: Ignore slashes at the end of sources }
      -x, --one-file-system: { model: false, description: Stay on the source's file system }
      -Z: { model: false, description: Give copies the default SELinux context }
      --context[=CONTEXT]: { model: false, description: Give copies this SELinux context }
    presentation: ["-v, --verbose"]
    native: [--debug, --help, --version]
    add: [-v]
    parser:
      type: module
      module: coreutils/copy
      source: both
      options:
        match: ['{source} -> {destination}(?: \(backup: {backup}\))?', "removed {replaced}"]
    changed: records
    fields:
      source: { type: path, description: What was copied }
      destination: { type: path, description: The copy }
      backup: { type: path, nullable: true, description: Where the overwritten file was kept }
    prompts:
      - { match: "cp: (?:overwrite|replace|unwritable) ", kind: confirmation, when: { flag: -i } }
    errors:
      - { stderr: "-r not specified; omitting directory", kind: usage, hint: Pass -r to copy a folder }
      - {
          stderr: "are the same file$|cannot overwrite |will not overwrite |into itself|dangling symlink",
          kind: conflict,
        }
      - { stderr: "is not a directory$", kind: not_found }
    variants:
      - when: { operand: ^/(dev/(stdout|stderr|fd/\d+)|proc/self/fd/\d+)$ }
        opaque: true
      - { when: { flag: [--help, --version] }, effects: read_only }
    examples:
      - { args: [-r, docs, copy], setup: 'mkdir docs; touch "docs/it''s"' }
      - { args: [-b, new, old], setup: touch new old }
      - { args: [a, missing/b], setup: touch a }
