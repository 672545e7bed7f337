# Written by `clispec-wrap manifest test --record`.
- args:
    - branch
    - -vv
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - --list
        - --no-color
        - --no-column
        - --format=%(refname)%00%(HEAD)%00%(objectname)%00%(symref:short)%00%(upstream:short)%00%(if)%(upstream)%(then)%(upstream:track,nobracket), ahead 0, behind 0%(end)%00%(worktreepath)%00%(committerdate:iso-strict)%00%(subject)%00
      exit: 0
      stdout: "refs/heads/main\0*\0cd84bd48bd9628d9b67eca2e730d82d8b23ee83e\0\0\0\0/tmp/example-fpv3RR/work\02027-01-02T14:03:08+00:00\0Second\0\nrefs/heads/topic\0 \01980d9ed180979989a953ec63a118de4701321fe\0\0main\0behind 1, ahead 0, behind 0\0\02027-01-02T14:03:08+00:00\0First\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"main","current":true,"ref":"refs/heads/main","remote":false,"hash":"cd84bd48bd9628d9b67eca2e730d82d8b23ee83e","subject":"Second","committer_date":"2027-01-02T14:03:08+00:00","upstream":null,"upstream_gone":false,"ahead":null,"behind":null,"target":null,"worktree":"/tmp/example-fpv3RR/work"}'
      - '{"name":"topic","current":false,"ref":"refs/heads/topic","remote":false,"hash":"1980d9ed180979989a953ec63a118de4701321fe","subject":"First","committer_date":"2027-01-02T14:03:08+00:00","upstream":"main","upstream_gone":false,"ahead":0,"behind":1,"target":null,"worktree":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - branch
    - --show-current
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - --show-current
      exit: 0
      stdout: |
        main
      stderr: ""
  expect:
    exit: 0
    result: '{"name":"main"}'
- args:
    - branch
    - fix
    - v1
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - fix
        - v1
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 290b796a775ac5d06e770e8cb899f51ab0783b80 
          refs/heads/topic bc54764803b87b6558065927d4217efb8b53afe7 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/fix bc54764803b87b6558065927d4217efb8b53afe7 
          refs/heads/main 290b796a775ac5d06e770e8cb899f51ab0783b80 
          refs/heads/topic bc54764803b87b6558065927d4217efb8b53afe7 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/heads/fix","change":"created","hash":"bc54764803b87b6558065927d4217efb8b53afe7","previous_hash":null}],"settings":[],"changed":true}'
- args:
    - branch
    - -d
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - -d
        - topic
      exit: 0
      stdout: |
        Deleted branch topic (was bc54764).
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main de46eba7c8566bd64fcb8a5905d3f77b75132eee 
          refs/heads/topic bc54764803b87b6558065927d4217efb8b53afe7 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main de46eba7c8566bd64fcb8a5905d3f77b75132eee 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"bc54764803b87b6558065927d4217efb8b53afe7"}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null}],"changed":true}'
- args:
    - branch
    - -m
    - topic
    - fix
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - -m
        - topic
        - fix
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 775f02c8b1cb8f78006fbb03d1bcdc81611789c9 
          refs/heads/topic 0cf2f30f5d9054021add43bf33417500ebe72ea1 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/fix 0cf2f30f5d9054021add43bf33417500ebe72ea1 
          refs/heads/main 775f02c8b1cb8f78006fbb03d1bcdc81611789c9 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.fix.remote\n.\0branch.fix.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"0cf2f30f5d9054021add43bf33417500ebe72ea1"},{"ref":"refs/heads/fix","change":"created","hash":"0cf2f30f5d9054021add43bf33417500ebe72ea1","previous_hash":null}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null},{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
- args:
    - branch
    - -c
    - topic
    - fix
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - -c
        - topic
        - fix
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main a1662d6df605e6345e2e104e63c9d9f135469e34 
          refs/heads/topic 9df21c52545585e39509a4c7e9afd40fe2ac86aa 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/fix 9df21c52545585e39509a4c7e9afd40fe2ac86aa 
          refs/heads/main a1662d6df605e6345e2e104e63c9d9f135469e34 
          refs/heads/topic 9df21c52545585e39509a4c7e9afd40fe2ac86aa 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0branch.fix.remote\n.\0branch.fix.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/heads/fix","change":"created","hash":"9df21c52545585e39509a4c7e9afd40fe2ac86aa","previous_hash":null}],"settings":[{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
- args:
    - branch
    - -u
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - -u
        - topic
      exit: 0
      stdout: |
        branch 'main' set up to track 'topic'.
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 802ef90e029e7bc72a1c0ed25965abc3b16a870e 
          refs/heads/topic 185bd1aae45d696cf93352c13d0ea46ba2c5d743 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 802ef90e029e7bc72a1c0ed25965abc3b16a870e 
          refs/heads/topic 185bd1aae45d696cf93352c13d0ea46ba2c5d743 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0branch.main.remote\n.\0branch.main.merge\nrefs/heads/topic\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[],"settings":[{"key":"branch.main.remote","change":"created","value":"."},{"key":"branch.main.merge","change":"created","value":"refs/heads/topic"}],"changed":true}'
- args:
    - branch
    - --unset-upstream
    - topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - branch
        - --unset-upstream
        - topic
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 661b46d0163b380339368032c182c7e806af647a 
          refs/heads/topic 185bd1aae45d696cf93352c13d0ea46ba2c5d743 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 661b46d0163b380339368032c182c7e806af647a 
          refs/heads/topic 185bd1aae45d696cf93352c13d0ea46ba2c5d743 
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0"
        stderr: ""
    - name: git symbolic-ref -q HEAD
      value:
        code: 0
        stdout: |
          refs/heads/main
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null}],"changed":true}'
