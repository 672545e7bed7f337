manifest: 1
name: npm
description: Install and inspect Node.js packages, and run a project's scripts
imports: [make]
target_env: [npm_config_prefix, NPM_CONFIG_PREFIX, npm_config_global, npm_config_workspace, npm_config_workspaces, npm_config_registry]
outcomes:
  findings: Packages are outdated, vulnerable, missing or invalid, none matches the name, or a script has failed for the reasons that are listed

global:
  args: &general
    -C, --prefix DIR: { type: path, model: false, description: "The project, or with -g the installation" }
    -g, --global: { model: false, description: Work on the global packages }
    --location PLACE: { model: false, description: "global, user or project" }
    -w, --workspace NAME: { repeat: true, model: false, description: Work in this workspace }
    -ws, --workspaces: { model: false, description: Work in all workspaces }
    --include-workspace-root: { model: false, description: Work in the root too }
    --registry URL: { model: false, description: The registry }
    --cache DIR: { type: path, model: false, description: The cache's folder }
    --offline: { model: false, description: Use only the cache }
    --prefer-offline: { model: false, description: Use the cache without checking it }
    --prefer-online: { model: false, description: Check the cache every time }
    -y, --yes: { model: false, description: Answer yes to npm's questions }
    --progress[=WHEN]: { model: false, description: Whether to draw a progress bar at a terminal }
    --no-progress: { model: false, description: Draw no progress bar }
  presentation: &quiet ["-s, --silent", "-q, --quiet", "-d, --verbose", --loglevel LEVEL, "--color[=WHEN]", --no-color]
  native: ["-h, --help", "-v, --version", --json, "-p, --parseable"]

defaults:
  args: *general
  presentation: *quiet
  native: ["-h, --help", --json, "-p, --parseable"]
  brief:
    - { when: { flag: [--silent, --quiet] }, text: true }

# npm names a failure by a code, and explains it on the next line.
errors:
  - { stderr: '(?<=^npm (?:error|ERR!) code (?:E401|E403|ENEEDAUTH|EOTP)\n).*', kind: auth }
  - { stderr: '(?<=^npm (?:error|ERR!) code (?:E404|ETARGET|ENOVERSIONS|ENOLOCK)\n).*|^npm (?:error|ERR!) (?:enoent .*ENOENT|Missing script|No workspaces found|could not determine executable)', kind: not_found }
  - { stderr: '(?<=^npm (?:error|ERR!) code E429\n).*', kind: rate_limit }
  - { stderr: '(?<=^npm (?:error|ERR!) code (?:ERESOLVE|EOVERRIDE|EBADENGINE|EBADPLATFORM|EINTEGRITY)\n).*|^npm (?:error|ERR!) (?:.*are in sync|EEXIST|Version not changed|Git working directory not clean)', kind: conflict }
  - { stderr: '(?<=^npm (?:error|ERR!) code )(?:E5\d\d|ECONN\w+|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ENETUNREACH|ENOTCACHED)$|audit endpoint returned an error', kind: unavailable }
  - { stderr: '^npm (?:error|ERR!) .*(?:EACCES|EPERM): ', kind: permission_denied }
  - { stderr: '^npm (?:error|ERR!) .*(?:ENOSPC|EROFS): ', kind: io }
  - { stderr: '(?<=^npm (?:error|ERR!) code EJSONPARSE\n).*|^npm (?:error|ERR!) .*can only install with an existing', kind: configuration }
  - { stderr: '(?<=^npm (?:error|ERR!) code (?:EUSAGE|EINVALID\w+|EUNSUPPORTEDPROTOCOL)\n)(?:npm (?:error|ERR!)\n)*.*|^npm (?:error|ERR!) (?:Invalid version|Must provide a package name)', kind: usage }
  - { stdout: "^Unknown command: ", kind: usage }
  - { stderr: "^npm (?:error|ERR!) command (?!failed)", kind: tool_failed }

x-project: &project |
  mkdir demo
  echo '{"name": "demo", "version": "1.0.0", "license": "MIT"}' >demo/package.json
  echo '{"name": "app", "version": "1.0.0", "scripts": {"test": "echo passed", "start": "echo started"}, "dependencies": {"demo": "file:demo"}}' >package.json
  printf 'offline=true\naudit=false\nupdate-notifier=false\nlogs-max=0\n' >.npmrc
  npm install --package-lock-only

groups:
  json:
    # A silent npm prints no summary and no error.
    add: [--json, --loglevel=notice, --no-color]

  reading:
    effects: read_only
    cardinality: unbounded
    stdin: ignored

  selection:
    args:
      --omit TYPE: { repeat: true, description: "Leave out dev, optional or peer dependencies" }
      -g, --global: { model: true }
      -w, --workspace NAME: { model: true }
    other_args:
      --include TYPE: { repeat: true, description: Take these dependencies anyway }
      --production, --prod: Leave out dev dependencies
      --only TYPE: "`prod` leaves out dev dependencies"
      --package-lock-only: Use the lock file, not node_modules

  findings:
    use: [json, reading, selection]
    run_to_end: true
    errors:
      - { exit: 1, stderr: "(?<![^])(?![^]*npm (?:error|ERR!))", outcome: findings }

  installing:
    use: [json, selection]
    effects: idempotent
    cardinality: bounded
    args:
      -g, --global: { model: denied, description: Work on the global packages }
      --ignore-scripts: Run none of the packages' scripts
      --dry-run: Only say what would be done
      --legacy-peer-deps: Ignore peer dependencies
    other_args:
      -f, --force: Go on despite conflicts
      --no-audit: Do not ask for vulnerabilities
      --audit[=WHEN]: Whether to ask for vulnerabilities
      --no-fund: Do not count requests for funding
      --fund[=WHEN]: Whether to count requests for funding
      --no-package-lock: Ignore the lock file
      --no-optional: Leave out optional dependencies
      --no-save: Leave package.json alone
      -S, --save: Write to package.json
      -D, --save-dev: As a dev dependency
      --install-links: Copy folders instead of linking them
      --foreground-scripts: Give the output of all scripts
      --strict-peer-deps: Fail at any conflict of peers
    rewrite: npm/script-shell
    parser: { type: module, module: npm/install }
    fields:
      name: &name { type: string, description: The package }
      action: { type: string, enum: [installed, updated, removed], description: What happened to it }
      version: &text { type: string, nullable: true, description: Its version now }
      previous_version: { <<: *text, from: [previous, version], description: Its version before }
      path: { type: path, description: Its folder }
    envelope:
      added: &count { type: integer, default: 0, description: How many were added. An older npm gives only these counts }
      updated: { <<: *count, description: How many were replaced }
      removed: { <<: *count, description: How many were removed }
      vulnerabilities: &counts
        type: object
        from: counts
        nullable: true
        usual: { info: 0, low: 0, moderate: 0, high: 0, critical: 0, total: 0 }
        description: "How many packages are vulnerable, by severity; null without an audit"
      vulnerable: { type: integer, from: [counts, total], nullable: true, description: How many are vulnerable in all; null without an audit }
      output: &output { type: string, default: "", description: What the project's scripts printed }
    brief:
      - { items: false, hide: [path] }
      - { when: { flag: [--dry-run, --verbose] }, items: true }

  passing-through:
    output_kind: opaque
    media_type: application/octet-stream

  running:
    effects: non_idempotent
    # npm hands flags that it does not know to the program, as variables.
    reserved: [-o, --output, --format, --fields, --limit, --offset, --no-input, --timeout, --read-only, --explain]
    variants:
      - { when: {}, effects: unknown }
    errors:
      - { stderr: "^npm (?:error|ERR!) (?:enoent .*ENOENT|Missing script|could not determine executable|404 )", kind: not_found }
      - { stderr: "^npm (?:error|ERR!) .*canceled due to missing packages", kind: confirmation_required, hint: Pass -y to install it }
      # What the program prints says nothing of why it failed.
      - { stderr: &not-npms-fault "(?<![^])(?![^]*npm (?:error|ERR!) code E)", kind: tool_failed, message: the program failed }

  script:
    use: [running]
    args:
      --if-present: Succeed if there is no such script
      -w, --workspace NAME: { model: true }
    other_args:
      --ignore-scripts: Skip the pre and post scripts

  logged-script:
    use: [script, runner]
    errors:
      - { stderr: "^npm (?:error|ERR!) (?:enoent .*ENOENT|Missing script|No workspaces found)", kind: not_found }
      - { stderr: *not-npms-fault, outcome: findings }
    variants:
      # A parsed call would drop these flags, but the script sees them as variables.
      - { when: { flag: [--silent, --quiet, --verbose, --loglevel, --color, --no-color] }, opaque: true }

  quietly:
    effects: idempotent
    cardinality: single
    stdin: ignored
    can_prompt: false
    parser: { type: text }

  folder:
    use: [reading]
    cardinality: single
    can_prompt: false
    args:
      -g, --global: { model: true }
    parser: { type: lines, match: "(?<path>.*)" }
    fields:
      path: { type: path, description: The folder }
    brief:
      - text: true

commands:
  ls:
    description: List the installed packages, each after the one that needs it
    everyday: true
    aliases: [list]
    use: [findings]
    can_prompt: false
    args:
      packages...: Only the paths to these packages
      -a, --all: The whole tree
      --depth N: { type: integer, description: How deep to go; 0 is the project's own dependencies }
    other_args:
      --link: Only linked packages
    presentation: ["-l, --long"]
    parser: { type: json, path: dependencies, entries: true, children: dependencies }
    errors:
      - { exit: 1, stderr: code ELSPROBLEMS, outcome: findings }
    fields:
      name: { <<: *name, from: key }
      version: { <<: *text, description: The installed version }
      depth: { type: integer, usual: 0, description: 0 for the project's own dependencies }
      parent: { <<: *text, from: [parent, key], description: The package that needs it }
      resolved: { <<: *text, decode: mask-url, description: Where it came from }
      local_source: { type: path, from: resolved, extract: ^file:(.*), nullable: true, description: "The folder or file on this machine that it came from, as npm records it" }
      missing: &mark { type: boolean, default: false, description: Whether it is needed and not installed }
      extraneous: { <<: *mark, description: Whether it is installed and not needed }
      overridden: { <<: *mark, description: Whether an override chose it }
      invalid: { <<: *text, description: The requirement that this version does not meet }
      required: { <<: *text, description: The versions that a missing package may have }
    envelope:
      name: { <<: *text, description: The project }
      version: { <<: *text, description: Its version }
    brief:
      # The order and the depth say which package needs which.
      - hide: [resolved, parent]
      - { when: { flag: --long }, add: [resolved] }
    examples:
      - { args: [ls, --package-lock-only], setup: *project }

  outdated:
    description: List the packages that have a newer version
    everyday: true
    use: [findings]
    args:
      packages...: Only these packages
      -a, --all: Indirect dependencies too
    other_args:
      --depth N: { type: integer, description: Has no effect }
    presentation: ["-l, --long"]
    add: [--long]
    parser: { type: module, module: npm/listings#outdated }
    fields:
      name: *name
      current: { <<: *text, description: The installed version }
      wanted: { type: string, description: The newest that the requirement allows }
      latest: { <<: *text, description: The one tagged latest }
      type: { <<: *text, description: Such as dependencies or devDependencies }
      dependent: { <<: *text, description: The package that needs it }
      dependent_location: { type: path, from: dependedByLocation, null_if: [""], description: "That package's folder in the project, which tells workspaces apart; null for the project itself" }
      location: { type: path, nullable: true, description: Its folder }
    brief:
      - show: [name, current, wanted, latest, dependent, dependent_location]
      - { when: { flag: [--all, --long] }, add: [location, type] }
    examples:
      - { args: [outdated], setup: *project }

  audit:
    description: List the packages with known vulnerabilities
    everyday: true
    use: [findings]
    args:
      --audit-level LEVEL: "The lowest severity that is a finding: low, moderate, high or critical"
    parser: { type: module, module: npm/listings#audit }
    fields:
      name: *name
      severity: { type: string, enum: [info, low, moderate, high, critical], description: The worst of its advisories }
      direct: { type: boolean, from: isDirect, description: Whether the project itself depends on it }
      range: { type: string, description: The vulnerable versions }
      advisories:
        type: array
        usual: []
        description: What is wrong with it
        items:
          type: object
          fields:
            title: { <<: *text, description: The weakness }
            severity: { <<: *text, description: How bad it is }
            range: { <<: *text, description: The versions that have it }
            url: { <<: *text, description: Where to read more }
      through: { type: array, usual: [], description: Its vulnerable dependencies }
      paths: { type: array, from: nodes, items: { type: path }, description: Where it is installed }
      fixable: { type: boolean, description: Whether `audit fix` knows a way }
      fix:
        type: object
        nullable: true
        description: The update that needs --force
        fields:
          name: *name
          version: { <<: *text, description: The version to move to }
          breaking: { <<: *mark, from: isSemVerMajor, description: Whether that is another major version }
    envelope:
      vulnerabilities: *counts
    brief:
      - hide: [direct, advisories.range]
    examples:
      - { args: [audit], setup: *project }

  audit fix:
    description: Update vulnerable packages
    use: [installing]
    args:
      -f, --force: { model: true, description: Allow other major versions }
    errors:
      - { exit: 1, stderr: "(?<![^])(?![^]*npm (?:error|ERR!))", outcome: findings }
    examples:
      - { args: [audit, fix], setup: *project }

  view:
    description: Show a package in the registry, with one record for each version that matches
    everyday: true
    aliases: [info, show, v]
    use: [json, reading]
    args:
      package: "A name with an optional @VERSION, range or tag, if not this project"
    variants: &one-project
      - { when: { flag: [--workspace, --workspaces] }, unparsed: the result is grouped by workspace }
    parser: { type: module, module: npm/listings#view }
    fields:
      name: *name
      version: { type: string, description: The version }
      description: { <<: *text, description: What it is }
      license: { <<: *text, description: Its licence }
      homepage: { <<: *text, description: Its web page }
      deprecated: { <<: *text, null_if: [false], description: Why it should not be used }
      dependencies: &map { type: object, default: {}, description: What it needs }
      peer_dependencies: { <<: *map, from: peerDependencies, description: What it needs beside it }
      dist_tags: { <<: *map, from: dist-tags, description: The version of each tag }
      tarball: { <<: *text, from: [dist, tarball], decode: mask-url, description: Its file }
      unpacked_size_bytes: { type: size, from: [dist, unpackedSize], nullable: true, description: Its size on disk }
      published: { type: time, nullable: true, description: When this version came out }
    examples:
      - { args: [view, absent, --registry=http://127.0.0.1:9], setup: *project }

  view <package> <fields>:
    id: view_fields
    description: Show chosen fields of a package in the registry
    aliases: [info, show, v]
    use: [json, reading]
    args:
      package: { required: true, description: "A name with an optional @VERSION, range or tag" }
      names...: { required: true, description: "The fields, such as versions or repository.url" }
    variants: *one-project
    rewrite: npm/listings#withIdentity
    parser: { type: module, module: npm/listings#fields }
    fields:
      name: *name
      version: { type: string, description: The version }
      values: { type: object, description: Those of the fields that it has }
    brief:
      - show: [version, values]
      # One field is a value to be copied.
      - { when: { max_operands: 2 }, text: true }
    examples:
      - { args: [view, absent, versions, --registry=http://127.0.0.1:9], setup: *project }

  install:
    description: Install the project's dependencies, or add new ones. Their scripts run
    everyday: true
    aliases: [i, add]
    use: [installing]
    args:
      # npm runs a folder's scripts in place, so a model's folder has to be a plain path, which is held inside its roots.
      packages...: &local { type: path, model_values: '^(?!~|.*[Ff][Ii][Ll][Ee]:|.+@(?:[./]|~/))', description: "Names with an optional @VERSION, paths or URLs" }
      -D, --save-dev: { model: true }
      -E, --save-exact: Save the exact version
    other_args:
      -P, --save-prod: As an ordinary dependency
      -O, --save-optional: As an optional dependency
      --save-peer: As a peer dependency
    examples:
      - { args: [install], setup: *project }

  ci:
    description: Install exactly what the lock file says, after deleting node_modules
    everyday: true
    aliases: [clean-install]
    use: [installing]
    examples:
      - { args: [ci], setup: *project }

  uninstall:
    description: Remove packages
    everyday: true
    aliases: [remove, rm, un, r, unlink]
    use: [installing]
    args:
      packages...: { required: true, description: The packages }
    examples:
      - { args: [uninstall, demo], setup: *project }

  update:
    description: Move packages to the newest versions that their requirements allow
    everyday: true
    aliases: [up, upgrade]
    use: [installing]
    args:
      packages...: The packages, if not all
    examples:
      - { args: [update], setup: *project }

  prune:
    description: Remove the packages that nothing needs
    use: [installing]
    examples:
      - { args: [prune], setup: *project }

  dedupe:
    description: Share packages that are installed several times
    use: [installing]
    examples:
      - { args: [dedupe], setup: *project }

  pack:
    description: Write a package's tarball. Its scripts run, even in a dry run
    use: [json]
    effects: idempotent
    cardinality: bounded
    args:
      packages...: { <<: *local, description: "The packages, if not this project" }
      --dry-run: Write no tarball
      --pack-destination DIR: { type: path, model_values: ^(?!~), description: The folder for it }
      --ignore-scripts: Run no scripts
    rewrite: npm/script-shell
    parser: { type: module, module: npm/listings#packed }
    fields:
      name: *name
      version: { type: string, description: Its version }
      filename: { type: path, description: The tarball's name }
      size_bytes: { type: size, from: size, description: The tarball's size }
      unpacked_size_bytes: { type: size, from: unpackedSize, description: The size of its files }
      integrity: { type: string, description: Its digest }
      files:
        type: array
        description: What is in it
        items:
          type: object
          fields:
            path: { type: path, description: The file }
            size_bytes: { type: size, from: size, description: Its size }
    envelope:
      output: *output
    brief:
      - show: [filename, size_bytes, unpacked_size_bytes]
      - { when: { flag: --dry-run }, add: [files] }
    examples:
      - { args: [pack, ./demo], setup: *project }

  version <change>:
    id: version
    description: Change the project's version, and in a git repository commit and tag it
    effects: non_idempotent
    cardinality: bounded
    args:
      change: { required: true, description: "A version, or major, minor, patch or prerelease" }
      --no-git-tag-version: Do not commit or tag
      -m, --message TEXT: The commit message
      --preid NAME: The name of a pre-release
    other_args:
      --allow-same-version: Accept the version that it has
    parser: { type: module, module: npm/version }
    errors:
      # Only npm's own refusal begins and ends stderr. When a script's npm refuses, more lines follow.
      - stderr: '(?<![^])npm (?:error|ERR!) (?:Version not changed|Git working directory not clean).*\n+(?:.*complete log.*\n)?(?![^])'
        kind: conflict
        nothing_done: true
    fields:
      name: { <<: *text, description: The package }
      version: { type: string, description: The new version }
    envelope:
      output: { <<: *output, description: "What npm and the project's scripts printed, unless that was only the version" }
    examples:
      - { args: [version, minor, --no-git-tag-version], setup: *project }

  init:
    description: Write a package.json
    effects: idempotent
    cardinality: single
    args:
      -y, --yes: { model: true, description: Take the default answers }
      --scope SCOPE: The scope of its name
    prompts:
      - { match: "package name:", kind: input, hint: Pass -y to take the default answers }
    parser: { type: lines, ignore: "^(?!Wrote to )", match: "Wrote to (?<path>.*):" }
    fields:
      path: { type: path, description: The file }
    examples:
      - { args: [init, -y], setup: *project }

  root:
    description: Show the folder that packages are installed in
    use: [folder]
    examples:
      - { args: [root], setup: *project }

  prefix:
    description: Show the project's folder, or with -g the installation's
    use: [folder]
    examples:
      - { args: [prefix], setup: *project }

  config get:
    description: Show a setting
    aliases: [get]
    use: [reading]
    cardinality: single
    can_prompt: false
    when: { min_operands: 1 }
    args:
      key: { required: true, description: The setting }
    parser: { type: text }
    fields:
      value: { type: string, from: text, extract: '^(.*)\n$', null_if: ["undefined\n", "null\n"], decode: mask-url, description: Its value }
    brief:
      - text: true
    examples:
      - { args: [config, get, fund], setup: *project }

  config set:
    description: Change settings
    aliases: [set]
    use: [quietly]
    args:
      settings...:
        required: true
        description: "KEY=VALUE, or a key and then its value"
        # Other settings choose a shell, an editor, Node's options, where code comes from or where files go.
        model_values: '^(?:audit|audit-level|engine-strict|fund|fetch-retries|fetch-timeout|legacy-peer-deps|loglevel|package-lock|prefer-offline|progress|save|save-exact|save-prefix|update-notifier|init-(?:license|version|author-name))=[\w .^~-]*$'
    examples:
      - { args: [config, set, --location, project, fund=false], setup: *project }

  cache clean:
    description: Empty the cache
    aliases: [cache clear]
    use: [quietly]
    args:
      -f, --force: { required: true, description: npm refuses without it }
    errors:
      - { stderr: rerun this command with --force, kind: confirmation_required, hint: Pass --force }
    examples:
      - { args: [cache, clean, --force, --cache, cache], setup: *project }

  pkg set:
    description: Change values in package.json
    use: [quietly]
    effects: non_idempotent
    args:
      settings...:
        required: true
        description: "KEY=VALUE, such as engines.node=22. A key that ends in [] appends"
        # `scripts`, `bin`, `config` and the lists of dependencies decide which programs npm runs.
        model_values: '^(?:name|version|description|keywords|license|author|contributors|homepage|repository|bugs|funding|private|type|main|module|types|exports|files|engines|sideEffects)[.[=]'
      --json: Read the values as JSON
    examples:
      - { args: [pkg, set, description=Demo], setup: *project }

  whoami:
    description: Show who is logged in to the registry
    use: [reading]
    cardinality: single
    parser: { type: lines, match: '(?<user>\S+)' }
    fields:
      user: { type: string, description: The user name }
    brief:
      - text: true
    examples:
      - { args: [whoami, --registry=http://127.0.0.1:9], setup: *project }

  search:
    description: Find packages in the registry
    use: [json, reading]
    args:
      terms...: { required: true, description: The words to look for }
      --searchlimit N: { type: integer, description: "How many to ask for, if not 20" }
    parser: { type: json }
    fields:
      name: *name
      version: { <<: *text, description: Its latest version }
      description: { <<: *text, description: What it is }
      keywords: { type: array, default: [], description: Its keywords }
      published: { type: time, from: date, nullable: true, description: When that version came out }
    examples:
      - { args: [search, absent, --registry=http://127.0.0.1:9], setup: *project }

  explain:
    description: Show why packages are installed
    aliases: [why]
    use: [json, reading]
    can_prompt: false
    args:
      packages...: { required: true, description: The packages }
    parser: { type: json }
    errors:
      - { stderr: No dependencies found matching, kind: not_found }
    fields:
      name: *name
      version: { <<: *text, description: The installed version }
      location: { type: path, description: Its folder in the project }
      dev: { <<: *mark, description: Whether only development needs it }
      extraneous: { <<: *mark, description: Whether nothing needs it }
      dependents:
        type: array
        default: []
        description: What needs it
        items:
          type: object
          fields:
            name: { <<: *text, from: [from, name], description: "The package, or null for the project" }
            version: { <<: *text, from: [from, version], description: Its version }
            type: { type: string, description: "Such as prod, dev or peer" }
            requirement: { type: string, from: spec, decode: mask-url, description: What it asks for }
    examples:
      - { args: [why, demo], setup: "mkdir -p node_modules/demo; echo '{\"name\": \"demo\", \"version\": \"1.0.0\"}' >node_modules/demo/package.json; echo '{\"dependencies\": {\"demo\": \"1\"}}' >package.json; echo update-notifier=false >.npmrc" }

  pkg get:
    description: Write values from package.json, as JSON
    effects: read_only
    output_kind: opaque
    media_type: application/json
    stdin: ignored
    can_prompt: false
    args:
      keys...: "The keys, such as scripts.test"
    examples:
      - { args: [pkg, get, name], setup: *project }

  run:
    id: scripts
    description: List the project's scripts
    everyday: true
    aliases: [run-script]
    when: { max_operands: 0 }
    use: [json, reading]
    can_prompt: false
    parser: { type: module, module: npm/listings#scripts }
    fields:
      name: { type: string, description: The script }
      command: { type: string, description: What it runs }
      workspace: { <<: *text, description: The workspace that has it }
    examples:
      - { args: [run], setup: *project }

  run <script>:
    id: run
    description: Run one of the project's scripts, which can do anything. Gives the diagnostics and failed tests in its log, and the log's end
    everyday: true
    aliases: [run-script]
    args:
      script: { required: true, description: The script }
      arguments...: &arguments { after_dashes: true, description: Arguments for the script }
    use: [logged-script]
    examples:
      - { args: [run, absent], setup: *project }

  test:
    description: Run the project's test script, which can do anything. Gives the failed tests in its log, and the log's end
    everyday: true
    aliases: [t]
    use: [logged-script]
    args: { arguments...: *arguments }
    examples:
      - { args: [test], setup: *project }

  start:
    description: Run the project's start script, which can do anything
    use: [script, passing-through]
    args: { arguments...: *arguments }
    examples:
      - { args: [start], setup: *project }

  exec:
    description: Run a package's program, fetching it if need be. It can do anything
    aliases: [x]
    use: [running, passing-through]
    args:
      command...: { after_dashes: true, description: The program and its arguments }
      --package NAME: { repeat: true, description: The package that has it }
    other_args:
      -c, --call SCRIPT: Run this shell command
      --no: Fetch nothing
    prompts:
      - { match: 'Ok to proceed\?', kind: confirmation, hint: Pass -y to install it }
    examples:
      - { args: [exec, -c, echo hello], setup: *project }
