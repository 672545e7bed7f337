manifest: 1
name: apt-get
description: Install, upgrade and remove Debian packages with their dependencies
imports: [apt-cache]
# Hooks and packages' scripts inherit the locale, so only the messages are made English.
locale: messages
target_env: [APT_CONFIG, DPKG_ROOT, DPKG_ADMINDIR]

global:
  args:
    <<: &anywhere
      -y, --yes, --assume-yes: { model: false, description: Go on without asking }
      -q, --quiet: { matches: '^-q=?(\d)$', model: false, description: "Say less. Twice, it implies -y" }
  other_args:
    -o, --option SETTING:
      repeat: true
      effects: unknown
      description: "Set a configuration value, which can name a program to run"
    -c, --config-file FILE:
      type: path
      repeat: true
      effects: unknown
      description: Read this configuration file too
    -s, --simulate, --dry-run, --just-print, --no-act: Only say what would be done
    -f, --fix-broken: Repair broken dependencies
    -t, --target-release RELEASE: Prefer this release
    --no-install-recommends: Leave out recommended packages
    --purge: Remove configuration files too
    --reinstall: Install again what is installed
    --only-upgrade: Install nothing new
  native: ["-h, --help", "-v, --version"]

# A package file brings scripts that run as root, so a model may name only packages of the configured sources.
x-package-name: &package-name '^[a-z0-9][\w+.:*-]*(?:[=/][\w+.:~*-]+)?(?<!\.d?deb|\.changes)$'

