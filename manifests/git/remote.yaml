x-setup: &cloned |
  git config --global user.name Test; git config --global user.email test@example.invalid
  git init -q -b main --bare ../origin.git; git init -q -b main; git remote add origin ../origin.git
  git commit -q --allow-empty -m First; git push -qu origin main; git update-ref refs/remotes/origin/old HEAD

# Git runs a helper program for any other scheme, and for ext::COMMAND. Where it wants a name, it takes a URL too.
x-for-models:
  # An http, ssh or git URL, user@host:path, or a local path that does not climb.
  url: &plain_url '^(?:https?://\w|(?:ssh|git)://\w[\w.:@-]*/|(?:\w[\w.-]*@)?\w[\w.-]*:(?!:|//)|(?!.*\.\.)[\w./][^:]*$)'
  name: &plain_name '^(?!.*\.\.)\w[\w./-]*$'

groups:
  remote-errors:
    errors:
      - { stderr: "^(?:error|fatal): (?:No such (?:remote|URL found)|Not a valid ref)", kind: not_found }
      - { stderr: "^(?:error|fatal): (?:remote .* already exists|Will not delete all non-push URLs)", kind: conflict }
      - { stderr: "^fatal: '.*' is not a valid remote name", kind: usage }

  remote-changing:
    use: [changing, changed-refs, changed-settings, remote-errors, said-by-git, watch-remotes]

  one-remote:
    args:
      name: { required: true, model_values: *plain_name, description: The remote }

