# Written by `clispec-wrap manifest test --record`.
- args:
    - --version
  runs:
    - argv:
        - --version
      exit: 0
      stdout: |
        mv (GNU coreutils) 9.1
        Copyright (C) 2022 Free Software Foundation, Inc.
        License GPLv3+: GNU GPL version 3 or later <https://gnu.org/licenses/gpl.html>.
        This is free software: you are free to change and redistribute it.
        There is NO WARRANTY, to the extent permitted by law.

        Written by Mike Parker, David MacKenzie, and Jim Meyering.
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"mv (GNU coreutils) 9.1\nCopyright (C) 2022 Free Software Foundation, Inc.\nLicense GPLv3+: GNU GPL version 3 or later <https://gnu.org/licenses/gpl.html>.\nThis is free software: you are free to change and redistribute it.\nThere is NO WARRANTY, to the extent permitted by law.\n\nWritten by Mike Parker, David MacKenzie, and Jim Meyering.\n"}'
- args:
    - a
    - b -> c
    - folder
  runs:
    - argv:
        - -v
        - a
        - b -> c
        - folder
      exit: 0
      stdout: |
        renamed 'a' -> 'folder/a'
        renamed 'b -> c' -> 'folder/b -> c'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"source":"a","destination":"folder/a","backup":null}'
      - '{"source":"b -> c","destination":"folder/b -> c","backup":null}'
    result: '{"total":2,"truncated":false,"changed":true}'
- args:
    - missing
    - b
  runs:
    - argv:
        - -v
        - missing
        - b
      exit: 1
      stdout: ""
      stderr: |
        mv: cannot stat 'missing': No such file or directory
  expect:
    exit: 4
    error: "not_found: mv: cannot stat 'missing': No such file or directory"
