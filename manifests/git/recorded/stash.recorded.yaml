# Written by `clispec-wrap manifest test --record`.
- args:
    - stash
    - -m
    - Half done
  runs:
    - argv:
        - stash
        - -m
        - Half done
      exit: 0
      stdout: |
        Saved working directory and index state On main: Half done
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "c0e5aba1731d7663b6aaf3f4720587c7807307f4 WIP on main: e86ce8e First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e86ce8e374f3961bc2afbd41eea25c46a191cda2\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "f7bdb2ed923edfb9fbcfea4fb9955705c3fd4f85 On main: Half done\0c0e5aba1731d7663b6aaf3f4720587c7807307f4 WIP on main: e86ce8e First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e86ce8e374f3961bc2afbd41eea25c46a191cda2\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"f7bdb2ed923edfb9fbcfea4fb9955705c3fd4f85","message":"On main: Half done"},"changed":true}'
- args:
    - stash
    - save
    - Half done
  runs:
    - argv:
        - stash
        - save
        - Half done
      exit: 0
      stdout: |
        Saved working directory and index state On main: Half done
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "c0e5aba1731d7663b6aaf3f4720587c7807307f4 WIP on main: e86ce8e First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e86ce8e374f3961bc2afbd41eea25c46a191cda2\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "f7bdb2ed923edfb9fbcfea4fb9955705c3fd4f85 On main: Half done\0c0e5aba1731d7663b6aaf3f4720587c7807307f4 WIP on main: e86ce8e First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid e86ce8e374f3961bc2afbd41eea25c46a191cda2\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"f7bdb2ed923edfb9fbcfea4fb9955705c3fd4f85","message":"On main: Half done"},"changed":true}'
- args:
    - stash
    - list
  runs:
    - argv:
        - -c
        - core.quotePath=false
        - -c
        - core.abbrev=auto
        - -c
        - diff.context=3
        - -c
        - diff.interHunkContext=0
        - -c
        - diff.suppressBlankEmpty=false
        - stash
        - list
        - --format=%x1e%gd%x00%H%x00%gs%x00%cI
        - -z
        - --no-patch
        - --no-show-signature
        - --encoding=UTF-8
      exit: 0
      stdout: "\x1estash@{0}\0c0e5aba1731d7663b6aaf3f4720587c7807307f4\0WIP on main: e86ce8e First\02027-01-04T15:59:42+00:00\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"files":null,"ref":"stash@{0}","index":0,"hash":"c0e5aba1731d7663b6aaf3f4720587c7807307f4","message":"WIP on main: e86ce8e First","branch":"main","date":"2027-01-04T15:59:42+00:00"}'
    result: '{"total":1,"truncated":false}'
- args:
    - stash
    - list
    - --stat
  runs:
    - argv:
        - -c
        - core.quotePath=false
        - -c
        - core.abbrev=auto
        - -c
        - diff.context=3
        - -c
        - diff.interHunkContext=0
        - -c
        - diff.suppressBlankEmpty=false
        - stash
        - list
        - --format=%x1e%gd%x00%H%x00%gs%x00%cI
        - -z
        - --no-color
        - --no-ext-diff
        - --numstat
        - --raw
        - --no-show-signature
        - --encoding=UTF-8
      exit: 0
      stdout: "\x1estash@{0}\05ceb65a766f93313da78f5989ec741da53f67827\0WIP on main: 71e579a First\02027-01-04T15:59:43+00:00\0\n:100644 100644 d00491f 0cfbf08 M\0f\01\t1\tf\0"
      stderr: ""
  looks:
    - name: git config --bool diff.relative
      value:
        code: 1
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"files":[{"path":"f","original_path":null,"status":"modified","similarity":null,"additions":1,"deletions":1,"binary":false,"old_mode":null,"new_mode":null,"patch":null}],"ref":"stash@{0}","index":0,"hash":"5ceb65a766f93313da78f5989ec741da53f67827","message":"WIP on main: 71e579a First","branch":"main","date":"2027-01-04T15:59:43+00:00"}'
    result: '{"total":1,"truncated":false}'
