manifest: 1
name: git
description: Version control
grammar: { abbreviations: true, negation: true }
# Hooks run under git, and must keep the caller's dates, numbers and sorting.
locale: messages
# An undeclared command may read stdin. A declared one does so only where it says so.
stdin: data
target_env:
  - GIT_DIR
  - GIT_WORK_TREE
  - GIT_COMMON_DIR
  - GIT_INDEX_FILE
  - GIT_OBJECT_DIRECTORY
  - GIT_NAMESPACE
  - GIT_CONFIG
  - GIT_CONFIG_GLOBAL
  - GIT_CONFIG_SYSTEM

defaults:
  stdin: ignored
  errors:
    # Git reads its arguments before it acts. An alias, which is undeclared, can exit with 129 after any work.
    - { exit: 129, kind: usage, nothing_done: true }

outcomes:
  no_result: "Git answered no: there is no match, there is a difference, or there is nothing to commit"

global:
  other_args:
    -C PATH: { type: path, repeat: true, description: Run as if started in this folder }
    -c SETTING: { effects: unknown, description: "Set a configuration value, which can name a program to run" }
    --config-env SETTING: { effects: unknown, description: Set a configuration value from a variable }
    --git-dir PATH: { type: path, description: The repository }
    --work-tree PATH: { type: path, description: The working tree }
    --namespace NAME: The namespace of refs
    --bare: Treat the folder as a bare repository
    --no-optional-locks: Do not refresh the index on the way
    --no-replace-objects: Ignore replacement refs
    --literal-pathspecs: Take paths literally
    --glob-pathspecs: Take paths as globs
    --noglob-pathspecs: Take paths literally unless they are marked as globs
    --icase-pathspecs: Ignore case in paths
  presentation: ["-P, --no-pager", "-p, --paginate"]
  reserved: [--exec-path, --html-path, --man-path, --info-path, --super-prefix, --list-cmds]

prompts:
  - match: "^(?:Username|Password) for '"
    kind: secret
    via: terminal
    hint: Set up a credential helper, or name a program in GIT_ASKPASS
  - { match: "Enter passphrase|'s password:", kind: secret, via: terminal, hint: Load the key into ssh-agent }
  - match: Are you sure you want to continue connecting
    kind: input
    via: terminal
    hint: Check the host's key and add it to known_hosts

# Each pattern starts at git's own prefix, so that a name inside a message cannot match it.
errors:
  - { exit: 129, kind: usage }
  - { stderr: "^git: '.*' is not a git command", kind: usage }
  - { stderr: "^fatal: not a git repository", kind: not_found, hint: "Run it inside a repository, or pass -C PATH" }
  - {
      stderr: "^fatal: detected dubious ownership",
      kind: permission_denied,
      hint: Add the repository to safe.directory,
    }
  - { stderr: "^fatal: this operation must be run in a work tree", kind: usage }
  - stderr: "^(?:fatal|error): (?:bad (?:config line|(?:boolean|numeric) config value)|unable to parse command-line config|unable to auto-detect email address|empty ident name|no (?:email|name) was given)"
    kind: configuration
  - stderr: "^(?:fatal|error): .*Unable to create '.*\\.lock': File exists"
    kind: unavailable
    hint: Another git process holds the lock; if none is running, remove the lock file
  - stderr: "^fatal: (?:Authentication failed|could not read (?:Username|Password)|unable to access '.*': The requested URL returned error: 40[13])|^\\S+: Permission denied \\([\\w,-]+\\)|^Host key verification failed"
    kind: auth
  - { stderr: "^fatal: unable to access '.*': The requested URL returned error: 429", kind: rate_limit }
  - stderr: "^fatal: (?:unable to access '.*': (?:Failed to connect|Could(?:n't| not) (?:resolve|connect)|Empty reply|Recv failure|Operation timed out|Connection timed out|The requested URL returned error: 5)|unable to connect to|unable to look up)|^ssh: (?:connect to host|Could not resolve hostname)"
    kind: unavailable
  - stderr: "^fatal: (?:repository '.*' (?:not found|does not exist)|'.*' does not appear to be a git repository|couldn't find remote ref|No remote configured)"
    kind: not_found
  - stderr: "^(?:fatal|error): (?:ambiguous argument '.*': unknown revision|bad (?:revision|object)|[Nn]ot a valid (?:object|commit) name|[Ii]nvalid (?:object name|revision range|symmetric difference|reference)|Needed a single revision|no such (?:path|ref|branch|commit)|no upstream configured|malformed object name|path '.*' (?:does not exist|exists on disk, but not|exists, but not)|pathspec '.*' did not match|log for '.*' only has|your current branch '.*' does not have any commits yet|.*: no such path in the working tree)"
    kind: not_found
  - stderr: "^fatal: (?:ambiguous argument '.*': both revision and filename|unrecognized argument|options? '.*(?:cannot be used together|must come before non-option arguments|requires)|the option '.*' requires|.* is outside repository|[Ii]nvalid pathspec magic|empty string is not a valid pathspec|'.*': not an integer)"
    kind: usage
