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

defaults:
  effects: read_only
  presentation: [-a, "-u, --user", "-g, --group", "-G, --groups", "-n, --name", "-r, --real"]
  native: ["-z, --zero", "-Z, --context", --help, --version]
  parser: { type: module, module: id }
  fields:
    uid: { type: integer, description: The real user ID }
    user: { type: string, nullable: true, description: Its name }
    gid: { type: integer, description: The real group ID }
    group: { type: string, nullable: true, description: Its name }
    effective_uid: { type: integer, from: euid, description: The user ID that permissions are checked against }
    effective_user: { type: string, from: euser, nullable: true, description: Its name }
    effective_gid: { type: integer, from: egid, description: The group ID that permissions are checked against }
    effective_group: { type: string, from: egroup, nullable: true, description: Its name }
    set_uid: { type: integer, nullable: true, description: "The effective user ID, if it is not the real one" }
    set_gid: { type: integer, nullable: true, description: "The effective group ID, if it is not the real one" }
    groups:
      type: array
      description: All the user's groups
      items:
        type: object
        fields:
          gid: { type: integer, description: The group's ID }
          name: { type: string, nullable: true, description: Its name }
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
