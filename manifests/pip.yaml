manifest: 1
name: pip
description: Install and inspect Python packages
target_env: [VIRTUAL_ENV, PIP_PYTHON, PIP_TARGET, PIP_PREFIX, PIP_ROOT, PIP_USER, PIP_CONFIG_FILE]
outcomes:
  broken_requirements: An installed package lacks something that it needs

global:
  args: &general
    --isolated: { model: false, description: Ignore the environment and the user's configuration }
    --require-virtualenv: { model: false, description: Fail outside a virtual environment }
    --python PATH: { type: path, effects: unknown, model: false, description: Run under this interpreter }
    --no-input: { model: false, description: Never ask }
    --timeout, --default-timeout SECONDS: { type: number, model: false, description: How long to wait for the network }
    --retries N: { type: integer, model: false, description: How often to try a connection again }
    --proxy URL: { model: false, description: The proxy }
    --trusted-host HOST: { repeat: true, model: false, description: Trust this host without HTTPS }
    --cert FILE: { type: path, model: false, description: The certificate authorities }
    --cache-dir DIR: { type: path, model: false, description: The cache's folder }
    --no-cache-dir, --no-cache: { model: false, description: Use no cache }
    --disable-pip-version-check: { model: false, description: Do not look for a newer pip }
    --no-python-version-warning: { model: false, description: Do not warn of an old Python }
  presentation: &quiet ["-q, --quiet", "-v, --verbose", --no-color]
  native: ["-h, --help", "-V, --version"]

defaults:
  args: *general
  presentation: *quiet
  native: ["-h, --help"]
  brief:
    - { when: { flag: --quiet }, text: true }

errors:
  - { stderr: "^error: externally-managed-environment|Could not find an activated virtualenv", kind: configuration, hint: "Use a virtual environment: python3 -m venv DIR" }
  - { stderr: "Configuration file (?:could not be loaded|contains invalid)", kind: configuration }
  - { stderr: "40[13] (?:Client )?Error|HTTP error 40[13]|No input was expected", kind: auth }
  - { stderr: "^ERROR: (?:ResolutionImpossible|Cannot install .* conflicting|Cannot uninstall|THESE PACKAGES DO NOT MATCH)|is not a supported wheel|requires a different Python:", kind: conflict }
  - { stderr: 'Retrying \(Retry\(total=0|Max retries exceeded|ReadTimeoutError', kind: unavailable }
  - { stderr: "^ERROR: (?:No matching distribution found|Could not open requirements file|No such key)|Package\\(s\\) not found", kind: not_found }
  - { stderr: '^(?:no such option|ambiguous option|ERROR: (?:unknown command|Invalid requirement|You must give at least one|Please provide a package name)).*|is not installable', kind: usage }
  - { stderr: "^ *error: (?:subprocess-exited-with-error|metadata-generation-failed)", kind: tool_failed, message: a package could not be built }

x-wheels: &wheels |
  mkdir demo-1.0.dist-info
  printf 'Metadata-Version: 2.1\nName: demo\nVersion: 1.0\n' >demo-1.0.dist-info/METADATA
  printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\n' >demo-1.0.dist-info/WHEEL
  touch demo-1.0.dist-info/RECORD
  python3 -m zipfile -c demo-1.0-py3-none-any.whl demo-1.0.dist-info
x-venv: &venv |
  python3 -m venv --without-pip venv
  site=$(echo venv/lib/*/site-packages)/demo-1.0.dist-info
  mkdir "$site"
  printf 'Metadata-Version: 2.1\nName: demo\nVersion: 1.0\nSummary: A demonstration\nRequires-Dist: absent\n' >"$site/METADATA"
  echo demo-1.0.dist-info/METADATA,, >"$site/RECORD"

groups:
  # Results are log lines, which a quiet or verbose setting would remove or add to. Commands that run packages' build
  # scripts do not use this group, because the scripts would inherit the variables.
  usual-verbosity:
    env: { PIP_QUIET: "0", PIP_VERBOSE: "0" }

  index:
    args:
      -i, --index-url URL: The package index
      --no-index: Use no index
      -f, --find-links PLACE: { type: path, only_read: true, repeat: true, description: Look for package files in this folder or page }
      --pre: Take pre-releases too
    other_args:
      --extra-index-url URL: { repeat: true, description: A further index }
    prompts:
      - { match: "^(?:User for .*|Password):", kind: secret, hint: Put the index's credentials in ~/.netrc or a keyring }

  requirements:
    use: [index]
    effects: idempotent
    cardinality: bounded
    args:
      # pip builds a folder in place, so a model's folder has to be a plain path, which is held inside its roots.
      requirements...: &local { type: path, model_values: '^(?!~|.*[Ff][Ii][Ll][Ee]:)', description: "Names with optional versions, paths or URLs" }
      -r, --requirement FILE: { type: path, only_read: true, repeat: true, description: Take requirements from this file }
      -c, --constraint FILE: { type: path, only_read: true, repeat: true, description: Keep to the versions in this file }
      --no-deps, --no-dependencies: Leave out dependencies
      --only-binary NAMES: { repeat: true, description: "Use only wheels for these, or for :all:" }
    other_args:
      --no-binary NAMES: { repeat: true, description: "Build these from source, or :all:" }
      --prefer-binary: Prefer an older wheel to a newer source
      --no-build-isolation: Build with what is installed
      --use-pep517: Build by the standard interface
      -C, --config-settings SETTING: { repeat: true, description: A setting for the build }
      --require-hashes: Refuse a requirement without a hash
      --ignore-requires-python: Ignore which Python a package needs
      --platform TAG: { repeat: true, description: Choose wheels for this platform }
      --python-version VERSION: Choose wheels for this Python
    presentation: [--progress-bar STYLE]
    rewrite: pip/log
    variants:
      - { when: { value: { --requirement: &stdin '^(?:/dev/(?:stdin|fd/0)|/proc/self/fd/0)$' } }, stdin: data }
      - { when: { value: { --constraint: *stdin } }, stdin: data }

  environment:
    other_args:
      --break-system-packages: Change a Python that the system's package manager owns
      --root-user-action ACTION: Whether to warn root

  reading:
    use: [usual-verbosity]
    effects: read_only
    cardinality: unbounded
    stdin: ignored

  configuration:
    use: [usual-verbosity]
    stdin: ignored
    can_prompt: false
    args:
      --user: Only the user's file
      --global: Only the system's file
      --site: Only the virtual environment's file

  installed:
    use: [reading]
    args:
      -l, --local: Leave out the system's packages in a virtual environment
      --user: Only the user's own packages
      --path DIR: { type: path, repeat: true, description: Look in this folder }
      --exclude NAME: { repeat: true, description: Leave out this package }
      --exclude-editable: Leave out editable packages

commands:
  list:
    description: List the installed packages
    everyday: true
    use: [installed, index]
    args:
      -o, --outdated: Only those with a newer version in the index
      -u, --uptodate: Only those without one
      -e, --editable: Only editable packages
      --not-required: Only those that no other package needs
    native: [--format FORMAT]
    add: [--format=json]
    variants:
      # It adds the location, but while the index is asked it adds log lines too.
      - { when: { no_flag: [--outdated, --uptodate] }, add: [--verbose], can_prompt: false }
    parser: { type: json }
    fields:
      name: &name { type: string, description: The package }
      version: &version { type: string, description: Its version }
      latest_version: &text { type: string, nullable: true, description: "With -o or -u, the newest version in the index" }
      location: { type: path, nullable: true, description: The folder that holds it; null with -o or -u }
      editable_location: { type: path, from: editable_project_location, nullable: true, description: The source of an editable package }
      installer: &optional { type: string, null_if: [""], description: What installed it; null with -o or -u }
    brief:
      - show: [name, version, latest_version, editable_location]
      - { when: { flag: --verbose }, add: [location, installer] }
    examples:
      - { args: [list, --path, ., --disable-pip-version-check], setup: *wheels }

  freeze:
    description: List the installed packages as requirements
    everyday: true
    use: [installed]
    can_prompt: false
    args:
      --all: Include pip and the other packaging tools
    native: ["-r, --requirement FILE"]
    parser:
      type: lines
      ignore: "^#"
      match:
        - '(?<requirement>(?<name>[\w.-]+)(?:===?(?<version>\S+)| @ (?<url>.*)))'
        - { match: '(?<requirement>-e (?<url>.*?(?:#egg=(?<name>[\w.-]+).*)?))', set: { editable: true } }
    fields:
      name: { <<: *text, description: "The package; null for an editable one that only a path names" }
      version: { <<: *text, description: "Its version, unless it came from a URL" }
      url: { <<: *text, decode: mask-url, description: The URL or path that it came from }
      editable: { type: boolean, default: false, description: Whether it is editable }
      requirement: { type: string, decode: mask-url, description: The line for a requirements file }
    brief:
      # The lines are there to be copied into a requirements file.
      - { show: [requirement], text: true }
    examples:
      - { args: [freeze, --path, .], setup: *wheels }

  show:
    description: Show installed packages. One that is missing is only a warning, unless all are
    everyday: true
    use: [reading]
    can_prompt: false
    args:
      packages...: { required: true, description: The packages }
      -f, --files: List their files
    native: ["-v, --verbose"]
    parser: { type: module, module: pip/show }
    fields:
      name: *name
      version: *version
      summary: { <<: *optional, description: What it is }
      homepage: { <<: *optional, description: Its web page }
      author: { <<: *optional, description: Who wrote it }
      author_email: { <<: *optional, description: Their address }
      license: { <<: *optional, description: "Its licence's name, or whole text" }
      location: { type: path, description: The folder that holds it }
      editable_location: { type: path, nullable: true, description: The source of an editable package }
      requires: { type: array, split: ", ", usual: [], description: The packages that it needs }
      required_by: { type: array, split: ", ", usual: [], description: The installed packages that need it }
      files: { type: array, items: { type: path }, nullable: true, description: "With -f, its files, relative to `location`" }
    examples:
      - { args: [--python, venv, show, -f, demo], setup: *venv }

  check:
    description: List the requirements of installed packages that are not met
    everyday: true
    use: [reading]
    can_prompt: false
    run_to_end: true
    parser:
      type: lines
      ignore: ^No broken requirements found
      match:
        - { match: '(?<name>\S+) (?<version>\S+) requires (?<requirement>.+), which is not installed\.', set: { problem: missing } }
        - { match: '(?<name>\S+) (?<version>\S+) has requirement (?<requirement>.+), but you have \S+ (?<found_version>\S+)\.', set: { problem: wrong_version } }
        - { match: '(?<name>\S+) (?<version>\S+) is not supported on this platform', set: { problem: wrong_platform } }
    fields:
      name: *name
      version: *version
      problem: { type: string, enum: [missing, wrong_version, wrong_platform], description: What is wrong }
      requirement: { <<: *text, description: What it needs }
      found_version: { <<: *text, description: The version of that which is installed }
    errors:
      - { exit: 1, stdout: "which is not installed|, but you have |is not supported on", outcome: broken_requirements }
    examples:
      - { args: [--python, venv, check], setup: *venv }

  index versions:
    description: List the versions of a package in the index
    use: [reading, index]
    cardinality: single
    args:
      package: { required: true, description: The package }
    native: [--json]
    parser:
      type: blocks
      ignore: "^  LATEST:"
      match: ['(?<name>\S+) \((?<latest_version>\S+)\)', "Available versions: (?<versions>.*)", '  INSTALLED: (?<installed_version>\S+)(?: \(latest\))?']
    fields:
      name: *name
      latest_version: { type: string, description: The newest version }
      installed_version: { <<: *text, description: The installed version }
      versions: { type: array, split: ", ", description: "All versions, the newest first" }
    examples:
      - { args: [index, versions, --no-index, -f, ., demo], setup: *wheels }

  config list:
    description: List the settings
    use: [reading, configuration]
    env: { PIP_QUIET: null, PIP_VERBOSE: null }
    parser: { type: lines, match: '(?<key>[^=]+)=(?<quote>[''"])(?<value>.*)\k<quote>' }
    fields:
      key: { type: string, description: "The section and name; the section `:env:` is the environment" }
      value: { type: string, decode: [backslash, mask-url], description: Its value }
    examples:
      - { args: [config, list, --user], setup: &configured "mkdir ~/.pip; printf '[global]\\ntimeout = 5\\n' >~/.pip/pip.conf" }

  install:
    description: Install packages, which can run their build scripts
    everyday: true
    use: [requirements, environment]
    args:
      -e, --editable PATH: { <<: *local, repeat: true, description: "Install this project so that edits to it take effect" }
      -U, --upgrade: Move to the newest version
      --force-reinstall: Install again what is installed
      --dry-run: "Only say what would be installed; source packages are still built"
      --user: { model: denied, description: Install for this user alone }
      -t, --target DIR: { type: path, model_values: ^(?!~), description: Install into this folder }
    other_args:
      --prefix DIR: { type: path, description: Install under this prefix }
      --root DIR: { type: path, description: Install under this root }
      --upgrade-strategy STRATEGY: Whether dependencies are upgraded too
      -I, --ignore-installed: Write over what is installed
      --no-compile: Write no bytecode
      --no-warn-script-location: Do not warn of scripts outside PATH
      --no-warn-conflicts: Do not warn of broken requirements
    parser: { type: module, module: pip/install }
    fields:
      name: { type: string, description: "The package, in lower case with dashes" }
      action: { type: string, enum: [installed, updated, reinstalled, kept], description: "What happened to it. `updated` is any other version" }
      version: { <<: *text, description: Its version now }
      previous_version: { <<: *text, description: "Its version before, where pip says" }
    brief:
      - items: { action: [installed, updated, reinstalled] }
    examples:
      - { args: [install, --no-index, -f, ., --target, lib, --root-user-action=ignore, demo], setup: *wheels }

  uninstall:
    description: Remove packages
    everyday: true
    use: [environment, usual-verbosity]
    effects: idempotent
    cardinality: bounded
    args:
      packages...: The packages
      -r, --requirement FILE: { type: path, only_read: true, repeat: true, description: Remove the packages in this file }
      -y, --yes: Do not ask
    prompts:
      - { match: 'Proceed \([Yy]/n\)\?', kind: confirmation, hint: Pass -y to remove it }
    errors:
      - { stderr: "^EOFError", kind: confirmation_required, message: the question whether to proceed was not answered, hint: Pass -y to remove it }
    variants:
      - { when: { value: { --requirement: *stdin } }, stdin: data }
      - { when: { flag: --isolated }, unparsed: pip ignores the variable that would undo a quiet setting }
    changed: records
    parser:
      type: lines
      ignore: "^(?!.*Successfully uninstalled )"
      match: '.*Successfully uninstalled (?<name>\S+)-(?<version>\d[^-]*)'
    fields:
      name: *name
      version: { type: string, description: The version that was removed }
    examples:
      - { args: [--python, venv, uninstall, -y, --root-user-action=ignore, demo], setup: *venv }

  download:
    description: Fetch package files without installing them
    use: [requirements]
    args:
      -d, --dest DIR: { type: path, model_values: ^(?!~), description: "The folder for them, if not this one" }
    parser:
      type: module
      module: pip/log#files
      options:
        ignore: "^(?!Saved | *File was already downloaded )"
        match:
          - { match: "Saved (?<path>.*)", set: { new: true } }
          - " *File was already downloaded (?<path>.*)"
    fields:
      path: { type: path, description: The file }
      new: { type: boolean, default: false, description: Whether it was not there before }
    examples:
      - { args: [download, --no-index, -f, ., -d, files, demo], setup: *wheels }

  wheel:
    description: Build wheels, which runs the packages' build scripts
    use: [requirements]
    args:
      -w, --wheel-dir DIR: { type: path, model_values: ^(?!~), description: "The folder for them, if not this one" }
    parser:
      type: module
      module: pip/log#files
      options:
        ignore: '^(?!(?:Saved| *File was already downloaded) .*\.whl$| *Created wheel for )'
        match:
          - { match: ' *Created wheel for \S+: filename=(?<filename>\S+) .*', set: { built: true, new: true } }
          - { match: 'Saved (?:.*/)?(?<filename>[^/]+\.whl)', set: { new: true } }
          - ' *File was already downloaded (?:.*/)?(?<filename>[^/]+\.whl)'
    fields:
      filename: { type: path, description: The wheel's name in that folder }
      built: { type: boolean, default: false, description: "Whether it was built, not fetched" }
    examples:
      - { args: [wheel, --no-index, -f, ., -w, files, demo], setup: *wheels }

  config get:
    description: Show a setting
    use: [reading, configuration]
    cardinality: single
    args:
      key: { required: true, description: "The section and name, such as global.index-url" }
    parser: { type: text }
    fields:
      value: { type: string, from: text, extract: '^(.*)\n$', decode: mask-url, description: Its value }
    brief:
      - text: true
    examples:
      - { args: [config, get, --user, global.timeout], setup: *configured }

  config set:
    description: Change a setting
    use: [configuration]
    effects: idempotent
    cardinality: single
    args:
      key:
        required: true
        description: "The section and name, such as global.timeout"
        # Other settings choose an interpreter, an editor, where code comes from or where files go.
        model_values: '^[a-z]+\.(?:timeout|retries|progress-bar|no-color|disable-pip-version-check|require-virtualenv|prefer-binary|only-binary|no-cache-dir)$'
      value: { required: true, description: Its new value }
      --global: { model: denied, description: Only the system's file }
      --site: { model: denied, description: Only the virtual environment's file }
    parser: { type: lines, match: "Writing to (?<path>.*)" }
    fields:
      path: { type: path, description: The file that was written }
    examples:
      - { args: [config, set, --user, global.timeout, "9"], setup: "" }

  cache dir:
    description: Show the cache's folder
    use: [reading]
    cardinality: single
    can_prompt: false
    parser: { type: lines, match: "(?<path>.*)" }
    fields:
      path: { type: path, description: The folder }
    brief:
      - text: true
    examples:
      - { args: [cache, dir], setup: "" }

  cache purge:
    description: Empty the cache
    use: [usual-verbosity]
    effects: idempotent
    cardinality: single
    stdin: ignored
    can_prompt: false
    changed: { unless: "^Files removed: 0" }
    parser: { type: lines, match: 'Files removed: (?<files>\d+).*' }
    fields:
      files: { type: integer, description: How many files were removed }
    examples:
      - { args: [cache, purge, --cache-dir, cache], setup: "" }
