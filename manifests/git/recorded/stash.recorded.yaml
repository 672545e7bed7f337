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
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-aqG6H8/work
        stderr: ""
    - name: git -c core.fsmonitor= ls-files -z --full-name -- :/
      value:
        code: 0
        stdout: "f\0g\0"
        stderr: ""
    - name: files on disk
      value:
        - 2392314 2 1799078823351.678
        - 2392358 2 1799078823352.499
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "8d910a2a055c6480923ae5e27041549364c17eaf On main: Half done\0252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: files on disk
      value:
        - 2392314 2 1799078823351.678
        - 2392358 2 1799078823390.1973
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"8d910a2a055c6480923ae5e27041549364c17eaf","message":"On main: Half done"},"changed":true}'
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
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-vYD08S/work
        stderr: ""
    - name: files on disk
      value:
        - 2392314 2 1799078823430.8948
        - 2392358 2 1799078823431.6184
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "8d910a2a055c6480923ae5e27041549364c17eaf On main: Half done\0252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: files on disk
      value:
        - 2392314 2 1799078823430.8948
        - 2392358 2 1799078823456.0112
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"g","index":null,"worktree":"modified"}],"conflicts":[],"created":{"hash":"8d910a2a055c6480923ae5e27041549364c17eaf","message":"On main: Half done"},"changed":true}'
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
      stdout: "\x1estash@{0}\0252f7d2b0a5d817779d2aa5d998497a8dbe52ca2\0WIP on main: fd25986 First\02027-01-04T16:07:03+00:00\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"files":null,"ref":"stash@{0}","index":0,"hash":"252f7d2b0a5d817779d2aa5d998497a8dbe52ca2","message":"WIP on main: fd25986 First","branch":"main","date":"2027-01-04T16:07:03+00:00"}'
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
      stdout: "\x1estash@{0}\0252f7d2b0a5d817779d2aa5d998497a8dbe52ca2\0WIP on main: fd25986 First\02027-01-04T16:07:03+00:00\0\n:100644 100644 d00491f 0cfbf08 M\0f\01\t1\tf\0"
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
      - '{"files":[{"path":"f","original_path":null,"status":"modified","similarity":null,"additions":1,"deletions":1,"binary":false,"old_mode":null,"new_mode":null,"patch":null}],"ref":"stash@{0}","index":0,"hash":"252f7d2b0a5d817779d2aa5d998497a8dbe52ca2","message":"WIP on main: fd25986 First","branch":"main","date":"2027-01-04T16:07:03+00:00"}'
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
  looks:
    - name: git config --bool diff.relative
      value:
        code: 1
        stdout: ""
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
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-ZCh7M3/work
        stderr: ""
    - name: git ls-tree -r -z --name-only --full-tree refs/stash@{0}^3
      value:
        code: 128
        stdout: ""
        stderr: |
          fatal: Not a valid object name refs/stash@{0}^3
    - name: files on disk
      value:
        - 2392314 2 1799078823661.1973
        - 2392358 2 1799078823662.0005
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: files on disk
      value:
        - 2392314 2 1799078823691.5818
        - 2392358 2 1799078823662.0005
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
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
        Dropped refs/stash@{0} (252f7d2b0a5d817779d2aa5d998497a8dbe52ca2)
      stderr: ""
  looks:
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-n4mRWT/work
        stderr: ""
    - name: git ls-tree -r -z --name-only --full-tree refs/stash@{0}^3
      value:
        code: 128
        stdout: ""
        stderr: |
          fatal: Not a valid object name refs/stash@{0}^3
    - name: files on disk
      value:
        - 2392314 2 1799078823738.808
        - 2392358 2 1799078823739.7578
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: files on disk
      value:
        - 2392314 2 1799078823769.1174
        - 2392358 2 1799078823739.7578
  expect:
    exit: 0
    result: '{"count":1,"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"dropped":[{"hash":"252f7d2b0a5d817779d2aa5d998497a8dbe52ca2","message":"WIP on main: fd25986 First"}],"changed":true}'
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
        Dropped refs/stash@{0} (252f7d2b0a5d817779d2aa5d998497a8dbe52ca2)
      stderr: |
        Switched to a new branch 'fix'
  looks:
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-QGhHof/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-QGhHof/work/.git
          fd25986db8ab47d8dd45f09300348d04575373bb
          refs/heads/main
        stderr: ""
    - name: git ls-tree -r -z --name-only --full-tree refs/stash@{0}^3
      value:
        code: 128
        stdout: ""
        stderr: |
          fatal: Not a valid object name refs/stash@{0}^3
    - name: operation
      value: null
    - name: files on disk
      value:
        - 2392314 2 1799078823823.0325
        - 2392358 2 1799078823825.0342
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tg\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-QGhHof/work/.git
          fd25986db8ab47d8dd45f09300348d04575373bb
          refs/heads/fix
        stderr: ""
    - name: files on disk
      value:
        - 2392314 2 1799078823853.6726
        - 2392358 2 1799078823825.0342
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"252f7d2b0a5d817779d2aa5d998497a8dbe52ca2","message":"WIP on main: fd25986 First"}],"branch":"fix","hash":"fd25986db8ab47d8dd45f09300348d04575373bb","previous_branch":"main","previous_hash":"fd25986db8ab47d8dd45f09300348d04575373bb","operation":null,"count":1,"files":[{"path":"f","index":null,"worktree":"modified"}],"conflicts":[],"changed":true}'
- args:
    - stash
    - drop
  runs:
    - argv:
        - stash
        - drop
      exit: 0
      stdout: |
        Dropped refs/stash@{0} (252f7d2b0a5d817779d2aa5d998497a8dbe52ca2)
      stderr: ""
  looks:
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"252f7d2b0a5d817779d2aa5d998497a8dbe52ca2","message":"WIP on main: fd25986 First"}],"changed":true}'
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
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: "252f7d2b0a5d817779d2aa5d998497a8dbe52ca2 WIP on main: fd25986 First\0"
        stderr: ""
    - name: git -c core.fsmonitor= log --walk-reflogs -z --no-show-signature --format=%H %gs --ignore-missing refs/stash --
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"dropped":[{"hash":"252f7d2b0a5d817779d2aa5d998497a8dbe52ca2","message":"WIP on main: fd25986 First"}],"changed":true}'
