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
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      paths...: { type: path, after_dashes: true, description: Only these paths }
      -u, --untracked-files[=MODE]:
        { enum: ["no", normal, all], description: "List no untracked files, their folders, or every one" }
      --ignored[=MODE]: { enum: [traditional, matching, "no"], description: List ignored files too }
      --ignore-submodules[=WHEN]: { model: false, description: Leave out changes in submodules }
      --renames: { model: false, description: Detect renames }
      -M, --find-renames[=PERCENT]: { model: false, description: Detect renames of this similarity }
      --ahead-behind: { model: false, description: Count the commits ahead of and behind the upstream }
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
      upstream: { type: string, nullable: true, description: The branch that it tracks }
      ahead: { type: integer, nullable: true, description: Commits that the upstream lacks; null if there is none or it is gone }
      behind: { type: integer, nullable: true, description: Commits that only the upstream has }
      stashes: { type: integer, default: 0, description: How many stash entries there are }
      operation:
        type: string
        nullable: true
        enum: [merge, rebase, am, cherry-pick, revert, bisect]
        description: What waits to be continued or aborted
    examples:
      - { args: [status], setup: "git init -q -b main; touch 'a b'" }
