x-setup: &settings |
  printf '[user]\nname = Test\n[url "https://example.invalid/"]\ninsteadOf = a:\ninsteadOf = b:\n' >settings

x-fields:
  value: &value
    type: string
    nullable: true
    decode: mask-url
    description: "The value, with passwords in URLs masked; null if there is none"
  source: &source
    scope: { type: string, nullable: true, description: "system, global, local, worktree or command" }
    origin: { type: string, nullable: true, description: "Where it is set, as file:PATH" }

# Many settings name a program, or a file or URL that leads to one, so a model may change only those known to be harmless.
x-for-models:
  key: &harmless_key "^(?:\
    (?:user|author|committer)\\.(?:name|email)|\
    init\\.default[Bb]ranch|\
    core\\.(?:autocrlf|safecrlf|eol|file[Mm]ode|ignore[Cc]ase|quote[Pp]ath|abbrev|whitespace|longpaths)|\
    pull\\.(?:rebase|ff)|\
    push\\.(?:default|auto[Ss]etup[Rr]emote|follow[Tt]ags)|\
    fetch\\.prune|\
    merge\\.(?:ff|conflict[Ss]tyle)|\
    rebase\\.(?:auto[Ss]tash|auto[Ss]quash|update[Rr]efs)|\
    rerere\\.enabled|\
    diff\\.(?:algorithm|renames|context)|\
    status\\.(?:short|branch|show[Uu]ntracked[Ff]iles)|\
    log\\.(?:date|decorate)|\
    (?:color|advice)\\.\\w+|\
    branch\\.[\\w./-]+\\.(?:merge|rebase|description)\
    )$"
  # No key of these sections can name a program, whichever of them it is moved to.
  section: &harmless_section '^(?:user|author|committer|color|advice|branch\.[\w./-]+)$'

