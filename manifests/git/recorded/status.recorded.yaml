# Written by `clispec-wrap manifest test --record`.
- args:
    - status
  runs:
    - argv:
        - -c
        - status.showStash=true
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
          /tmp/example-bl09z8/work/.git
        stderr: ""
    - name: sparse patterns
      value: false
    - name: operation
      value: null
  expect:
    exit: 0
    items:
      - '{"path":"a b","original_path":null,"index":null,"worktree":"untracked","conflict":null,"submodule":null}'
    result: '{"total":1,"truncated":false,"branch":"main","hash":null,"unborn":true,"detached":null,"upstream":null,"upstream_gone":false,"ahead":null,"behind":null,"stashes":0,"sparse":false,"operation":null,"progress":null}'
