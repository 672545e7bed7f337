manifest: 1
name: chage
description: Show and set when a user's password and account expire
locale: neutral
stdin: ignored
errors:
  - { stderr: "^chage: user .* does not exist", kind: not_found }
  - { stderr: "^chage: (?:Permission denied|cannot open /etc/shadow)", kind: permission_denied }
  - { stderr: "^chage: cannot lock ", kind: unavailable }
  - { stderr: "^chage: (?:invalid |do not include)", kind: usage }

defaults:
  cardinality: single
  args:
    user: { required: true, description: The user's name }
    -R, --root FOLDER: { type: path, description: Use the accounts of the system under this absolute path }
  presentation: ["-i, --iso8601"]
  native: ["-h, --help"]

x-date: &date { type: string, null_if: [never, password must be changed] }
x-days: &days { type: integer, null_if: ["-1"] }

commands:
  --list:
    description: Show a user's dates and limits
    effects: read_only
    can_prompt: false
    args:
      -l, --list: Show them
    add: [--iso8601]
    parser: { type: key-value }
    fields:
      must_change: { type: boolean, from: Last password change, extract: (must), map: { must: true }, default: false, description: Whether the password must be changed at the next login }
      last_change: { <<: *date, from: Last password change, description: "The day when the password was changed, as YYYY-MM-DD" }
      password_expires: { <<: *date, from: Password expires, description: The day when it expires; null for never }
      password_inactive: { <<: *date, from: Password inactive, description: The day when an expired password stops working; null for never }
      account_expires: { <<: *date, from: Account expires, description: The day when the account expires; null for never }
      minimum_days: { <<: *days, from: Minimum number of days between password change, description: The days before the password may be changed again }
      maximum_days: { <<: *days, from: Maximum number of days between password change, description: The days for which it is valid }
      warning_days: { <<: *days, from: Number of days of warning before password expires, description: The days of warning before it expires }
    examples:
      # Which accounts may be read depends on who asks.
      - { args: [--list, --help], publish: true }
      - { args: [-l, root] }
      - { args: [-l, no-such-user] }

  chage:
    description: Set a user's dates and limits. -1 removes one
    effects: idempotent
    args:
      -d, --lastday DATE: The day of the last change, as YYYY-MM-DD. 0 forces a change at the next login
      -E, --expiredate DATE: The day when the account expires
      -m, --mindays DAYS: { type: integer, description: The days before the password may be changed again }
      -M, --maxdays DAYS: { type: integer, description: The days for which it is valid }
      -W, --warndays DAYS: { type: integer, description: The days of warning before it expires }
      -I, --inactive DAYS: { type: integer, description: The days for which an expired password still works }
    parser: { type: exit }
    variants:
      - { when: { no_flag: [-d, -E, -m, -M, -W, -I] }, stdin: auto, unparsed: it asks for each value }
    prompts:
      - { match: 'Minimum Password Age \[', kind: input, hint: "Give the values as flags, such as -M 90, or pass -l to see them" }
    examples:
      - { args: [-M, "90", no-such-user] }
