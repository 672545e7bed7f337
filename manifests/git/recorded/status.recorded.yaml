# Written by `clispec-wrap manifest test --record`.
- args:
    - status
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - status
        - --porcelain=v2
        - --branch
        - -z
      exit: 0
      stdout: "# branch.oid (initial)\0# branch.head main\0? a b\0"
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Bo2ba9/work/.git
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    items:
      - '{"path":"a b","original_path":null,"index":null,"worktree":"untracked"}'
    result: '{"total":1,"truncated":false,"branch":"main","operation":null}'
