groups:
  status_paths:
    fields:
      path: { type: path, description: The path from the top of the working tree; an untracked folder ends in a slash }
      original_path: { type: path, nullable: true, description: The path before a rename or copy }
      index: &change
        type: string
        map:
          ".": null
          M: modified
          T: type_changed
          A: added
          D: deleted
          R: renamed
          C: copied
          U: unmerged
          "?": untracked
          "!": ignored
        description: The staged change
      worktree: { <<: *change, description: The change that is not staged }
      conflict:
        type: string
        nullable: true
        map:
          UU: both_modified
          AA: both_added
          DD: both_deleted
          AU: added_by_us
          UA: added_by_them
          DU: deleted_by_us
          UD: deleted_by_them
        description: How an unmerged path conflicts

commands:
  status:
    description: Show the changed, staged and untracked paths, and the state of the branch
    use: [status_paths]
    everyday: true
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      paths...: { type: path, after_dashes: true, description: Only these paths }
      -u, --untracked-files[=MODE]:
        { enum: ["no", normal, all], description: "List no untracked files, their folders, or every one" }
      --ignored[=MODE]: { enum: [traditional, matching, "no"], description: List ignored files too }
    other_args:
      --ignore-submodules[=WHEN]: Leave out changes in submodules
      --renames: Detect renames
      -M, --find-renames[=PERCENT]: Detect renames of this similarity
      --ahead-behind: Count the commits ahead of and behind the upstream
    presentation: ["-s, --short", "-b, --branch", --long, --show-stash, "--column[=OPTIONS]"]
    native: ["--porcelain[=VERSION]", "-z, --null", "-v, --verbose"]
    add: [--porcelain=v2, --branch, -z]
    # As a setting, this is harmless to a git that does not have it.
    add_global: [-c, status.showStash=true]
    parser: { type: module, module: git/status }
    fields:
      submodule:
        type: object
        nullable: true
        description: What has changed inside, if the path is a submodule
        fields:
          commit_changed: { type: boolean, description: Another commit is checked out }
          modified: { type: boolean, description: It has changed files }
          untracked: { type: boolean, description: It has untracked files }
    envelope:
      branch: { type: string, null_if: [(detached)], description: "The current branch, or null if HEAD is detached" }
      hash: { type: string, null_if: [(initial)], description: "The commit at HEAD, or null before the first one" }
      unborn:
        type: boolean
        from: hash
        extract: '^\((initial)\)$'
        map: { initial: true }
        default: false
        description: Whether the branch has no commits yet
      detached: { type: string, nullable: true, description: 'Where HEAD was detached, as in "HEAD detached at v1.0"' }
      upstream: { type: string, nullable: true, description: The branch that it tracks }
      upstream_gone: { type: boolean, default: false, description: Whether that branch no longer exists }
      ahead: { type: integer, nullable: true, usual: 0, description: Commits that the upstream lacks; null if there is none or it is gone }
      behind: { type: integer, nullable: true, usual: 0, description: Commits that only the upstream has }
      stashes: { type: integer, default: 0, description: How many stash entries there are }
      sparse: { type: boolean, default: false, description: Whether only some of the tracked files are checked out }
      operation:
        type: string
        nullable: true
        enum: [merge, rebase, am, cherry-pick, revert, bisect]
        description: What waits to be continued or aborted
      progress:
        type: object
        nullable: true
        description: How far that operation has come
        fields:
          branch: { type: string, nullable: true, description: "The branch that is being rebased, or where a bisection began" }
          onto: { type: string, nullable: true, description: The short hash of a rebase's new base }
          commit: { type: string, nullable: true, description: The short hash of the commit that is being picked or reverted }
          steps_done: { type: integer, nullable: true, description: "The steps of a rebase or am so far, with the one that stopped" }
          steps_left: { type: integer, nullable: true, description: The steps still to come }
          last_steps: { type: array, nullable: true, description: The last two steps of a rebase that were begun }
          next_steps: { type: array, nullable: true, usual: [], description: Its next two steps }
    brief:
      - envelope: [branch, unborn, detached, upstream, upstream_gone, ahead, behind, sparse, operation, progress]
      - when: { flag: --show-stash }
        envelope: [branch, unborn, detached, upstream, upstream_gone, ahead, behind, stashes, sparse, operation, progress]
      - when: { flag: --short }
        envelope: [branch, unborn, detached, upstream, upstream_gone, ahead, behind]
      - { when: { flag: --short, no_flag: --branch }, envelope: [] }
    examples:
      - { args: [status], setup: "git init -q -b main; touch 'a b'" }