- args:
    - stash
    - show
    - -p
  runs:
    - argv:
        - -c
        - core.quotePath=false
        - -c
        - core.abbrev=auto
        - -c
        - diff.context=3
        - -c
        - diff.interHunkContext=0
        - -c
        - diff.suppressBlankEmpty=false
        - stash
        - show
        - -z
        - --no-color
        - --no-ext-diff
        - --numstat
        - --patch
        - --src-prefix=a/
        - --dst-prefix=b/
        - --submodule=short
      exit: 0
      stdout: "1\t1\tf\0\0diff --git a/f b/f\nindex d00491f..0cfbf08 100644\n--- a/f\n+++ b/f\n@@ -1 +1 @@\n-1\n+2\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"f","original_path":null,"status":"modified","similarity":null,"additions":1,"deletions":1,"binary":false,"old_mode":null,"new_mode":null,"patch":"diff --git a/f b/f\nindex d00491f..0cfbf08 100644\n--- a/f\n+++ b/f\n@@ -1 +1 @@\n-1\n+2\n"}'
    result: '{"total":1,"truncated":false}'
- args:
    - stash
    - apply
  runs:
    - argv:
        - stash
        - apply
      exit: 0
      stdout: |
        On branch main
        Changes not staged for commit:
          (use "git add <file>..." to update what will be committed)
          (use "git restore <file>..." to discard changes in working directory)
        	modified:   f
        	modified:   g

        no changes added to commit (use "git add" and/or "git commit -a")
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "5ceb65a766f93313da78f5989ec741da53f67827 WIP on main: 71e579a First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 71e579ab385d0fe8d4f5244a4ad388045b44e014\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "5ceb65a766f93313da78f5989ec741da53f67827 WIP on main: 71e579a First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 71e579ab385d0fe8d4f5244a4ad388045b44e014\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
- args:
    - stash
    - pop
  runs:
    - argv:
        - stash
        - pop
      exit: 0
      stdout: |
        On branch main
        Changes not staged for commit:
          (use "git add <file>..." to update what will be committed)
          (use "git restore <file>..." to discard changes in working directory)
        	modified:   f
        	modified:   g

        no changes added to commit (use "git add" and/or "git commit -a")
        Dropped refs/stash@{0} (5ceb65a766f93313da78f5989ec741da53f67827)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "5ceb65a766f93313da78f5989ec741da53f67827 WIP on main: 71e579a First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 71e579ab385d0fe8d4f5244a4ad388045b44e014\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 71e579ab385d0fe8d4f5244a4ad388045b44e014\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"dropped":[{"hash":"5ceb65a766f93313da78f5989ec741da53f67827","message":"WIP on main: 71e579a First"}],"changed":true}'
- args:
    - stash
    - branch
    - fix
  runs:
    - argv:
        - stash
        - branch
        - fix
      exit: 0
      stdout: |
        M	g
        On branch fix
        Changes not staged for commit:
          (use "git add <file>..." to update what will be committed)
          (use "git restore <file>..." to discard changes in working directory)
        	modified:   f
        	modified:   g

        no changes added to commit (use "git add" and/or "git commit -a")
        Dropped refs/stash@{0} (5ceb65a766f93313da78f5989ec741da53f67827)
      stderr: |
        Switched to a new branch 'fix'
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "5ceb65a766f93313da78f5989ec741da53f67827 WIP on main: 71e579a First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 71e579ab385d0fe8d4f5244a4ad388045b44e014\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 71e579ab385d0fe8d4f5244a4ad388045b44e014\0# branch.head fix\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
          0cfbf08886fca9a91cb753ec8734c84fcbe52c9f
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"5ceb65a766f93313da78f5989ec741da53f67827","message":"WIP on main: 71e579a First"}],"branch":"fix","hash":"71e579ab385d0fe8d4f5244a4ad388045b44e014","previous_branch":"main","previous_hash":"71e579ab385d0fe8d4f5244a4ad388045b44e014","operation":null,"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
- args:
    - stash
    - drop
  runs:
    - argv:
        - stash
        - drop
      exit: 0
      stdout: |
        Dropped refs/stash@{0} (9bec85e7842c9aeaabaad5822ada26c4c073f92d)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "9bec85e7842c9aeaabaad5822ada26c4c073f92d WIP on main: 4e70b43 First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"9bec85e7842c9aeaabaad5822ada26c4c073f92d","message":"WIP on main: 4e70b43 First"}],"changed":true}'
- args:
    - stash
    - clear
  runs:
    - argv:
        - stash
        - clear
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "9bec85e7842c9aeaabaad5822ada26c4c073f92d WIP on main: 4e70b43 First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"9bec85e7842c9aeaabaad5822ada26c4c073f92d","message":"WIP on main: 4e70b43 First"}],"changed":true}'
