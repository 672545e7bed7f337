manifest: 1
name: apt-cache
description: Query the lists of available Debian packages
imports: [dpkg]
locale: neutral
stdin: ignored
can_prompt: false
target_env: [APT_CONFIG]

global:
  args:
    <<: &settings
      -o, --option SETTING: { repeat: true, effects: unknown, model: false, description: "Set a configuration value, which can name a program to run" }
      -c, --config-file FILE: { type: path, repeat: true, effects: unknown, model: false, description: Read this configuration file too }
  other_args:
    -n, --names-only: For search, only the names
  presentation: ["-q, --quiet"]
  native: ["-h, --help", "-v, --version"]

groups:
  apt:
    args: *settings
    native: ["-h, --help"]
    # From version 3 on, `apt` begins an error with `Error:`, while apt-get and apt-cache keep to `E:`.
    errors:
      - { stderr: "^(?:E|Error): (?:No packages found|Unable to locate package|Couldn't find any package|(?:Version|Release) '.*' for '.*' was not found|Package '.*' has no installation candidate|Unsupported file|Can't (?:select|find a source))", kind: not_found }
      - { stderr: "^(?:E|Error): (?:Command line option|Invalid operation|Option .*(?:requires|must have)|Regex compilation error|You must give at least one|Must specify at least one|input:\\d)", kind: usage }
      - { stderr: "^(?:E|Error): (?:Malformed (?:entry|line|stanza)|Syntax error|Type '.*' is not known|Conflicting values set|The value '.*' is invalid for)", kind: configuration }
      - { stderr: '^(?:E|Error): .*(?:\(13: Permission denied\)|are you root\?)', kind: permission_denied }
      - { stderr: "^(?:E|Error): Could not get lock", kind: unavailable, hint: Another package manager is running }

  lookup:
    use: [apt]
    effects: read_only
    cardinality: unbounded
    stdin: ignored
    can_prompt: false
    locale: neutral
    presentation: ["-q, --quiet"]

  named:
    use: [lookup]
    args:
      packages...: { required: true, description: The packages }

  show:
    description: Show all that is known of packages, with one record for each version
    use: [named, control]
    args:
      -a, --all-versions: Every version
      --no-all-versions: Only the version that would be installed

  policy:
    description: Show the installed version of packages, the one that would be installed, and where each comes from
    use: [named]
    parser:
      type: blocks
      ignore: "^  Version table:$"
      match:
        - { match: '(?<name>\S+):', start: true }
        - "  Installed: (?<Installed>.*)"
        - "  Candidate: (?<Candidate>.*)"
        - { match: ' (?<mark>\*\*\*| {3}) (?<version>\S+) (?<priority>-?\d+)(?: \(phased \d+%\))?', into: versions }
        - { match: ' {7,}-?\d+ (?<source>.*)', into: [versions, sources] }
    variants:
      - { when: { max_operands: 0 }, unparsed: it lists the sources when no package is named }
    fields:
      name: { type: string, description: The package }
      installed: { type: string, from: Installed, null_if: [(none)], description: The installed version }
      candidate: { type: string, from: Candidate, null_if: [(none)], description: The version that would be installed }
      versions:
        type: array
        default: []
        usual: null
        description: All known versions, the newest first
        items:
          type: object
          fields:
            version: { type: string, description: The version }
            priority: { type: integer, description: The highest is preferred }
            installed: { type: boolean, from: mark, map: { "***": true, "   ": false }, usual: false, description: Whether it is the installed one }
            sources: { type: array, default: [], usual: null, items: { type: string, from: source, decode: mask-url }, description: The indexes that have it }

  relations:
    use: [named]
    args:
      -i, --important: Only Depends and PreDepends
      --installed: Only packages that are installed
      --recurse: Follow the relations all the way
      --no-recommends: Leave out Recommends
      --no-suggests: Leave out Suggests
      --no-conflicts: Leave out Conflicts
      --no-breaks: Leave out Breaks
      --no-replaces: Leave out Replaces
      --no-enhances: Leave out Enhances
    other_args:
      --no-depends: Leave out Depends
      --no-pre-depends: Leave out PreDepends
    add: [-o, APT::Cache::ShowVersion=1, -o, APT::Cache::ShowDependencyType=1]
    parser:
      type: blocks
      ignore: "^Reverse Depends:$"
      match:
        - { match: '<?(?<package>[^\s<>]+)>?', as: section }
        - { match: ' (?<alternative>[ |])(?<relation>\w+): (?<virtual><)?(?<name>[^\s<>]+)>?(?: \((?<constraint>.*)\))?', start: true }
        - { match: ' {4}(?<name>\S+)', into: providers }
    fields:
      package: { type: string, description: The package that was asked about }
      relation:
        type: string
        decode: lowercase
        map: { predepends: pre_depends }
        enum: [depends, pre_depends, recommends, suggests, conflicts, breaks, replaces, enhances, obsoletes]
        usual: depends
        description: How the two are related
      name: { type: string, description: The other package }
      constraint: { type: string, nullable: true, description: "The versions that are meant, such as >= 1.0" }
      or_next: { type: boolean, from: alternative, map: { "|": true, " ": false }, usual: false, description: Whether the relation has a further alternative }
      virtual: { type: boolean, map: { <: true }, default: false, description: Whether no real package has that name }
      providers: { type: array, default: [], items: { type: string, from: name }, description: The packages that provide it }
    brief:
      - { when: { max_operands: 1, no_flag: --recurse }, hide: [package] }

