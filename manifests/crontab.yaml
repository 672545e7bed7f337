manifest: 1
name: crontab
description: Read and replace a user's table of scheduled jobs
locale: messages
stdin: ignored
env: { CRONTAB_NOHEADER: null }
errors:
  - { stderr: "user .{1,300} unknown$", kind: not_found }
  - { stderr: "must be privileged|not allowed to use this program", kind: permission_denied }
  - { stderr: '^".*":\d+: bad |missing newline before EOF|errors in crontab file|usage error', kind: usage }

defaults:
  args:
    -u USER: "Whose table, if not the caller's"
  native: [-h]

x-part: &part { type: string, nullable: true }

# crontab says nothing of a change, so the table is read before and after.
x-changes: &changes
  type: changes
  watch:
    # The order of the lines counts too, and only the whole text shows it.
    table: &table { ask: ["{-u}", -l], absent: { exit: 1 } }
    lines: { <<: *table, parser: { type: lines, verbatim: true, ignore: ^$, match: "(?<line>.+)" } }

commands:
  -l:
    id: list
    description: List the jobs, variables and comments of the table
    effects: read_only
    cardinality: unbounded
    can_prompt: false
    args:
      -l: List the table
    parser: { type: module, module: crontab }
    fields:
      line_number: { type: integer, description: "Its line, counting blank ones" }
      type: { type: string, enum: [job, variable, comment, invalid], description: What the line is }
      schedule: { <<: *part, description: "When a job runs: five fields, or a word such as @daily" }
      minute: { <<: *part, description: The first of those fields }
      hour: { <<: *part, description: The second }
      day_of_month: { <<: *part, description: The third }
      month: { <<: *part, description: The fourth }
      day_of_week: { <<: *part, description: The fifth }
      command: { <<: *part, description: "What the job runs, as written: cron reads an unescaped % as a newline" }
      name: { <<: *part, description: A variable's name }
      value: { <<: *part, description: "Its value, without quotes" }
      text: { type: string, description: The whole line }
    envelope:
      exists: { type: boolean, default: false, description: Whether the user has a table at all }
    errors:
      - { stderr: "^no crontab for ", result: empty }
    brief:
      # The table is read in order to be edited and installed again.
      - { show: [text], text: true }
    examples:
      - { args: [-l] }
      - { args: [-u, nobody, -l] }

  crontab:
    description: Replace the whole table with a file's lines
    effects: idempotent
    cardinality: single
    args:
      file:
        type: path
        required: true
        description: "The new table, or - for stdin"
        # Every job is a program that runs later, so no value is open to a model.
        model_values: (?!)
      -n: Only check the file
    variants:
      - { when: { flag: -n }, effects: read_only }
      - { when: { max_operands: 0 }, stdin: data }
      - { when: { operand: '^(?:-|/dev/(?:stdin|fd/0)|/proc/self/fd/0)$' }, stdin: data }
    parser: *changes
    fields:
      added: { type: array, from: [lines, created], items: &line { type: string, from: line }, usual: [], description: The lines that are new }
      removed: { type: array, from: [lines, deleted], items: *line, usual: [], description: The lines that are gone }
    examples:
      - { args: [-n, jobs], setup: "echo '@daily true' >jobs" }
      - { args: [-n, bad], setup: "echo '61 * * * * true' >bad" }

  -r:
    id: remove
    description: Remove the table
    effects: idempotent
    cardinality: single
    args:
      -r: Remove the table
    other_args:
      -i: Ask first
    variants:
      - { when: { flag: -i }, stdin: questions }
    prompts:
      - { match: "really delete", kind: confirmation, when: { flag: -i }, hint: "Pass --yes, or leave out -i" }
    parser: *changes
    fields:
      removed: { type: array, from: [lines, deleted], items: *line, description: The lines that the table had }
    errors:
      - { stderr: "^no crontab for ", result: unchanged }
    examples:
      - { args: [-u, no-such-user, -r] }

  -e:
    id: edit
    description: Edit the table in an editor
    effects: non_idempotent
    cardinality: single
    requires_tty: Write the whole table to a file, and run crontab FILE
    args:
      -e: Edit the table
    examples:
      - { args: [-e] }
