# Written by `clispec-wrap manifest test --record`.
- args:
    - rebase
    - main
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - rebase
        - main
        - topic
      exit: 0
      stdout: ""
      stderr: "Rebasing (1/1)\r\r\e[KSuccessfully rebased and updated refs/heads/topic.\n"
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 0fb5d6b20739b3715eebd29c6a00f64b196a8e3a\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-QASxLk/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 7c6088f806e6fa6dd60785216db3d4d28b48e2cb\0# branch.head topic\0"
        stderr: ""
    - name: operation
      value: null
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 0fb5d6b20739b3715eebd29c6a00f64b196a8e3a 7c6088f806e6fa6dd60785216db3d4d28b48e2cb --
      value:
        code: 0
        stdout: ":000000 100644 0000000000000000000000000000000000000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d A\0g\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"topic","hash":"7c6088f806e6fa6dd60785216db3d4d28b48e2cb","previous_branch":"main","previous_hash":"0fb5d6b20739b3715eebd29c6a00f64b196a8e3a","operation":null,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"changed":true}'
- args:
    - rebase
    - clash
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - rebase
        - clash
      exit: 1
      stdout: |
        Auto-merging f
        CONFLICT (content): Merge conflict in f
      stderr: "Rebasing (1/1)\rerror: could not apply 513ddea... Second\nhint: Resolve all conflicts manually, mark them as resolved with\nhint: \"git add/rm <conflicted_files>\", then run \"git rebase --continue\".\nhint: You can instead skip this commit: run \"git rebase --skip\".\nhint: To abort and get back to the state before \"git rebase\", run \"git rebase --abort\".\nCould not apply 513ddea... Second\n"
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 513ddea40c8be91b57c4dee05922be585dd04bee\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-u6hNPj/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 88213b754c75ed36d57ebc14466c38ec25dd091c\0# branch.head (detached)\0u UU N... 100644 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 00750edc07d6415dcc07ae0351e9397b0222b7ba f\0"
        stderr: ""
    - name: operation
      value: rebase
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          aa818c485eaded0fe21baf732f24de355f1549b4
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 513ddea40c8be91b57c4dee05922be585dd04bee 88213b754c75ed36d57ebc14466c38ec25dd091c --
      value:
        code: 0
        stdout: ":100644 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f M\0f\0"
        stderr: ""
  expect:
    exit: 5
    result: '{"branch":null,"hash":"88213b754c75ed36d57ebc14466c38ec25dd091c","previous_branch":"main","previous_hash":"513ddea40c8be91b57c4dee05922be585dd04bee","operation":"rebase","files":[{"path":"f","index":"unmerged","worktree":"modified"}],"conflicts":["f"],"changed":true,"incomplete":true}'
    error: "conflict: CONFLICT (content): Merge conflict in f"
