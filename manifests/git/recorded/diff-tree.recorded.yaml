# Written by `clispec-wrap manifest test --record`.
- args:
    - diff-tree
    - -r
    - --root
    - HEAD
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
        - diff-tree
        - -z
        - --no-color
        - --no-ext-diff
        - --raw
        - --no-commit-id
        - -r
        - --root
        - HEAD
      exit: 0
      stdout: ":000000 100644 0000000000000000000000000000000000000000 daa8f618e0690a8d31f6b1f9d29a5dee879911c1 A\0image\0:000000 100644 0000000000000000000000000000000000000000 07193989308c972f8a2d0f1b3a15c29ea4ac565b A\0old\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"image","original_path":null,"status":"added","similarity":null,"additions":null,"deletions":null,"binary":null,"old_mode":null,"new_mode":"100644","patch":null}'
      - '{"path":"old","original_path":null,"status":"added","similarity":null,"additions":null,"deletions":null,"binary":null,"old_mode":null,"new_mode":"100644","patch":null}'
    result: '{"total":2,"truncated":false,"additions":null,"deletions":null}'
