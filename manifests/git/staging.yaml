x-setup: &repository |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  echo 1 >edited; echo 1 >kept; git add .; git commit -qm First; echo 2 >edited; echo 1 >'new file'
  printf -- '--- a/kept\n+++ b/kept\n@@ -1 +1 @@\n-1\n+2\n' >../fix.patch

x-picking: &picking
  model: false
  description: Pick the changes by hand
  requires_tty: Name whole paths, or pass a patch to git apply

commands:
  add:
    description: Stage the contents of files
    use: [changing, changed-files, pathspec-file]
    effects: idempotent
    args:
      paths...: { type: path, after_dashes: true, description: The files or folders }
      -A, --all: "Stage every change, new files included"
      -u, --update: Stage only changes to tracked files
      -f, --force: Stage ignored files too
      -N, --intent-to-add: Track the paths without staging their contents
      -n, --dry-run: Only say what would be staged
      --chmod MODE: { enum: [+x, -x], description: Set the executable bit in the index }
      --renormalize: { model: false, description: Apply line-ending rules and filters afresh }
      --ignore-removal: { model: false, description: Do not stage deletions }
      --ignore-errors: { model: false, description: Go on after a file that cannot be read }
      --ignore-missing: { model: false, description: "In a dry run, accept paths that do not exist" }
      --refresh: { model: false, description: Only refresh the index's file times }
      --sparse: { model: false, description: Allow paths outside the sparse checkout }
      --warn-embedded-repo: { model: false, description: Warn of a repository inside this one }
      -p, --patch: *picking
      -i, --interactive: *picking
      -e, --edit: { model: false, description: Edit the patch to stage }
    presentation: ["-v, --verbose"]
    editor_hint: Pass a patch to git apply --cached
    parser: { type: module, module: "git/change/staging#index" }
    variants:
      - when: { flag: --dry-run, no_flag: [--edit, --patch, --interactive] }
        effects: read_only
        parser: { type: module, module: "git/change/staging#addDryRun" }
    errors:
      - { stderr: "^The following paths are ignored by", kind: conflict, hint: Pass --force to stage them anyway }
      - { stderr: "^error: '.*' does not have a commit checked out", kind: conflict }
      - { exit: 0, stderr: "^Nothing specified, nothing added", kind: usage, hint: "Name the paths, or pass --all" }
    examples:
      - { args: [add, -A], setup: *repository }
      - { args: [add, --dry-run, .], setup: *repository }
