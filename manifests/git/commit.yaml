x-setup: &repository |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  seq 9 >old; echo 1 >f; git add .; git commit -qm First

groups:
  commit-flags:
    use: [signing, pathspec-file, picking, menu, message-file, index-locking]
    args:
      paths...: { type: path, only_read: true, after_dashes: true, description: "Commit only these paths, as they are on disk" }
      -m, --message TEXT: { repeat: true, description: The message; each further one is a paragraph }
      -a, --all: Stage all changes to tracked files first
      --amend: Replace the last commit
      --no-edit: Keep the prepared message
      --allow-empty: Commit even if nothing changed
      --author AUTHOR: The author, as Name <address>
      --date DATE: The author date
      --fixup COMMIT: Mark it to be folded into this commit by rebase --autosquash
      -C, --reuse-message COMMIT: Take the message and author from this commit
      -s, --signoff: Add a Signed-off-by trailer
      --trailer TRAILER: { repeat: true, description: "Add a trailer, as KEY: VALUE" }
      -n, --no-verify: Skip the pre-commit and commit-msg hooks
    other_args:
      --squash COMMIT: Like --fixup, but keep both messages
      --verify: Run the hooks
      --reset-author: Become the author of the amended commit
      --allow-empty-message: Accept an empty message
      -e, --edit: Edit the message
      -c, --reedit-message COMMIT: Edit the message of this commit
      -t, --template FILE: { type: path, description: Start the editor with this file }
      --cleanup MODE: How to strip comments and spaces from the message
      --status: Show the status in the editor
      -i, --include: Stage the paths on top of what is staged
      -o, --only: Leave out what is staged for other paths
      --no-post-rewrite: Skip the post-rewrite hook
      -u, --untracked-files[=MODE]: Which untracked files the status shows
      -q, --quiet: Print no summary
      -v, --verbose: Show the diff in the editor
      --interactive: Work from a menu
    native: [--porcelain, "-z, --null"]
    reserved: [--branch, --ahead-behind]
    errors:
      - stderr: "^(?:error|fatal): (?:Committing is not possible because you have unmerged files|cannot do a partial commit during|You are in the middle of)"
        kind: conflict
      - { stderr: "^fatal: (?:You have nothing to amend|could not lookup commit)", kind: not_found }
      - stderr: "^Aborting commit due to empty commit message|^fatal: (?:invalid date format|--author '.*' is not|paths '.*' with -a does not make sense|Invalid cleanup mode)"
        kind: usage
    brief:
      - { when: { flag: --quiet }, text: true }

commands:
  commit:
    description: Record the staged changes as a new commit
    everyday: true
    use: [changing, summarised, files_field, commit-flags]
    native: [--short, --long]
    editor_hint: Pass the message with -m, or keep the prepared one with --no-edit
    parser: { type: module, module: git/change/commit }
    fields:
      hash: { type: string, nullable: true, description: "The new commit, or null if there was nothing to commit" }
      short_hash: { type: string, nullable: true, description: Its abbreviated hash }
      branch: { type: string, nullable: true, description: "The current branch, or null if HEAD is detached" }
      previous_hash: { type: string, nullable: true, description: The commit at HEAD before the call }
      parents: { type: array, split: " ", default: [], description: The new commit's parents }
      subject: { type: string, nullable: true, description: The first paragraph of its message }
      author_name: { type: string, nullable: true, description: Who wrote it }
      author_email: { type: string, nullable: true, description: The author's address }
      author_date: { type: time, nullable: true, description: When it was written }
      count: { type: integer, default: 0, description: How many files it changes }
      files: { type: array, nullable: false, description: How it differs from its first parent }
    errors:
      - {
          exit: 1,
          stdout: "^(?:nothing (?:added )?to commit|no changes added to commit|No changes$)",
          outcome: no_result,
        }
    brief:
      - show: [branch, short_hash, subject, count, summary]
    examples:
      - { args: [commit, --allow-empty, -m, Second], setup: *repository }
      - { args: [commit, -m, Nothing], description: There is nothing to commit, setup: *repository }

  commit --dry-run:
    description: List the paths as a commit would find them, and commit nothing; with nothing to commit, exit 1
    use: [commit-flags, status_paths]
    effects: read_only
    cardinality: unbounded
    run_to_end: true
    args:
      --dry-run: Commit nothing
    presentation: [--short, --long]
    append: [--porcelain]
    parser:
      type: lines
      verbatim: true
      match:
        - { match: '\?\? (?<path>.+)', set: { index: ".", worktree: "?" } }
        - { match: "(?<conflict>DD|AA|U.|.U) (?<path>.+)", set: { index: U, worktree: U } }
        - '(?<index>.)(?<worktree>.) (?:(?<original_path>"(?:[^"\\]|\\.)*"|[^" ]+) -> )?(?<path>.+)'
    fields:
      path: { type: path, decode: c-quoted }
      original_path: { type: path, decode: c-quoted }
      index: { type: string, map: { " ": null }, description: The change that would be committed }
      worktree: { type: string, map: { " ": null }, description: The change that would be left out }
    variants:
      - { when: { flag: [--patch, --interactive] }, effects: non_idempotent }
    errors:
      - { exit: 1, stderr: "^error: pathspec '", kind: not_found }
      - { exit: 1, outcome: no_result }
    examples:
      - { args: [commit, --dry-run, --amend], setup: *repository }
