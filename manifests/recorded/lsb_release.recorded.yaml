# Written by `clispec-wrap manifest test --record`.
- args:
    - --all
  runs:
    - argv:
        - --all
      exit: 0
      stdout: |
        Distributor ID:	Debian
        Description:	Debian GNU/Linux 12 (bookworm)
        Release:	12
        Codename:	bookworm
      stderr: ""
  expect:
    exit: 0
    result: '{"distributor":"Debian","description":"Debian GNU/Linux 12 (bookworm)","release":"12","codename":"bookworm","lsb_modules":null}'
