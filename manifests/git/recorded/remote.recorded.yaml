# Written by `clispec-wrap manifest test --record`.
- args:
    - remote
    - -v
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
    - origin
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - remote
        - add
        - upstream
        - https://user:secret@example.invalid/project.git
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main cec6233e3f881ea5286c276ef6a37e55530bf41f 
          refs/remotes/origin/main cec6233e3f881ea5286c276ef6a37e55530bf41f 
          refs/remotes/origin/old cec6233e3f881ea5286c276ef6a37e55530bf41f 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main cec6233e3f881ea5286c276ef6a37e55530bf41f 
          refs/remotes/origin/main cec6233e3f881ea5286c276ef6a37e55530bf41f 
          refs/remotes/origin/old cec6233e3f881ea5286c276ef6a37e55530bf41f 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0remote.upstream.url\nhttps://user:secret@example.invalid/project.git\0remote.upstream.fetch\n+refs/heads/*:refs/remotes/upstream/*\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[],"settings":[{"key":"remote.upstream.url","change":"created","value":"https://user:***@example.invalid/project.git"},{"key":"remote.upstream.fetch","change":"created","value":"+refs/heads/*:refs/remotes/upstream/*"}],"changed":true}'
- args:
    - remote
    - remove
    - origin
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - remote
        - remove
        - origin
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 82decfc97e9942168be63678aea66181cfa1860b 
          refs/remotes/origin/main 82decfc97e9942168be63678aea66181cfa1860b 
          refs/remotes/origin/old 82decfc97e9942168be63678aea66181cfa1860b 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 82decfc97e9942168be63678aea66181cfa1860b 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/remotes/origin/main","change":"deleted","hash":null,"previous_hash":"82decfc97e9942168be63678aea66181cfa1860b"},{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"82decfc97e9942168be63678aea66181cfa1860b"}],"settings":[{"key":"remote.origin.url","change":"deleted","value":null},{"key":"remote.origin.fetch","change":"deleted","value":null},{"key":"branch.main.remote","change":"deleted","value":null},{"key":"branch.main.merge","change":"deleted","value":null}],"changed":true}'
