x-setup: &repository |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo 1 >edited; echo 1 >kept; git add .; git commit -qm First; echo 2 >edited; echo 1 >'new file'
  printf -- '--- a/kept\n+++ b/kept\n@@ -1 +1 @@\n-1\n+2\n' >../fix.patch

commands:
  add:
    description: Stage the contents of files
    everyday: true
    use: [changing, changed-files, pathspec-file, picking, menu, index-locking]
    effects: idempotent
    args:
      paths...: { type: path, only_read: true, after_dashes: true, description: The files or folders }
      -A, --all: "Stage every change, new files included"
      -u, --update: Stage only changes to tracked files
      -f, --force: Stage ignored files too
      -N, --intent-to-add: Track the paths without staging their contents
      -n, --dry-run: Only say what would be staged
      --chmod MODE: { enum: [+x, -x], description: Set the executable bit in the index }
    other_args:
      --renormalize: Apply line-ending rules and filters afresh
      --ignore-removal: Do not stage deletions
      --ignore-errors: Go on after a file that cannot be read
      --ignore-missing: In a dry run, accept paths that do not exist
      --refresh: Only refresh the index's file times
      --sparse: Allow paths outside the sparse checkout
      --warn-embedded-repo: Warn of a repository inside this one
      -i, --interactive: Work from a menu
      -e, --edit: Edit the patch to stage
    presentation: ["-v, --verbose"]
    editor_hint: Pass a patch to git apply --cached
    parser: { type: module, module: git/change/staging }
    variants:
      - when: { flag: --dry-run, no_flag: [--edit, --patch, --interactive] }
        effects: read_only
        parser: { type: module, module: "git/change/staging#addDryRun" }
    errors:
      - { stderr: "^The following paths are ignored by", kind: conflict, hint: Pass --force to stage them anyway }
      - { stderr: "^error: '.*' does not have a commit checked out", kind: conflict }
      - { exit: 0, stderr: "^Nothing specified, nothing added", kind: usage, hint: "Name the paths, or pass --all" }
    brief:
      - show: [count]
      - { when: { flag: [--dry-run, --verbose] }, show: [files.path, files.index] }
    examples:
      - { args: [add, -A], setup: *repository }
      - { args: [add, --dry-run, .], setup: *repository }

  rm:
    description: Remove tracked files from the index and from disk
    use: [changing, changed-files, summarised, pathspec-file, index-locking]
    args:
      paths...: { type: path, after_dashes: true, description: The files or folders }
      --cached: Leave the files on disk
      -r: Remove folders with all that is in them
      -f, --force: Remove files that have uncommitted changes
      --ignore-unmatch: Succeed even if no file matches
      -n, --dry-run: Only say what would be removed
    other_args:
      --sparse: Allow paths outside the sparse checkout
    presentation: ["-q, --quiet"]
    parser: { type: module, module: "git/change/staging#rm" }
    variants:
      - when: { flag: --dry-run }
        effects: read_only
        parser: { type: module, module: "git/change/staging#rmDryRun" }
    errors:
      - stderr: "^error: the following (?:files?|submodules?) "
        kind: conflict
        hint: Pass --cached to keep the file, or --force to lose its changes
      - { stderr: "^fatal: (?:not removing '.*' recursively without -r|No pathspec was given)", kind: usage }
    brief:
      - show: [count, summary]
      - { when: { flag: --dry-run }, show: [files.path] }
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [rm, kept], setup: *repository }
      - { args: [rm, -n, --cached, edited], setup: *repository }

  mv:
    description: Move or rename tracked files; a folder is listed along with its files
    use: [index-locking]
    effects: non_idempotent
    cardinality: unbounded
    args:
      paths...: { type: path, required: true, after_dashes: true, description: "The sources, then the destination" }
      -f, --force: Overwrite the destination
      -k: Skip the moves that cannot be done
      -n, --dry-run: Only say what would be moved
    other_args:
      --sparse: Allow paths outside the sparse checkout
    presentation: ["-v, --verbose"]
    append: [--verbose]
    parser: { type: module, module: git/change/mv }
    fields:
      path: { type: path, description: "The new path, from the top of the working tree" }
      original_path: { type: path, description: The old path }
    variants:
      - { when: { flag: --dry-run }, effects: read_only }
    errors:
      - stderr: "^fatal: (?:bad source|not under version control|source directory is empty|destination directory does not exist|destination '.*' is not a directory)"
        kind: not_found
      - stderr: "^fatal: (?:destination (?:already )?exists|cannot move directory over file|conflicted|multiple sources for the same target|Cannot overwrite)"
        kind: conflict
      - { stderr: "^fatal: can not move directory into itself", kind: usage }
    brief:
      - items: false
      - { when: { flag: [--dry-run, --verbose] }, items: true }
    examples:
      - { args: [mv, kept, moved], setup: *repository }

  restore:
    description: Put files back as they are in the index or a commit, losing their changes
    everyday: true
    use: [changing, changed-files, checking-out, checking-out-paths]
    effects: idempotent
    args:
      paths...: { type: path, after_dashes: true, description: The files or folders }
      -S, --staged: "Restore the index, from HEAD by default"
      -W, --worktree: Restore the files on disk too; without --staged this is the default
      -s, --source COMMIT: Take the contents from this commit
    other_args:
      --ignore-unmerged: Skip unmerged paths
    parser: { type: module, module: "git/change/staging#restore" }
    errors:
      - { stderr: "^fatal: you must specify path", kind: usage }
      - { stderr: "^fatal: could not resolve ", kind: not_found }
    brief:
      - show: [count, conflicts]
    examples:
      - { args: [restore, .], setup: *repository }

  clean:
    description: Delete untracked files
    use: [menu]
    effects: idempotent
    cardinality: unbounded
    args:
      paths...: { type: path, after_dashes: true, description: Only these paths }
      -f, --force: Really delete them
      -n, --dry-run: Only say what would be deleted
      -d: Delete untracked folders too
      -x: Delete ignored files too
      -X: Delete only ignored files
      -e, --exclude PATTERN: { repeat: true, description: Keep the files that match }
    other_args:
      -i, --interactive: Work from a menu
    presentation: ["-q, --quiet"]
    parser:
      type: lines
      verbatim: true
      ignore: "^(?:Refusing|Would refuse) to remove current working directory$"
      match:
        - { match: "(?:Removing|Would remove) (?<path>.+)", set: { skipped: false } }
        - { match: "(?:Skipping|Would skip) repository (?<path>.+)", set: { skipped: true } }
    changed: { if: "^Removing " }
    fields:
      path: { type: path, decode: c-quoted, description: The path from the working directory; a folder ends in a slash }
      skipped: { type: boolean, usual: false, description: Whether it stays because it is another repository }
    variants:
      - { when: { flag: --dry-run }, effects: read_only }
    errors:
      - stderr: "^fatal: clean.requireForce"
        kind: confirmation_required
        hint: Pass --force to delete the files, or --dry-run to list them
    brief:
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [clean, -fd], setup: *repository }

  apply:
    description: Apply a patch to the files on disk, or to the index
    use: [changing, index-locking, stdin-operand]
    args:
      patches...: { type: path, only_read: true, holds_diff: true, description: The patch files; the default is stdin }
      --check: Only see whether it applies
      --index: Apply it to the index too
      --cached: Apply it to the index alone
      -3, --3way: "Merge where it does not apply, which may leave conflicts"
      -R, --reverse: Undo the patch
      --reject: "Apply the hunks that fit, and write the others to .rej files"
      -p N: { type: integer, description: Drop this many leading parts of each path }
      --directory PATH: { type: path, description: Put this folder before each path }
      --include PATTERN: { repeat: true, description: Only the paths that match }
      --exclude PATTERN: { repeat: true, description: Not the paths that match }
      --whitespace ACTION: { description: "What to do with faulty spaces: nowarn, warn, fix or error" }
      --ignore-whitespace, --ignore-space-change: Ignore changes in spaces in the context
      --recount: Ignore the line counts in hunk headers
      --unsafe-paths: { model: denied, description: Allow paths outside the working tree }
    other_args:
      --unidiff-zero: Accept hunks without context
      -C N: { type: integer, description: Match at least this many lines of context }
      -N, --intent-to-add: Track new files without staging them
      --allow-empty: Accept a patch without changes
      --allow-overlap: Accept hunks that overlap
      --inaccurate-eof: Accept a wrong last newline
      --no-add: Leave out the added lines
      --binary: Has no effect
      --apply: Apply it, despite --check or --stat
      -v, --verbose: Say more on stderr
    presentation: [--stat, --numstat, --summary, "-q, --quiet"]
    native: [-z]
    reserved: [--build-fake-ancestor]
    append: [--numstat, -z]
    parser: { type: module, module: git/change/apply }
    fields:
      count: { type: integer, default: 0, description: How many files the patches change }
      files:
        type: array
        description: The files in the patches that apply
        items:
          type: object
          fields:
            path: { type: path, description: The path after the patch }
            additions: { type: integer, null_if: ["-"], description: "Lines added, or null for a binary file" }
            deletions: { type: integer, null_if: ["-"], description: "Lines removed, or null for a binary file" }
            binary: { type: boolean, usual: false, description: Whether the patch is binary }
      conflicts: { type: array, default: [], items: { type: path }, description: The paths that --3way left unmerged }
    variants:
      - { when: { max_operands: 0 }, stdin: data }
      - { when: { no_flag: [--check, --stat, --numstat, --summary] }, append: [--apply] }
      - { when: { flag: [--check, --stat, --numstat, --summary], no_flag: --apply }, effects: read_only }
    errors:
      - { stderr: "^Applied patch to '.*' with conflicts", kind: conflict }
      - stderr: "^error: (?:patch failed: |.*: (?:patch does not apply|already exists in (?:index|working directory)|does not match index)$)"
        kind: conflict
      - { stderr: "^error: .*: does not exist in index$", kind: not_found }
      - stderr: "^(?:error|fatal): (?:corrupt patch|No valid patches|unrecognized (?:input|whitespace option)|patch fragment without header|patch with only garbage|git diff header lacks)"
        kind: usage
    brief:
      - show: [count, conflicts]
      - { when: { flag: [--stat, --numstat, --summary] }, show: [files] }
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [apply, ../fix.patch], setup: *repository }
