# Written by `clispec-wrap manifest test --record`.
- args:
    - fetch
  runs:
    - argv:
        - fetch
      exit: 0
      stdout: ""
      stderr: |
        From ../origin
           a1225d8..b9d32d8  main       -> origin/main
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main a1225d88961e3e62d3f105f0872190c088e36085 
          refs/heads/topic a1225d88961e3e62d3f105f0872190c088e36085 
          refs/remotes/origin/main a1225d88961e3e62d3f105f0872190c088e36085 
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
          refs/heads/main a1225d88961e3e62d3f105f0872190c088e36085 
          refs/heads/topic a1225d88961e3e62d3f105f0872190c088e36085 
          refs/remotes/origin/main b9d32d8015201c92dc946232c70e0bc0399f4997 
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
          b9d32d8015201c92dc946232c70e0bc0399f4997
        stderr: ""
    - name: git for-each-ref --points-at b9d32d8015201c92dc946232c70e0bc0399f4997
      value:
        code: 0
        stdout: |
          b9d32d8015201c92dc946232c70e0bc0399f4997 commit	refs/remotes/origin/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/remotes/origin/main","change":"updated","hash":"b9d32d8015201c92dc946232c70e0bc0399f4997","previous_hash":"a1225d88961e3e62d3f105f0872190c088e36085"}],"settings":[],"fetch_head":"b9d32d8015201c92dc946232c70e0bc0399f4997","changed":true}'
- args:
    - fetch
    - --dry-run
  runs:
    - argv:
        - -c
        - fetch.output=full
        - -c
        - core.abbrev=no
        - fetch
        - --dry-run
      exit: 0
      stdout: ""
      stderr: |
        From ../origin
           4b82302ae02b7f07ceba81b343e43d899af786d0..84341c3d0787a4ad841996c88340e6b302ecc85f  main       -> origin/main
  expect:
    exit: 0
    items:
      - '{"url":"../origin","remote_ref":"main","local_ref":"origin/main","status":"fast_forward","hash":"84341c3d0787a4ad841996c88340e6b302ecc85f","previous_hash":"4b82302ae02b7f07ceba81b343e43d899af786d0","reason":null}'
    result: '{"total":1,"truncated":false,"changed":null}'
