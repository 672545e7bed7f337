commands:
  status:
    description: Show the changed, staged and untracked paths, and the state of the branch
    effects: read_only
    cardinality: unbounded
    args:
      paths...: { type: path, after_dashes: true, description: Only these paths }
    presentation: ["-s, --short", "-b, --branch", --long]
    native: ["--porcelain[=VERSION]", "-z, --null"]
    add: [--porcelain=v2, --branch, -z]
    parser: { type: module, module: git/status }
    fields:
      path: { type: path, description: The path from the top of the working tree }
      original_path: { type: path, nullable: true, description: The path before a rename or copy }
      index: &change
        type: string
        map:
          {
            ".": null,
            M: modified,
            T: type_changed,
            A: added,
            D: deleted,
            R: renamed,
            C: copied,
            U: unmerged,
            "?": untracked,
            "!": ignored,
          }
        description: The staged change
      worktree: { <<: *change, description: The change that is not staged }
    envelope:
      branch: { type: string, null_if: [(detached)], description: "The current branch, or null if HEAD is detached" }
      operation: { type: string, nullable: true, description: What is in progress }
    examples:
      - { args: [status], setup: "git init -q -b main; touch 'a b'" }

  log:
    description: List commits
    effects: read_only
    cardinality: unbounded
    args:
      revisions...: { description: The commits or ranges to start from }
      paths...: { type: path, after_dashes: true, description: Only commits that touch these paths }
      -n, --max-count N: { type: integer, matches: '^-(\d+)$', description: At most this many commits }
    presentation: [--oneline]
    native: ["--format FORMAT"]
    add: [-z, --no-show-signature, "--format=%H%x00%P%x00%an%x00%aI%x00%s%x00%b"]
    parser: { type: records, columns: [hash, parents, author_name, author_date, subject, body] }
    fields:
      hash: { type: string, description: The commit }
      parents: { type: array, split: " ", description: Its parents }
      author_name: { type: string, description: Who wrote it }
      author_date: { type: time, description: When it was written }
      subject: { type: string, description: The first paragraph of the message }
      body: { type: string, description: The rest of the message }
    errors:
      - { stderr: does not have any commits yet, result: empty }

  archive:
    description: Write a tree as an archive
    effects: read_only
    output_kind: opaque
    media_type: application/x-tar
    args:
      tree: { required: true, description: The commit or tree }
      paths...: { type: path, description: Only these paths }
    reserved: [-o, --output]
