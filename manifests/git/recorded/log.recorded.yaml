# Written by `clispec-wrap manifest test --record`.
- args:
    - log
    - --oneline
    - --decorate
  runs:
    - argv:
        - -c
        - core.quotePath=false
        - -c
        - core.abbrev=auto
        - -c
        - diff.context=3
        - -c
        - diff.interHunkContext=0
        - -c
        - diff.suppressBlankEmpty=false
        - log
        - --format=%H%x00%P%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N%x00%D%x00%m
        - -z
        - --no-patch
        - --no-show-signature
        - --encoding=UTF-8
        - --no-color
        - --decorate=full
      exit: 0
      stdout: "299b44c75682ffa4b35beb4c364b66209f4384e4\0f39d565110dd75192dc991d1dfd0be054c8ed79d\0Test\0test@example.invalid\02027-01-02T14:02:58+00:00\0Test\0test@example.invalid\02027-01-02T14:02:58+00:00\0Two\0Why.\n\0\0HEAD -> refs/heads/main\0>\0f39d565110dd75192dc991d1dfd0be054c8ed79d\0\0Test\0test@example.invalid\02027-01-02T14:02:58+00:00\0Test\0test@example.invalid\02027-01-02T14:02:58+00:00\0One\0\0\0tag: refs/tags/v1\0>\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"299b44c75682ffa4b35beb4c364b66209f4384e4","parents":["f39d565110dd75192dc991d1dfd0be054c8ed79d"],"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:02:58+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-02T14:02:58+00:00","subject":"Two","body":"Why.","notes":null,"refs":["HEAD","refs/heads/main"],"mark":null,"files":null}'
      - '{"hash":"f39d565110dd75192dc991d1dfd0be054c8ed79d","parents":[],"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:02:58+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-02T14:02:58+00:00","subject":"One","body":"","notes":null,"refs":["refs/tags/v1"],"mark":null,"files":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - log
    - "-1"
    - --stat
  runs:
    - argv:
        - -c
        - core.quotePath=false
        - -c
        - core.abbrev=auto
        - -c
        - diff.context=3
        - -c
        - diff.interHunkContext=0
        - -c
        - diff.suppressBlankEmpty=false
        - log
        - --format=%x1e%H%x00%P%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N
        - -z
        - --no-color
        - --no-ext-diff
        - --numstat
        - --raw
        - --root
        - --no-show-signature
        - --encoding=UTF-8
        - --no-color
        - "-1"
      exit: 0
      stdout: "\x1e8059c18aea3f5c84212159f35a02d005e53b594c\0f39d565110dd75192dc991d1dfd0be054c8ed79d\0Test\0test@example.invalid\02027-01-02T14:02:59+00:00\0Test\0test@example.invalid\02027-01-02T14:02:59+00:00\0Two\0Why.\n\0\0\n:100644 100644 d00491f 1191247 M\0f\01\t0\tf\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"8059c18aea3f5c84212159f35a02d005e53b594c","parents":["f39d565110dd75192dc991d1dfd0be054c8ed79d"],"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:02:59+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-02T14:02:59+00:00","subject":"Two","body":"Why.","notes":null,"refs":null,"mark":null,"files":[{"path":"f","original_path":null,"status":"modified","similarity":null,"additions":1,"deletions":0,"binary":false,"old_mode":null,"new_mode":null,"patch":null}]}'
    result: '{"total":1,"truncated":false}'
