# Written by `clispec-wrap manifest test --record`.
- args:
    - stash
    - -m
    - Half done
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "996fe9af08edfd95ea11c8a197126532a047a24b WIP on main: 85d4d60 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 85d4d60e86bcffe16ee064af3399fd2f9033f030\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "c3cd92661451cb7c13634245358d863d7c686dbd On main: Half done\0996fe9af08edfd95ea11c8a197126532a047a24b WIP on main: 85d4d60 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 85d4d60e86bcffe16ee064af3399fd2f9033f030\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"c3cd92661451cb7c13634245358d863d7c686dbd","message":"On main: Half done"},"changed":true}'
- args:
    - stash
    - save
    - Half done
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "06b900adaaa1d8563a837f44511e22e3af90192e WIP on main: f684cfe First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid f684cfec7798c0cf6fd90c5835c7c5d99c63a9ab\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "ce862009b0685f8472fe3718bec4f82c293e45e2 On main: Half done\006b900adaaa1d8563a837f44511e22e3af90192e WIP on main: f684cfe First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid f684cfec7798c0cf6fd90c5835c7c5d99c63a9ab\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"ce862009b0685f8472fe3718bec4f82c293e45e2","message":"On main: Half done"},"changed":true}'
- args:
    - stash
    - list
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - stash
        - list
        - -z
        - --no-show-signature
        - --encoding=UTF-8
        - --format=%gd%x00%H%x00%gs%x00%cI
      exit: 0
      stdout: "stash@{0}\025608f4945ab87a7cdf5bc8ccc89726d3eb7851a\0WIP on main: ad29727 First\02027-01-02T14:03:47+00:00\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"ref":"stash@{0}","index":0,"hash":"25608f4945ab87a7cdf5bc8ccc89726d3eb7851a","message":"WIP on main: ad29727 First","branch":"main","date":"2027-01-02T14:03:47+00:00"}'
    result: '{"total":1,"truncated":false}'
- args:
    - stash
    - show
    - -p
  runs:
    - argv:
        - -c
        - color.ui=false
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
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "1ed254cca36110729c514d1c7399c5feab776d9b WIP on main: c05b514 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uall
      value:
        code: 0
        stdout: "# branch.oid c05b514c0ed2aa1f954e549ae14bcd1a550a6945\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "1ed254cca36110729c514d1c7399c5feab776d9b WIP on main: c05b514 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uall
      value:
        code: 0
        stdout: "# branch.oid c05b514c0ed2aa1f954e549ae14bcd1a550a6945\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        Dropped refs/stash@{0} (c0d0a40229cf5144fa7256a4bd69a15e15678329)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "c0d0a40229cf5144fa7256a4bd69a15e15678329 WIP on main: cf2b4e5 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uall
      value:
        code: 0
        stdout: "# branch.oid cf2b4e5908367272f282561e0f08604f4619b375\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uall
      value:
        code: 0
        stdout: "# branch.oid cf2b4e5908367272f282561e0f08604f4619b375\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    result: '{"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"dropped":[{"hash":"c0d0a40229cf5144fa7256a4bd69a15e15678329","message":"WIP on main: cf2b4e5 First"}],"changed":true}'
- args:
    - stash
    - branch
    - fix
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        Dropped refs/stash@{0} (1b700df034fa5300fe90749b059a465cf6484221)
      stderr: |
        Switched to a new branch 'fix'
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "1b700df034fa5300fe90749b059a465cf6484221 WIP on main: e1c9da8 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uall
      value:
        code: 0
        stdout: "# branch.oid e1c9da85413dc3d5dceb8d5c965b57eba6758104\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uall
      value:
        code: 0
        stdout: "# branch.oid e1c9da85413dc3d5dceb8d5c965b57eba6758104\0# branch.head fix\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    result: '{"dropped":[{"hash":"1b700df034fa5300fe90749b059a465cf6484221","message":"WIP on main: e1c9da8 First"}],"branch":"fix","hash":"e1c9da85413dc3d5dceb8d5c965b57eba6758104","previous_branch":"main","previous_hash":"e1c9da85413dc3d5dceb8d5c965b57eba6758104","operation":null,"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
- args:
    - stash
    - drop
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - stash
        - drop
      exit: 0
      stdout: |
        Dropped refs/stash@{0} (88883aca8f609800b7edbf718650f771b70fd0ba)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "88883aca8f609800b7edbf718650f771b70fd0ba WIP on main: f865578 First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"88883aca8f609800b7edbf718650f771b70fd0ba","message":"WIP on main: f865578 First"}],"changed":true}'
- args:
    - stash
    - clear
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - stash
        - clear
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "88883aca8f609800b7edbf718650f771b70fd0ba WIP on main: f865578 First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"88883aca8f609800b7edbf718650f771b70fd0ba","message":"WIP on main: f865578 First"}],"changed":true}'
