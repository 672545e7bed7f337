# Written by `clispec-wrap manifest test --record`.
- args:
    - commit
    - --allow-empty
    - -m
    - Second
  runs:
    - argv:
        - commit
        - --allow-empty
        - -m
        - Second
      exit: 0
      stdout: |
        [main 3607f9b] Second
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-B9NLI6/work/.git
          347ff691074c4c25c5ff3be1200652b78dc7fdb3
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= diff-tree -r --root --always --diff-merges=first-parent --abbrev --encoding=UTF-8 --format=%H%x00%h%x00%P%x00%an%x00%ae%x00%aI%x00%s -M -z --no-color --no-ext-diff --numstat --raw 3607f9b^{commit} --
      value:
        code: 0
        stdout: "3607f9b9ce5656c14ca4b8402ad8cff1af6d4047\03607f9b\0347ff691074c4c25c5ff3be1200652b78dc7fdb3\0Test\0test@example.invalid\02027-01-04T16:07:02+00:00\0Second\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"summary":[],"files":[],"hash":"3607f9b9ce5656c14ca4b8402ad8cff1af6d4047","short_hash":"3607f9b","branch":"main","previous_hash":"347ff691074c4c25c5ff3be1200652b78dc7fdb3","parents":["347ff691074c4c25c5ff3be1200652b78dc7fdb3"],"subject":"Second","author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T16:07:02+00:00","count":0,"changed":true}'
- args:
    - commit
    - -m
    - Nothing
  runs:
    - argv:
        - commit
        - -m
        - Nothing
      exit: 1
      stdout: |
        On branch main
        nothing to commit, working tree clean
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-ZnB8rX/work/.git
          347ff691074c4c25c5ff3be1200652b78dc7fdb3
          refs/heads/main
        stderr: ""
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          347ff691074c4c25c5ff3be1200652b78dc7fdb3
        stderr: ""
  expect:
    exit: 1
    result: '{"summary":[],"files":[],"hash":null,"short_hash":null,"branch":"main","previous_hash":"347ff691074c4c25c5ff3be1200652b78dc7fdb3","parents":[],"subject":null,"author_name":null,"author_email":null,"author_date":null,"count":0,"changed":false}'
- args:
    - commit
    - --dry-run
    - --amend
  runs:
    - argv:
        - commit
        - --dry-run
        - --amend
        - --porcelain
      exit: 0
      stdout: |
        A  f
        A  old
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"f","original_path":null,"index":"added","worktree":null,"conflict":null}'
      - '{"path":"old","original_path":null,"index":"added","worktree":null,"conflict":null}'
    result: '{"total":2,"truncated":false}'
