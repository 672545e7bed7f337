manifest: 1
name: mv
description: Move or rename files and folders
imports: [cp]
grammar: { abbreviations: true }
locale: neutral
stdin: ignored

commands:
  mv:
    description: Move or rename files and folders, and list each move. Between file systems, every file is listed
    effects: non_idempotent
    cardinality: unbounded
    use: [places_files]
    args:
      paths...:
        { type: path, required: true, destination: last, description: "The sources, then the destination" }
      -f, --force: Overwrite without asking
      -n, --no-clobber: Leave existing files alone
      --update[=WHICH]: Move only what is newer than its destination
      -t, --target-directory FOLDER: { type: path, destination: value, description: Move every path into this folder }
      -T, --no-target-directory:
        { destination: itself, description: "The destination is the new name, never a folder to move into" }
      --backup[=METHOD]: Keep each overwritten file under another name
    other_args:
      -u: The same as --update
      -i, --interactive: Ask before overwriting
      -b: The same as --backup
      -S, --suffix SUFFIX: The ending of backups
      --strip-trailing-slashes: Ignore slashes at the end of sources
      -Z, --context: Give moved files the default SELinux context
    presentation: ["-v, --verbose"]
    native: [--debug, --help, --version]
    add: [-v]
    parser:
      type: lines
      source: both
      quoting: shell
      match:
        - '(?:renamed|copied) {source} -> {destination}(?: \(backup: {backup}\))?'
        # BusyBox writes no verb, and reports even the moves that these flags hold back.
        - { match: '{source} -> {destination}(?: \(backup: {backup}\))?', when: { no_flag: [-n, -i] } }
        - created directory {destination}
        - { match: "removed (?:directory )?{moved}", as: ignored }
        # mv announces each file before it tries it.
        - match: >-
            [^ '"]*\bmv: .*?(?:cannot (?:open|create (?:regular file|symbolic link|hard link|special file|fifo))|error
            (?:reading|writing|copying)|failed to (?:clone|close|extend)|not writing through dangling symlink|can't rename)
            (?={source}){destination}.*
          as: retraction
        - { match: '[^ ''"]*\bmv: .*', as: ignored }
    changed: records
    fields:
      source:
        { type: path, nullable: true, description: "The old path, or null for a folder made on another file system" }
      destination: { type: path, description: The new path }
      backup: { type: path, nullable: true, description: Where the overwritten file was kept }
    prompts:
      - { match: "mv: (?:overwrite|replace|unwritable) ", kind: confirmation, when: { flag: -i } }
    errors:
      - { stderr: to a subdirectory of itself, kind: conflict }
    variants:
      - { when: { flag: [--help, --version] }, effects: read_only }
    examples:
      # An empty folder has nothing to move.
      - { args: [--version], setup: "", publish: true }
      - { args: [a, b -> c, folder], setup: "touch a 'b -> c'; mkdir folder" }
      - { args: [missing, b], setup: "" }
