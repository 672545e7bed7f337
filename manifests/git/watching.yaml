# The questions that changing commands ask before and after. They are in one file, since they share its anchors.
x-questions:
  # A question takes no lock, and downloads no object that a partial clone lacks. An older git knows only the last way.
  without-effects: &without-effects { GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" }

  refs: &refs
    ask: [for-each-ref, &ref-format "--format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)"]
    env: *without-effects
    parser: { type: table, delimiter: " ", columns: [ref, hash, value], verbatim: true }
    key: ref
    # A symbolic ref's value is its target, so it has not changed when it only follows that.
    compare: value
  # A repository can have far more remote branches than local ones.
  branches: &branches { <<: *refs, ask: [for-each-ref, *ref-format, refs/heads] }

  # No listing of refs has a symbolic ref whose target is missing, so such a one is read by name.
  symbolic-ref: &symbolic-ref { env: *without-effects, absent: { exit: [1, 128] } }

  settings: &settings
    ask: [config, --local, --list, -z]
    env: { GIT_CONFIG: null }
    absent: { stderr: "^fatal: unable to read config file .*: No such file or directory$" }
    parser:
      type: lines
      terminator: "\0"
      match:
        - { match: "(?<scope>system|global|local|worktree|command|unknown)", as: section }
        - '(?<key>[^\n]*)(?:\n(?<value>.*))?'
    key: [scope, key]

  # One commit can be on the list twice, so entries have no key.
  stashes: &stashes
    ask: [-c, core.fsmonitor=, log, --walk-reflogs, -z, --no-show-signature, --format=%H %gs, --ignore-missing, refs/stash, --]
    env: *without-effects
    parser: { type: lines, terminator: "\0", match: '(?<hash>\w+) (?<message>.*)' }

  worktrees: &worktrees
    ask: [worktree, list, --porcelain, -z]
    env: *without-effects
    parser: &worktree-list
      type: blocks
      terminator: "\0"
      ignore: ^$
      match:
        - { match: "worktree (?<path>.+)", start: true }
        - 'HEAD (?:0+|(?<hash>\w+))'
        - "branch (?:refs/heads/)?(?<branch>.*)"
        - { match: bare, set: { bare: true } }
        - { match: "locked(?: (?<lock_reason>.*))?", set: { locked: true } }
        - { match: "prunable(?: .*)?", set: { prunable: true } }
        # A newer git may have further attributes.
        - ".*"
    key: path

groups:
  watch-branches:
    parser: &branch-changes { type: changes, watch: { refs: *branches, settings: *settings } }

  watch-deleted-branches:
    variants:
      - when: { flag: --remotes }
        parser:
          type: changes
          watch:
            refs: { <<: *refs, ask: [for-each-ref, *ref-format, refs/remotes] }
            settings: *settings

  watch-moved-branches:
    parser:
      type: changes
      watch:
        refs: *branches
        settings: *settings
        # A branch without commits has no ref, so only HEAD shows that it was renamed.
        head: { <<: *symbolic-ref, ask: [symbolic-ref, -q, HEAD] }

  watch-copied-branches:
    # A forced copy onto a branch at the same commit changes only that branch's reflog.
    parser: { <<: *branch-changes, unsure: { flag: [-C, --force] } }

  watch-tags:
    parser:
      type: changes
      watch:
        refs: { <<: *refs, ask: [for-each-ref, *ref-format, "refs/tags/{operands}"] }

  watch-named-ref:
    parser:
      type: changes
      watch:
        object:
          ask: [rev-parse, -q, --verify, "{operand}"]
          env: *without-effects
          absent: { exit: [1, 128] }
          parser: { type: lines, match: "(?<hash>.+)" }
        # With --no-deref a symbolic ref can become a plain one, and name the same object as before.
        target: { <<: *symbolic-ref, ask: [symbolic-ref, -q, "{operand}"] }

  watch-remotes:
    parser: { type: changes, watch: { refs: *refs, settings: *settings } }

  watch-remote-head:
    parser:
      type: changes
      watch:
        refs: *refs
        settings: *settings
        head: { <<: *symbolic-ref, ask: [symbolic-ref, -q, "refs/remotes/{operand}/HEAD"] }

  watch-config:
    parser: &config-changes
      type: changes
      watch:
        settings:
          <<: *settings
          # Where the call names no file, this lists the one in GIT_CONFIG, or else every scope.
          ask: [config, "{--global}", "{--system}", "{--local}", "{--worktree}", "{--file}", --no-includes, --show-scope, --list, -z]
          env: {}

  watch-config-sections:
    # A section without keys does not show in a listing.
    parser: { <<: *config-changes, unsure: {} }

  read-worktrees:
    parser: *worktree-list

  watch-worktrees:
    parser: { type: changes, watch: { worktrees: *worktrees } }

  watch-added-worktree:
    parser: { type: changes, watch: { worktrees: *worktrees, refs: *branches } }

  watch-stashes:
    parser: { type: changes, watch: { stashes: *stashes } }

  # The modules below look at what no listing shows, such as the files on disk. Their options are further watches.
  watch-stash-push:
    parser: { type: module, module: "git/change/stash#push", options: &stash-watch { watch: { stashes: *stashes } } }

  watch-stash-apply:
    parser: { type: module, module: "git/change/stash#apply", options: *stash-watch }

  watch-stash-branch:
    parser: { type: module, module: "git/change/stash#branch", options: *stash-watch }

  watch-bisect:
    parser:
      type: module
      module: git/change/bisect
      options:
        watch:
          refs: { <<: *refs, ask: [for-each-ref, *ref-format, refs/bisect] }

  watch-fetch:
    parser:
      type: module
      module: git/change/fetch
      options: &fetch-watch
        watch:
          refs: *refs
          settings: { <<: *settings, when: { flag: [--set-upstream, --filter] } }
        unsure: { flag: [--recurse-submodules, --refetch] }

  watch-pull:
    parser: { type: module, module: "git/change/fetch#pull", options: *fetch-watch }

  watch-push:
    parser: { type: module, module: git/change/push, options: { watch: &only-settings { settings: *settings } } }

  watch-submodules:
    # With --force, a submodule can lose its local changes and stay at its commit.
    parser: { type: module, module: git/change/submodule, options: { watch: *only-settings, unsure: { flag: --force } } }

  watch-submodule-urls:
    # These commands write the submodules' own settings too.
    parser: { type: module, module: "git/change/submodule#sync", options: { watch: *only-settings, unsure: {} } }
