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
        stdout: "81f9437313514768794830adfdc76351071b595f WIP on main: 214668f First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 214668ff4a6cb75daf8207acc3cb91ee76184d70\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "4a1af807af92cd4eb5abedb917c12e4c211c300c On main: Half done\081f9437313514768794830adfdc76351071b595f WIP on main: 214668f First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 214668ff4a6cb75daf8207acc3cb91ee76184d70\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"4a1af807af92cd4eb5abedb917c12e4c211c300c","message":"On main: Half done"},"changed":true}'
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
        stdout: "21deb79a2544e78d32ec4cc9efd078f0f79bac86 WIP on main: 2be1ca7 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2be1ca7764803334472b3eca0afc9ccc8d8a0ab4\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "dc30e1da9e0fd6a6ecdfed7657bee5639a995d29 On main: Half done\021deb79a2544e78d32ec4cc9efd078f0f79bac86 WIP on main: 2be1ca7 First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2be1ca7764803334472b3eca0afc9ccc8d8a0ab4\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"dc30e1da9e0fd6a6ecdfed7657bee5639a995d29","message":"On main: Half done"},"changed":true}'
- args:
    - stash
    - list
  runs:
    - argv:
        - stash
        - list
        - -z
        - --no-show-signature
        - --encoding=UTF-8
        - --format=%gd%x00%H%x00%gs%x00%cI
      exit: 0
      stdout: "stash@{0}\021deb79a2544e78d32ec4cc9efd078f0f79bac86\0WIP on main: 2be1ca7 First\02027-01-02T14:18:17+00:00\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"ref":"stash@{0}","index":0,"hash":"21deb79a2544e78d32ec4cc9efd078f0f79bac86","message":"WIP on main: 2be1ca7 First","branch":"main","date":"2027-01-02T14:18:17+00:00"}'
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
        stdout: "354af2f3f6586d83031007e48ed015a5f86af126 WIP on main: ae8d6cc First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid ae8d6cca5fd6cff7ecdc22613e353d6f24ec967c\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "354af2f3f6586d83031007e48ed015a5f86af126 WIP on main: ae8d6cc First\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid ae8d6cca5fd6cff7ecdc22613e353d6f24ec967c\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        Dropped refs/stash@{0} (defb93492c5e0a5aa06cd53340eb653d01c1891c)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "defb93492c5e0a5aa06cd53340eb653d01c1891c WIP on main: eb77437 First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid eb774376fd8fd0786e6af4c996da3f6f3ee2e116\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "# branch.oid eb774376fd8fd0786e6af4c996da3f6f3ee2e116\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    result: '{"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"dropped":[{"hash":"defb93492c5e0a5aa06cd53340eb653d01c1891c","message":"WIP on main: eb77437 First"}],"changed":true}'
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
        Dropped refs/stash@{0} (e862f6788fa683586ae2aea07f385bb2a1cdebf7)
      stderr: |
        Switched to a new branch 'fix'
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "e862f6788fa683586ae2aea07f385bb2a1cdebf7 WIP on main: d2c6a06 First\0"
        stderr: ""
    - name: git rev-parse -q --verify refs/stash@{0}^3
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid d2c6a06741724c60f3bc237d28a8fd528d3121d4\0# branch.head main\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
        stdout: "# branch.oid d2c6a06741724c60f3bc237d28a8fd528d3121d4\0# branch.head fix\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d f\01 .M N... 100644 100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d d00491fd7e5bb6fa28c517a0bb32b8b506539d4d g\0"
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
    result: '{"dropped":[{"hash":"e862f6788fa683586ae2aea07f385bb2a1cdebf7","message":"WIP on main: d2c6a06 First"}],"branch":"fix","hash":"d2c6a06741724c60f3bc237d28a8fd528d3121d4","previous_branch":"main","previous_hash":"d2c6a06741724c60f3bc237d28a8fd528d3121d4","operation":null,"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
- args:
    - stash
    - drop
  runs:
    - argv:
        - stash
        - drop
      exit: 0
      stdout: |
        Dropped refs/stash@{0} (e862f6788fa683586ae2aea07f385bb2a1cdebf7)
      stderr: ""
  looks:
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: "e862f6788fa683586ae2aea07f385bb2a1cdebf7 WIP on main: d2c6a06 First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"e862f6788fa683586ae2aea07f385bb2a1cdebf7","message":"WIP on main: d2c6a06 First"}],"changed":true}'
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
        stdout: "bdc8658ce1f155dd3113a7dc31fcba9884f9137d WIP on main: 7cc15d4 First\0"
        stderr: ""
    - name: git stash list -z --no-show-signature --format=%H %gs
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"bdc8658ce1f155dd3113a7dc31fcba9884f9137d","message":"WIP on main: 7cc15d4 First"}],"changed":true}'
