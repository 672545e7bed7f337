x-setup: &history |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  for n in 1 2 3 4; do echo $n >f; git add f; git commit -qm $n; done

x-started: &started |
  git init -q -b main; git config user.name Test; git config user.email test@example.invalid
  for n in 1 2 3; do echo $n >f; git add f; git commit -qm $n; done; git bisect start HEAD HEAD~2

groups:
  bisecting:
    use: [changing, moved-head, changed-files, conflicts, watch-bisect]
    errors:
      - { stderr: '^You need to start by "git bisect start"', kind: conflict, hint: Run git bisect start first }
      - { stderr: "^(?:error|fatal): (?:Bad rev input|'.*' (?:does not appear to be a valid revision|is not a valid commit))", kind: not_found }
    brief:
      - { show: [conflicts], notes: '\S' }

  bisect-step:
    use: [bisecting]
    fields:
      remaining: { type: integer, nullable: true, description: The commits left to test after the one that is checked out }
      first_bad: { type: string, nullable: true, description: "The commit that was looked for, once it is found" }
      candidates: { type: array, default: [], description: "If only skipped commits are left, those that it could be" }
      text: { type: string, description: What git says of the step }
    errors:
      - { exit: 2, stdout: "^We cannot bisect more!", outcome: no_result }
    brief:
      - add: [first_bad]

commands:
  bisect start:
    description: Begin a search for the commit that brought in a fault
    use: [bisect-step]
    grammar: { abbreviations: false, negation: false }
    args:
      revisions...: A bad commit, then good ones
      paths...: { type: path, after_dashes: true, description: Only commits that touch these paths }
      --first-parent: Follow only the first parent of a merge
    examples:
      - { args: [bisect, start, HEAD, HEAD~3], setup: *history }

  bisect good:
    description: Mark commits as free of the fault, and check out the next one to test
    use: [bisect-step]
    args: &marked
      revisions...: The commits; the default is HEAD
    examples:
      - { args: [bisect, good], setup: *started }

  bisect bad:
    description: Mark a commit as having the fault, and check out the next one to test
    use: [bisect-step]
    args:
      revision: The commit; the default is HEAD
    examples:
      - { args: [bisect, bad], setup: *started }

  bisect skip:
    description: Mark commits as impossible to test, and check out another
    use: [bisect-step]
    args: *marked
    examples:
      - { args: [bisect, skip], setup: *started }

  bisect reset:
    description: End the search, and go back to where it began
    use: [bisecting]
    effects: idempotent
    args:
      commit: Go here instead
    examples:
      - { args: [bisect, reset], setup: *started }
