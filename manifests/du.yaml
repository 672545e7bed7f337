manifest: 1
name: du
description: Measure the space that files and folders take
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

commands:
  du:
    description: List folders with the space that they take, in exact bytes
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, replaced_by: [--files0-from], description: The files or folders; the working folder by default }
      -s, --summarize: Only one record for each operand
      -d, --max-depth N: { type: integer, description: Report at most this many levels down }
      -a, --all: Report files too
      -c, --total: Give the sum over all operands
      -t, --threshold SIZE: { description: "Leave out what is smaller, as in 10M; or what is larger, if negative" }
      --apparent-size: Measure the length of files instead of their space on disk
      --inodes: Count files instead of bytes
      --exclude GLOB: { repeat: true, description: Leave out names that match }
      -x, --one-file-system: Stay on one file system
      -L, --dereference: Follow symbolic links
    other_args:
      -b, --bytes: Measure the length of files
      --time[=KIND]: Add the latest time of modification, or atime or ctime
      -X, --exclude-from FILE: { type: path, description: Leave out names that match a glob in this file }
      -S, --separate-dirs: Leave subfolders out of a folder's size
      -l, --count-links: Count a file once for each of its hard links
      -D, -H, --dereference-args: Follow the links that are operands
      -P, --no-dereference: Follow no links
      --files0-from FILE: { type: path, description: Read the operands from this file }
    presentation: ["-h, --human-readable", --si, -k, -m, "-B, --block-size SIZE", --time-style STYLE]
    native: ["-0, --null", --help, --version]
    add: [--null, --block-size=1]
    variants:
      - { when: { flag: --time }, add: ["--time-style=+%Y-%m-%dT%H:%M:%S.%NZ"], env: { TZ: UTC0 } }
      - { when: { value: { --files0-from: &stdin ^(-|/dev/stdin|/dev/fd/0)$ } }, stdin: data }
      - { when: { value: { -X: *stdin } }, stdin: data }
    parser:
      type: lines
      terminator: "\0"
      match:
        - { match: '(?<size_bytes>\d+)\t(?<path>.*)', when: { no_flag: [--inodes, --time] } }
        - { match: '(?<inodes>\d+)\t(?<path>.*)', when: { no_flag: --time } }
        # uutils gives the sum no time.
        - { match: '(?<size_bytes>\d+)\t(?:(?<time>[^\t]*)\t|(?=total$))(?<path>.*)', when: { no_flag: --inodes } }
        - '(?<inodes>\d+)\t(?:(?<time>[^\t]*)\t|(?=total$))(?<path>.*)'
      total: { has: { path: total }, when: { flag: --total } }
    fields:
      path: { type: path, description: The file or folder }
      size_bytes: { type: size, nullable: true, description: Its size with all that it holds; null with --inodes }
      inodes: { type: integer, nullable: true, description: "With --inodes, how many files it is" }
      time: { type: time, nullable: true, description: "With --time, the latest time in it" }
    envelope:
      total_size_bytes: { type: size, from: [total, size_bytes], nullable: true, description: "With --total, the size of all operands" }
      total_inodes: { type: integer, from: [total, inodes], nullable: true, description: "With --total and --inodes, the files of all operands" }
    errors:
      - { stderr: "du: (?:invalid |cannot both summarize|[^ ]{1,40} argument .{1,300} too large)", kind: usage }
    examples:
      - { args: [-bch, a, b c], setup: "echo one >a; echo three >'b c'" }
