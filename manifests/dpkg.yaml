manifest: 1
name: dpkg
description: Query, install and remove Debian packages
grammar: { operands_end_flags: true }
# Packages' scripts inherit the locale, so only the messages are made English.
locale: messages
target_env: [DPKG_ROOT, DPKG_ADMINDIR]
outcomes:
  relation_false: The versions are not in that relation

x-package: &package |
  mkdir -p root/var/lib/dpkg demo/DEBIAN demo/opt
  echo hello >demo/opt/note
  ln -s note demo/opt/link
  printf 'Package: demo\nVersion: 1.0\nArchitecture: all\nMaintainer: Test <test@example.invalid>\nDescription: A demonstration\n More words.\n' >demo/DEBIAN/control
  dpkg-deb --root-owner-group -b demo demo.deb
  printf 'force-not-root\nlog /dev/null\n' >~/.dpkg.cfg
x-installed: &installed |
  mkdir -p root/var/lib/dpkg/info
  printf 'Package: demo\nStatus: install ok installed\nVersion: 1.0\nArchitecture: all\nMaintainer: Test <test@example.invalid>\nDescription: A demonstration\n' >root/var/lib/dpkg/status
  printf '/opt\n/opt/note\n' >root/var/lib/dpkg/info/demo.list
  printf 'force-not-root\nlog /dev/null\n' >~/.dpkg.cfg

errors:
  - { stderr: "no packages found matching|no path found matching|is not installed(?: and no information is available)?$|no package named", kind: not_found }
  - { stderr: "requires superuser privilege|required read/write access", kind: permission_denied }
  # The fault is on the line before the advice to read the help.
  - { stderr: '^.+(?=\n+(?:Type dpkg.* --help|Use --help for help))', exit: 2, kind: usage }
  - { stderr: "is not a Debian format archive|has bad syntax", kind: usage }

defaults:
  args:
    --root DIR: { type: path, description: Work on the system in this folder }
  other_args:
    --admindir DIR: { type: path, description: The folder of the package database }
  presentation: [--no-pager]
  native: [--help, --version]

