x-setup: &cloned |
  git config --global user.name Test; git config --global user.email test@example.invalid
  git init -q -b main --bare ../origin.git; git init -q -b main; git remote add origin ../origin.git
  echo 1 >f; git add .; git commit -qm First; echo 2 >f; git commit -qam Second; git push -qu origin main
  git reset -q --hard HEAD~1; git update-ref refs/remotes/origin/main HEAD; git branch topic

groups:
  transport:
    other_args:
      -4, --ipv4: Use only IPv4
      -6, --ipv6: Use only IPv6
      -v, --verbose: Say more on stderr
      --progress: Show progress on stderr

  shallow:
    args:
      --depth N: { type: integer, description: Fetch only this many commits of each branch }
    other_args:
      --shallow-since DATE: Fetch only commits after this date
      --shallow-exclude REF: Fetch no commit that this ref has

  fetching:
    use: [transport, shallow]
    args:
      repository:
        type: path
        only_read: true
        # A URL of the form NAME::ADDRESS makes git run a helper program.
        model_values: '^(?![\w+.-]+::)'
        description: The remote or URL; the default is the branch's own
      refspecs...: The branches or refspecs
      --all: Fetch every remote
      -p, --prune: Delete the remote-tracking branches that are gone
      -t, --tags: Fetch every tag
      -f, --force: Allow updates that are not fast-forwards
      --unshallow: Fetch the rest of a shallow history
      --upload-pack PROGRAM: { effects: unknown, model: denied, description: The program to run at the other end }
    other_args:
      --deepen N: { type: integer, description: Fetch this many more commits of a shallow history }
      --update-shallow: Accept refs that move the shallow boundary
      --set-upstream: Make the fetched branch the current one's upstream
      --recurse-submodules[=WHEN]: Fetch the submodules too
      -a, --append: Add to FETCH_HEAD
      -k, --keep: Keep the downloaded pack
      --refmap REFSPEC: Where to store the fetched refs
      -o, --server-option OPTION: Send this to the server
    errors:
      - { stderr: '^ ! \[rejected\] ', kind: conflict, hint: Pass --force to overwrite the local ref }
      - { stderr: "^fatal: [Rr]efusing to fetch into |^error: cannot lock ref '.*': '.*' exists", kind: conflict }
      - { stderr: "^fatal: (?:[Nn]o such remote or remote group|No remote repository specified)", kind: not_found }
      - stderr: "^fatal: (?:--unshallow on a complete repository|invalid refspec|fetch --all does not)"
        kind: usage

  fetched:
    use: [changing, changed-refs, changed-settings, chatter]

  fetch-flags:
    use: [fetching]
    effects: idempotent
    args:
      -n, --no-tags: Fetch no tags
    other_args:
      -P, --prune-tags: With --prune, delete the tags that are gone
      -m, --multiple: Take every operand for a remote
      -j, --jobs N: { type: integer, description: Fetch this many at once }
      --atomic: Update all refs or none
      --filter FILTER: Leave out the objects that it names
      --refetch: Fetch everything again
      -u, --update-head-ok: Allow an update of the current branch
      --no-write-fetch-head: Leave FETCH_HEAD as it is
      --auto-maintenance, --auto-gc: Tidy the repository afterwards

