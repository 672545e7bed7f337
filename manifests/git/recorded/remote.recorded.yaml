# Written by `clispec-wrap manifest test --record`.
- args:
    - remote
    - -v
  runs:
    - argv:
        - remote
        - --verbose
      exit: 0
      stdout: |
        origin	../origin.git (fetch)
        origin	../origin.git (push)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"origin","fetch_url":"../origin.git","push_urls":["../origin.git"]}'
    result: '{"total":1,"truncated":false}'
- args:
    - remote
    - get-url
    - origin
  runs:
    - argv:
        - remote
        - get-url
        - origin
      exit: 0
      stdout: |
        ../origin.git
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"url":"../origin.git"}'
    result: '{"total":1,"truncated":false}'
- args:
    - remote
    - show
  runs:
    - argv:
        - remote
        - show
      exit: 0
      stdout: |
        origin
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"origin"}'
    result: '{"total":1,"truncated":false}'
- args:
    - remote
    - show
    - origin
  runs:
    - argv:
        - remote
        - show
        - origin
      exit: 0
      stdout: |
        * remote origin
          Fetch URL: ../origin.git
          Push  URL: ../origin.git
          HEAD branch: main
          Remote branches:
            main                    tracked
            refs/remotes/origin/old stale (use 'git remote prune' to remove)
          Local branch configured for 'git pull':
            main merges with remote main
          Local ref configured for 'git push':
            main pushes to main (up to date)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"origin","fetch_url":"../origin.git","push_urls":["../origin.git"],"head_branch":"main","branches":[{"name":"main","state":"tracked"},{"name":"refs/remotes/origin/old","state":"stale"}],"pulls":[{"branch":"main","remote_branch":"main","rebase":false}],"pushes":[{"branch":"main","remote_branch":"main","state":"up to date"}]}'
    result: '{"total":1,"truncated":false}'
