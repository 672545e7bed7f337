# Written by `clispec-wrap manifest test --record`.
- args:
    - diff
    - --cached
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
        - diff
        - -z
        - --no-color
        - --no-ext-diff
        - --numstat
        - --patch
        - --src-prefix=a/
        - --dst-prefix=b/
        - --submodule=short
        - --cached
      exit: 0
      stdout: "-\t-\timage\01\t0\t\0old\0new name\0\0diff --git a/image b/image\nindex daa8f61..10f50c4 100644\nBinary files a/image and b/image differ\ndiff --git a/old b/new name\nsimilarity index 85%\nrename from old\nrename to new name\nindex 0719398..f00c965 100644\n--- a/old\n+++ b/new name\t\n@@ -7,3 +7,4 @@\n 7\n 8\n 9\n+10\n"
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
      - '{"path":"image","original_path":null,"status":"modified","similarity":null,"additions":null,"deletions":null,"binary":true,"old_mode":null,"new_mode":null,"patch":"diff --git a/image b/image\nindex daa8f61..10f50c4 100644\nBinary files a/image and b/image differ\n"}'
      - '{"path":"new name","original_path":"old","status":"renamed","similarity":85,"additions":1,"deletions":0,"binary":false,"old_mode":null,"new_mode":null,"patch":"diff --git a/old b/new name\nsimilarity index 85%\nrename from old\nrename to new name\nindex 0719398..f00c965 100644\n--- a/old\n+++ b/new name\t\n@@ -7,3 +7,4 @@\n 7\n 8\n 9\n+10\n"}'
    result: '{"total":2,"truncated":false,"additions":1,"deletions":0}'
- args:
    - diff
    - HEAD
    - --stat
    - --exit-code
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
        - diff
        - -z
        - --no-color
        - --no-ext-diff
        - --numstat
        - --raw
        - HEAD
        - --exit-code
      exit: 1
      stdout: ":100644 100644 daa8f61 10f50c4 M\0image\0:100644 100644 0719398 f00c965 R085\0old\0new name\0-\t-\timage\01\t0\t\0old\0new name\0"
      stderr: ""
  looks:
    - name: git config --bool diff.relative
      value:
        code: 1
        stdout: ""
        stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"image","original_path":null,"status":"modified","similarity":null,"additions":null,"deletions":null,"binary":true,"old_mode":null,"new_mode":null,"patch":null}'
      - '{"path":"new name","original_path":"old","status":"renamed","similarity":85,"additions":1,"deletions":0,"binary":false,"old_mode":null,"new_mode":null,"patch":null}'
    result: '{"total":2,"truncated":false,"additions":1,"deletions":0}'
- args:
    - diff
    - --check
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
        - diff
        - --no-color
        - --no-ext-diff
        - --check
      exit: 2
      stdout: |
        f:1: trailing whitespace.
        +a 
        f:2: leftover conflict marker
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"f","line_number":1,"problem":"trailing whitespace","text":"a "}'
      - '{"path":"f","line_number":2,"problem":"leftover conflict marker","text":null}'
    result: '{"total":2,"truncated":false}'
