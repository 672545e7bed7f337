manifest: 1
name: mount
description: List mounted file systems, or mount one
grammar: { abbreviations: true }
# Helpers such as mount.nfs inherit the locale, so only the messages are made English.
locale: messages
target_env: [LIBMOUNT_FSTAB]
stdin: ignored
errors:
  - { stderr: "must be superuser|only root can|permission denied\\.?$", kind: permission_denied }
  - { stderr: "does not exist\\.?$|can't find |is not a directory\\.?$|not mounted\\b", kind: not_found }
  - { stderr: "already mounted|is busy\\.?$", kind: conflict }
  - { stderr: "unknown filesystem type", kind: configuration }
  - { stderr: "bad usage|mutually exclusive|cannot be combined", kind: usage }
  - { stderr: "wrong fs type, bad option|is not a block device", kind: tool_failed }

defaults:
  cardinality: unbounded
  presentation: ["-v, --verbose"]
  native: ["-h, --help", "-V, --version"]
  reserved: [-N, --namespace, --options-mode, --options-source, --options-source-force, --target-prefix]
  fields:
    source: { type: string, description: The device or other source }
    mount_point: { type: path, from: target, description: Where it is mounted }
    type: { type: string, description: The file system's type }
    options: { type: array, description: Its mount options }
    read_only: { type: boolean, description: Whether it is mounted read-only }

x-propagation: &propagation { model: false, description: Set how mounts below it spread between namespaces }

groups:
  changing:
    args:
      # A FUSE type names a program to run, as do some options. Others, such as an overlay's, name folders.
      -t, --types TYPES: { model_values: '^(?:auto|tmpfs|ramfs|proc|sysfs|ext[234]|xfs|btrfs|vfat|exfat|iso9660|squashfs|nfs4?)$', description: The file system's type }
      -o, --options OPTIONS:
        repeat: true
        model_values: '^(?:(?:defaults|ro|rw|remount|r?bind|loop|a?sync|no(?:exec|suid|dev|fail)|(?:no|rel)atime|(?:size|mode|uid|gid|umask|vers)=[\w.%]+)(?:,|$))+$'
        description: "Mount options, separated by commas"
      -r, --read-only: Mount it read-only
      -B, --bind: Make a folder appear in a second place
      -R, --rbind: The same with the mounts below it
      -M, --move: Move a mount
      --make-shared: *propagation
      --make-slave: *propagation
      --make-private: *propagation
      --make-unbindable: *propagation
      --make-rshared: *propagation
      --make-rslave: *propagation
      --make-rprivate: *propagation
      --make-runbindable: *propagation
    other_args:
      -w, --rw, --read-write: Mount it for writing
      -m, --mkdir[=MODE]: Make the mount point if it is missing
      -T, --fstab FILE: { type: path, description: Read this table in place of /etc/fstab }
      -O, --test-opts OPTIONS: Only entries with these options
      -L, --label LABEL: The device with this label
      -U, --uuid UUID: The device with this UUID
      --source SOURCE: What to mount
      --target PATH: { type: path, description: Where to mount it }
      -f, --fake: Do everything but the mount itself
      -F, --fork: Mount in parallel
      -n, --no-mtab: Do not record the mount
      -c, --no-canonicalize: Take paths as they are
      -i, --internal-only: Do not run a helper program
      -s: Ignore options that are not understood
    effects: non_idempotent
    changed: records
    prompts:
      - { match: "[Pp]ass(?:word|phrase)", kind: secret, via: terminal, hint: Name a credentials file in -o }
    parser: { type: module, module: util-linux/mount#changes }
    fields:
      action: { type: string, enum: [mounted, moved, changed], description: What happened to it during the call }
    brief:
      - show: [action, mount_point]
      - { when: { flag: --verbose }, add: [source, type, options] }

commands:
  mount:
    description: List the mounted file systems
    effects: read_only
    can_prompt: false
    args:
      -t, --types TYPES: "Only these types, separated by commas"
      -l, --show-labels: Report labels too
    parser: { type: module, module: util-linux/mount }
    fields:
      label: { type: string, nullable: true, description: "With --show-labels: its label" }
    brief:
      - hide: [read_only]
    examples:
      - { args: [-t, sysfs] }

  <source>:
    id: attach
    description: Mount a file system, or change a mount, and list the mounts that changed
    use: [changing]
    args:
      source: { type: path, model_values: "^[^#]*$", required: true, description: "What to mount. Alone, a mount point or an entry of /etc/fstab" }
      directory: { type: path, description: Where to mount it }
    errors:
      - { when: { no_flag: [--mkdir, --options] }, stderr: "^mount: .*does not exist\\.?$", kind: not_found, nothing_done: true }
      - { stderr: "^mount: .*must be superuser", kind: permission_denied, nothing_done: true }
    examples:
      - { args: [-t, tmpfs, scratch, /no/such/path] }

  --all:
    description: Mount the entries of /etc/fstab that are not mounted yet, and list them
    use: [changing]
    selected_by: [--source, --target, --label, --uuid]
    args:
      -a, --all: Every entry
    examples:
      - { args: [-a, -T, fstab], setup: "touch fstab" }
