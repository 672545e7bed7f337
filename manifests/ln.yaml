manifest: 1
name: ln
description: Make links
imports: [cp]
grammar: { abbreviations: true }
# `ln -s` takes a target that does not exist, but a bare `ln schema` needs one.
schema_word: path
locale: neutral
stdin: ignored

commands:
  ln:
    description: Make hard or symbolic links, and list each one that was made
    effects: non_idempotent
    cardinality: unbounded
    use: [places_files]
    args:
      paths...:
        { type: path, required: true, destination: last, description: "The targets, then the link or the folder for the links" }
      -s, --symbolic: Make symbolic links
      -f, --force: Replace what is in the way
      -n, --no-dereference: Replace a link to a folder, and do not make the link inside it
      -r, --relative: Write the target relative to the link
      -t, --target-directory FOLDER: { type: path, destination: value, description: Make the links in this folder }
      -T, --no-target-directory:
        { destination: itself, description: "The last path is the link itself, never a folder for it" }
      --backup[=METHOD]: Keep each replaced file under another name
    other_args:
      -i, --interactive: Ask before replacing
      -b: The same as --backup
      -S, --suffix SUFFIX: The ending of backups
      -L, --logical: Follow a target that is a symbolic link
      -P, --physical: Link to a symbolic link itself
      -d, -F, --directory: Try to make hard links to folders
    presentation: ["-v, --verbose"]
    native: [--help, --version]
    add: [-v]
    parser:
      type: lines
      quoting: shell
      # Only GNU's arrow tells the kind of link, so the flags decide it.
      match:
        - { match: &backup_first "(?:{backup} ~ )?{path} [-=]> {target}", set: { type: symlink }, when: { flag: -s } }
        - { match: &backup_last '{path} -> {target} \(backup: {backup}\)', set: { type: symlink }, when: { flag: -s } }
        - { match: *backup_first, set: { type: hard_link } }
        - { match: *backup_last, set: { type: hard_link } }
    changed: records
    fields:
      path: { type: path, description: The new link }
      target: { type: path, description: What it links to }
      type: { type: string, enum: [symlink, hard_link], description: The kind of link }
      backup: { type: path, nullable: true, description: Where the replaced file was kept }
    prompts:
      - { match: "ln: replace ", kind: confirmation, when: { flag: -i } }
    errors:
      - &exists { stderr: ": (?:File|Already) exists$", kind: conflict, hint: Pass -f to replace it }
      - { stderr: "hard link not allowed for directory$|cannot do --relative without", kind: usage, hint: Pass -s }
    variants:
      - { when: { max_operands: 2, no_flag: -t }, errors: [{ <<: *exists, nothing_done: true }] }
      - { when: { flag: [--help, --version] }, effects: read_only }
    examples:
      - { args: [-s, releases/2, current], setup: "", publish: true }
      - { args: [-s, a -> b, link], setup: "" }
      - { args: [-b, new, old], setup: touch new old }
