manifest: 1
name: lsattr
description: List the attributes that a Linux file system keeps for files
locale: neutral
stdin: ignored
can_prompt: false

commands:
  lsattr:
    description: List attributes such as immutable and append-only. In a folder, links and special files are skipped with a warning
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, description: The files or folders; the working folder by default }
      -a: Include names that begin with a dot
      -d: List a folder itself, not what is in it
      -R: List subfolders too
    other_args:
      -v: Add the generation number
      -p: Add the project number
    presentation: [-l]
    native: [-V]
    parser: { type: module, module: lsattr }
    fields:
      path: { type: path, description: The file }
      flags: { type: string, description: "The attributes as the letters that chattr takes" }
      attributes:
        type: array
        description: The attributes by name
        items:
          type: string
          map:
            s: secure_deletion
            u: undeletable
            S: synchronous
            D: synchronous_directory
            i: immutable
            a: append_only
            d: no_dump
            A: no_atime
            c: compressed
            E: encrypted
            j: journaled_data
            I: indexed_directory
            t: no_tail_merging
            T: top_of_hierarchy
            e: extents
            C: no_copy_on_write
            x: direct_access
            F: case_folded
            N: inline_data
            P: project_hierarchy
            V: verity
            m: no_compression
      generation: { type: integer, nullable: true, description: "With -v, the generation number" }
      project: { type: integer, nullable: true, description: "With -p, the project number" }
    brief:
      - { when: { no_flag: -l }, hide: [attributes] }
      - { when: { flag: -l }, hide: [flags] }
    errors:
      - { stderr: "lsattr: (?:No such file or directory|Not a directory) [Ww]hile ", kind: not_found }
      - { exit: [0, 1], stderr: "lsattr: Permission denied [Ww]hile |: Permission denied$", kind: permission_denied }
      - stderr: "lsattr: (?:Operation not supported|Inappropriate ioctl for device) While "
        kind: io
        hint: Only regular files and folders have attributes, and not on every file system
      - { exit: 1, stderr: "(?<![^])(?![^])", kind: permission_denied, message: lsattr cannot open a folder }
    examples:
      - { args: [a b, missing], setup: "touch 'a b'; chattr +d 'a b'" }
