# Written by `clispec-wrap manifest test --record`.
- args:
    - clone
    - source
    - copy
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - clone
        - source
        - copy
      exit: 0
      stdout: ""
      stderr: |
        Cloning into 'copy'...
        done.
  looks:
    - name: git -C copy --git-dir .git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git -C copy --git-dir .git rev-parse -q --verify HEAD
      value:
        code: 0
        stdout: |
          afa0fb848c9b805cd8a52287c257a735bfdfaecb
        stderr: ""
  expect:
    exit: 0
    result: '{"path":"copy","url":"source","branch":"main","hash":"afa0fb848c9b805cd8a52287c257a735bfdfaecb","bare":false,"changed":true}'
