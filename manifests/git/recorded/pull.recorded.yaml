# Written by `clispec-wrap manifest test --record`.
- args:
    - pull
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - pull
      exit: 0
      stdout: |
        Updating 84c6a92..27ee199
        Fast-forward
         f | 2 +-
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: |
        From ../origin
           84c6a92..27ee199  main       -> origin/main
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4\0# branch.head main\0# branch.upstream origin/main\0# branch.ab +0 -0\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-cGbKhG/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4 
          refs/heads/topic 84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4 
          refs/remotes/origin/main 84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4 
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
        stdout: "# branch.oid 27ee1996f344a48f488d75a0a1f02a05a15a7536\0# branch.head main\0# branch.upstream origin/main\0# branch.ab +0 -0\0"
        stderr: ""
    - name: operation
      value: null
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 27ee1996f344a48f488d75a0a1f02a05a15a7536 
          refs/heads/topic 84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4 
          refs/remotes/origin/main 27ee1996f344a48f488d75a0a1f02a05a15a7536 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4 27ee1996f344a48f488d75a0a1f02a05a15a7536 --
      value:
        code: 0
        stdout: ":100644 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f M\0f\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"branch":"main","hash":"27ee1996f344a48f488d75a0a1f02a05a15a7536","previous_branch":"main","previous_hash":"84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"refs":[{"ref":"refs/heads/main","change":"updated","hash":"27ee1996f344a48f488d75a0a1f02a05a15a7536","previous_hash":"84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4"},{"ref":"refs/remotes/origin/main","change":"updated","hash":"27ee1996f344a48f488d75a0a1f02a05a15a7536","previous_hash":"84c6a92eb0218220f6c1c04ee0eb0f2698ffdcd4"}],"settings":[],"changed":true}'
