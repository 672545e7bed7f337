manifest: 1
name: update-alternatives
description: Choose which program a generic name, such as editor, stands for
grammar: { clusters: false, double_dash: false }
locale: neutral
stdin: ignored
schema_word: free
target_env: [DPKG_ROOT, DPKG_ADMINDIR]
errors:
  - { stderr: "error: (?:no alternatives for |alternative .* not registered|alternative path .* doesn't exist)", kind: not_found }
  - { stderr: "error: alternative (?:link|name) .* (?:is already managed by|is a slave of)", kind: conflict }
  - { stderr: "error: alternative (?:link|path|name) .*(?:is not absolute|must not contain)", kind: usage }
  - { stderr: '^.+(?=\n\nUse .update-alternatives --help)', kind: usage }

defaults:
  # A model is offered none of these. With records of its own making, a change could put a link anywhere.
  other_args:
    --root FOLDER: { type: path, description: Work on the system under this folder }
    --altdir FOLDER: { type: path, description: "The folder of links, if not /etc/alternatives" }
    --admindir FOLDER: { type: path, description: "The folder of records, if not /var/lib/dpkg/alternatives" }
  native: [--help, --version, --debug]

x-mode: &mode { type: string, enum: [auto, manual], description: "Whether the highest priority decides, or a choice that was made" }
x-group: &group |
  mkdir -p usr/bin; touch nano vi vi.1
  update-alternatives --root "$PWD" --install /usr/bin/editor editor /nano 40
  update-alternatives --root "$PWD" --install /usr/bin/editor editor /vi 30 --slave /usr/editor.1 editor.1 /vi.1

groups:
  reading:
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    presentation: [--quiet, --verbose]
  changing:
    effects: idempotent
    cardinality: single
    other_args:
      --quiet: Say nothing but errors
      --verbose: Say more
      --force: Replace a real file that stands where a link belongs
      --log FILE: { type: path, description: Write the log to this file }
    parser: { type: text }
    fields:
      now_using: { type: path, from: text, nullable: true, extract: 'using ([^\n]*) to provide ', description: "The program that the name now stands for, if that is another than before" }
    brief:
      - { when: { flag: [--quiet, --verbose] }, text: true }

commands:
  --get-selections:
    description: List every generic name with its current choice
    everyday: true
    use: [reading]
    args:
      --get-selections: List the names
    parser: { type: lines, verbatim: true, match: '(?<name>\S+) +(?<mode>auto|manual) +(?<path>.*)' }
    fields:
      name: { type: string, description: The generic name }
      mode: *mode
      path: { type: path, null_if: [""], description: What it stands for }
    examples:
      - { args: [--root, ., --get-selections], setup: *group }

  --display:
    description: List the choices for a name, and tell which is in use
    everyday: true
    use: [reading]
    args:
      --display NAME: { required: true, description: The generic name }
    native: [--query NAME]
    parser:
      type: blocks
      verbatim: true
      ignore: '^  (?:link best version not available|link currently absent|slave \S+ is .*)$'
      match:
        - { match: '\S+ - (?<mode>auto|manual) mode', as: envelope }
        - { match: "  link best version is (?<best>.*)", as: envelope }
        - { match: "  link currently points to (?<current>.*)", as: envelope }
        - { match: '  link \S+ is (?<link>.*)', as: envelope }
        - { match: '(?<path>/.*) - priority (?<priority>-?\d+)', start: true }
        - { match: '  slave (?<name>\S+): (?<path>.*)', into: followers }
    fields:
      path: { type: path, description: A program that the name can stand for }
      priority: { type: integer, description: The highest is chosen in auto mode }
      followers:
        type: array
        default: []
        description: The names that change with this choice, such as that of its manual page
        items:
          type: object
          fields:
            name: { type: string, description: The name }
            path: { type: path, description: What it then stands for }
    envelope:
      link: { type: path, description: The link that has the generic name }
      mode: *mode
      current: { type: path, nullable: true, description: The choice in use }
      best: { type: path, nullable: true, description: The choice with the highest priority }
    examples:
      - { args: [--root, ., --display, editor], setup: *group }
      - { args: [--root, ., --display, absent], setup: *group }

  --list:
    description: List the paths that a name can stand for
    use: [reading]
    args:
      --list NAME: { required: true, description: The generic name }
    parser: { type: lines, verbatim: true, match: (?<path>/.*) }
    fields:
      path: { type: path, description: A program that the name can stand for }
    examples:
      - { args: [--root, ., --list, editor], setup: *group }

  --query:
    description: Show all about a name, in the format that update-alternatives keeps for scripts
    effects: read_only
    output_kind: opaque
    media_type: text/plain
    can_prompt: false
    args:
      --query NAME: { required: true, description: The generic name }

  --set:
    description: Make a name stand for one of its choices, and keep it so
    everyday: true
    use: [changing]
    args:
      --set NAME PATH: { count: 2, required: true, description: The generic name and the choice's path }
    examples:
      - { args: [--root, ., --set, editor, /vi], setup: *group }

  --auto:
    description: Let a name stand for its choice with the highest priority
    use: [changing]
    args:
      --auto NAME: { required: true, description: The generic name }
    examples:
      - { args: [--root, ., --auto, editor], setup: *group }

  --install:
    description: Add a choice for a name
    use: [changing]
    args:
      # This can make any program run later under a common name, so no value is open to a model.
      --install LINK NAME PATH PRIORITY: { count: 4, required: true, model_values: (?!), description: "The link, the generic name, the choice's path and its priority" }
    other_args:
      --slave LINK NAME PATH: { count: 3, repeat: true, model_values: (?!), description: A further link that changes with this choice }
    examples:
      - { args: [--root, ., --install, /usr/bin/pager, pager, /vi, "10"], setup: *group }

  --remove:
    description: Remove a choice for a name
    use: [changing]
    args:
      --remove NAME PATH: { count: 2, required: true, description: The generic name and the choice's path }
    examples:
      - { args: [--root, ., --remove, editor, /nano], setup: *group }

  --config:
    description: Ask which choice a name is to stand for
    effects: idempotent
    output_kind: opaque
    media_type: text/plain
    stdin: auto
    args:
      --config NAME: { required: true, description: The generic name }
    prompts:
      - { match: type selection number, kind: input, hint: "See the choices with --display NAME, and choose with --set NAME PATH" }
