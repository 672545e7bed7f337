# Written by `clispec-wrap manifest test --record`.
- args:
    - pull
  runs:
    - argv:
        - pull
      exit: 0
      stdout: |
        Updating f115134..6292bd4
        Fast-forward
         f | 2 +-
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: |
        From ../origin
           f115134..6292bd4  main       -> origin/main
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid f115134688eb26518ee95de4d681ef8875d98fe3\0# branch.head main\0# branch.upstream origin/main\0# branch.ab +0 -0\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-CvG8br/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main f115134688eb26518ee95de4d681ef8875d98fe3 
          refs/heads/topic f115134688eb26518ee95de4d681ef8875d98fe3 
          refs/remotes/origin/main f115134688eb26518ee95de4d681ef8875d98fe3 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 6292bd4be29319106f1775c77cffb3d15c09a6d7\0# branch.head main\0# branch.upstream origin/main\0# branch.ab +0 -0\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-CvG8br/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 6292bd4be29319106f1775c77cffb3d15c09a6d7 
          refs/heads/topic f115134688eb26518ee95de4d681ef8875d98fe3 
          refs/remotes/origin/main 6292bd4be29319106f1775c77cffb3d15c09a6d7 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none f115134688eb26518ee95de4d681ef8875d98fe3 6292bd4be29319106f1775c77cffb3d15c09a6d7 --
      value:
        code: 0
        stdout: ":100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f M\0f\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"6292bd4be29319106f1775c77cffb3d15c09a6d7","previous_branch":"main","previous_hash":"f115134688eb26518ee95de4d681ef8875d98fe3","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"refs":[{"ref":"refs/heads/main","change":"updated","hash":"6292bd4be29319106f1775c77cffb3d15c09a6d7","previous_hash":"f115134688eb26518ee95de4d681ef8875d98fe3"},{"ref":"refs/remotes/origin/main","change":"updated","hash":"6292bd4be29319106f1775c77cffb3d15c09a6d7","previous_hash":"f115134688eb26518ee95de4d681ef8875d98fe3"}],"settings":[],"changed":true}'
