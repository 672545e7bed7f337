manifest: 1
name: sysctl
description: Read and set the kernel's parameters
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free
errors:
  # sysctl exits 0 after some writes that the kernel refused.
  - { exit: [0, 1, 255], stderr: "^sysctl: setting key .*: Invalid argument$", kind: usage }
  - { exit: [0, 1, 255], stderr: "^sysctl: setting key .*: (?:Read-only file system|Operation not permitted)$", kind: permission_denied }
  - { exit: [0, 1, 255], stderr: "^sysctl: setting key .*: Device or resource busy$", kind: unavailable }
  - { exit: 0, stderr: "^sysctl: setting key (?!.*ignoring)", kind: tool_failed }
  - { stderr: "^sysctl: permission denied on key", kind: permission_denied }
  - { stderr: "is an unknown key$", kind: not_found }
  - { stderr: "must be of the form name=value|invalid syntax|no variables specified", kind: usage }

# A few parameters name a program that the kernel runs, such as kernel.core_pattern. A model may set only numbers and
# plain words, which cannot spell a path.
x-setting: &setting { required: true, model_values: '^(?!.*(?:core_pattern|modprobe|hotplug|poweroff_cmd))[\w./-]+=[\w\t ,.-]*$', description: KEY=VALUE }

defaults:
  cardinality: unbounded
  args:
    -e, --ignore: Skip keys that do not exist
    -r, --pattern REGEX: Only keys in which this pattern is found
  presentation: ["-n, --values", -o, -x]
  native: ["-b, --binary", "-h, -d, --help", "-V, --version"]
  fields:
    key: { type: string, description: The parameter }

groups:
  changing:
    effects: idempotent
    args:
      --dry-run: Only report what would be set
    presentation: ["-n, --values", "-N, --names", "-q, --quiet", -o, -x]
    variants:
      - { when: { flag: --dry-run }, effects: read_only }
    parser: { type: module, module: sysctl#changes }
    fields:
      value: { type: string, description: "What it holds now or, if it cannot be read, what was written" }
      previous_value: { type: string, nullable: true, description: "What it held before, if that is known" }
      file: { type: path, nullable: true, description: "With --system: the file that set it" }
    brief:
      - { when: { flag: --quiet }, text: true }

commands:
  sysctl:
    description: Read parameters
    effects: read_only
    args:
      keys...: { replaced_by: [--all], model_values: "^[^=]*$", description: "Parameters or groups of them, such as vm.swappiness or net.core" }
      -a, -A, -X, --all: Every parameter
      -N, --names: Only the keys
    other_args:
      --deprecated: Include deprecated parameters
    reserved: [--write, --load, --system, --dry-run]
    variants:
      - { when: { operand: "=" }, effects: unknown, unparsed: an operand sets a parameter }
    parser: { type: module, module: sysctl }
    fields:
      value: { type: string, nullable: true, description: "Its value, with tabs between several numbers. Null with --names" }
    brief:
      - { when: { flag: --values }, text: true }
    examples:
      - { args: [kernel.ostype, fs.overflowuid], publish: true }
      - { args: [no.such.key] }

  --write:
    description: Set parameters
    use: [changing]
    args:
      settings...: *setting
      -w, --write: Set them
    examples:
      - { args: [-w, --dry-run, kernel.domainname=example.invalid] }

  <setting>:
    id: set
    description: Set parameters, as --write does
    use: [changing]
    when: { operand: "=", no_flag: [--write, --load] }
    args:
      settings...: *setting
    other_args:
      -w, --write: Set them
      -p, -f, --load[=FILE]: Read settings from files
    examples:
      - { args: [--dry-run, kernel.domainname=example.invalid] }

  --load:
    description: Set the parameters in configuration files
    use: [changing]
    selected_by: [--system]
    args:
      # A file can set anything, so a model may load only the system's own.
      files...: { type: path, only_read: true, model_values: &system-file '^/etc/sysctl(?:\.d/[\w.-]+)?\.conf$', description: The files to read. The default is /etc/sysctl.conf }
      -p, -f, --load[=FILE]: { model_values: *system-file, description: Read settings from files }
      --system: Read every file that is read at boot
    variants:
      - { when: { operand: &stdin '^(?:-|/dev/(?:stdin|fd/0)|/proc/self/fd/0)$' }, stdin: data }
      - { when: { value: { --load: *stdin } }, stdin: data }
    examples:
      - { args: [--dry-run, -p, test.conf], setup: "echo 'kernel.domainname = example.invalid' >test.conf" }
