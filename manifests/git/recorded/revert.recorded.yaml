# Written by `clispec-wrap manifest test --record`.
- args:
    - revert
    - HEAD
  runs:
    - argv:
        - revert
        - HEAD
      exit: 0
      stdout: |
        [main d4f07c7] Revert "Second"
         Date: Sat Jan 2 14:17:58 2027 +0000
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 62782c1a5650f48f704ec83a21097a1cf186e35a\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-AYnkQE/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid d4f07c7260907c4006d11c2192b0d0ac54ea6f91\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-AYnkQE/work/.git
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 62782c1a5650f48f704ec83a21097a1cf186e35a d4f07c7260907c4006d11c2192b0d0ac54ea6f91 --
      value:
        code: 0
        stdout: ":100644 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba d00491fd7e5bb6fa28c517a0bb32b8b506539d4d M\0f\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"d4f07c7260907c4006d11c2192b0d0ac54ea6f91","previous_branch":"main","previous_hash":"62782c1a5650f48f704ec83a21097a1cf186e35a","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
