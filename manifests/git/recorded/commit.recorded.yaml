# Written by `clispec-wrap manifest test --record`.
- args:
    - commit
    - --allow-empty
    - -m
    - Second
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - commit
        - --allow-empty
        - -m
        - Second
      exit: 0
      stdout: |
        [main 19aa0b0] Second
      stderr: ""
  looks:
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          0cd41e0bd50c1a73f0842c723b87bd3541c50ce4
        stderr: ""
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          19aa0b066a6d7844bc3abb5f1eedf98a9d6e9c32
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git diff-tree -r -z -M --numstat --root --always --diff-merges=first-parent --encoding=UTF-8 --format=%H%x00%P%x00%an%x00%ae%x00%aI%x00%s 19aa0b066a6d7844bc3abb5f1eedf98a9d6e9c32 --
      value:
        code: 0
        stdout: "19aa0b066a6d7844bc3abb5f1eedf98a9d6e9c32\00cd41e0bd50c1a73f0842c723b87bd3541c50ce4\0Test\0test@example.invalid\02027-01-02T13:52:25+00:00\0Second\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"hash":"19aa0b066a6d7844bc3abb5f1eedf98a9d6e9c32","branch":"main","previous_hash":"0cd41e0bd50c1a73f0842c723b87bd3541c50ce4","parents":["0cd41e0bd50c1a73f0842c723b87bd3541c50ce4"],"subject":"Second","author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T13:52:25+00:00","files":[],"changed":true}'
- args:
    - commit
    - -m
    - Nothing
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - commit
        - -m
        - Nothing
      exit: 1
      stdout: |
        On branch main
        nothing to commit, working tree clean
      stderr: ""
  looks:
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          0ec21513d7cb36a2b193d4b6926951747d044806
        stderr: ""
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          0ec21513d7cb36a2b193d4b6926951747d044806
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 1
    result: '{"hash":null,"branch":"main","previous_hash":"0ec21513d7cb36a2b193d4b6926951747d044806","parents":[],"subject":null,"author_name":null,"author_email":null,"author_date":null,"files":[],"changed":false}'
