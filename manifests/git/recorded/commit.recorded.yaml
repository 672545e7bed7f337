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
        [main 0fe4813] Second
      stderr: ""
  looks:
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          efb5ec640bd361c50533079e7317bc957795a240
        stderr: ""
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          0fe4813c4c1aa36b040e9431b44711a9f8d2d6e9
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git diff-tree -r -M --root --always --diff-merges=first-parent --encoding=UTF-8 -z --no-color --no-ext-diff --numstat --raw --format=%H%x00%P%x00%an%x00%ae%x00%aI%x00%s 0fe4813c4c1aa36b040e9431b44711a9f8d2d6e9 --
      value:
        code: 0
        stdout: "0fe4813c4c1aa36b040e9431b44711a9f8d2d6e9\0efb5ec640bd361c50533079e7317bc957795a240\0Test\0test@example.invalid\02027-01-02T14:17:49+00:00\0Second\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[],"hash":"0fe4813c4c1aa36b040e9431b44711a9f8d2d6e9","branch":"main","previous_hash":"efb5ec640bd361c50533079e7317bc957795a240","parents":["efb5ec640bd361c50533079e7317bc957795a240"],"subject":"Second","author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:17:49+00:00","changed":true}'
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
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          72254ce958c0becc84300af10a5c317eaa5d2fb5
        stderr: ""
    - name: git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          72254ce958c0becc84300af10a5c317eaa5d2fb5
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 1
    result: '{"files":[],"hash":null,"branch":"main","previous_hash":"72254ce958c0becc84300af10a5c317eaa5d2fb5","parents":[],"subject":null,"author_name":null,"author_email":null,"author_date":null,"changed":false}'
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
