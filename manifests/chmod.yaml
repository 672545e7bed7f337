manifest: 1
name: chmod
description: Change the permissions of files
imports: [cp]
grammar: { abbreviations: true }
schema_word: free
locale: neutral
stdin: ignored
can_prompt: false

commands:
  chmod:
    description: Change permissions, and list each file whose permissions are now different
    effects: idempotent
    cardinality: unbounded
    use: [summed_up]
    args:
      mode:
        required: true
        replaced_by: [--reference, -w]
        description: The permissions, such as 644, +x or u=rw,go=
      paths...: { type: path, required: true, description: The files }
      -R, --recursive: Change all that folders hold too
    other_args:
      -w:
        matches: ^(-[rwxXstugoa0-7][-+=,rwxXstugoa0-7]*)$
        description: A mode that begins with a dash, such as -w or -x
      --reference FILE: { type: path, description: "Take this file's permissions, in place of a mode" }
      -f, --silent, --quiet: Keep quiet about errors
      --preserve-root: Refuse to work through the root folder
      --no-preserve-root: Treat the root folder like any other
    presentation: ["-v, --verbose", "-c, --changes"]
    native: [--help, --version]
    add: [-c]
    parser:
      type: lines
      quoting: shell
      match: 'mode of {path} changed from (?<old_mode>\d+) \(.*\) to (?<mode>\d+) \((?<permissions>.*)\)'
    changed: records
    fields:
      path: { type: path, description: The file }
      old_mode: { type: string, description: "Its mode before, as four octal digits" }
      mode: { type: string, description: Its mode now }
      permissions: { type: string, description: "Its mode now, such as rwxr-xr-x" }
    brief:
      - { when: { flag: -c }, items: true }
      - show: [path, old_mode, mode]
    errors:
      - { stderr: "chmod: invalid (?:mode|digit|operator)", kind: usage }
      - { stderr: cannot operate on dangling symlink, kind: not_found }
      - { stderr: "new permissions are ", kind: conflict, hint: "The umask held some back. Say whose they are, as in a-w" }
    variants:
      - { when: { flag: [--help, --version] }, effects: read_only }
    examples:
      - { args: [u+r, .], setup: "", publish: true }
      - { args: [u+x, run.sh], setup: touch run.sh; chmod 644 run.sh }
      - { args: ["644", notes], setup: touch notes; chmod 644 notes }
