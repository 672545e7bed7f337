# Written by `clispec-wrap manifest test --record`.
- args:
    - show
    - v1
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
        - show
        - --format=%x1e%H%x00%h%x00%P%x00%p%x00%aN%x00%aE%x00%aI%x00%cN%x00%cE%x00%cI%x00%s%x00%b%x00%N
        - -z
        - --no-color
        - --no-ext-diff
        - --numstat
        - --patch
        - --src-prefix=a/
        - --dst-prefix=b/
        - --submodule=short
        - --root
        - --no-show-signature
        - --encoding=UTF-8
        - --no-color
        - v1
      exit: 0
      stdout: "tag v1\nTagger: Test <test@example.invalid>\n\nFirst\n\x1ecb77441bd77e853849722e0179379076a0b619a7\0cb77441\0\0\0Test\0test@example.invalid\02027-01-04T15:59:40+00:00\0Test\0test@example.invalid\02027-01-04T15:59:40+00:00\0One\0\0\0\n1\t0\tf\0\0diff --git a/f b/f\nnew file mode 100644\nindex 0000000..d00491f\n--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+1\n"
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
      - '{"hash":"cb77441bd77e853849722e0179379076a0b619a7","short_hash":"cb77441","parents":[],"merge_of":null,"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T15:59:40+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-04T15:59:40+00:00","subject":"One","body":"","notes":null,"refs":null,"source":null,"mark":null,"files":[{"path":"f","original_path":null,"status":"added","similarity":null,"additions":1,"deletions":0,"binary":false,"old_mode":null,"new_mode":"100644","patch":"diff --git a/f b/f\nnew file mode 100644\nindex 0000000..d00491f\n--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+1\n"}],"tag":{"name":"v1","tagger_name":"Test","tagger_email":"test@example.invalid","message":"First"}}'
    result: '{"total":1,"truncated":false}'
- args:
    - show
    - v1:f
  runs:
    - argv:
        - show
        - v1:f
      exit: 0
      stdout: |
        1
      stderr: ""
  expect:
    exit: 0
    bytes: 2
