# Written by `clispec-wrap manifest test --record`.
- args:
    - fetch
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - fetch
      exit: 0
      stdout: ""
      stderr: |
        From ../origin
           c1c6cda..ea7db16  main       -> origin/main
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main c1c6cda021f870066e043ddecd0056b617de7122 
          refs/heads/topic c1c6cda021f870066e043ddecd0056b617de7122 
          refs/remotes/origin/main c1c6cda021f870066e043ddecd0056b617de7122 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git rev-parse -q --verify FETCH_HEAD
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main c1c6cda021f870066e043ddecd0056b617de7122 
          refs/heads/topic c1c6cda021f870066e043ddecd0056b617de7122 
          refs/remotes/origin/main ea7db16eb28fb058f0db28d93bdefbab1dbdea6d 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git rev-parse -q --verify FETCH_HEAD
      value:
        code: 0
        stdout: |
          ea7db16eb28fb058f0db28d93bdefbab1dbdea6d
        stderr: ""
    - name: git for-each-ref --points-at ea7db16eb28fb058f0db28d93bdefbab1dbdea6d
      value:
        code: 0
        stdout: |
          ea7db16eb28fb058f0db28d93bdefbab1dbdea6d commit	refs/remotes/origin/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/remotes/origin/main","change":"updated","hash":"ea7db16eb28fb058f0db28d93bdefbab1dbdea6d","previous_hash":"c1c6cda021f870066e043ddecd0056b617de7122"}],"settings":[],"fetch_head":"ea7db16eb28fb058f0db28d93bdefbab1dbdea6d","changed":true}'
