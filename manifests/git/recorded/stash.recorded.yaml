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
        stdout: "e6d78cf513ba472ceae55e8c8271ead762b4db58 WIP on main: 018774f First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 018774f02a9037680f03b3c7b45567fb35177024\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "671bff98d8d16ec170feb79f7e4199108dacc877 On main: Half done\0e6d78cf513ba472ceae55e8c8271ead762b4db58 WIP on main: 018774f First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 018774f02a9037680f03b3c7b45567fb35177024\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"671bff98d8d16ec170feb79f7e4199108dacc877","message":"On main: Half done"},"changed":true}'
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
        stdout: "e6d78cf513ba472ceae55e8c8271ead762b4db58 WIP on main: 018774f First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 018774f02a9037680f03b3c7b45567fb35177024\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "44b9389a774e9cab3314780709674457b165a7eb On main: Half done\0e6d78cf513ba472ceae55e8c8271ead762b4db58 WIP on main: 018774f First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 018774f02a9037680f03b3c7b45567fb35177024\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"44b9389a774e9cab3314780709674457b165a7eb","message":"On main: Half done"},"changed":true}'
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
      stdout: "\x1estash@{0}\09e83ee85f4b6ce85b2f220a4f38c720f3d2f2248\0WIP on main: 5bfc833 First\02027-01-02T14:46:23+00:00\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"files":null,"ref":"stash@{0}","index":0,"hash":"9e83ee85f4b6ce85b2f220a4f38c720f3d2f2248","message":"WIP on main: 5bfc833 First","branch":"main","date":"2027-01-02T14:46:23+00:00"}'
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
      stdout: "\x1estash@{0}\09e83ee85f4b6ce85b2f220a4f38c720f3d2f2248\0WIP on main: 5bfc833 First\02027-01-02T14:46:23+00:00\0\n:100644 100644 d00491f 0cfbf08 M\0f\01\t1\tf\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"files":[{"path":"f","original_path":null,"status":"modified","similarity":null,"additions":1,"deletions":1,"binary":false,"old_mode":null,"new_mode":null,"patch":null}],"ref":"stash@{0}","index":0,"hash":"9e83ee85f4b6ce85b2f220a4f38c720f3d2f2248","message":"WIP on main: 5bfc833 First","branch":"main","date":"2027-01-02T14:46:23+00:00"}'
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
        stdout: "12e418cf7caee7776616d4ae9729fbf74602be57 WIP on main: 8ed4eef First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 8ed4eef7db98f9256986f34cd345617890f0a5db\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "12e418cf7caee7776616d4ae9729fbf74602be57 WIP on main: 8ed4eef First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 8ed4eef7db98f9256986f34cd345617890f0a5db\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        Dropped refs/stash@{0} (5f38a04e7026ea1be8d82460c1474f073c3a95fa)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "5f38a04e7026ea1be8d82460c1474f073c3a95fa WIP on main: 8ed4eef First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 8ed4eef7db98f9256986f34cd345617890f0a5db\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "# branch.oid 8ed4eef7db98f9256986f34cd345617890f0a5db\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    result: '{"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"dropped":[{"hash":"5f38a04e7026ea1be8d82460c1474f073c3a95fa","message":"WIP on main: 8ed4eef First"}],"changed":true}'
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
        Dropped refs/stash@{0} (431d04adb4e200d7327e7580e6d14ccd2474b243)
      stderr: |
        Switched to a new branch 'fix'
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "431d04adb4e200d7327e7580e6d14ccd2474b243 WIP on main: 0881b8f First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 0881b8fc79c76c7ab9be5b1efba59aeebd5c8b4f\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "# branch.oid 0881b8fc79c76c7ab9be5b1efba59aeebd5c8b4f\0# branch.head fix\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    result: '{"dropped":[{"hash":"431d04adb4e200d7327e7580e6d14ccd2474b243","message":"WIP on main: 0881b8f First"}],"branch":"fix","hash":"0881b8fc79c76c7ab9be5b1efba59aeebd5c8b4f","previous_branch":"main","previous_hash":"0881b8fc79c76c7ab9be5b1efba59aeebd5c8b4f","operation":null,"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
- args:
    - stash
    - drop
  runs:
    - argv:
        - stash
        - drop
      exit: 0
      stdout: |
        Dropped refs/stash@{0} (e6a07e59d50e5af6cd1f054b004014f74fbc5080)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "e6a07e59d50e5af6cd1f054b004014f74fbc5080 WIP on main: 0881b8f First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"e6a07e59d50e5af6cd1f054b004014f74fbc5080","message":"WIP on main: 0881b8f First"}],"changed":true}'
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
        stdout: "659965d6f64fb5cc342e398cf04b8c36a5eda660 WIP on main: c44b4a0 First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"659965d6f64fb5cc342e398cf04b8c36a5eda660","message":"WIP on main: c44b4a0 First"}],"changed":true}'
