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
      stdout: "tag v1\nTagger: Test <test@example.invalid>\n\nFirst\n\x1efd2ba12d772c108f90c135d1a7ffe1e22037e8c0\0fd2ba12\0\0\0Test\0test@example.invalid\02027-01-04T16:07:28+00:00\0Test\0test@example.invalid\02027-01-04T16:07:28+00:00\0One\0\0\0\n1\t0\tf\0\0diff --git a/f b/f\nnew file mode 100644\nindex 0000000..d00491f\n--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+1\n"
      stderr: ""
  looks:
    - name: git config --bool diff.relative
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git cat-file --batch
      value:
        code: 0
        stdout: |+
          39a0676d031d1999dad9f8a3a826d7e83b13ebba tag 126
          object fd2ba12d772c108f90c135d1a7ffe1e22037e8c0
          type commit
          tag v1
          tagger Test <test@example.invalid> 1799078848 +0000

          First

        stderr: ""
  expect:
    exit: 0
    items:
      - '{"hash":"fd2ba12d772c108f90c135d1a7ffe1e22037e8c0","short_hash":"fd2ba12","parents":[],"merge_of":null,"author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T16:07:28+00:00","committer_name":"Test","committer_email":"test@example.invalid","committer_date":"2027-01-04T16:07:28+00:00","subject":"One","body":"","notes":null,"refs":null,"source":null,"mark":null,"files":[{"path":"f","original_path":null,"status":"added","similarity":null,"additions":1,"deletions":0,"binary":false,"old_mode":null,"new_mode":"100644","patch":"diff --git a/f b/f\nnew file mode 100644\nindex 0000000..d00491f\n--- /dev/null\n+++ b/f\n@@ -0,0 +1 @@\n+1\n"}],"tag":{"name":"v1","tagger_name":"Test","tagger_email":"test@example.invalid","date":"2027-01-04T16:07:28+00:00","message":"First"}}'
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
