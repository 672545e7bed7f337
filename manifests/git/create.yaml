commands:
  init:
    description: Create an empty repository
    use: [changing]
    effects: idempotent
    args:
      directory: { type: path, description: Where; the default is the working directory }
      -b, --initial-branch NAME: The name of the first branch
      --bare: Create it without a working tree
      --template PATH: { type: path, model: denied, description: Copy hooks and settings from this folder }
      --separate-git-dir PATH: { type: path, model: denied, description: Keep the repository in this folder }
    other_args:
      --object-format HASH: sha1 or sha256
      --shared[=MODE]: Let other users write to it
    presentation: ["-q, --quiet"]
    parser: { type: module, module: "git/change/create#init" }
    fields:
      git_dir: { type: path, description: The repository's absolute path }
      branch: { type: string, nullable: true, description: "The current branch, or null if HEAD is detached" }
      existed: { type: boolean, usual: false, description: Whether there was a repository already }
    errors:
      - { stderr: "^fatal: (?:invalid initial branch name|unknown hash algorithm)", kind: usage }
    brief:
      - show: [git_dir, branch, existed]
      - { when: { flag: --quiet }, text: true }
    examples:
      - { args: [init, -b, main], setup: "" }

  clone:
    description: Copy a repository into a new folder
    use: [changing, transport, shallow]
    args:
      repository:
        type: path
        only_read: true
        required: true
        model_values: '^(?![\w+.-]+::)'
        description: Its URL or path
      directory: { type: path, description: The new folder; the default is named after the repository }
      -b, --branch NAME: Check out this branch or tag
      --single-branch: Fetch only one branch
      --recurse-submodules, --recursive[=PATHSPEC]: Clone the submodules too
      --filter FILTER: "Fetch objects only when they are needed, as with blob:none"
      --bare: Make no working tree
      --mirror: "Make no working tree, and copy every ref"
      -n, --no-checkout: Check nothing out
      -o, --origin NAME: The name of the remote
      --reference PATH: { type: path, model: denied, description: Borrow this repository's objects }
      --reference-if-able PATH: { type: path, model: denied, description: Borrow them if it exists }
      --separate-git-dir PATH: { type: path, model: denied, description: Keep the repository in this folder }
      --template PATH: { type: path, effects: unknown, model: denied, description: Copy hooks from this folder }
      -c, --config SETTING: { effects: unknown, model: denied, description: "Set a value, which can name a program" }
      -u, --upload-pack PROGRAM: { effects: unknown, model: denied, description: The program to run at the other end }
    other_args:
      --sparse: Check out only the top folder's files
      --no-tags: Fetch no tags
      --shallow-submodules: Fetch one commit of each submodule
      --remote-submodules: Check out each submodule's remote branch
      --also-filter-submodules: Apply the filter to the submodules
      --reject-shallow: Refuse a shallow source
      -j, --jobs N: { type: integer, description: Fetch this many submodules at once }
      -l, --local: Copy or link the files of a local repository
      --no-hardlinks: Copy them and link none
      -s, --shared: Borrow the source's objects
      --dissociate: Copy the borrowed objects afterwards
    presentation: ["-q, --quiet"]
    parser: { type: module, module: "git/change/create#clone", source: both }
    changed: true
    fields:
      path: { type: path, description: The new folder }
      url: { type: string, decode: mask-url, description: Where it came from }
      branch: { type: string, nullable: true, description: "The current branch, or null if HEAD is detached" }
      hash: { type: string, nullable: true, description: "The commit at HEAD, or null if there is none" }
      bare: { type: boolean, description: Whether it has no working tree }
      warnings: { type: array, items: { type: string, decode: mask-url }, description: What git warned of }
    errors:
      - { stderr: "^fatal: destination path '.*' already exists", kind: conflict }
      - { stderr: "^fatal: Remote branch .* not found in upstream", kind: not_found }
    brief:
      - show: [branch]
      - { when: { flag: --quiet }, text: true }
    examples:
      - args: [clone, source, copy]
        setup: |
          git init -q -b main source
          git -C source -c user.name=Test -c user.email=test@example.invalid commit -q --allow-empty -m First
