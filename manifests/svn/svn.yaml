manifest: 1
name: svn
description: Version control with Subversion
locale: messages
stdin: data
helpers: { SVN_EDITOR: editor, SVN_MERGE: editor }
editor_hint: Pass the message with -m

global:
  other_args: &global-flags
    --username NAME: The user
    --password PASSWORD: The password
    --password-from-stdin: { stdin: data, description: Read the password from stdin }
    --no-auth-cache: Store no password
    --non-interactive: Ask nothing
    --force-interactive: Ask although stdin is no terminal
    --trust-server-cert: Accept a certificate of an unknown authority
    --trust-server-cert-failures FAULTS: Accept a certificate with these faults
    --config-dir FOLDER: { type: path, effects: unknown, description: "The settings, which can name a program to run" }
    --config-option SETTING: { effects: unknown, description: "A setting, which can name a program to run" }
  native: [--version, "-h, --help"]

defaults:
  stdin: ignored
  other_args: *global-flags
  native: ["-h, --help"]
  variants:
    # This is what svn does by itself when stdin is no terminal.
    - { when: { no_flag: [--force-interactive, --non-interactive] }, unattended_add: [--non-interactive] }

prompts:
  - { match: "(?:Password|Passphrase) for '|^Username: ", kind: secret, via: terminal, hint: "Pass --username, and --password-from-stdin" }

# Subversion numbers its errors, and the numbers are the same in every language.
errors:
  - stderr: "^svn: E205001: Cannot invoke editor|^svn: E205007: "
    kind: tty_required
    hint: Pass the message with -m
    nothing_done: true
  - { stderr: "^Unknown subcommand|^Subcommand '.*' doesn't accept|^svn: E20500[0-2]: (?!Try )", kind: usage, nothing_done: true }
  - { stderr: "^svn: E(?:170001|215004|230001): ", kind: auth }
  - { stderr: "^svn: E(?:175013|000013|165001): (?!Commit failed)", kind: permission_denied }
  - { stderr: "^svn: (?:warning: W|E)(?:155007|155010|160006|160013|170000|180001|195012|200005): (?!Commit failed)", kind: not_found }
  - { stderr: "^svn: (?:warning: W|E)(?:150002|155011|155015|160020|160024|160028|170004|195006|160035): (?!Commit failed)", kind: conflict }
  - { stderr: "^svn: E(?:155004|155037): (?!Commit failed)", kind: unavailable, hint: "If no other svn is running, run svn cleanup" }
  - { stderr: "^svn: E(?:170013|670002|670003|175012): ", kind: unavailable }

groups:
  depth:
    other_args:
      --depth DEPTH: "How deep to go: empty, files, immediates or infinity"
  changelist:
    other_args:
      --changelist, --cl NAME: Only the members of this changelist
  revision:
    args:
      -r, --revision REVISION: "A number, HEAD, BASE, PREV or {DATE}; two with a colon between them are a range"
  targets:
    args:
      # A URL such as svn+NAME:// starts the program that the settings give for NAME.
      targets...: { type: path, model_values: '^(?!svn\+)', description: Paths or URLs; the working folder by default }