x-repository: &repository |
  mkdir -p lists/partial
  touch status
  printf 'Package: demo\nVersion: 1.0\nArchitecture: all\nDepends: other (>= 2) | third\nFilename: demo.deb\nSize: 900\nDescription: A demonstration\n More words.\n' >Packages
  echo "deb [trusted=yes] file:$PWD ./" >sources.list
  cat >apt.conf <<END
  #clear APT::Update;
  Dir { State "$PWD"; State::status "$PWD/status"; Cache "$PWD"; Etc "$PWD"; };
  END
  apt-get -c apt.conf update

commands:
  search:
    description: Find packages by their names and descriptions
    everyday: true
    use: [lookup]
    args:
      patterns...: { required: true, description: Regular expressions that must all match }
      -n, --names-only: Search only the names
    native: ["-f, --full"]
    parser: { type: lines, match: '(?<name>\S+) - ?(?<summary>.*)' }
    fields:
      name: { type: string, description: The package }
      summary: { type: string, description: The first line of its description }
    examples:
      - { args: [-c, apt.conf, search, words], setup: *repository }

  show:
    everyday: true
    use: [show]
    examples:
      - { args: [-c, apt.conf, show, demo], setup: *repository }

  policy:
    everyday: true
    use: [policy]
    examples:
      - { args: [-c, apt.conf, policy, demo], setup: *repository }

  depends:
    description: List what packages depend on, recommend or conflict with
    everyday: true
    use: [relations]
    brief:
      - hide: [constraint]
    examples:
      - { args: [-c, apt.conf, depends, demo], setup: *repository }

  rdepends:
    description: List the packages that depend on, recommend or conflict with these
    everyday: true
    use: [relations]
    brief:
      - hide: [relation, constraint]
    examples:
      - { args: [-c, apt.conf, rdepends, other], setup: *repository }

  stats:
    description: Count what the package lists hold
    use: [lookup]
    cardinality: bounded
    parser: { type: lines, match: ' *(?<name>[^:]+): (?<value>.*)' }
    fields:
      name: { type: string, description: What is counted }
      count: { type: integer, from: value, nullable: true, extract: '^(\d+)(?: \(.*)?$', description: "The count, or null for a rounded size or a mean" }
      text: { type: string, from: value, description: The value as apt writes it }
    brief:
      - show: [name, text]
    examples:
      - { args: [-c, apt.conf, stats], setup: *repository }
      - { args: [stats], publish: true }

  madison:
    description: List the available versions of packages
    use: [named]
    parser: { type: lines, match: ' *(?<name>\S+) \| +(?<version>\S+) \| (?<source>.*)' }
    fields:
      name: { type: string, description: The package }
      version: { type: string, description: The version }
      source: { type: string, decode: mask-url, description: The index that has it }
    examples:
      - { args: [-c, apt.conf, madison, demo], setup: *repository }

  pkgnames:
    description: List the names of all known packages
    use: [lookup]
    args:
      prefix: Only names that begin with this
    other_args:
      --all-names: Virtual packages too
    parser: { type: lines, match: '(?<name>\S+)' }
    fields:
      name: { type: string, description: The package }
    examples:
      - { args: [-c, apt.conf, pkgnames], setup: *repository }