- args:
    - remote
    - rename
    - origin
    - upstream
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - remote
        - rename
        - origin
        - upstream
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 82decfc97e9942168be63678aea66181cfa1860b 
          refs/remotes/origin/main 82decfc97e9942168be63678aea66181cfa1860b 
          refs/remotes/origin/old 82decfc97e9942168be63678aea66181cfa1860b 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 82decfc97e9942168be63678aea66181cfa1860b 
          refs/remotes/upstream/main 82decfc97e9942168be63678aea66181cfa1860b 
          refs/remotes/upstream/old 82decfc97e9942168be63678aea66181cfa1860b 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.upstream.url\n../origin.git\0remote.upstream.fetch\n+refs/heads/*:refs/remotes/upstream/*\0branch.main.remote\nupstream\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/remotes/origin/main","change":"deleted","hash":null,"previous_hash":"82decfc97e9942168be63678aea66181cfa1860b"},{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"82decfc97e9942168be63678aea66181cfa1860b"},{"ref":"refs/remotes/upstream/main","change":"created","hash":"82decfc97e9942168be63678aea66181cfa1860b","previous_hash":null},{"ref":"refs/remotes/upstream/old","change":"created","hash":"82decfc97e9942168be63678aea66181cfa1860b","previous_hash":null}],"settings":[{"key":"remote.origin.url","change":"deleted","value":null},{"key":"remote.origin.fetch","change":"deleted","value":null},{"key":"branch.main.remote","change":"updated","value":"upstream"},{"key":"remote.upstream.url","change":"created","value":"../origin.git"},{"key":"remote.upstream.fetch","change":"created","value":"+refs/heads/*:refs/remotes/upstream/*"}],"changed":true}'
- args:
    - remote
    - set-url
    - origin
    - https://example.invalid/project.git
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - remote
        - set-url
        - origin
        - https://example.invalid/project.git
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 9bfd59203821df6c72aac7a989a926f4e8520629 
          refs/remotes/origin/main 9bfd59203821df6c72aac7a989a926f4e8520629 
          refs/remotes/origin/old 9bfd59203821df6c72aac7a989a926f4e8520629 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 9bfd59203821df6c72aac7a989a926f4e8520629 
          refs/remotes/origin/main 9bfd59203821df6c72aac7a989a926f4e8520629 
          refs/remotes/origin/old 9bfd59203821df6c72aac7a989a926f4e8520629 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\nhttps://example.invalid/project.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[],"settings":[{"key":"remote.origin.url","change":"updated","value":"https://example.invalid/project.git"}],"changed":true}'
- args:
    - remote
    - set-head
    - origin
    - --auto
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - remote
        - set-head
        - origin
        - --auto
      exit: 0
      stdout: |
        origin/HEAD set to main
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 4a3b26089af48a4394724a2e623f3ae99ea2220a 
          refs/remotes/origin/main 4a3b26089af48a4394724a2e623f3ae99ea2220a 
          refs/remotes/origin/old 4a3b26089af48a4394724a2e623f3ae99ea2220a 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main 4a3b26089af48a4394724a2e623f3ae99ea2220a 
          refs/remotes/origin/HEAD 4a3b26089af48a4394724a2e623f3ae99ea2220a refs/remotes/origin/main
          refs/remotes/origin/main 4a3b26089af48a4394724a2e623f3ae99ea2220a 
          refs/remotes/origin/old 4a3b26089af48a4394724a2e623f3ae99ea2220a 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/remotes/origin/HEAD","change":"created","hash":"4a3b26089af48a4394724a2e623f3ae99ea2220a","previous_hash":null}],"settings":[],"changed":true}'
- args:
    - remote
    - set-branches
    - origin
    - main
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - remote
        - set-branches
        - origin
        - main
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main d83ebe9169e6788a920bb7a57c54909f6dfb2127 
          refs/remotes/origin/main d83ebe9169e6788a920bb7a57c54909f6dfb2127 
          refs/remotes/origin/old d83ebe9169e6788a920bb7a57c54909f6dfb2127 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main d83ebe9169e6788a920bb7a57c54909f6dfb2127 
          refs/remotes/origin/main d83ebe9169e6788a920bb7a57c54909f6dfb2127 
          refs/remotes/origin/old d83ebe9169e6788a920bb7a57c54909f6dfb2127 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/main:refs/remotes/origin/main\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[],"settings":[{"key":"remote.origin.fetch","change":"updated","value":"+refs/heads/main:refs/remotes/origin/main"}],"changed":true}'
- args:
    - remote
    - prune
    - origin
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main ee2d0337b72572d024b0778e29de04905cc51636 
          refs/remotes/origin/main ee2d0337b72572d024b0778e29de04905cc51636 
          refs/remotes/origin/old ee2d0337b72572d024b0778e29de04905cc51636 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main ee2d0337b72572d024b0778e29de04905cc51636 
          refs/remotes/origin/main ee2d0337b72572d024b0778e29de04905cc51636 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"ee2d0337b72572d024b0778e29de04905cc51636"}],"settings":[],"changed":true}'
- args:
    - remote
    - prune
    - -n
    - origin
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
    result: '{"refs":[{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":null}],"settings":[],"changed":false}'
- args:
    - remote
    - update
    - --prune
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - remote
        - update
        - --prune
      exit: 0
      stdout: ""
      stderr: |
        From ../origin
         - [deleted]         (none)     -> origin/old
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main f34ada220d1e430c5fac6707bcaa56fbf0a43709 
          refs/remotes/origin/main f34ada220d1e430c5fac6707bcaa56fbf0a43709 
          refs/remotes/origin/old f34ada220d1e430c5fac6707bcaa56fbf0a43709 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref)
      value:
        code: 0
        stdout: |
          refs/heads/main f34ada220d1e430c5fac6707bcaa56fbf0a43709 
          refs/remotes/origin/main f34ada220d1e430c5fac6707bcaa56fbf0a43709 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/remotes/origin/old","change":"deleted","hash":null,"previous_hash":"f34ada220d1e430c5fac6707bcaa56fbf0a43709"}],"settings":[],"changed":true}'
