# Written by `clispec-wrap manifest test --record`.
- args:
    - branch
    - -vv
  runs:
    - argv:
        - -c
        - core.abbrev=auto
        - branch
        - --list
        - --no-color
        - --no-column
        - --format=%(refname)%00%(HEAD)%00%(objectname)%00%(objectname:short)%00%(symref:short)%00%(upstream:short)%00%(if)%(upstream)%(then)%(upstream:track,nobracket), ahead 0, behind 0%(end)%00%(worktreepath)%00%(if)%(HEAD)%(then)%(else)%(worktreepath)%(end)%00%(committerdate:iso-strict)%00%(subject)%00
      exit: 0
      stdout: "refs/heads/main\0*\07483cd3d76ca98da1a1666d3842d4ed8f9664d89\07483cd3\0\0\0\0/tmp/example-vnIicL/work\0\02027-01-04T15:59:36+00:00\0Second\0\nrefs/heads/topic\0 \04c9272e47c70d87995323fec5d1cd016d480d1fb\04c9272e\0\0main\0behind 1, ahead 0, behind 0\0\0\02027-01-04T15:59:36+00:00\0First\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"main","current":true,"detached":null,"ref":"refs/heads/main","remote":false,"hash":"7483cd3d76ca98da1a1666d3842d4ed8f9664d89","short_hash":"7483cd3","subject":"Second","committer_date":"2027-01-04T15:59:36+00:00","upstream":null,"upstream_gone":false,"ahead":null,"behind":null,"target":null,"worktree":"/tmp/example-vnIicL/work","other_worktree":null}'
      - '{"name":"topic","current":false,"detached":null,"ref":"refs/heads/topic","remote":false,"hash":"4c9272e47c70d87995323fec5d1cd016d480d1fb","short_hash":"4c9272e","subject":"First","committer_date":"2027-01-04T15:59:36+00:00","upstream":"main","upstream_gone":false,"ahead":0,"behind":1,"target":null,"worktree":null,"other_worktree":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - branch
    - --show-current
  runs:
    - argv:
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
          refs/heads/main 7483cd3d76ca98da1a1666d3842d4ed8f9664d89 
          refs/heads/topic 4c9272e47c70d87995323fec5d1cd016d480d1fb 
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
          refs/heads/fix 4c9272e47c70d87995323fec5d1cd016d480d1fb 
          refs/heads/main 7483cd3d76ca98da1a1666d3842d4ed8f9664d89 
          refs/heads/topic 4c9272e47c70d87995323fec5d1cd016d480d1fb 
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
    result: '{"refs":[{"ref":"refs/heads/fix","change":"created","hash":"4c9272e47c70d87995323fec5d1cd016d480d1fb","previous_hash":null}],"settings":[],"changed":true}'
- args:
    - branch
    - -d
    - topic
  runs:
    - argv:
        - branch
        - -d
        - topic
      exit: 0
      stdout: |
        Deleted branch topic (was e7887ae).
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
          refs/heads/topic e7887ae92fd2234043f825538f3ae122cd181522 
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
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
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
    result: '{"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"e7887ae92fd2234043f825538f3ae122cd181522"}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null}],"changed":true}'
- args:
    - branch
    - -m
    - topic
    - fix
  runs:
    - argv:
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
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
          refs/heads/topic e7887ae92fd2234043f825538f3ae122cd181522 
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
          refs/heads/fix e7887ae92fd2234043f825538f3ae122cd181522 
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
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
    result: '{"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"e7887ae92fd2234043f825538f3ae122cd181522"},{"ref":"refs/heads/fix","change":"created","hash":"e7887ae92fd2234043f825538f3ae122cd181522","previous_hash":null}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null},{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
- args:
    - branch
    - -c
    - topic
    - fix
  runs:
    - argv:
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
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
          refs/heads/topic e7887ae92fd2234043f825538f3ae122cd181522 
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
          refs/heads/fix e7887ae92fd2234043f825538f3ae122cd181522 
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
          refs/heads/topic e7887ae92fd2234043f825538f3ae122cd181522 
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
    result: '{"refs":[{"ref":"refs/heads/fix","change":"created","hash":"e7887ae92fd2234043f825538f3ae122cd181522","previous_hash":null}],"settings":[{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
- args:
    - branch
    - -u
    - topic
  runs:
    - argv:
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
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
          refs/heads/topic e7887ae92fd2234043f825538f3ae122cd181522 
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
          refs/heads/main 5f0417fe22b6b841b9d81c51509153cfb9264db9 
          refs/heads/topic e7887ae92fd2234043f825538f3ae122cd181522 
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
          refs/heads/main 3ae26beb881ee30d922e9c5a6f27ee3be90aa9c3 
          refs/heads/topic 34e54337b20de235d04770d8e91ddfbdba318c3d 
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
          refs/heads/main 3ae26beb881ee30d922e9c5a6f27ee3be90aa9c3 
          refs/heads/topic 34e54337b20de235d04770d8e91ddfbdba318c3d 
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
- args:
    - branch
    - --edit-description
  runs:
    - argv:
        - branch
        - --edit-description
      exit: 1
      stdout: ""
      stderr: |
        error: There was a problem with the editor '/tmp/wt/gitread/bin/internal/editor'.
        clispec-wrap: refused to wait for an editor
      refusal:
        kind: tty_required
        message: git needs an editor
        hint: Set branch.NAME.description with git config
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 3ae26beb881ee30d922e9c5a6f27ee3be90aa9c3 
          refs/heads/topic 34e54337b20de235d04770d8e91ddfbdba318c3d 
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
    exit: 9
    error: "tty_required: git needs an editor"