groups:
  config-file:
    grammar: { operands_end_flags: true }
    args:
      --global: { description: Use the user's own file }
      --local: Use the repository's file
      -f, --file FILE: { type: path, description: Use this file }
    other_args:
      --system: Use the file for all users
      --worktree: Use the working tree's file
    reserved: [--get, --get-all, --get-regexp, --get-urlmatch, --get-color, --list, --blob]
    variants:
      - { when: { value: { --file: "^(?:-|/dev/stdin)$" } }, stdin: data }
    errors:
      - { stderr: "^error: (?:key does not contain|invalid (?:key|pattern|section name))", kind: usage }
      - { stderr: "^fatal: (?:not in a git directory|--(?:local|worktree) can only be used inside|no such section)", kind: not_found }
      - { stderr: "^error: could not lock config file .*: File exists", kind: unavailable, nothing_done: true }
      - { stderr: "^warning: .* has multiple values", kind: conflict, hint: Pass --add or --replace-all }

  config-types:
    args:
      -t, --type TYPE: "Check and normalise the value as bool, int, path or expiry-date"
    other_args:
      --bool: Short for --type=bool
      --int: Short for --type=int
      --bool-or-int: Short for --type=bool-or-int
      --path: Short for --type=path
      --fixed-value: Take the value's pattern literally

  config-reading:
    use: [config-file]
    effects: read_only
    can_prompt: false
    other_args:
      --includes: Follow includes in the named file
    presentation: [--show-origin, --show-scope]
    native: ["-z, --null"]
    add: [-z]
    brief:
      - { when: { no_flag: --show-scope }, hide: [scope] }
      - { when: { no_flag: --show-origin }, hide: [origin] }

  config-entries:
    use: [config-reading]
    cardinality: unbounded
    args:
      --name-only: Leave out the values
    add: &sources [--show-scope, --show-origin]
    parser: { type: records, columns: [scope, origin, entry] }
    fields:
      key: { type: string, from: entry, extract: '^([^\n]*)', decode: mask-url, description: The setting's name }
      value: { <<: *value, from: entry, extract: '\n(.*)' }
      <<: *source

  config-lookup:
    use: [config-reading, config-types]
    args:
      key: { required: true, description: "The setting's name, such as user.email" }
      pattern: { model: false, description: Only values in which this is found }
    errors:
      - { exit: 1, stderr: "^error: ", kind: usage }
      - { exit: 1, outcome: no_result }

  config-values:
    parser: { type: records, columns: [scope, origin, value] }
    fields: { value: *value, <<: *source }

  config-writing:
    use: [changing, config-file, changed-keys, said-by-git, watch-config]
    args:
      # Another file lies outside a model's roots, or could be a script that runs what is written into it.
      --global: { model: denied }
      --system: { model: denied }
      -f, --file FILE: { model: denied }

  config-removing:
    use: [config-writing]
    effects: idempotent
    args:
      key: { required: true, model_values: *harmless_key, description: The setting's name }
      pattern: Remove only values in which this is found
    other_args:
      --fixed-value: Take the pattern literally
    errors:
      - { exit: 5, stderr: "^warning: .* has multiple values", kind: conflict, hint: Pass --unset-all }
      - { exit: 5, result: unchanged }

commands:
  config --list:
    description: List the settings; of several with one key, the last one holds
    use: [config-entries]
    args:
      -l, --list: List them
    examples:
      - { args: [config, -f, settings, --list], setup: *settings }

  config <key>:
    id: config_get
    description: Give the value of a setting; exit 1 means that it is not set
    use: [config-lookup, config-values]
    cardinality: single
    args:
      --default VALUE: What to give if it is not set
    other_args:
      --get: Take a second operand for a pattern
    variants:
      # Git crashes when it is asked where a default comes from.
      - { when: { no_flag: --default }, add: *sources }
      - { when: { flag: --default }, parser: { type: records, columns: [value] } }
      - when: { min_operands: 2, no_flag: --get }
        effects: unknown
        unparsed: without --get, git takes the second operand for a new value
      - &subcommand
        when: { operand: "^(?:list|get|set|unset|edit|rename-section|remove-section)$" }
        effects: unknown
        unparsed: a newer git takes the operand for a subcommand
    examples:
      - { args: [config, -f, settings, user.name], setup: *settings }
      - { args: [config, -f, settings, --get, user.email], description: It is not set, setup: *settings }

  config --get-all:
    description: Give every value of a setting
    use: [config-lookup, config-values]
    cardinality: unbounded
    args:
      --get-all: Give them all
    add: *sources
    examples:
      - { args: [config, -f, settings, --get-all, "url.https://example.invalid/.insteadOf"], setup: *settings }

  config --get-regexp:
    description: List the settings whose names match a pattern
    use: [config-lookup, config-entries]
    args:
      key: { required: true, description: A regular expression for the name }
      --get-regexp: Match the names
    examples:
      - { args: [config, -f, settings, --get-regexp, ^user], setup: *settings }

  config <key> <value>:
    id: config_set
    description: Set a value, in the repository's file unless another is named
    use: [config-writing, config-types]
    when: { max_operands: 3 }
    args:
      key: { required: true, model_values: *harmless_key, description: "The setting's name, such as user.email" }
      value: { required: true, description: Its new value }
      pattern: { model: false, description: Replace only values in which this is found }
      --add: Add the value and keep the others
      --replace-all: Replace every value that it has
    variants: [*subcommand]
    examples:
      - { args: [config, -f, settings, user.email, test@example.invalid], setup: *settings }

  config --unset:
    description: Remove a setting that has one value
    use: [config-removing]
    args:
      --unset: Remove it
    examples:
      - { args: [config, -f, settings, --unset, user.name], setup: *settings }

  config --unset-all:
    description: Remove a setting with all its values
    use: [config-removing]
    args:
      --unset-all: Remove them
    examples:
      - { args: [config, -f, settings, --unset-all, user.email], description: It is not set, setup: *settings }

  config --remove-section:
    description: Remove a section with all its settings
    use: [config-writing, watch-config-sections]
    args:
      section: { required: true, model_values: *harmless_section, description: "Its name, such as remote.origin" }
      --remove-section: Remove it
    examples:
      - { args: [config, -f, settings, --remove-section, user], setup: *settings }

  config --rename-section:
    description: Rename a section
    use: [config-writing, watch-config-sections]
    args:
      section: { required: true, model_values: *harmless_section, description: Its name }
      new_name: { required: true, model_values: *harmless_section, description: Its new name }
      --rename-section: Rename it
    examples:
      - { args: [config, -f, settings, --rename-section, user, author], setup: *settings }