- args:
    - remote
    - add
    - upstream
    - https://user:secret@example.invalid/project.git
  runs:
    - argv:
        - remote
        - add
        - upstream
        - https://user:secret@example.invalid/project.git
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main e20d95c3693a969250b622cb0a59f57dd263531a e20d95c3693a969250b622cb0a59f57dd263531a
          refs/remotes/origin/main e20d95c3693a969250b622cb0a59f57dd263531a e20d95c3693a969250b622cb0a59f57dd263531a
          refs/remotes/origin/old e20d95c3693a969250b622cb0a59f57dd263531a e20d95c3693a969250b622cb0a59f57dd263531a
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main e20d95c3693a969250b622cb0a59f57dd263531a e20d95c3693a969250b622cb0a59f57dd263531a
          refs/remotes/origin/main e20d95c3693a969250b622cb0a59f57dd263531a e20d95c3693a969250b622cb0a59f57dd263531a
          refs/remotes/origin/old e20d95c3693a969250b622cb0a59f57dd263531a e20d95c3693a969250b622cb0a59f57dd263531a
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0remote.upstream.url\nhttps://user:secret@example.invalid/project.git\0remote.upstream.fetch\n+refs/heads/*:refs/remotes/upstream/*\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":0,"refs":[],"settings":[{"key":"remote.upstream.url","change":"created","value":"https://user:***@example.invalid/project.git"},{"key":"remote.upstream.fetch","change":"created","value":"+refs/heads/*:refs/remotes/upstream/*"}],"changed":true}'
- args:
    - remote
    - remove
    - origin
  runs:
    - argv:
        - remote
        - remove
        - origin
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/old 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":2,"refs":[{"ref":"refs/remotes/origin/main","change":"deleted","hash":null,"previous_hash":"3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13"},{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13"}],"settings":[{"key":"remote.origin.url","change":"deleted","value":null},{"key":"remote.origin.fetch","change":"deleted","value":null},{"key":"branch.main.remote","change":"deleted","value":null},{"key":"branch.main.merge","change":"deleted","value":null}],"changed":true}'
- args:
    - remote
    - rename
    - origin
    - upstream
  runs:
    - argv:
        - remote
        - rename
        - origin
        - upstream
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/old 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/upstream/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/upstream/old 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.upstream.url\n../origin.git\0remote.upstream.fetch\n+refs/heads/*:refs/remotes/upstream/*\0branch.main.remote\nupstream\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":4,"refs":[{"ref":"refs/remotes/origin/main","change":"deleted","hash":null,"previous_hash":"3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13"},{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13"},{"ref":"refs/remotes/upstream/main","change":"created","hash":"3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13","previous_hash":null},{"ref":"refs/remotes/upstream/old","change":"created","hash":"3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13","previous_hash":null}],"settings":[{"key":"remote.origin.url","change":"deleted","value":null},{"key":"remote.origin.fetch","change":"deleted","value":null},{"key":"branch.main.remote","change":"updated","value":"upstream"},{"key":"remote.upstream.url","change":"created","value":"../origin.git"},{"key":"remote.upstream.fetch","change":"created","value":"+refs/heads/*:refs/remotes/upstream/*"}],"changed":true}'
- args:
    - remote
    - set-url
    - origin
    - https://example.invalid/project.git
  runs:
    - argv:
        - remote
        - set-url
        - origin
        - https://example.invalid/project.git
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/old 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/main 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
          refs/remotes/origin/old 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13 3ec01c0ed47badfb7ac82b2cee3670f6bc8dff13
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\nhttps://example.invalid/project.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":0,"refs":[],"settings":[{"key":"remote.origin.url","change":"updated","value":"https://example.invalid/project.git"}],"changed":true}'
- args:
    - remote
    - set-head
    - origin
    - --auto
  runs:
    - argv:
        - remote
        - set-head
        - origin
        - --auto
      exit: 0
      stdout: |
        origin/HEAD set to main
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/old bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q refs/remotes/origin/HEAD
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/HEAD bfac897a76a8ae9f00f392db4586f84c93affc37 refs/remotes/origin/main
          refs/remotes/origin/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/old bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q refs/remotes/origin/HEAD
      value:
        code: 0
        stdout: |
          refs/remotes/origin/main
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/remotes/origin/HEAD","change":"created","hash":"bfac897a76a8ae9f00f392db4586f84c93affc37","previous_hash":null}],"settings":[],"changed":true}'
- args:
    - remote
    - set-branches
    - origin
    - main
  runs:
    - argv:
        - remote
        - set-branches
        - origin
        - main
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/old bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/old bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/main:refs/remotes/origin/main\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":0,"refs":[],"settings":[{"key":"remote.origin.fetch","change":"updated","value":"+refs/heads/main:refs/remotes/origin/main"}],"changed":true}'
- args:
    - remote
    - prune
    - origin
  runs:
    - argv:
        - remote
        - prune
        - origin
      exit: 0
      stdout: |
        Pruning origin
        URL: ../origin.git
         * [pruned] origin/old
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/old bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
          refs/remotes/origin/main bfac897a76a8ae9f00f392db4586f84c93affc37 bfac897a76a8ae9f00f392db4586f84c93affc37
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"bfac897a76a8ae9f00f392db4586f84c93affc37"}],"settings":[],"changed":true}'
- args:
    - remote
    - prune
    - -n
    - origin
  runs:
    - argv:
        - remote
        - prune
        - -n
        - origin
      exit: 0
      stdout: |
        Pruning origin
        URL: ../origin.git
         * [would prune] origin/old
      stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":null}],"settings":[],"changed":false}'
- args:
    - remote
    - update
    - --prune
  runs:
    - argv:
        - remote
        - update
        - --prune
      exit: 0
      stdout: ""
      stderr: |
        From ../origin
         - [deleted]         (none)     -> origin/old
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 2104ed98ee572bd101cc4b61d990c6e517d1e515 2104ed98ee572bd101cc4b61d990c6e517d1e515
          refs/remotes/origin/main 2104ed98ee572bd101cc4b61d990c6e517d1e515 2104ed98ee572bd101cc4b61d990c6e517d1e515
          refs/remotes/origin/old 2104ed98ee572bd101cc4b61d990c6e517d1e515 2104ed98ee572bd101cc4b61d990c6e517d1e515
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 2104ed98ee572bd101cc4b61d990c6e517d1e515 2104ed98ee572bd101cc4b61d990c6e517d1e515
          refs/remotes/origin/main 2104ed98ee572bd101cc4b61d990c6e517d1e515 2104ed98ee572bd101cc4b61d990c6e517d1e515
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"2104ed98ee572bd101cc4b61d990c6e517d1e515"}],"settings":[],"changed":true}'
