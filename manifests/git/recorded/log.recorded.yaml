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
        - --format=%H%x00%P%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N%x00%D
        - -z
        - --no-patch
        - --no-show-signature
        - --encoding=UTF-8
        - --no-color
        - --decorate=full
      exit: 0
      stdout: "6c95add39b12d2c9ea70e615def99e4868369501\002de7753ffbc274137dd91de7373a3d1c8be019f\0Test\0test@example.invalid\02027-01-02T14:46:18+00:00\0Test\0test@example.invalid\02027-01-02T14:46:18+00:00\0Two\0Why.\n\0\0HEAD -> refs/heads/main\002de7753ffbc274137dd91de7373a3d1c8be019f\0\0Test\0test@example.invalid\02027-01-02T14:46:18+00:00\0Test\0test@example.invalid\02027-01-02T14:46:18+00:00\0One\0\0\0tag: refs/tags/v1\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"6c95add39b12d2c9ea70e615def99e4868369501","parents":["02de7753ffbc274137dd91de7373a3d1c8be019f"],"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:46:18+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-02T14:46:18+00:00","subject":"Two","body":"Why.","notes":null,"refs":["HEAD","refs/heads/main"],"source":null,"mark":null,"files":null,"reflog":null}'
      - '{"hash":"02de7753ffbc274137dd91de7373a3d1c8be019f","parents":[],"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:46:18+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-02T14:46:18+00:00","subject":"One","body":"","notes":null,"refs":["refs/tags/v1"],"source":null,"mark":null,"files":null,"reflog":null}'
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
      stdout: "\x1e6c95add39b12d2c9ea70e615def99e4868369501\002de7753ffbc274137dd91de7373a3d1c8be019f\0Test\0test@example.invalid\02027-01-02T14:46:18+00:00\0Test\0test@example.invalid\02027-01-02T14:46:18+00:00\0Two\0Why.\n\0\0\n:100644 100644 d00491f 1191247 M\0f\01\t0\tf\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"6c95add39b12d2c9ea70e615def99e4868369501","parents":["02de7753ffbc274137dd91de7373a3d1c8be019f"],"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:46:18+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-02T14:46:18+00:00","subject":"Two","body":"Why.","notes":null,"refs":null,"source":null,"mark":null,"files":[{"path":"f","original_path":null,"status":"modified","similarity":null,"additions":1,"deletions":0,"binary":false,"old_mode":null,"new_mode":null,"patch":null}],"reflog":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - log
    - "-1"
    - -g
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
        - --format=%H%x00%P%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N%x00%x00%x00%x00%gd%x00%gs
        - -z
        - --no-patch
        - --no-show-signature
        - --encoding=UTF-8
        - --no-color
        - "-1"
        - -g
      exit: 0
      stdout: "1fc2f56211d65e7e293dbdac547c07ba01e3fae9\04bb691431406f53ee70bea33b00a3bd208b2269f\0Test\0test@example.invalid\02027-01-02T14:46:19+00:00\0Test\0test@example.invalid\02027-01-02T14:46:19+00:00\0Two\0Why.\n\0\0\0\0\0HEAD@{0}\0commit: Two\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"1fc2f56211d65e7e293dbdac547c07ba01e3fae9","parents":["4bb691431406f53ee70bea33b00a3bd208b2269f"],"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:46:19+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-02T14:46:19+00:00","subject":"Two","body":"Why.","notes":null,"refs":null,"source":null,"mark":null,"files":null,"reflog":{"selector":"HEAD@{0}","message":"commit: Two"}}'
    result: '{"total":1,"truncated":false}'
