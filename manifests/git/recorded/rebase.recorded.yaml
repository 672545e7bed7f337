# Written by `clispec-wrap manifest test --record`.
- args:
    - rebase
    - main
    - topic
  runs:
    - argv:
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
        stdout: "# branch.oid 38a8be506380802ac113b0d95611c8f5233e346d\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-akRCzm/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2db0da9916c8e6bd4c12636e8f1bfb234714a151\0# branch.head topic\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-akRCzm/work/.git
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 38a8be506380802ac113b0d95611c8f5233e346d 2db0da9916c8e6bd4c12636e8f1bfb234714a151 --
      value:
        code: 0
        stdout: ":000000 100644 0000000000000000000000000000000000000000 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d A\0g\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"topic","hash":"2db0da9916c8e6bd4c12636e8f1bfb234714a151","previous_branch":"main","previous_hash":"38a8be506380802ac113b0d95611c8f5233e346d","operation":null,"files":[{"path":"g","index":"added","worktree":"added"}],"conflicts":[],"changed":true}'
- args:
    - rebase
    - clash
  runs:
    - argv:
        - rebase
        - clash
      exit: 1
      stdout: |
        Auto-merging f
        CONFLICT (content): Merge conflict in f
      stderr: "Rebasing (1/1)\rerror: could not apply 4869097... Second\nhint: Resolve all conflicts manually, mark them as resolved with\nhint: \"git add/rm <conflicted_files>\", then run \"git rebase --continue\".\nhint: You can instead skip this commit: run \"git rebase --skip\".\nhint: To abort and get back to the state before \"git rebase\", run \"git rebase --abort\".\nCould not apply 4869097... Second\n"
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 486909744c7d684cbf47317f1d9d68fff7aefceb\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-72LGVp/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 3c26541773be6649fbd0793567ac89d21cc718c5\0# branch.head (detached)\0u UU N... 100644 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 00750edc07d6415dcc07ae0351e9397b0222b7ba f\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-72LGVp/work/.git
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          74ac19e4ffd370b09822ff51b2a5e22b87649879
        stderr: ""
    - name: operation
      value: rebase
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 486909744c7d684cbf47317f1d9d68fff7aefceb 3c26541773be6649fbd0793567ac89d21cc718c5 --
      value:
        code: 0
        stdout: ":100644 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f M\0f\0"
        stderr: ""
  expect:
    exit: 5
    result: '{"branch":null,"hash":"3c26541773be6649fbd0793567ac89d21cc718c5","previous_branch":"main","previous_hash":"486909744c7d684cbf47317f1d9d68fff7aefceb","operation":"rebase","files":[{"path":"f","index":"unmerged","worktree":"modified"}],"conflicts":["f"],"changed":true,"incomplete":true}'
    error: "conflict: CONFLICT (content): Merge conflict in f"
