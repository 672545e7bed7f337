x-local-path: &local '^(?!\^|[\w+]+://)'
x-project: &project |
  svnadmin create "$HOME/repository"
  svn checkout -q "file://$HOME/repository" .
  echo one >a.txt; svn add -q a.txt; svn commit -q -m 'Add a file'
  echo two >>a.txt; touch new.txt

groups:
  changing:
    cardinality: unbounded
    presentation: ["-q, --quiet"]
    fields:
      path: { type: path, description: The path }
      action:
        type: string
        enum: [added, deleted, modified, replaced, merged, existed, conflicted, restored, reverted, skipped]
        map:
          { A: added, D: deleted, U: modified, R: replaced, G: merged, E: existed, Adding: added, Deleting: deleted, Sending: modified, Replacing: replaced }
        description: What was done to it
    brief:
      - items: { action: [conflicted, skipped] }
      - notes: "^(?:Skipped |  \\w+ conflicts: )"
      - { when: { flag: -q }, text: true }
  local-paths:
    args:
      # A URL would change a repository that lies anywhere.
      paths...: { type: path, model_values: *local, description: The paths }
  with-message:
    args:
      -m, --message TEXT: The message of the new revision
    other_args:
      -F, --file FILE: { type: path, only_read: true, description: The file with the message }
      --force-log: Take a message that looks like a path
      --with-revprop SETTING: Set a property of the new revision
    variants:
      - { when: { value: { -F: "^(?:-|/dev/stdin)$" } }, stdin: data }
    envelope:
      revision: { type: integer, nullable: true, description: The new revision; null if none was made }
  editing:
    use: [changing, local-paths]
    effects: non_idempotent
    changed: { if: '^(?:[AD] |Reverted |Committed revision )' }
    parser:
      type: lines
      verbatim: true
      ignore: '^(?:Transmitting file data .*|Committing transaction\.\.\.|)$'
      match:
        - '(?<action>[AD])(?:  \(bin\)  | {9})(?<path>.*)'
        # The path begins in the sixteenth column, and may itself begin with a space.
        - '(?<action>Adding|Deleting|Sending|Replacing) +(?:\(bin\)  )?(?<=^.{15})(?<path>.*)'
        - { match: "Reverted '(?<path>.*)'", set: { action: reverted } }
        - { match: "Skipped '(?<path>.*)'", set: { action: skipped } }
        - { match: 'Committed revision (?<revision>\d+)\.', as: envelope }
  rearranging:
    use: [editing, with-message]
    other_args:
      --parents: Make the folders on the way
  updating:
    use: [changing, revision, depth]
    effects: idempotent
    other_args:
      --force: Take over unversioned files that are in the way
      --ignore-externals: Leave the externals alone
    parser:
      type: lines
      verbatim: true
      ignore: "^(?:Updating '.*':|Searching tree conflict details .*|\\rChecking r\\d.*|Fetching external item into '.*':|(?:External at|Updated external to|Checked out external at) revision \\d+\\.|Summary of (?:conflicts|updates):|  (?:\\w+ conflicts|Skipped paths): .*|  Updated '.*' to r\\d+\\.|)$"
      match:
        - { match: "(?=.{0,3}C)[ A-Z]{4} (?<path>.*)", set: { action: conflicted } }
        - "(?<action>[ADURGE])[ A-Z]{3} (?<path>.*)"
        - " (?<action>[UG])[ B]  (?<path>.*)"
        - { match: "Restored '(?<path>.*)'", set: { action: restored } }
        - { match: "Skipped '(?<path>.*)'(?: -- .*)?", set: { action: skipped } }
        - { match: '(?:Updated to|Checked out) revision (?<revision>\d+)\.', as: envelope, set: { changed: true } }
        - { match: 'At revision (?<revision>\d+)\.', as: envelope }
    envelope:
      revision: { type: integer, nullable: true, description: The revision that the working copy is now at }

commands:
  add:
    description: Put files under version control with the next commit
    everyday: true
    use: [editing, depth]
    args:
      --force: Add what is new inside folders that are versioned already
    other_args:
      --parents: Add the folders on the way
      --no-ignore: Add ignored files too
      --auto-props, --no-auto-props: Whether to set properties by file name
    examples:
      - { args: [add, new.txt], setup: *project }

  commit:
    description: Send the local changes to the repository, whose hooks are run
    aliases: [ci]
    everyday: true
    use: [editing, with-message, depth, changelist]
    other_args:
      --no-unlock: Keep the locks
      --keep-changelists: Keep the changelists
      --include-externals: Commit the externals too
    examples:
      - { args: [commit, -m, Add a line], setup: *project }
      - { args: [commit], setup: *project }

  revert:
    description: Throw local changes away, for good
    use: [editing, depth, changelist]
    effects: idempotent
    args:
      -R, --recursive: Revert all that is inside too
    other_args:
      --remove-added: Delete the files that were added
    examples:
      - { args: [revert, a.txt], setup: *project }

  delete:
    description: Delete paths, in the working copy at once and in the repository with the next commit
    aliases: [del, remove, rm]
    use: [editing, with-message]
    args:
      --keep-local: Leave the files in the working copy
      --force: Delete changed and unversioned files too
    # An unversioned file is deleted without a word.
    variants:
      - { when: { flag: --force }, changed: true }
    examples:
      - { args: [delete, --force, a.txt], setup: *project }

  copy:
    description: Copy paths, with their history, to the last path
    aliases: [cp]
    use: [rearranging, revision]
    examples:
      - { args: [copy, a.txt, b.txt], setup: *project }

  move:
    description: Move paths, with their history, to the last path
    aliases: [mv, rename, ren]
    use: [rearranging]
    examples:
      - { args: [move, a.txt, b.txt], setup: *project }

  mkdir:
    description: Make folders under version control
    use: [rearranging]
    examples:
      - { args: [mkdir, docs], setup: *project }

  update:
    description: Bring the repository's changes into the working copy. A conflict is listed, and is no error
    aliases: [up]
    everyday: true
    use: [updating, local-paths, changelist]
    other_args:
      --accept ACTION: { enum: [postpone, working, base, mine-conflict, theirs-conflict, mine-full, theirs-full, p, mc, tc, mf, tf], description: How to settle conflicts }
      --set-depth DEPTH: How much of the folder to keep checked out
      --parents: Check out the folders on the way
    examples:
      - { args: [update, -r, "0"], setup: *project }

  checkout:
    description: Make a working copy of a repository
    aliases: [co]
    use: [updating]
    args:
      url: { required: true, model_values: '^(?:https?|svn|file)://', description: The repository or a folder in it }
      path: { type: path, model_values: *local, description: Where to put it; by default a folder named as the URL ends }
    examples:
      - { args: [checkout, "file:///no/such/repository"], setup: "true" }
