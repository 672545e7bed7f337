manifest: 1
name: sqlite3
description: Run SQL on an SQLite database
grammar: { clusters: false, double_dash: false }
schema_word: taken

errors:
  - { stderr: "unknown option: |missing argument to ", kind: usage, nothing_done: true }
  - { stderr: "cannot (?:run|use) .* in safe mode", kind: policy_denied }
  - { stderr: "no such (?:table|column|function|index|view|module)|unable to open database", kind: not_found }
  - { stderr: "syntax error|incomplete input|unrecognized token|unknown command or invalid arguments", kind: usage }
  - { stderr: "constraint failed|already exists", kind: conflict }
  - { stderr: "database (?:table )?is locked", kind: unavailable }
  - { stderr: "attempt to write a readonly database", kind: permission_denied }
  - { stderr: "file is not a database|database disk image is malformed|disk I/O error|database or disk is full", kind: io }

defaults:
  effects: non_idempotent
  cardinality: unbounded
  args:
    -readonly, --readonly: Open the database for reading only
  other_args:
    -safe, --safe: Refuse whatever reaches beyond the database
    -bail, --bail: Stop at the first error
    -batch, --batch: Show no prompt
    -nofollow, --nofollow: Refuse a database that is a symbolic link
    -cmd, --cmd COMMAND: { class: native, effects: unknown, description: Run this first }
    -init, --init FILE: { class: native, type: path, effects: unknown, description: Run this file first }
  presentation: ["-header, --header", "-noheader, --noheader", "-column, --column", "-box, --box", "-table, --table", "-line, --line"]
  native:
    - -json, --json, -csv, --csv, -tabs, --tabs, -list, --list, -html, --html, -markdown, --markdown, -quote, --quote, -ascii, --ascii
    - -separator, --separator, -newline, --newline, -nullvalue, --nullvalue TEXT
    - -echo, --echo, -stats, --stats, -version, --version, -help, --help
  append: [-json]
  parser: { type: module, module: sqlite3 }
  fields:
    row:
      type: object
      description: "The values by column. A repeated name gets :1, :2 and so on. A blob is a string of its bytes, and an infinite number is Inf or -Inf"
  variants:
    - { when: { min_operands: 2 }, stdin: ignored }
    - { when: { max_operands: 1 }, unparsed: the commands on stdin may print anything }
    - { when: { operand: '^\.[a-z]+(?:\s|$)' }, unparsed: a dot command prints its own text }
    - { when: { operand: '(?:^|;)\s*(?:explain|EXPLAIN|Explain)\s' }, unparsed: a plan is printed as a drawing }
  # Rows with their values between bars are cheaper to read than any JSON.
  brief: [{ text: true }]

commands:
  sqlite3:
    description: Run any SQL or dot commands, which can also write files and run programs. A model uses -safe
    args:
      database: { type: path, model: denied, description: The database; made if it does not exist }
      statements...: { model: denied, description: SQL or dot commands; by default they are read from stdin }
    examples:
      - { args: [":memory:", "select 1 as one"], publish: true }

  -safe:
    id: query
    description: Run SQL that can reach nothing but the database, and list the rows. With -readonly it changes nothing
    args:
      database: { type: path, required: true, model_values: "^(?!file:)", description: The database; made if it does not exist }
      statements...: { required: true, model_values: '^\s*[A-Za-z]', description: The SQL }
    variants:
      - { when: { flag: -readonly, min_operands: 2 }, effects: read_only }
      # Some dot commands write a file even in safe mode.
      - { when: { operand: '^\.[a-z]' }, effects: non_idempotent }
    examples:
      - args: [-safe, -readonly, a.db, select * from people]
        setup: sqlite3 a.db "create table people (id, name); insert into people values (1, 'one'), (2, null)"
