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
        - --format=%H%x00%h%x00%P%x00%p%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N%x00%D
        - -z
        - --no-patch
        - --no-show-signature
        - --encoding=UTF-8
        - --no-color
        - --decorate=full
      exit: 0
      stdout: "83460cf9d235ca0a1a8d887fd4ddd63cf9146281\083460cf\0f6414fce197fd64babc5ba1210a4043ed6f9c8cd\0f6414fc\0Test\0test@example.invalid\02027-01-04T15:59:39+00:00\0Test\0test@example.invalid\02027-01-04T15:59:39+00:00\0Two\0Why.\n\0\0HEAD -> refs/heads/main\0f6414fce197fd64babc5ba1210a4043ed6f9c8cd\0f6414fc\0\0\0Test\0test@example.invalid\02027-01-04T15:59:39+00:00\0Test\0test@example.invalid\02027-01-04T15:59:39+00:00\0One\0\0\0tag: refs/tags/v1\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"83460cf9d235ca0a1a8d887fd4ddd63cf9146281","short_hash":"83460cf","parents":["f6414fce197fd64babc5ba1210a4043ed6f9c8cd"],"merge_of":null,"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T15:59:39+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-04T15:59:39+00:00","subject":"Two","body":"Why.","notes":null,"refs":["HEAD","refs/heads/main"],"source":null,"mark":null,"files":null,"reflog":null}'
      - '{"hash":"f6414fce197fd64babc5ba1210a4043ed6f9c8cd","short_hash":"f6414fc","parents":[],"merge_of":null,"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T15:59:39+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-04T15:59:39+00:00","subject":"One","body":"","notes":null,"refs":["refs/tags/v1"],"source":null,"mark":null,"files":null,"reflog":null}'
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
        - --format=%x1e%H%x00%h%x00%P%x00%p%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N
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
      stdout: "\x1e73e317e10f821549f9f0adf0b41860ca44c31525\073e317e\0cb77441bd77e853849722e0179379076a0b619a7\0cb77441\0Test\0test@example.invalid\02027-01-04T15:59:40+00:00\0Test\0test@example.invalid\02027-01-04T15:59:40+00:00\0Two\0Why.\n\0\0\n:100644 100644 d00491f 1191247 M\0f\01\t0\tf\0"
      stderr: ""
  looks:
    - name: git config --bool diff.relative
      value:
        code: 1
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"73e317e10f821549f9f0adf0b41860ca44c31525","short_hash":"73e317e","parents":["cb77441bd77e853849722e0179379076a0b619a7"],"merge_of":null,"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T15:59:40+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-04T15:59:40+00:00","subject":"Two","body":"Why.","notes":null,"refs":null,"source":null,"mark":null,"files":[{"path":"f","original_path":null,"status":"modified","similarity":null,"additions":1,"deletions":0,"binary":false,"old_mode":null,"new_mode":null,"patch":null}],"reflog":null}'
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
        - --format=%H%x00%h%x00%P%x00%p%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N%x00%x00%x00%x00%gd%x00%gs
        - -z
        - --no-patch
        - --no-show-signature
        - --encoding=UTF-8
        - --no-color
        - "-1"
        - -g
      exit: 0
      stdout: "73e317e10f821549f9f0adf0b41860ca44c31525\073e317e\0cb77441bd77e853849722e0179379076a0b619a7\0cb77441\0Test\0test@example.invalid\02027-01-04T15:59:40+00:00\0Test\0test@example.invalid\02027-01-04T15:59:40+00:00\0Two\0Why.\n\0\0\0\0\0HEAD@{0}\0commit: Two\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"73e317e10f821549f9f0adf0b41860ca44c31525","short_hash":"73e317e","parents":["cb77441bd77e853849722e0179379076a0b619a7"],"merge_of":null,"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T15:59:40+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-04T15:59:40+00:00","subject":"Two","body":"Why.","notes":null,"refs":null,"source":null,"mark":null,"files":null,"reflog":{"selector":"HEAD@{0}","message":"commit: Two"}}'
    result: '{"total":1,"truncated":false}'