groups:
  control:
    parser:
      type: key-value
      continuation: true
      lowercase_keys: true
      match:
        # apt names a description after its language.
        - { match: '[Dd]escription-(?!md5)[^:]+:(?<value>.*)', set: { key: translation } }
        - '(?<key>[^:]+):(?<value>.*)'
    fields:
      name: { type: string, from: package, description: The package }
      version: &text { type: string, nullable: true, description: Its version }
      architecture: { <<: *text, description: What it runs on }
      status: { <<: *text, extract: '(\S+)$', description: "In dpkg's database, its state, such as installed or config-files" }
      summary: { <<: *text, from: description, otherwise: translation, extract: '^([^\n]*)', description: The first line of its description }
      description:
        type: string
        otherwise: translation
        # The first line is the summary, and a lone full stop stands for an empty line.
        replace: { '^[^\n]*\n?': "", '(?<=^|\n)\.(?=\n|$)': "" }
        default: ""
        description: The rest of its description
      maintainer: { <<: *text, description: Who looks after it }
      homepage: { <<: *text, description: Its web page }
      section: { <<: *text, description: Its subject }
      priority: { <<: *text, description: How much a system needs it }
      essential: { type: boolean, default: false, description: Whether a system cannot do without it }
      source: { <<: *text, description: "Its source package, if that has another name or version" }
      multi_arch: { <<: *text, from: multi-arch, description: How it goes with other architectures }
      installed_size_bytes: { type: size, from: installed-size, unit: 1024, nullable: true, description: The maintainer's estimate of its size on disk }
      size_bytes: { type: size, from: size, nullable: true, description: "In a repository, the size of its file" }
      filename: { <<: *text, description: "In a repository, the path of its file" }
      sha256: { <<: *text, description: "In a repository, the digest of its file" }
      depends: &relations
        type: array
        split: ","
        default: []
        items: { type: string, decode: trim }
        description: "What it needs, each as `name (>= version) | alternative`"
      pre_depends: { <<: *relations, from: pre-depends, description: What it needs before it is unpacked }
      recommends: { <<: *relations, description: What is normally installed with it }
      suggests: { <<: *relations, description: What may be useful with it }
      provides: { <<: *relations, description: The other names that it answers to }
      conflicts: { <<: *relations, description: What cannot be unpacked beside it }
      breaks: { <<: *relations, description: What stops working beside it }
      replaces: { <<: *relations, description: Whose files it may overwrite }
      conffiles:
        type: array
        split: "\n"
        default: []
        items: { type: path, extract: '^(.*) (?:[\da-f]{32}|newconffile)(?: [a-z-]+)*$' }
        description: In dpkg's database, its configuration files

  changes:
    effects: idempotent
    cardinality: bounded
    prompts:
      - { match: '\(Y/I/N/O/D/Z\)', kind: input, hint: "A changed configuration file is in the way. Run `dpkg --force-confold --configure -a` to keep it, or --force-confnew to replace it" }
    errors:
      - { stderr: "locked by another process|^E: Could not get lock", kind: unavailable, hint: Another package manager is running }
      - { stderr: "trying to overwrite|dependency problems prevent|conflicting packages|pre-dependency problem|conflicts with|essential package", kind: conflict }
      - { stderr: end of file on stdin at conffile prompt, kind: input_required, hint: Pass dpkg --force-confold or --force-confnew }
    editor_hint: Set DEBIAN_FRONTEND=noninteractive to take each package's default answers
    fields:
      name: { type: string, description: The package }
      action: { type: string, enum: [installed, updated, reinstalled, configured, deconfigured, removed, purged], description: "What happened to it. `updated` is any other version, and `removed` keeps its configuration" }
      version: { <<: *text, description: Its version now }
      previous_version: { <<: *text, from: previous, description: Its version before }
      architecture: { <<: *text, description: What it runs on }
      status: { <<: *text, usual: installed, description: "Its state now: installed, or after a failure unpacked or half-configured. Null in a simulation" }
    envelope:
      messages: { type: string, default: "", description: "What was printed, less the routine progress" }
    brief:
      - hide: [architecture]

  query:
    effects: read_only
    cardinality: unbounded
    stdin: ignored
    can_prompt: false
    locale: neutral
    env: { COLUMNS: null, DPKG_COLORS: never }

  package-file:
    args:
      file: { type: path, only_read: true, required: true, description: The .deb file }
    variants:
      - { when: { operand: '^(?:-|/dev/(?:stdin|fd/0)|/proc/self/fd/0)$' }, stdin: data }

  changing:
    use: [changes]
    args:
      --dry-run, --no-act, --simulate: "Change nothing, and only print messages"
      --force-confold: Keep a configuration file that was changed
      --force-confnew: Replace a configuration file that was changed
      --force-confdef: Take the default for a configuration file that was changed
    other_args:
      --force-confmiss: Put back missing configuration files
      --force-depends: Go on despite broken dependencies
      --force-overwrite: Overwrite another package's files
      --force-remove-reinstreq: Remove a package that needs reinstalling
      --force-not-root: Try without being root
      --force-script-chrootless: Run scripts outside the root
      --force-all: Force everything
      --no-triggers: Do not run triggers
      --log FILE: { type: path, effects: idempotent, description: Log to this file }
    parser: { type: module, module: debian/changes }
    variants:
      - { when: { flag: --dry-run }, effects: read_only }

  packages:
    use: [changing]
    args:
      packages...: { replaced_by: [--pending], description: The packages }
      -a, --pending: All packages that are waiting for this

commands:
  --list:
    description: List the packages in the database, with their state and version
    everyday: true
    use: [query]
    args:
      patterns...: Only packages whose names match these globs
      -l, --list: List packages
    parser:
      type: lines
      ignore: '^(?:Desired=|[|+])'
      match: '(?<selection>[uihrp])(?<status>[nicUFHWt])(?<broken>[ R]) (?<name>[^ :]+)\S* +(?<version>\S+) +(?<architecture>\S+)(?: +(?<summary>.*))?'
    fields:
      name: { type: string, description: "The package, without its architecture" }
      version: { type: string, null_if: [<none>], description: Its version }
      architecture: { type: string, null_if: [<none>], description: What it runs on }
      status:
        type: string
        map: { n: not-installed, i: installed, c: config-files, U: unpacked, F: half-configured, H: half-installed, W: triggers-awaited, t: triggers-pending }
        usual: installed
        description: Its state
      selection: { type: string, map: { u: unknown, i: install, h: hold, r: deinstall, p: purge }, usual: install, description: What is wanted for it }
      needs_reinstall: { type: boolean, from: broken, map: { R: true, " ": false }, usual: false, description: Whether it is broken until reinstalled }
      summary: { type: string, null_if: [(no description available)], description: The first line of its description }
    examples:
      - { args: [--root=root, -l, demo, absent], setup: *installed }

  --status:
    description: Show all that the database has on packages
    everyday: true
    use: [query, control]
    args:
      packages...: The packages, if not all
      -s, --status: Show packages
    examples:
      - { args: [--root=root, -s, demo], setup: *installed }

  --listfiles:
    description: List the files that packages installed
    everyday: true
    use: [query]
    args:
      packages...: { required: true, description: The packages }
      -L, --listfiles: List files
    parser: { type: module, module: debian/files }
    fields:
      package: { type: string, description: The package }
      path: { type: path, description: The file or folder }
      diverted_to: { type: path, nullable: true, description: "Where it really is, if it is diverted" }
      diverts_others_to: { type: path, nullable: true, description: Where this package puts other packages' file of that name }
    brief:
      - { when: { max_operands: 1 }, hide: [package] }
    examples:
      - { args: [--root=root, -L, demo], setup: *installed }

  --search:
    description: Find the packages that own files
    everyday: true
    use: [query]
    args:
      patterns...: { required: true, description: "Paths, parts of paths or globs" }
      -S, --search: Find owners
    parser:
      type: lines
      verbatim: true
      match:
        - '(?:diversion by (?<packages>\S+)|local diversion) (?<diversion>from|to): (?<path>.*)'
        - '(?<packages>[^ ]+?(?:, [^ ]+?)*): (?<path>/.*)'
    fields:
      path: { type: path, description: The file or folder }
      packages: { type: array, split: ", ", default: [], description: "The packages that own it, or the one that diverts it" }
      diversion: { type: string, nullable: true, enum: [from, to], description: Which end of a diversion the path is }
    examples:
      - { args: [--root=root, -S, note], setup: *installed }

  --verify:
    description: List the installed files that are changed or missing
    use: [query]
    args:
      packages...: The packages, if not all
      -V, --verify: Check files
    parser:
      type: lines
      verbatim: true
      match:
        - { match: 'missing {3}(?<conffile>[c ]) (?<path>.*) \(Permission denied\)', set: { problem: unreadable } }
        - { match: 'missing {3}(?<conffile>[c ]) (?<path>.*)', set: { problem: missing } }
        - { match: '..5.{6} (?<conffile>[c ]) (?<path>.*)', set: { problem: changed } }
        - { match: '.M.{7} (?<conffile>[c ]) (?<path>.*)', set: { problem: wrong_type } }
        - { match: '[?.]{9} (?<conffile>[c ]) (?<path>.*?)(?: \(Permission denied\))?', set: { problem: unreadable } }
    fields:
      path: { type: path, description: The file }
      problem: { type: string, enum: [changed, missing, wrong_type, unreadable], description: What is wrong }
      conffile: { type: boolean, map: { c: true, " ": false }, usual: false, description: Whether it is a configuration file }
    examples:
      - { args: [--root=root, -V], setup: *installed }

  --get-selections:
    description: List what is wanted for each package, such as a hold
    use: [query]
    args:
      patterns...: Only packages whose names match these globs
      --get-selections: List selections
    parser: { type: lines, match: '(?<name>[^\s:]+)(?::(?<architecture>\S+))?\s+(?<selection>\w+)' }
    fields:
      name: { type: string, description: The package }
      architecture: { <<: *text, description: "Its architecture, where the name alone would not do" }
      selection: { type: string, enum: [unknown, install, hold, deinstall, purge], description: What is wanted for it }
    examples:
      - { args: [--root=root, --get-selections], setup: *installed }

  --info:
    description: Show the control fields of a package file
    use: [query, control, package-file]
    cardinality: single
    selected_by: [--field]
    args:
      -I, --info: { replace_with: [--field], description: Show a package file }
    other_args:
      -f, --field: Show a package file's fields
    examples:
      - { args: [-I, demo.deb], setup: *package }

  --contents:
    description: List the files in a package file
    use: [query, package-file]
    args:
      -c, --contents: List a package file
    env: { TZ: UTC0 }
    parser:
      type: lines
      verbatim: true
      # A link with the separator twice could be read two ways, so it matches nothing.
      match:
        - '(?<type>l)(?<mode>\S{9}) (?<owner>[^/]*)/(?<group>\S*) +(?<size_bytes>\d+) (?<modified>\S+ \S+) (?!.* -> .* -> )(?<path>.*) -> (?<link_target>.*)'
        - '(?<type>h)(?<mode>\S{9}) (?<owner>[^/]*)/(?<group>\S*) +(?<size_bytes>\d+) (?<modified>\S+ \S+) (?<path>.*) link to (?<link_target>\./.*)'
        - '(?<type>[-dpcb])(?<mode>\S{9}) (?<owner>[^/]*)/(?<group>\S*) +(?:(?<size_bytes>\d+)|\d+,\d+) (?<modified>\S+ \S+) (?<path>.*)'
    fields:
      path: { type: path, decode: backslash, description: Its path in the package }
      type: { type: string, map: { "-": file, d: directory, l: symlink, h: hardlink, p: fifo, c: character_device, b: block_device }, usual: file, description: What it is }
      size_bytes: { type: size, nullable: true, description: Its size }
      mode: { type: string, description: "Its permissions, as rwxr-xr-x" }
      owner: { type: string, description: Its owner }
      group: { type: string, description: Its group }
      modified: { type: time, format: utc, description: "When it was changed, to the minute" }
      link_target: { type: path, decode: backslash, nullable: true, description: What a link points to }
    examples:
      - { args: [-c, demo.deb], setup: *package }

  --print-architecture:
    description: Show the system's own architecture
    use: [query]
    cardinality: single
    args: { --print-architecture: Show the architecture }
    parser: &architecture { type: lines, match: '(?<architecture>\S+)' }
    fields: &architectures
      architecture: { type: string, description: Debian's name for it }
    brief:
      - text: true
    examples:
      - args: [--print-architecture]

  --print-foreign-architectures:
    description: List the other architectures whose packages can be installed
    use: [query]
    cardinality: bounded
    args: { --print-foreign-architectures: List the other architectures }
    parser: *architecture
    fields: *architectures
    examples:
      - { args: [--root=root, --print-foreign-architectures], setup: "mkdir -p root/var/lib/dpkg; echo s390x >root/var/lib/dpkg/arch" }

  --compare-versions:
    description: Test how two versions compare
    use: [query]
    cardinality: single
    args:
      left: { required: true, description: A version }
      relation: { required: true, description: "lt, le, eq, ne, ge or gt" }
      right: { required: true, description: Another version }
      --compare-versions: Compare versions
    parser: { type: exit }
    fields:
      holds: { type: boolean, from: success, description: Whether the relation holds }
    errors:
      - { exit: 1, outcome: relation_false }
    brief:
      - text: true
    examples:
      - args: [--compare-versions, 1.0~rc1, gt, "1.0"]

  --install:
    description: Install package files
    everyday: true
    use: [changing]
    selected_by: [--unpack]
    args:
      files...: { type: path, only_read: true, required: true, description: The .deb files }
      -i, --install: Install
      -R, --recursive: Install all the package files in these folders
      -E, --skip-same-version: Skip a package whose version is installed
      -G, --refuse-downgrade: Skip a package that is older than the installed one
    other_args:
      --unpack: Unpack without configuring
      -B, --auto-deconfigure: Deconfigure what would break
    examples:
      - { args: [--root=root, -i, demo.deb], setup: *package }

  --configure:
    description: Finish installing packages that are unpacked
    use: [packages]
    args: { --configure: Configure }
    errors:
      - { stderr: is already installed and configured, kind: conflict }
    examples:
      - { args: [--root=root, --configure, -a], setup: *installed }

  --remove:
    description: Remove packages, keeping their configuration files
    everyday: true
    use: [packages]
    args: { "-r, --remove": Remove }
    examples:
      - { args: [--root=root, -r, absent], setup: *installed }

  --purge:
    description: Remove packages with their configuration files
    use: [packages]
    args: { "-P, --purge": Purge }
    examples:
      - { args: [--root=root, -P, demo], setup: *installed }

  --add-architecture:
    description: Allow packages of another architecture
    effects: idempotent
    cardinality: single
    stdin: ignored
    args:
      architecture: { required: true, description: "Such as i386 or arm64" }
      --add-architecture: Allow an architecture
    parser: { type: text }
    examples:
      - { args: [--root=root, --add-architecture, s390x], setup: *installed }

  --extract:
    description: Unpack a package file's contents into a folder, without installing it
    use: [package-file]
    effects: idempotent
    cardinality: single
    stdin: ignored
    can_prompt: false
    args:
      folder: { type: path, required: true, description: "The folder, in which files of the same name are replaced" }
      -x, --extract: Unpack
    parser: { type: text }
    changed: true
    examples:
      - { args: [-x, demo.deb, out], setup: *package }

  --audit:
    description: List the packages that are broken or only partly installed
    use: [query]
    args:
      packages...: The packages, if not all
      -C, --audit: Check the database
    # A paragraph on a problem, then the packages that have it, indented.
    parser:
      type: lines
      join: '^(?! )'
      match: [' (?<name>\S*).*', { match: '(?<problem>.*?):?', as: section }]
    fields:
      name: { type: string, description: The package }
      problem: { type: string, description: "What is wrong, and what to do about it" }
    errors:
      - { exit: 1, stdout: "^The following", result: success }
    examples:
      - { args: [--root=root, --audit], setup: *installed }
