# Written by `clispec-wrap manifest test --record`.
- args:
    - --list
    - --help
  runs:
    - argv:
        - --list
        - --help
      exit: 0
      stdout: |+
        Usage: chage [options] LOGIN

        Options:
          -d, --lastday LAST_DAY        set date of last password change to LAST_DAY
          -E, --expiredate EXPIRE_DATE  set account expiration date to EXPIRE_DATE
          -h, --help                    display this help message and exit
          -i, --iso8601                 use YYYY-MM-DD when printing dates
          -I, --inactive INACTIVE       set password inactive after expiration
                                        to INACTIVE
          -l, --list                    show account aging information
          -m, --mindays MIN_DAYS        set minimum number of days before password
                                        change to MIN_DAYS
          -M, --maxdays MAX_DAYS        set maximum number of days before password
                                        change to MAX_DAYS
          -R, --root CHROOT_DIR         directory to chroot into
          -W, --warndays WARN_DAYS      set expiration warning days to WARN_DAYS

      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"Usage: chage [options] LOGIN\n\nOptions:\n  -d, --lastday LAST_DAY        set date of last password change to LAST_DAY\n  -E, --expiredate EXPIRE_DATE  set account expiration date to EXPIRE_DATE\n  -h, --help                    display this help message and exit\n  -i, --iso8601                 use YYYY-MM-DD when printing dates\n  -I, --inactive INACTIVE       set password inactive after expiration\n                                to INACTIVE\n  -l, --list                    show account aging information\n  -m, --mindays MIN_DAYS        set minimum number of days before password\n                                change to MIN_DAYS\n  -M, --maxdays MAX_DAYS        set maximum number of days before password\n                                change to MAX_DAYS\n  -R, --root CHROOT_DIR         directory to chroot into\n  -W, --warndays WARN_DAYS      set expiration warning days to WARN_DAYS\n\n"}'
- args:
    - -l
    - root
  runs:
    - argv:
        - --iso8601
        - -l
        - root
      exit: 0
      stdout: |
        Last password change					: 2025-05-20
        Password expires					: never
        Password inactive					: never
        Account expires						: never
        Minimum number of days between password change		: 0
        Maximum number of days between password change		: 99999
        Number of days of warning before password expires	: 7
      stderr: ""
  expect:
    exit: 0
    result: '{"must_change":false,"last_change":"2025-05-20","password_expires":null,"password_inactive":null,"account_expires":null,"minimum_days":0,"maximum_days":99999,"warning_days":7}'
- args:
    - -l
    - no-such-user
  runs:
    - argv:
        - --iso8601
        - -l
        - no-such-user
      exit: 1
      stdout: ""
      stderr: |
        chage: user 'no-such-user' does not exist in /etc/passwd
  expect:
    exit: 4
    error: "not_found: chage: user 'no-such-user' does not exist in /etc/passwd"
- args:
    - -M
    - "90"
    - no-such-user
  runs:
    - argv:
        - -M
        - "90"
        - no-such-user
      exit: 1
      stdout: ""
      stderr: |
        chage: user 'no-such-user' does not exist in /etc/passwd
  expect:
    exit: 4
    error: "not_found: chage: user 'no-such-user' does not exist in /etc/passwd"
