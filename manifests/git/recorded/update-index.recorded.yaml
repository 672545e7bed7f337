# Written by `clispec-wrap manifest test --record`.
- args:
    - update-index
    - --chmod=+x
    - run.sh
  runs:
    - argv:
        - update-index
        - --chmod=+x
        - run.sh
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 0aaca9f200da676b87e59a158d1b1f45ae82e025\0# branch.head main\0"
        stderr: ""
    - name: git ls-files -vz --full-name :/
      value:
        code: 0
        stdout: "H .gitattributes\0H run.sh\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 0aaca9f200da676b87e59a158d1b1f45ae82e025\0# branch.head main\01 MM N... 100644 100755 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d run.sh\0"
        stderr: ""
    - name: git ls-files -vz --full-name :/
      value:
        code: 0
        stdout: "H .gitattributes\0H run.sh\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"run.sh","index":"modified","worktree":null}],"marks":[],"changed":true}'
