manifest: 1
name: cp
description: Copy files and folders
grammar: { abbreviations: true }
locale: neutral
stdin: ignored

# mv, ln, rm, mkdir and chmod import these too.
groups:
  summed_up:
    brief:
      - items: false
      - { when: { flag: -v }, items: true }
  checks_operands:
    errors:
      - stderr: '(?<![^])\S*: (?:missing (?:destination )?(?:file )?operand|extra operand|(?:invalid|unrecognized) option)'
        kind: usage
        nothing_done: true
  places_files:
    use: [summed_up, checks_operands]
    errors:
      # From version 9.2, the exit code is 1 when a question was answered with no.
      - { exit: 1, stderr: '(?<![^])\S*: (?:overwrite|replace|unwritable) .*\? \n?(?![^])', result: success }
      - stderr: '(?<![^])\S*: target .*(?:is not a directory|: No such file or directory|: Not a directory)$'
        kind: not_found
        nothing_done: true
      - stderr: '(?<![^])\S*: (?:cannot stat|failed to access) .*: No such file or directory\n(?![^])'
        when: { max_operands: 2, no_flag: -t }
        kind: not_found
        nothing_done: true
      - { stderr: "are the same file$|cannot overwrite |will not overwrite |not replacing ", kind: conflict }
      - { stderr: "is not a directory$", kind: not_found }

commands:
  cp:
    description: Copy files and folders, and list each copy that was made
    effects: non_idempotent
    cardinality: unbounded
    use: [places_files]
    args:
      paths...:
        { type: path, required: true, destination: last, only_read: true, description: "The sources, then the destination" }
      -r, -R, --recursive: Copy folders with all that they hold
      -a, --archive: Copy recursively, keeping links, modes, owners and times
      -p: Keep modes, owners and times
      -f, --force: Replace a destination that cannot be opened
      -n, --no-clobber: Leave existing files alone
      --update[=WHICH]: Copy only what is newer than its destination
      -t, --target-directory FOLDER: { type: path, destination: value, description: Copy every path into this folder }
      -T, --no-target-directory:
        { destination: itself, description: "The destination is the copy itself, never a folder to copy into" }
      -L, --dereference: Copy what symbolic links point to
      -P, --no-dereference: Copy symbolic links as links
      --parents: { destination: parents, description: Repeat each source's folders under the destination }
      --backup[=METHOD]: Keep each overwritten file under another name
    other_args:
      -u: The same as --update
      -i, --interactive: Ask before overwriting
      -H: Follow only the symbolic links that are named
      -d: Keep symbolic and hard links
      -l, --link: Make hard links, not copies
      -s, --symbolic-link: Make symbolic links, not copies
      -b: The same as --backup
      -S, --suffix SUFFIX: The ending of backups
      --preserve[=ATTRIBUTES]: Keep these attributes
      --no-preserve ATTRIBUTES: Do not keep these attributes
      --attributes-only: Copy attributes but no content
      --copy-contents: Read special files when recursive
      --reflink[=WHEN]: Share blocks with the source
      --sparse WHEN: When to leave holes
      --remove-destination: Remove each destination first
      --strip-trailing-slashes: Ignore slashes at the end of sources
      -x, --one-file-system: Stay on the source's file system
      -Z: Give copies the default SELinux context
      --context[=CONTEXT]: Give copies this SELinux context
    presentation: ["-v, --verbose"]
    native: [--debug, --help, --version]
    add: [-v]
    parser:
      type: module
      module: cp
      source: both
      options:
        quoting: shell
        match:
          - '{source} -> {destination}(?: \(backup: {backup}\))?'
          - { match: "removed {replaced}", as: ignored }
          # cp announces each file before it tries it.
          - match: >-
              [^ '"]*\bcp: .*?(?:cannot (?:open|create (?:regular file|symbolic link|hard link|special file|fifo))|error
              (?:reading|writing|copying)|failed to (?:clone|close|extend)|not writing through dangling symlink)
              (?={source}){destination}.*
            as: retraction
          - { match: '[^ ''"]*\bcp: .*', as: ignored }
          # The folders that --parents makes are not quoted.
          - { match: '(?<source>.+) -> (?<destination>.*\k<source>)', when: { flag: --parents } }
    fields:
      source: { type: path, description: What was copied }
      destination: { type: path, description: The copy }
      backup: { type: path, nullable: true, description: Where the overwritten file was kept }
    prompts:
      - { match: "cp: (?:overwrite|replace|unwritable) ", kind: confirmation, when: { flag: -i } }
    errors:
      - { stderr: "-r not specified; omitting directory", kind: usage, hint: Pass -r to copy a folder }
      - { stderr: "into itself|dangling symlink", kind: conflict }
      # Below a folder, one missing file says nothing about the others.
      - { stderr: "cannot stat .*: No such file or directory$", when: { flag: [-r, -a, --parents] }, kind: not_found }
    variants:
      - { when: { operand: ^/(dev/(stdin|fd/0)|proc/self/fd/0)$ }, stdin: data }
      - when: { operand: '^/(dev/(stdout|stderr|fd/[1-9]\d*)|proc/self/fd/[1-9]\d*)$' }
        opaque: true
      - { when: { flag: [--help, --version] }, effects: read_only }
    examples:
      - { args: [--no-clobber, /dev/null, empty.txt], setup: "", publish: true }
      - { args: [-r, docs, copy], setup: 'mkdir docs; touch "docs/it''s"' }
      - { args: [-b, new, old], setup: touch new old }
      - { args: [a, missing/b], setup: touch a }
