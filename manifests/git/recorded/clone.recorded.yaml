# Written by `clispec-wrap manifest test --record`.
- args:
    - clone
    - source
    - copy
  runs:
    - argv:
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
          5733d22a95eb3b8999c430acc8c69fb3ba42c0e9
        stderr: ""
  expect:
    exit: 0
    result: '{"path":"copy","url":"source","branch":"main","hash":"5733d22a95eb3b8999c430acc8c69fb3ba42c0e9","bare":false,"warnings":[],"changed":true}'
