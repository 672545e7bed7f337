x-history: &history |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo 1 >f; git add f; git commit -qm One; git tag -am First v1
  echo 2 >>f; git commit -qam Two -m Why.

groups:
  # How commits are chosen, for every command that walks history.
  walk_flags:
    effects: read_only
    cardinality: unbounded
    grammar: { abbreviations: false, negation: false }
    args:
      revisions...: Commits or ranges, such as main, A..B or A...B
      paths...: { type: path, after_dashes: true, description: Only commits that touch these paths }
      -n, --max-count N: { type: integer, matches: '^-(\d+)$', description: At most this many commits }
      --since, --after DATE: Only commits after this date, such as 2024-01-31 or "2 weeks ago"
      --until, --before DATE: Only commits before this date
      --author PATTERN: { repeat: true, description: Only commits whose author matches }
      --grep PATTERN: { repeat: true, description: Only commits whose message matches }
      -i, --regexp-ignore-case: Ignore case in patterns
      --all: Start from every ref
      --merges: Only merges
      --no-merges: No merges
      --first-parent: Follow only the first parent of a merge
      --reverse: Oldest first
    other_args:
      --skip N: { type: integer, description: Leave out this many first }
      --since-as-filter DATE: Like --since, but look past older commits
      --committer PATTERN: { repeat: true, description: Only commits whose committer matches }
      --all-match: Every --grep must match
      --invert-grep: Only commits whose message does not match
      -E, --extended-regexp: Patterns are extended regular expressions
      --basic-regexp: Patterns are basic regular expressions
      -F, --fixed-strings: Patterns are plain strings
      -P, --perl-regexp: Patterns are Perl regular expressions
      --branches[=GLOB]: Start from the branches
      --tags[=GLOB]: Start from the tags
      --remotes[=GLOB]: Start from the remote-tracking branches
      --glob GLOB: Start from the refs that match
      --exclude GLOB: Leave these out of the next set of refs
      --reflog: Start from everything in the reflogs
      --not: Exclude the revisions that follow
      --stdin: { stdin: data, description: Read more revisions from stdin }
      --min-parents N: { type: integer, description: Only commits with at least this many parents }
      --max-parents N: { type: integer, description: Only commits with at most this many parents }
      --topo-order: Keep each line of history together
      --date-order: By commit date, children first
      --author-date-order: By author date, children first
      --no-walk[=ORDER]: Only the commits that are named
      --ancestry-path[=COMMIT]: Only commits between the two ends of a range
      --full-history: Do not prune history for paths
      --sparse: Give the walked commits that do not touch the paths too
      --dense: Give only the commits that touch the paths
      --simplify-merges: Leave out needless merges
      --simplify-by-decoration: Only commits that a ref points at
      --left-only: Only the left side of A...B
      --right-only: Only the right side of A...B
      --cherry-pick: Leave out changes that both sides of A...B have
      --merge: Commits that touch the conflicted paths

  walk_marks:
    args:
      --left-right: Mark the side of A...B that each commit is on
    other_args:
      --cherry-mark: Mark the changes that both sides of A...B have
      --cherry: The right side's changes, marking those that the left has too
      --boundary: Add the excluded commits at the edge
      --parents: Give parents as the simplified history has them

  rev_list:
    use: [walk_flags, walk_marks]
    can_prompt: false
    other_args:
      --output FILE: { class: native, effects: idempotent, type: path, description: Write to this file }
    presentation: [--abbrev-commit, "--abbrev[=N]"]
    native: ["--format FORMAT", "--pretty[=FORMAT]", --oneline, --objects, --timestamp, --children, --header, --graph, --quiet, --disk-usage]

  commit_listing:
    use: [walk_flags, walk_marks, diff_flags]
    args:
      --oneline: { replace_with: [], description: Only a short hash and the subject }
      --decorate[=STYLE]: { replace_with: [--decorate=full], type: boolean, description: Give the refs that point at each commit }
    other_args:
      --no-mailmap, --no-use-mailmap: Give names as committed, without .mailmap
      --no-notes: Leave out notes
      --notes[=REF]: Give the notes from this ref
      -m: Give a merge once for each parent
      -c, --combined: { replace_with: [-c], description: Give a merge's combined diff }
      --cc: Give the parts of a merge that differ from every parent
      --diff-merges FORMAT:
        enum: ["off", none, "on", first-parent, "1", separate, m, combined, c, dense-combined, cc]
        description: How to compare a merge
      --full-diff: Give all of a commit's files, not only those that match the paths
      --source: Give the ref through which each commit was reached
      --show-signature: { class: native, description: Check signatures }
    presentation:
      - --abbrev-commit
      - --no-abbrev-commit
      - --date FORMAT
      - --relative-date
      - --no-decorate
      - --no-show-signature
      - --mailmap, --use-mailmap
      - --root
      - -q, --quiet
    native: ["--format FORMAT", "--pretty[=FORMAT]", "--encoding NAME", --children, --check, --remerge-diff]
    add: [--no-show-signature, --encoding=UTF-8, --no-color]
    rewrite: git/log
    parser: { type: module, module: git/log }
    fields:
      hash: { type: string, description: The commit }
      short_hash: &short_hash { type: string, description: The shortest form of the hash that is unique here }
      parents: { type: array, split: " ", description: Its parents }
      merge_of: { type: array, split: " ", nullable: true, description: "For a merge, the short hashes of its parents" }
      author_name: { type: string, nullable: true, description: "Who wrote it, as .mailmap has it; null if git cannot read that line" }
      author_email: { type: string, nullable: true, description: The author's address }
      author_date: { type: time, nullable: true, description: "When it was written, in the author's zone; null if the date is broken" }
      committer_name: { type: string, nullable: true, description: Who committed it }
      committer_email: { type: string, nullable: true, description: The committer's address }
      committer_date: { type: time, nullable: true, description: When it was committed }
      subject: { type: string, description: "The first paragraph of the message, on one line" }
      body: { type: string, usual: "", description: "The rest of the message, without its final newline" }
      notes: { type: string, nullable: true, description: The notes attached to it }
      refs: { type: array, nullable: true, usual: [], description: "With --decorate, the full names of the refs that point at it" }
      source: { type: string, null_if: [""], nullable: true, description: "With --source, the ref through which it was reached" }
      mark: &mark
        type: string
        nullable: true
        map: { "<": left, ">": right, "=": equivalent, "+": null, "-": boundary }
        description: What --left-right, --cherry-mark or --boundary says of it
    brief:
      - show: [mark, hash, short_hash, parents, source, refs, merge_of, author_name, author_email, author_date, subject, body, notes]
      - { when: { no_flag: --parents }, hide: [parents] }
      - { when: { flag: --oneline }, hide: [merge_of, author_name, author_email, author_date, body] }
      - { when: { flag: --oneline, no_flag: --notes }, hide: [notes] }
      - { when: { no_flag: [--oneline, --abbrev-commit] }, hide: [short_hash] }
      - { when: { flag: [--oneline, --abbrev-commit] }, hide: [hash] }
      - { when: { flag: [--no-abbrev, --no-abbrev-commit, --abbrev] }, hide: [short_hash], add: [hash] }

commands:
  log:
    description: List commits, newest first
    use: [commit_listing, files_field, files_view]
    everyday: true
    args:
      --follow: Follow one file through renames
    other_args:
      -g, --walk-reflogs: Follow the reflog in place of the parents
      --grep-reflog PATTERN: With -g, only entries whose message matches
    presentation: [--graph]
    native: ["-L RANGE"]
    variants:
      # Only the content of files can be missing from a partial clone, and fetching it can ask for a password.
      - when:
          no_flag: [--patch, --unified, --stat, --numstat, --shortstat, --compact-summary, --summary, --name-only, --name-status, --raw, --cc, --combined, --diff-merges, --remerge-diff, --follow, --diff-filter, --show-signature, -S, -G, -L]
        can_prompt: false
    fields:
      files: { type: array, description: "With --stat, --name-status or --patch, the changed files; null for a merge that git does not compare" }
      reflog:
        type: object
        nullable: true
        description: With -g, the entry that names the commit
        fields:
          selector: { type: string, description: "Its name as a revision, such as HEAD@{2}; with --date, by its time" }
          message: { type: string, decode: mask-url, description: What moved the ref }
    errors:
      - { stderr: &unborn "^fatal: your current branch '.*' does not have any commits yet", result: empty }
    brief:
      - add: [reflog]
      - { when: { flag: --graph }, text: true }
    examples:
      - { args: [log, --oneline, --decorate], setup: *history }
      - { args: [log, "-1", --stat], setup: *history }
      - { args: [log, "-1", -g], setup: *history }

  show:
    description: Show commits, each with its changed files and their patches
    use: [commit_listing, files_field, files_view]
    everyday: true
    args:
      revisions...: The commits or tags; HEAD if none is named
      -s, --no-patch: { replace_with: [], description: Leave out the files }
    fields:
      files: { type: array, description: "The changed files; for a merge's patch, only those that differ from every parent" }
      tag:
        type: object
        nullable: true
        description: The annotated tag through which the commit was named
        fields:
          name: { type: string, description: The tag }
          tagger_name: { type: string, nullable: true, description: Who made it }
          tagger_email: { type: string, nullable: true, description: The tagger's address }
          date: { type: time, nullable: true, description: When it was made }
          message: { type: string, description: Its message }
    errors:
      # A merge's line counts need files that its combined patch does not, which a partial clone may lack.
      - { stderr: "^fatal: could not fetch .* from promisor remote", when: { no_flag: [--stat, --numstat] }, result: unparsed }
    brief: [{ add: [tag] }]
    examples:
      - { args: [show, v1], setup: *history }

  show <file>:
    id: show_file
    everyday: true
    description: Write a file as it is in a commit
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    # A colon inside braces belongs to a date or a search; ":/" begins a search, and ":!", ":^" and ":(" a pathspec.
    when: { operand: '^(?!:[/!^(])(?:[^:{]|\{[^}]*\})*:' }
    args:
      files...: { required: true, description: "REVISION:PATH, such as HEAD:README.md" }
    examples:
      - { args: [show, "v1:f"], setup: *history }

  reflog:
    description: List where HEAD or a branch has pointed, newest first
    aliases: [reflog show]
    use: [walk_flags]
    can_prompt: false
    args:
      revisions...: The ref whose log to read; HEAD if none is named
      --date FORMAT: { replace_with: [--date=iso-strict], description: "Name each entry by its time, whatever the format" }
    other_args:
      --relative-date: { replace_with: [--date=iso-strict], description: Name each entry by its time }
      --grep-reflog PATTERN: Only entries whose message matches
      --output FILE: { class: native, effects: idempotent, type: path, description: Write to this file }
    presentation: [--oneline, "--decorate[=STYLE]", --no-decorate, "--color[=WHEN]", --no-color, --no-abbrev, "--abbrev[=N]"]
    native: ["--format FORMAT", "--pretty[=FORMAT]"]
    add: [-z, --no-show-signature, --encoding=UTF-8, "--format=%gd%x00%H%x00%h%x00%gs%x00%s"]
    add_global: [-c, core.abbrev=auto]
    parser: { type: records, columns: [selector, hash, short_hash, message, subject] }
    fields:
      selector: { type: string, description: "The entry's name as a revision, such as HEAD@{2}" }
      hash: { type: string, description: The commit that the ref moved to }
      short_hash: *short_hash
      action: { type: string, from: message, nullable: true, extract: '^([\w-]+)', description: "What moved it, such as commit or checkout" }
      message: { type: string, decode: mask-url, description: The entry's whole message }
      subject: { type: string, description: The commit's subject }
      date: { type: time, from: selector, nullable: true, extract: '@\{(\d+-.*)\}$', description: "With --date, when the ref moved" }
    variants:
      - when: { operand: "^(?:expire|delete|drop|write|exists|list)$" }
        effects: unknown
        unparsed: only the listing form of reflog is described
    errors:
      - { stderr: *unborn, result: empty }
    brief:
      - show: [short_hash, selector, message]
      - { when: { flag: [--no-abbrev, --abbrev] }, show: [hash, selector, message] }
    examples:
      - { args: [reflog], setup: *history }

  shortlog:
    description: Count and list commits by author
    use: [walk_flags]
    args:
      revisions...: Commits or ranges; with none, a log that already waits on stdin, or else HEAD
      --max-count N: { type: integer, matches: '^-(\d+)$', description: At most this many commits }
      -n, --numbered: Most commits first
      -s, --summary: Leave out the subjects
      -e, --email: Tell authors apart by address too, and give it
      -c, --committer: Group by committer
    other_args:
      --group GROUP: { repeat: true, description: "Group by author, committer or trailer:NAME" }
      --output FILE: { class: native, effects: idempotent, type: path, description: Write to this file }
    presentation: ["-w[WIDTH]", --no-color]
    native: ["--format FORMAT", "--pretty[=FORMAT]"]
    variants:
      # With no revision, git reads a log from any stdin but a terminal, so with nothing piped in it must be given one.
      - when: { max_operands: 0, no_flag: [--all, --branches, --tags, --remotes, --glob, --reflog, --stdin] }
        stdin: questions
    add_global: [-c, i18n.logOutputEncoding=UTF-8, -c, format.pretty=medium]
    parser: { type: module, module: git/shortlog }
    fields:
      name: { type: string, description: "The author, or the group's value" }
      email: { type: string, nullable: true, description: "With --email, the address" }
      count: { type: integer, description: How many commits }
      subjects: { type: array, nullable: true, description: "Their subjects, oldest first" }
    brief: [{ show: [count, name, email, subjects] }]
    examples:
      - { args: [shortlog, -sne, HEAD], setup: *history }
      - { args: [shortlog, HEAD], setup: *history }

  rev-list:
    description: List the hashes of commits
    use: [rev_list]
    args:
      --parents: Give each commit's parents
    parser: { type: lines, match: '(?<mark>[-<>=+])?(?<hash>[\da-f]+)' }
    variants:
      - when: { flag: --parents }
        parser: { type: lines, match: '(?<mark>[-<>=+])?(?<hash>[\da-f]+)(?<parents>(?: [\da-f]+)*)' }
    fields:
      hash: { type: string, description: The commit }
      parents: { type: array, split: whitespace, nullable: true, description: "With --parents, its parents" }
      mark: *mark
    env: { GIT_FLUSH: "0" }
    brief:
      - { when: { flag: --abbrev-commit }, text: true }
      - { when: { value: { --max-count: "^1$" } }, text: true }
    examples:
      - { args: [rev-list, --parents, HEAD], setup: *history }

  rev-list --count:
    description: Count commits; with --left-right and A...B, how far each side is ahead
    use: [rev_list]
    cardinality: single
    args:
      --count: Count the commits
    parser: { type: lines, match: '(?<count>\d+)(?:\t(?<equivalent>\d+))?' }
    variants:
      - when: { flag: --left-right }
        parser: { type: lines, match: '(?<left>\d+)\t(?<right>\d+)(?:\t(?<equivalent>\d+))?' }
    fields:
      count: { type: integer, nullable: true, description: How many commits; null with --left-right }
      left: { type: integer, nullable: true, description: The commits that only A has }
      right: { type: integer, nullable: true, description: The commits that only B has }
      equivalent: { type: integer, nullable: true, description: "With --cherry-mark, the changes that both have" }
    brief: [{ when: { no_flag: --left-right }, text: true }]
    examples:
      - { args: [rev-list, --count, --left-right, v1...HEAD], setup: *history }

  cherry:
    description: List a branch's commits, and whether the upstream has an equivalent change
    effects: read_only
    cardinality: unbounded
    args:
      upstream: The branch to look in; the tracked one if none is named
      head: The branch whose commits to list
      base: Only commits after this one
    presentation: ["-v, --verbose", "--abbrev[=N]"]
    add: [--verbose]
    add_global: [-c, i18n.logOutputEncoding=UTF-8]
    parser: { type: lines, verbatim: true, match: '(?<in_upstream>[-+]) (?<hash>[\da-f]+) (?<subject>.*)' }
    fields:
      hash: { type: string, description: The commit }
      in_upstream: { type: boolean, map: { "-": true, "+": false }, description: Whether the upstream has the same change }
      subject: { type: string, description: The commit's subject }
    errors:
      - { stderr: "^fatal: unknown commit|^Could not find a tracked remote branch", kind: not_found }
    brief: [{ when: { no_flag: --verbose }, hide: [subject] }]
    examples:
      - { args: [cherry, v1], setup: *history }