commands:
  fetch:
    description: Download commits and refs from another repository
    everyday: true
    use: [fetched, fetch-flags, watch-fetch]
    effects: idempotent
    fields:
      fetch_head: { type: string, nullable: true, description: The object that FETCH_HEAD names now }
    brief:
      - show: [ref_count]
    examples:
      - { args: [fetch], setup: *cloned }

  fetch --dry-run:
    description: List the refs that a fetch would update; their objects are downloaded all the same
    use: [fetch-flags]
    cardinality: unbounded
    args:
      --dry-run: Update no ref
    presentation: ["-q, --quiet", --progress]
    parser: { type: module, module: git/change/fetch-preview, source: both }
    fields:
      url: { type: string, decode: mask-url, description: Where it is fetched from }
      remote_ref: { type: string, null_if: [(none)], description: "The short name there, or null if it is gone" }
      local_ref: { type: string, description: "The short name here, such as origin/main or FETCH_HEAD" }
      status:
        type: string
        map: { " ": fast_forward, +: forced, t: forced, "-": deleted, "*": created, "!": rejected, "=": up_to_date }
        description: What would happen
      hash: { type: string, nullable: true, description: "For a branch that moves, the commit that it would name" }
      previous_hash: { type: string, nullable: true, description: The commit that it names now }
      reason: { type: string, nullable: true, description: Why it would be rejected or forced }
    # Git writes its table to stderr, which reaches the reader anyway.
    brief:
      - items: false
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [fetch, --dry-run], setup: *cloned }

  pull:
    description: Fetch a branch, then merge it or rebase on it
    everyday: true
    use: [integrating, merge-flags, untracked-branch, fetched, fetching, watch-pull]
    args:
      -r, --rebase[=MODE]: Rebase the local commits instead of merging
      --no-rebase: Merge
    other_args:
      --dry-run: { class: native, description: Say on stderr what would be fetched }
      -j, --jobs[=N]: Fetch this many at once
    errors:
      - stderr: "^fatal: Need to specify how to reconcile divergent branches"
        kind: conflict
        hint: The branches have diverged; pass --rebase or --no-rebase
      # The merge can reject a flag after the fetch is done, so this is no proof that nothing changed.
      - { exit: 129, kind: usage }
      - { stderr: "^Your configuration specifies to merge with the ref", kind: not_found }
      - { stderr: "^You asked to pull from the remote", kind: usage, hint: Name the branch }
    examples:
      - { args: [pull], setup: *cloned }

  push:
    description: Send commits and refs to another repository
    everyday: true
    use: [changing, transport, changed-settings, watch-push]
    effects: idempotent
    args:
      repository:
        type: path
        # Git reads a relative path from the top of the working tree, so one with .. could lead out of a model's roots.
        model_values: '^(?![\w+.-]+::)(?!(?:.*/)?\.\.(?:/|$))'
        description: The remote or URL; the default is the branch's own
      refspecs...: "The branches or tags, or SOURCE:TARGET"
      -u, --set-upstream: Make each pushed branch track its target
      --force-with-lease[=REF:COMMIT]: "Overwrite the target, unless it moved since the last fetch"
      -f, --force: "Overwrite the target, losing the commits that only it has"
      -d, --delete: Delete the named refs there
      --tags: Send every tag
      --follow-tags: Send the annotated tags of the pushed commits
      --all: Send every branch
      -n, --dry-run: Only say what would be updated
      --no-verify: Skip the pre-push hook
      --atomic: Update all refs or none
      -o, --push-option OPTION: { repeat: true, description: Send this to the server's hooks }
      --receive-pack, --exec PROGRAM: { effects: unknown, model: denied, description: The program to run at the other end }
    other_args:
      --mirror: Make every ref there the same as here, deleting the others
      --prune: Delete the branches there that are not here
      --force-if-includes: Overwrite only commits that were once merged here
      --recurse-submodules WHEN: Check or push the submodules' commits
      --signed[=WHEN]: Sign the push
      --thin: Send a smaller pack
      --repo REPOSITORY: The default repository
    presentation: ["-q, --quiet"]
    native: [--porcelain]
    append: [--porcelain]
    fields:
      count: { type: integer, default: 0, description: "How many refs were updated there, or would be" }
      refs:
        type: array
        description: What became of each ref at the other end
        items:
          type: object
          fields:
            url: { type: string, decode: mask-url, description: Where it was sent }
            local_ref: { type: string, null_if: [""], description: "What was sent, or null for a deletion" }
            remote_ref: { type: string, description: The ref there }
            status:
              type: string
              map: { " ": fast_forward, +: forced, "-": deleted, "*": created, "!": rejected, "=": up_to_date }
              description: What happened
            hash: { type: string, nullable: true, description: "The object that it names now, unless rejected or deleted" }
            previous_hash: { type: string, nullable: true, description: "The object that it named, where git says so and it is here" }
            reason: { type: string, nullable: true, description: Why it was rejected }
      hook_output: { type: string, nullable: true, decode: mask-url, description: What the pre-push hook wrote to stdout }
    variants:
      - { when: { flag: --dry-run }, effects: read_only }
    errors:
      - stdout: '^!\t.*\t\[remote rejected\] \(.*(?:declined|denied|prohibited|protected)'
        kind: permission_denied
        message: the remote declined the push
      - stdout: '^!\t.*\t\[(?:remote )?rejected\]'
        kind: conflict
        message: the push was rejected
        hint: Fetch the remote's commits, and merge them or rebase on them
      - { stderr: "^error: (?:src refspec .* does not match any|unable to delete '.*': remote ref does not exist)", kind: not_found }
      - stderr: "^fatal: (?:The current branch .* has no upstream branch|No configured push destination|The upstream branch of your current branch does not match|You are not currently on a branch)"
        kind: configuration
        hint: Name the remote and the branch, as in git push -u origin BRANCH
      - stderr: "^fatal: (?:invalid refspec|--delete doesn't make sense|--(?:all|mirror) can't be combined)|^error: (?:src refspec .* matches more than one|The destination you provided is not a full refname)"
        kind: usage
    # Git's own lines are the shortest form, once those of the refs that are up to date are left out.
    brief:
      - { show: [count], notes: '^(?!=\t|Done$)' }
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [push, -u, origin, topic], setup: *cloned }
      - { args: [push], description: The remote is ahead, setup: *cloned }