groups:
  fetching:
    use: [apt]
    args: *anywhere
    errors:
      - { stderr: '^(?:E|Error): Failed to fetch .* (?:401|403) ', kind: auth }
      - { stderr: '^(?:E|Error): Failed to fetch .* (?:404 |File not found)', kind: not_found, hint: "The package lists may be out of date: run update" }
      - { stderr: "^(?:E|Error): (?:The repository .*(?:is not signed|does not have a Release file|no longer)|Repository .* changed its|Release file .* is (?:expired|not valid yet)|There were unauthenticated)", kind: configuration }
      - { stderr: "^(?:E|Error): You must put some", kind: configuration }
      - { stderr: "^(?:E|Error): Unable to find a source package", kind: not_found }
      - { stderr: "^(?:E|Error): (?:Failed to fetch|Unable to fetch|Some index files failed)", kind: unavailable }
      - { stderr: "^(?:E|Error): You don't have enough free space", kind: io }
    brief:
      - { when: { flag: --quiet }, text: true }

  changing-packages:
    use: [fetching, changes]
    args:
      -y, --yes, --assume-yes: { model: true, description: Go on without asking }
      -s, --simulate, --dry-run, --just-print, --no-act: Only say what would be done
      --purge: Remove configuration files too
      --autoremove, --auto-remove: Remove the dependencies that are no longer needed
    other_args:
      -f, --fix-broken: Repair broken dependencies
      --assume-no: Answer no
      --allow-change-held-packages: Change held packages without asking
      --allow-remove-essential: Remove essential packages without asking
      --no-install-recommends: Leave out recommended packages
    presentation: ["-V, --verbose-versions", "-u, --show-upgraded", --show-progress]
    native: [--print-uris]
    # apt would read the terminal, to drain it and to relay it to dpkg, and that looks like a question.
    unattended_add: [-o, Dpkg::Use-Pty=0, -o, DPkg::FlushSTDIN=0]
    add: [-o, Dpkg::Progress-Fancy=0, -o, APT::Color=0]
    parser: { type: module, module: debian/changes, options: apt }
    prompts:
      # The letters for yes and no come from the locale, whatever the language of the messages.
      - { match: '^(?:Do you want to continue|Continue)\? \[.+/.+\]', kind: confirmation, hint: Pass -y to go on. Pass -s to see what would be done }
    errors:
      - { stdout: '^ \S+ : (?:Pre)?(?:Depends|Conflicts|Breaks): .*', kind: conflict }
      - { stderr: "^(?:E|Error): (?:Unmet dependencies|Unable to (?:correct problems|satisfy dependencies)|Broken packages|dpkg was interrupted|Packages need to be removed)", kind: conflict }
      - { stderr: "^(?:E|Error): .* -y was used without --allow", kind: confirmation_required, hint: Pass the flag that the message names }
      - { exit: 1, stdout: 'Abort\.$', kind: confirmation_required, message: the question whether to continue was not answered with yes, hint: Pass -y to go on }
    variants:
      - { when: { flag: --simulate }, effects: read_only, parser: { type: module, module: debian/changes#simulated } }
      # apt takes such a word after any switch for its value.
      - { when: { flag: --simulate, operand: "^(?:[Nn][Oo]|[Ff][Aa][Ll][Ss][Ee]|[Oo][Ff][Ff]|[Ww][Ii][Tt][Hh][Oo][Uu][Tt]|[Dd][Ii][Ss][Aa][Bb][Ll][Ee]|0+)$" }, effects: unknown, unparsed: a word may turn the simulation off }

  installing:
    use: [changing-packages]
    args:
      --no-install-recommends: { model: true, description: Leave out recommended packages }
      -t, --target-release RELEASE: Prefer this release
      -d, --download-only: Only fetch the package files
      --allow-downgrades: Go back to older versions without asking
    other_args:
      --install-recommends: Install recommended packages
      --install-suggests: Install suggested packages
      --no-install-suggests: Leave out suggested packages
      -m, --fix-missing, --ignore-missing: Hold back what cannot be fetched
      --no-download: Use only files that were fetched before
      --no-remove: Fail rather than remove a package
      --allow-unauthenticated: Accept packages that are not signed

  removing:
    use: [changing-packages]
    args:
      packages...: { model_values: *package-name, description: The packages }

  upgrading:
    use: [installing]
    args:
      packages...: { model: false, description: Packages to install on the way }

  cleaning:
    use: [fetching]
    effects: idempotent
    cardinality: single
    stdin: ignored
    variants:
      - { when: { flag: --simulate }, effects: read_only }

# An empty system with one package on offer, and none of this machine's settings or hooks.
x-system: &system |
  mkdir -p root/var/lib/dpkg lists/partial archives/partial demo/DEBIAN
  touch root/var/lib/dpkg/status
  printf 'Package: demo\nVersion: 1.0\nArchitecture: all\nMaintainer: Test <test@example.invalid>\nDescription: A demonstration\n' >demo/DEBIAN/control
  dpkg-deb -b demo demo.deb
  { cat demo/DEBIAN/control; printf 'Filename: ./demo.deb\nSize: %s\nSHA256: %.64s\n' $(stat -c%s demo.deb) "$(sha256sum demo.deb)"; } >Packages
  echo "deb [trusted=yes] file:$PWD ./" >sources.list
  cat >apt.conf <<END
  #clear APT::Update;
  #clear DPkg;
  Dir { State "$PWD"; State::status "$PWD/root/var/lib/dpkg/status"; Cache "$PWD"; Etc "$PWD"; Log "$PWD"; };
  DPkg::Options { "--root=$PWD/root"; "--log=/dev/null"; "--force-not-root"; };
  APT::Sandbox::User "root";
  END
  apt-get -c apt.conf update

commands:
  update:
    description: Fetch the lists of available packages. apt succeeds even if a source cannot be reached, so see `failed`
    everyday: true
    use: [fetching]
    effects: idempotent
    cardinality: bounded
    args:
      -e, --error-on WHEN: { enum: [any], description: Fail if a source cannot be reached }
      --allow-releaseinfo-change: Accept a repository whose release has changed its name
    other_args:
      --allow-insecure-repositories: Accept a repository that is not signed
      -m, --fix-missing: Has no effect here
    prompts:
      - { match: "accept these changes", kind: confirmation, hint: Pass --allow-releaseinfo-change }
    append: [-o, quiet=1, -o, APT::Color=0]
    parser: { type: module, module: debian/apt#update }
    fields: &fetched
      source: { type: string, decode: mask-url, description: The repository and the file }
      status: { type: string, map: { Hit: unchanged, Get: fetched, Ign: skipped, Err: failed }, description: How it went }
      error: { type: string, decode: mask-url, nullable: true, description: Why it failed }
    envelope:
      failed: { type: integer, default: 0, description: How many files could not be fetched }
      upgradable: { type: integer, nullable: true, description: "How many packages can be upgraded; apt says, and apt-get does not" }
    brief:
      - items: { status: [failed] }
    examples:
      - { args: [-c, apt.conf, update, -qq], setup: *system }

  install:
    description: Install or upgrade packages
    everyday: true
    use: [installing]
    args:
      packages...: { model_values: *package-name, description: "Names, NAME=VERSION, or paths of .deb files" }
      --reinstall: Install again what is installed
      --only-upgrade: Upgrade, and install nothing new
      -f, --fix-broken: { model: true, description: Repair broken dependencies }
    other_args:
      --no-upgrade: Leave installed packages alone
    examples:
      - { args: [-c, apt.conf, install, -y, demo], setup: *system }
      - { args: [-c, apt.conf, -s, install, demo], setup: *system }

  reinstall:
    description: Install packages again
    use: [installing]
    args:
      packages...: { required: true, model_values: *package-name, description: The packages }
    examples:
      - { args: [-c, apt.conf, reinstall, absent], setup: *system }

  remove:
    description: Remove packages, keeping their configuration files
    everyday: true
    use: [removing]
    examples:
      - { args: [-c, apt.conf, remove, demo], setup: *system }

  purge:
    description: Remove packages with their configuration files
    use: [removing]
    examples:
      - { args: [-c, apt.conf, purge, absent], setup: *system }

  autoremove:
    description: Remove the dependencies that are no longer needed
    use: [removing]
    aliases: [auto-remove, autopurge]
    examples:
      - { args: [-c, apt.conf, autoremove], setup: *system }

  upgrade:
    description: Upgrade all packages, removing none
    everyday: true
    use: [upgrading]
    args:
      --with-new-pkgs: Install new dependencies
    examples:
      - { args: [-c, apt.conf, upgrade, -s], setup: *system }

  dist-upgrade:
    description: Upgrade all packages, removing any that are in the way
    use: [upgrading]
    aliases: [full-upgrade]
    examples:
      - { args: [-c, apt.conf, dist-upgrade, -y], setup: *system }

  build-dep:
    description: Install what is needed to build source packages
    use: [installing]
    args:
      packages...: { required: true, model_values: *package-name, description: "Source packages, or paths of their folders" }
    examples:
      - { args: [-c, apt.conf, build-dep, -s, absent], setup: *system }

  download:
    description: Fetch package files into this folder. One that is there already is not listed
    use: [fetching]
    effects: idempotent
    cardinality: bounded
    stdin: ignored
    args:
      packages...: { required: true, description: "Names, or NAME=VERSION" }
    append: [-o, quiet=1, -o, APT::Color=0]
    parser: { type: module, module: debian/apt#update }
    fields: *fetched
    examples:
      - { args: [-c, apt.conf, download, demo], setup: *system }

  clean:
    description: Delete all the package files that were fetched
    use: [cleaning]
    examples:
      - { args: [-c, apt.conf, clean], setup: *system }

  autoclean:
    description: Delete the fetched package files that are no longer on offer
    use: [cleaning]
    aliases: [auto-clean]
    # At a quiet level of 2, which a configuration file can set too, apt does not say what it deletes.
    append: [-o, quiet=1]
    changed: { if: "^Del " }
    examples:
      - { args: [-c, apt.conf, autoclean], setup: *system }