commands:
  remote:
    description: List the remotes and their URLs
    effects: read_only
    cardinality: bounded
    can_prompt: false
    args:
      -v, --verbose: { replace_with: [], description: Give the URLs too }
    add: [--verbose]
    parser:
      type: blocks
      verbatim: true
      match:
        - { match: '(?<name>[^\t]+)\t(?:(?<fetch_url>.*) \(fetch\)(?: \[.*\])?)?', start: true }
        - { match: '[^\t]+\t(?<url>.*) \(push\)', into: push_urls }
    fields:
      name: { type: string, description: The remote }
      fetch_url: { type: string, nullable: true, decode: mask-url, description: Where it fetches from }
      push_urls: &urls { type: array, default: [], items: { type: string, from: url, decode: mask-url }, description: Where it pushes to }
    brief: [{ when: { no_flag: --verbose }, show: [name] }]
    examples:
      - { args: [remote, -v], setup: *cloned }

  remote get-url:
    description: Give a remote's URL
    use: [one-remote, remote-errors]
    effects: read_only
    cardinality: bounded
    can_prompt: false
    args:
      --push: The URL that it pushes to
      --all: Every such URL
    parser: { type: lines, verbatim: true, match: "(?<url>.*)" }
    fields:
      url: { type: string, decode: mask-url, description: The URL }
    examples:
      - { args: [remote, get-url, origin], setup: *cloned }

  remote show:
    id: remote_names
    description: List the names of the remotes
    effects: read_only
    cardinality: bounded
    can_prompt: false
    presentation: [-n]
    parser: { type: lines, verbatim: true, match: "(?<name>.+)" }
    fields:
      name: { type: string, description: The remote }
    examples:
      - { args: [remote, show], setup: *cloned }

  remote show <name>:
    id: remote_show
    aliases: [remote -v show]
    description: Ask a remote for its default branch and its branches, and compare them with the local ones
    use: [remote-errors]
    effects: read_only
    cardinality: bounded
    args:
      names...: { required: true, model_values: *plain_name, description: The remotes }
      -n: Do not contact them
    parser:
      type: blocks
      ignore: "^  (?:Remote branch(?:es)?:|Local (?:refs?|branch(?:es)?) (?:configured for|will be mirrored by) 'git p)"
      match:
        - { match: '\* remote (?<name>.+)', start: true }
        - "  Fetch URL: (?<fetch_url>.*)"
        - { match: "  Push  URL: (?<url>.*)", into: push_urls }
        - "  HEAD branch: (?<head_branch>.*)"
        - match: '    (?<name>\S+)(?: +(?<state>tracked|new|stale|skipped)(?: \(.*\))?)? *'
          into: branches
        - match: '    (?<branch>\S+) +(?<how>merges|rebases)[a-z ()]*? (?:with|onto) remote (?<remote_branch>\S+)'
          into: pulls
        - match: '    (?<branch>\S+) +(?:pushes|forces) to (?<remote_branch>\S+)(?: +\((?<state>.*)\))?'
          into: pushes
    fields:
      name: { type: string, description: The remote }
      fetch_url: { type: string, null_if: [(no URL)], decode: mask-url, description: Where it fetches from }
      push_urls: *urls
      head_branch: { type: string, null_if: [(unknown), (not queried)], description: Its default branch }
      branches:
        type: array
        default: []
        description: Its branches
        items:
          type: object
          fields:
            name: { type: string, description: "The name there, or the local ref if it is stale" }
            state: { type: string, nullable: true, description: "tracked, new, stale or skipped" }
      pulls:
        type: array
        default: []
        description: The local branches that pull from it
        items:
          type: object
          fields:
            branch: &local { type: string, description: The local branch }
            remote_branch: &there { type: string, description: The branch there }
            rebase: { type: boolean, from: how, map: { merges: false, rebases: true }, usual: false, description: Whether a pull rebases }
      pushes:
        type: array
        default: []
        description: The local branches that push to it
        items:
          type: object
          fields:
            branch: *local
            remote_branch: *there
            state: { type: string, nullable: true, description: "How they compare, such as up to date" }
    examples:
      - { args: [remote, show, origin], setup: *cloned }

  remote add:
    description: Add a remote
    use: [remote-changing, one-remote]
    args:
      url: { required: true, type: path, model_values: *plain_url, description: Its URL or path }
      -f, --fetch: Fetch from it at once
      -t, --track BRANCH: { repeat: true, description: Track only this branch }
    other_args:
      -m, --master BRANCH: Its default branch
      --tags: Fetch every tag from it
      --mirror[=DIRECTION]: Mirror every ref on fetch or push
    examples:
      - { args: [remote, add, upstream, "https://user:secret@example.invalid/project.git"], setup: *cloned }

  remote remove:
    description: Remove a remote and its remote-tracking branches
    use: [remote-changing, one-remote]
    aliases: [remote rm]
    examples:
      - { args: [remote, remove, origin], setup: *cloned }

  remote rename:
    description: Rename a remote
    use: [remote-changing, one-remote]
    args:
      new_name: { required: true, model_values: *plain_name, description: Its new name }
    other_args:
      --progress: Show progress on stderr
    examples:
      - { args: [remote, rename, origin, upstream], setup: *cloned }

  remote set-url:
    description: Change a remote's URL
    use: [remote-changing, one-remote]
    args:
      url: { required: true, type: path, model_values: *plain_url, description: The new URL }
      old_url: A pattern for the URL to replace
      --push: Change the URL that it pushes to
      --add: Add the URL and keep the others
      --delete: Delete the URLs that match
    examples:
      - { args: [remote, set-url, origin, "https://example.invalid/project.git"], setup: *cloned }

  remote set-head:
    description: Set the local record of a remote's default branch
    use: [remote-changing, one-remote, watch-remote-head]
    effects: idempotent
    args:
      branch: The branch
      -a, --auto: Ask the remote
      -d, --delete: Delete the record
    examples:
      - { args: [remote, set-head, origin, --auto], setup: *cloned }

  remote set-branches:
    description: Choose the branches that are fetched from a remote
    use: [remote-changing, one-remote]
    args:
      branches...: { required: true, description: The branches or globs }
      --add: Keep the ones chosen before
    examples:
      - { args: [remote, set-branches, origin, main], setup: *cloned }

  remote prune:
    description: Delete the remote-tracking branches that a remote no longer has
    use: [remote-changing]
    effects: idempotent
    args:
      names...: { required: true, model_values: *plain_name, description: The remotes }
      -n, --dry-run: Only say what would be deleted
    variants:
      - when: { flag: --dry-run }
        effects: read_only
        parser: { type: module, module: git/change/prune-preview }
    brief: [{ when: { flag: --dry-run }, show: [refs.ref] }]
    examples:
      - { args: [remote, prune, origin], setup: *cloned }
      - { args: [remote, prune, -n, origin], setup: *cloned }

  remote update:
    description: Fetch from several remotes
    aliases: [remote -v update]
    use: [remote-changing]
    effects: idempotent
    args:
      names...: { model_values: *plain_name, description: The remotes or groups; the default is all }
      -p, --prune: Delete the remote-tracking branches that are gone
    examples:
      - { args: [remote, update, --prune], setup: *cloned }

  ls-remote:
    description: List the refs of a remote repository
    use: [ref_lines]
    args:
      repository: &repository
        type: path
        model_values: *plain_url
        description: A remote's name or a URL; the current branch's remote if none is named
      patterns...: Only refs whose names end like this
      -h, --heads: Only branches
      -t, --tags: Only tags
      --refs: Leave out HEAD and peeled tags
      --symref: Add what HEAD points at
      --sort KEY: { repeat: true, description: "Sort by this, such as -version:refname" }
      --exit-code: Exit 1 if no ref matches
    other_args:
      -q, --quiet: Do not name the URL on stderr
      -o, --server-option OPTION: Send this to the server
      --upload-pack, --exec PROGRAM: { effects: unknown, description: The program to run at the remote }
    reserved: [--get-url]
    # The URL that git would name can hold a password.
    add: [--quiet]
    parser:
      type: lines
      match: '(?:(?<hash>[\da-f]+)|ref: (?<target>[^\t]+))\t(?<ref>[^^]+)(?<peeled>\^\{\})?'
    fields:
      hash: { type: string, nullable: true, description: The object that it points at; null where the record gives a target }
      target: { type: string, nullable: true, description: "With --symref, the ref that this one points at" }
    errors:
      - { exit: 2, when: { flag: --exit-code }, outcome: no_result }
    examples:
      - { args: [ls-remote, --symref, .], setup: *cloned }

  ls-remote --get-url:
    description: Give the URL that git would use for a repository, without contacting it
    effects: read_only
    cardinality: single
    can_prompt: false
    args:
      repository: *repository
      --get-url: Give the URL
    presentation: ["-q, --quiet"]
    parser: { type: lines, verbatim: true, match: "(?<url>.*)" }
    fields:
      url: { type: string, decode: mask-url, description: The URL }
    examples:
      - { args: [ls-remote, --get-url], setup: *cloned }
