# Written by `clispec-wrap manifest test --record`.
- args:
    - merge
    - topic
  runs:
    - argv:
        - merge
        - topic
      exit: 0
      stdout: |
        Merge made by the 'ort' strategy.
         g | 1 +
         1 file changed, 1 insertion(+)
         create mode 100644 g
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 8ea9c3c2614fb5a7b984cd2bc7d023c5bad87af0\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-J76pZX/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 7908d7e161f91a5044ad1a4ad8412b8782bf9db4\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-J76pZX/work/.git
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 8ea9c3c2614fb5a7b984cd2bc7d023c5bad87af0 7908d7e161f91a5044ad1a4ad8412b8782bf9db4 --
      value:
        code: 0
        stdout: ":000000 100644 0000000000000000000000000000000000000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d A\0g\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"7908d7e161f91a5044ad1a4ad8412b8782bf9db4","previous_branch":"main","previous_hash":"8ea9c3c2614fb5a7b984cd2bc7d023c5bad87af0","operation":null,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"changed":true}'
- args:
    - merge
    - clash
  runs:
    - argv:
        - merge
        - clash
      exit: 1
      stdout: |
        Auto-merging f
        CONFLICT (content): Merge conflict in f
        Automatic merge failed; fix conflicts and then commit the result.
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 307211b28957f930ee4ebeb97ba7c9b6ef9e3f8a\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-nNEQbJ/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 307211b28957f930ee4ebeb97ba7c9b6ef9e3f8a\0# branch.head main\0u UU N... 100644 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 00750edc07d6415dcc07ae0351e9397b0222b7ba 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f f\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-nNEQbJ/work/.git
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          02f6173ed2d609824f0b66a795efc6c6c55a6637
        stderr: ""
    - name: operation
      value: merge
  expect:
    exit: 5
    result: '{"branch":"main","hash":"307211b28957f930ee4ebeb97ba7c9b6ef9e3f8a","previous_branch":"main","previous_hash":"307211b28957f930ee4ebeb97ba7c9b6ef9e3f8a","operation":"merge","files":[{"path":"f","index":"unmerged","worktree":"modified"}],"conflicts":["f"],"changed":true,"incomplete":true}'
    error: "conflict: CONFLICT (content): Merge conflict in f"
