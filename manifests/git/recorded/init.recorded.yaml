# Written by `clispec-wrap manifest test --record`.
- args:
    - init
    - -b
    - main
  runs:
    - argv:
        - init
        - -b
        - main
      exit: 0
      stdout: |
        Initialized empty Git repository in /tmp/example-2jeMHr/work/.git/
      stderr: ""
  looks:
    - name: git --git-dir /tmp/example-2jeMHr/work/.git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 0
    result: '{"git_dir":"/tmp/example-2jeMHr/work/.git","branch":"main","existed":false,"changed":true}'
