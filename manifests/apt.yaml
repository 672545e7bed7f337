manifest: 1
name: apt
description: Find, install, upgrade and remove Debian packages
extends: apt-get
add_global: [-o, APT::Cmd::Disable-Script-Warning=1]

groups:
  overview:
    use: [lookup]
    add: [-o, APT::Color=0]
    parser:
      type: blocks
      ignore: '^(?:Listing|Sorting|Full Text Search)\.\.\.'
      match:
        - { match: '(?<name>[^/ ]+)/(?<suites>\S*) (?<version>\S+) (?<architecture>\S+)(?: \[(?<state>.*)\])? *', start: true }
        - "  (?<summary>.*)"
    fields:
      name: { type: string, description: The package }
      version: { type: string, description: The version that this record is about }
      architecture: { type: string, description: What it runs on }
      suites: { type: array, split: ",", description: "The releases that have it; `now` is the installed system" }
      installed: { type: boolean, from: state, extract: ^(installed), map: { installed: true }, default: false, description: Whether this version is installed }
      automatic: { type: boolean, from: state, extract: ",(auto)", map: { auto: true }, default: false, description: Whether apt says that it came as a dependency }
      upgradable_from: { type: string, from: state, extract: "upgradable from: (.*)", nullable: true, description: The other version that is installed }
      upgradable_to: { type: string, from: state, extract: "upgradable to: (.*)", nullable: true, description: The version that would replace this one }
      state: { type: string, nullable: true, description: "apt's whole remark, such as `installed,local` or `residual-config`" }
    brief:
      - hide: [installed, automatic, upgradable_from, upgradable_to]

x-installed: &installed |
  printf 'Package: demo\nStatus: install ok installed\nVersion: 1.0\nArchitecture: all\nProvides: thing\nSuggests: thing\nDescription: A demonstration\n' >status
  echo "Dir { State \"$PWD\"; State::status \"$PWD/status\"; Cache \"$PWD\"; Etc \"$PWD\"; };" >apt.conf

commands:
  list:
    description: List packages with their versions, and whether they are installed or upgradable
    everyday: true
    use: [overview]
    args:
      patterns...: Only packages that match these globs or apt patterns
      -i, --installed: Only installed packages
      -u, --upgradable, --upgradeable: Only packages that can be upgraded
      --manual-installed: Only packages that were asked for by name
      -a, --all-versions: Every version
    examples:
      - { args: [-c, apt.conf, list, --installed], setup: *installed }

  search:
    description: Find packages by their names and descriptions
    everyday: true
    use: [overview]
    args:
      patterns...: { required: true, description: Regular expressions that must all match }
      -n, --names-only: Search only the names
    native: ["-f, --full"]
    fields:
      summary: { type: string, nullable: true, description: The first line of its description }
    examples:
      - { args: [-c, apt.conf, search, demo], setup: *installed }

  show:
    everyday: true
    use: [show]
    aliases: [info]
    # The second version of this output rounds sizes and leaves out fields.
    add: [-o, APT::Cache::Show::Version=1]
    brief:
      - hide: [filename, sha256]
    examples:
      - { args: [-c, apt.conf, show, demo], setup: *installed }

  policy:
    everyday: true
    use: [policy]
    examples:
      - { args: [-c, apt.conf, policy, demo], setup: *installed }

  depends:
    description: List what packages depend on, recommend or conflict with
    use: [relations]
    examples:
      - { args: [-c, apt.conf, depends, demo], setup: *installed }

  rdepends:
    description: List the packages that depend on, recommend or conflict with these
    use: [relations]
    examples:
      - { args: [-c, apt.conf, rdepends, thing], setup: *installed }
