manifest: 1
name: systemctl
description: List, enable and disable systemd's unit files
locale: neutral
stdin: auto
outcomes: { negative: "A unit is not enabled or not running, or no unit matches" }
helpers: { SYSTEMD_EDITOR: editor }
errors:
  - stderr: "^System has not been booted with systemd.*"
    kind: configuration
    hint: systemd does not run here, as in most containers. Start the program itself
  - { stderr: "^Failed to connect to .*bus.*", kind: unavailable }
  - { stderr: "^Unknown command verb |^Too (?:few|many) arguments|^Invalid unit name", kind: usage }
  - { stderr: "(?:does not exist|could not be found|not found)\\.?$", kind: not_found }
  - { stderr: "(?:already exists.*|is masked)\\.?$", kind: conflict }
  - { stderr: ": Access denied", kind: permission_denied }
  - { stderr: "Interactive authentication required", kind: auth }
  # Questions such as status and is-active answer with their exit code, and with no message.
  - { exit: 3, outcome: negative }
  - { exit: 1, stderr: "(?<![^])(?![^])", outcome: negative }

global:
  args: &scope
    --root FOLDER: { type: path, description: "Work on the system under this folder, without asking systemd" }
    --user: { description: The caller's own units }
  presentation: &look [--no-pager, --no-legend, --plain]
  native: &native ["-h, --help", --version, "-o, --output FORMAT"]

defaults:
  stdin: ignored
  args: *scope
  presentation: *look
  native: *native

x-unit: &unit |
  mkdir -p usr/lib/systemd/system; cd usr/lib/systemd/system
  printf '[Service]\nExecStart=/bin/true\n[Install]\nWantedBy=default.target\n' >demo.service
  echo '[Unit]' >default.target

groups:
  linking:
    effects: idempotent
    cardinality: single
    args:
      # A path in place of a name would install a unit of the model's own, and with it a program that runs later.
      units...: { required: true, model_values: '^[\w@:.-]+$', description: "The units, such as ssh.service" }
    other_args:
      --no-reload: Do not tell systemd to read its files again
      -q, --quiet: Do not name the links on stderr
    parser: { type: exit }

commands:
  list-unit-files:
    description: List the installed units, and whether each is enabled
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      patterns...: { description: "Only the units that match, such as ssh*" }
      -t, --type TYPES: "Only these types, such as service or timer"
      --state STATES: "Only these states, such as enabled"
    other_args:
      -a, --all: Accepted, and without effect
    presentation: ["-l, --full"]
    add: [--full, --no-legend]
    parser: { type: lines, match: '(?<unit>\S+) +(?<state>\S+)(?: +(?<preset>\S+))? *' }
    fields:
      unit: { type: string, description: The unit }
      state: &state { type: string, description: "Such as enabled, disabled, static or masked" }
      preset: { type: string, null_if: ["-"], description: The state that the distribution would give it }
    examples:
      - { args: [list-unit-files, --root, .], setup: *unit }

  is-enabled:
    description: Tell whether units are enabled. The outcome is negative if none is
    effects: read_only
    cardinality: bounded
    can_prompt: false
    run_to_end: true
    args:
      units...: { required: true, description: "The units, such as ssh.service" }
    native: ["-q, --quiet"]
    parser: { type: lines, match: "(?<state>[a-z-]+)" }
    errors:
      - { stdout: "^not-found$", exit: 4, kind: not_found, message: there is no such unit }
      - { stdout: "^(?:disabled|masked|linked)", exit: 1, stderr: "redirecting to systemd-sysv-install", outcome: negative }
    fields:
      state: { <<: *state, description: "The state of each unit in turn, such as enabled, disabled, static or masked" }
    brief:
      - text: true
    examples:
      - { args: [--root, ., is-enabled, demo], setup: *unit }

  enable:
    description: Make units start at boot. They are not started now. stderr names each new link
    use: [linking]
    examples:
      - { args: [--root, ., enable, absent], setup: *unit }

  disable:
    description: Keep units from starting at boot. They are not stopped now. stderr names each removed link
    use: [linking]
    examples:
      - { args: [--root, ., disable, demo], setup: *unit }

  mask:
    description: Keep units from being started in any way
    use: [linking]
    examples:
      - { args: [--root, ., mask, --quiet, demo], setup: *unit }

  unmask:
    description: Let masked units be started again
    use: [linking]
    examples:
      - { args: [--root, ., unmask, demo], setup: *unit }
