x-history: &history |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  git commit -q --allow-empty -m One; git tag -am First v1; git commit -q --allow-empty -m Two

groups:
  ref_lines:
    effects: read_only
    cardinality: unbounded
    fields:
      ref: { type: string, description: The ref's full name }
      hash: { type: string, description: The object that it points at }
      peeled: { type: boolean, map: { "^{}": true }, default: false, description: Whether this is the object behind the annotated tag above }

commands:
  rev-parse:
    description: Resolve revisions to hashes or names, and answer questions about the repository
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    grammar: { abbreviations: false, negation: false }
    args:
      revisions...: "What to resolve, such as HEAD, main~2 or @{upstream}"
      --verify: Fail unless there is exactly one revision and it resolves
      -q, --quiet: With --verify, exit 1 in place of failing
      --short[=LENGTH]: { type: boolean, description: Give a short hash }
      --abbrev-ref[=MODE]: { type: boolean, description: Give a ref's short name; HEAD gives the current branch }
      --symbolic-full-name: Give a ref's full name
      --show-toplevel: The top of the working tree
      --git-dir: The git folder
      --is-inside-work-tree: Whether the current folder is in a working tree
    other_args:
      --symbolic: Give names as they were typed
      --show-prefix: The path from the top to the current folder
      --show-cdup: The path from the current folder to the top
      --show-superproject-working-tree: The working tree that holds this submodule
      --show-object-format: The hash algorithm
      --absolute-git-dir: The git folder's absolute path
      --git-common-dir: The git folder that all worktrees share
      --git-path PATH: Where this file of the git folder is
      --path-format FORMAT: { enum: [absolute, relative], description: How to write the paths that follow }
      --is-inside-git-dir: Whether the current folder is in the git folder
      --is-bare-repository: Whether the repository is bare
      --is-shallow-repository: Whether history is cut short
      --all: Every ref
      --branches[=GLOB]: The branches
      --tags[=GLOB]: The tags
      --remotes[=GLOB]: The remote-tracking branches
      --parseopt: { class: native, stdin: data, description: Read a script's options by the description on stdin }
    native: [--sq, --sq-quote, --local-env-vars]
    add_global: [-c, core.abbrev=auto]
    parser: { type: module, module: git/rev-parse }
    fields:
      query: { type: string, nullable: true, description: The revision or flag that this answers; null where git leaves that open }
      value: { type: string, description: "The answer: a hash, a name, a path, true or false. A leading ^ excludes a commit" }
    errors:
      - { exit: 1, when: { flag: --quiet }, outcome: no_result }
      - { stderr: "^fatal: HEAD does not point to a branch", kind: not_found }
    brief: [{ text: true }]
    examples:
      - { args: [rev-parse, --is-bare-repository, HEAD, --abbrev-ref, HEAD], setup: *history }

  describe:
    description: Name a commit after the nearest tag
    effects: read_only
    cardinality: single
    can_prompt: false
    args:
      commit: The commit; HEAD if none is named
      --tags: Use lightweight tags too
      --always: Fall back to a short hash
      --abbrev[=N]: { type: integer, description: The length of the hash; 0 gives the tag alone }
      --dirty[=MARK]: { type: boolean, description: Say whether the working tree has changes }
      --exact-match: Fail unless a tag points at the commit
      --contains: Use a tag that comes after the commit
      --match GLOB: { repeat: true, description: Only tags that match }
    other_args:
      --all: Use any ref
      --long: Give the distance and hash in the name even on a tag
      --broken[=MARK]: Mark a corrupt working tree in place of failing
      --exclude GLOB: { repeat: true, description: No tags that match }
      --candidates N: { type: integer, description: How many tags to consider }
      --first-parent: Follow only the first parent of a merge
    reserved: [--debug]
    add_global: [-c, core.abbrev=auto]
    rewrite: git/describe
    parser: { type: module, module: git/describe }
    variants:
      - { when: { operand: ":" }, unparsed: the description of a file has another form }
    fields:
      name: { type: string, description: "The whole name, such as v1.2-3-g1a2b3c4" }
      tag: { type: string, nullable: true, description: The tag that it is based on }
      distance: { type: integer, nullable: true, description: The commits since that tag; null with --abbrev=0 or --contains }
      short_hash: { type: string, nullable: true, description: The commit; null with --abbrev=0 or --contains }
      dirty: { type: boolean, nullable: true, description: "With --dirty, whether the working tree has changes" }
    errors:
      - { stderr: "^fatal: (?:No names found|No (?:annotated )?tags can describe|no tag exactly matches|cannot describe)", kind: not_found }
      - { exit: [0, 1], stderr: "^Could not get sha1 for", kind: not_found }
    brief: [{ show: [name], text: true }]
    examples:
      - { args: [describe, --dirty], setup: *history }

  merge-base:
    description: Find the best common ancestor of commits; none exits 1
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      commits...: { required: true, description: Two or more commits }
      -a, --all: Give all the best ancestors
      --fork-point: Where a branch left the first commit, by its reflog
    other_args:
      --octopus: The ancestor of all the commits together
      --independent: The commits that no other one reaches
    parser: { type: lines, match: '(?<hash>[\da-f]+)' }
    fields:
      hash: { type: string, description: The ancestor }
    errors: &no_on_1
      - { exit: 1, outcome: no_result }
    brief: [{ text: true }]
    examples:
      - { args: [merge-base, v1, HEAD], setup: *history }

  merge-base --is-ancestor:
    description: Say whether one commit is an ancestor of another; if not, exit 1
    effects: read_only
    cardinality: single
    can_prompt: false
    args:
      ancestor: { required: true, description: The older commit }
      descendant: { required: true, description: The newer commit }
      --is-ancestor: Ask this question
    parser: { type: exit }
    fields:
      is_ancestor: { type: boolean, from: success, description: "Whether the second commit reaches the first, or is it" }
    errors: *no_on_1
    examples:
      - { args: [merge-base, --is-ancestor, HEAD, v1], setup: *history }

  show-ref:
    description: List local refs; none exits 1
    use: [ref_lines]
    can_prompt: false
    args:
      patterns...: Only refs whose names end like this
      --heads: Only branches
      --tags: Only tags
      -d, --dereference: Add the object behind each annotated tag
      --verify: Take full names, and fail if one is missing
      -q, --quiet: { replace_with: [], description: "With --verify, exit 1 in place of failing" }
    other_args:
      --head: Include HEAD
    presentation: ["-s, --hash[=N]", "--abbrev[=N]"]
    reserved: [--exclude-existing]
    parser: { type: lines, match: '(?<hash>[\da-f]+) (?<ref>[^^]+)(?<peeled>\^\{\})?' }
    errors:
      - { exit: 1, outcome: no_result }
      - { stderr: &not_a_ref "^fatal: '.*' - not a valid ref", when: { flag: --quiet }, outcome: no_result }
      - { stderr: *not_a_ref, kind: not_found }
    brief:
      - { when: { flag: --hash }, show: [hash], text: true }
      - { when: { flag: [--quiet, --abbrev] }, text: true }
    examples:
      - { args: [show-ref, -d], setup: *history }

  for-each-ref:
    description: List refs, with their objects, dates and upstreams
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      patterns...: "Only refs under these prefixes or globs, such as refs/heads"
      --sort KEY: { repeat: true, description: "Sort by this, such as -committerdate or version:refname" }
      --count N: { type: integer, description: At most this many refs }
      --points-at OBJECT: Only refs that point at this
      --merged COMMIT: Only refs that this commit reaches
      --no-merged COMMIT: Only refs that this commit does not reach
      --contains COMMIT: Only refs that reach this commit
    other_args:
      --no-contains COMMIT: Only refs that do not reach this commit
      --ignore-case: Ignore case in sorting and patterns
    presentation: ["--color[=WHEN]"]
    native: ["--format FORMAT", "-s, --shell", "-p, --perl", --python, --tcl]
    add:
      - --format=%(refname)%00%(objectname)%00%(objecttype)%00%(*objectname)%00%(*objecttype)%00%(symref)%00%(upstream)%00%(creatordate:unix)%00%(subject)%00
    parser:
      type: module
      module: git/ref-list
      options: { columns: [ref, hash, type, peeled, peeled_type, target, upstream, date, subject] }
    fields:
      ref: { type: string, description: The ref's full name }
      hash: { type: string, description: The object that it points at }
      type: { type: string, enum: [commit, tag, tree, blob], description: The kind of that object }
      peeled_hash: { type: string, from: peeled, null_if: [""], description: The object behind an annotated tag }
      target: { type: string, null_if: [""], description: The ref that a symbolic one points at }
      upstream: { type: string, null_if: [""], description: The ref that a branch tracks }
      date: { type: time, format: unix, nullable: true, description: When the commit or tag was made }
      subject: { type: string, description: The subject of the commit or tag }
    errors:
      - { stderr: "^fatal: unknown field name", kind: usage }
      # Only our format makes git follow a tag to its object.
      - { stderr: "^fatal: (?:missing object|bad tag)", result: unparsed }
    brief: [{ show: [ref, hash, type] }]
    examples:
      - { args: [for-each-ref], setup: *history }

  symbolic-ref:
    description: Show the ref that HEAD or another symbolic ref points at
    effects: read_only
    cardinality: single
    can_prompt: false
    args:
      name: { required: true, description: "The symbolic ref, such as HEAD or refs/remotes/origin/HEAD" }
      --short: Give the short name
      -q, --quiet: Exit 1 in place of failing if it is not symbolic
    reserved: [--delete, --recurse]
    parser: { type: lines, match: "(?<target>.+)" }
    fields:
      target: { type: string, nullable: true, description: "The ref that it points at; with --quiet, null if it is detached" }
    errors:
      - { exit: 1, when: { flag: --quiet }, outcome: no_result }
      - { stderr: "^fatal: (?:ref .* is not a symbolic ref|No such ref)", kind: not_found }
    brief: [{ text: true }]
    examples:
      - { args: [symbolic-ref, --short, HEAD], setup: *history }

  version:
    description: Show git's version
    aliases: [--version, -v]
    effects: read_only
    cardinality: single
    can_prompt: false
    native: [--build-options]
    parser: { type: lines, match: 'git version (?<version>(?<major>\d+)\.(?<minor>\d+).*)' }
    fields:
      version: { type: string, description: The whole version }
      major: { type: integer, description: Its first number }
      minor: { type: integer, description: Its second number }
    brief: [{ show: [version], text: true }]
    examples:
      - { args: [version], publish: true }
