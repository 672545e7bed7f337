# Written by `clispec-wrap manifest test --record`.
- args:
    - merge
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "# branch.oid 99577d359fb426d65a47c0e4de31b56db3b9a7da\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-4iEXev/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2ced96c29deb27d6f5946432f120bdb1ea6570cd\0# branch.head main\0"
        stderr: ""
    - name: operation
      value: null
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 99577d359fb426d65a47c0e4de31b56db3b9a7da 2ced96c29deb27d6f5946432f120bdb1ea6570cd --
      value:
        code: 0
        stdout: ":000000 100644 0000000000000000000000000000000000000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d A\0g\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"main","hash":"2ced96c29deb27d6f5946432f120bdb1ea6570cd","previous_branch":"main","previous_hash":"99577d359fb426d65a47c0e4de31b56db3b9a7da","operation":null,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"changed":true}'
- args:
    - merge
    - clash
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "# branch.oid 9a62d7ae511e172094e5cb37886ae5c1b00e2a89\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-uXK5J8/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 9a62d7ae511e172094e5cb37886ae5c1b00e2a89\0# branch.head main\0u UU N... 100644 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 00750edc07d6415dcc07ae0351e9397b0222b7ba 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f f\0"
        stderr: ""
    - name: operation
      value: merge
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          02f6173ed2d609824f0b66a795efc6c6c55a6637
        stderr: ""
  expect:
    exit: 5
    result: '{"branch":"main","hash":"9a62d7ae511e172094e5cb37886ae5c1b00e2a89","previous_branch":"main","previous_hash":"9a62d7ae511e172094e5cb37886ae5c1b00e2a89","operation":"merge","files":[{"path":"f","index":"unmerged","worktree":"modified"}],"conflicts":["f"],"changed":true,"incomplete":true}'
    error: "conflict: CONFLICT (content): Merge conflict in f"
