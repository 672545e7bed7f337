manifest: 1
name: id
description: Show the IDs and groups of a user
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
schema_word: free
errors:
  - { stderr: ": no such user", kind: not_found }

# The two parts of `0(root)`. For an ID that has no name, uutils repeats the number where GNU prints nothing.
x-number: &number { type: integer, extract: '^(\d+)(?:\(.*\))?$' }
x-name: &name { type: string, replace: { '^(\d+)\(\1\)$': $1 }, extract: '^\d+\((.*)\)$', nullable: true, description: Its name }

defaults:
  effects: read_only
  presentation: [-a, "-u, --user", "-g, --group", "-G, --groups", "-n, --name", "-r, --real"]
  native: ["-z, --zero", "-Z, --context", --help, --version]
  parser:
    type: lines
    verbatim: true
    match: 'uid=(?<uid>\d+(?:\(.*?\))?) gid=(?<gid>\d+(?:\(.*?\))?)(?: euid=(?<euid>\d+(?:\(.*?\))?))?(?: egid=(?<egid>\d+(?:\(.*?\))?))?(?: groups=(?<groups>.*?))?(?: context=(?<context>\S+))?'
  fields:
    uid: { <<: *number, description: The real user ID }
    user: { <<: *name, from: uid }
    gid: { <<: *number, description: The real group ID }
    group: { <<: *name, from: gid }
    # id prints effective IDs only where they differ from the real ones.
    effective_uid: { <<: *number, from: euid, otherwise: uid, description: The user ID that permissions are checked against }
    effective_user: { <<: *name, from: euid, otherwise: uid }
    effective_gid: { <<: *number, from: egid, otherwise: gid, description: The group ID that permissions are checked against }
    effective_group: { <<: *name, from: egid, otherwise: gid }
    set_uid: { <<: *number, from: euid, nullable: true, description: "The effective user ID, if it is not the real one" }
    set_gid: { <<: *number, from: egid, nullable: true, description: "The effective group ID, if it is not the real one" }
    groups:
      type: array
      # BusyBox lists no groups for a process that has only its primary one.
      otherwise: gid
      # A name may hold a comma, so only those between two groups are separators.
      replace: { '(?<=^\d+|,\d+|\)),(?=\d+(?:[(,]|$))': "\n" }
      split: "\n"
      description: All the user's groups
      items:
        type: object
        fields:
          gid: { <<: *number, from: value, description: The group's ID }
          name: { <<: *name, from: value }
    security_context: { type: string, from: context, nullable: true, description: The SELinux context }
  brief:
    - show: [uid, user, gid, group, groups, set_uid, set_gid, security_context]
    - { when: { flag: [--user, --group, --groups] }, text: true }

commands:
  id:
    description: Show the user and group IDs of the caller, or of one user
    cardinality: single
    args:
      user: A user's name or ID
    examples:
      - { args: [root] }
      - { args: [no-such-user] }

  <user> <others>:
    id: users
    description: Show the user and group IDs of several users
    cardinality: bounded
    args:
      users...: { required: true, description: Two or more names or IDs }
    examples:
      - { args: [root, nobody] }
