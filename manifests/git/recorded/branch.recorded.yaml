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
      stdout: "refs/heads/main\0*\0d7e8451cd6bb5825bba520479631b879ce0aef6d\0d7e8451\0\0\0\0/tmp/example-3GJYvS/work\0\02027-01-04T16:07:02+00:00\0Second\0\nrefs/heads/topic\0 \0acb51a83544720d891d0e62e750bb9174db94bf4\0acb51a8\0\0main\0behind 1, ahead 0, behind 0\0\0\02027-01-04T16:07:02+00:00\0First\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"main","current":true,"detached":null,"ref":"refs/heads/main","remote":false,"hash":"d7e8451cd6bb5825bba520479631b879ce0aef6d","short_hash":"d7e8451","subject":"Second","committer_date":"2027-01-04T16:07:02+00:00","upstream":null,"upstream_gone":false,"ahead":null,"behind":null,"target":null,"worktree":"/tmp/example-3GJYvS/work","other_worktree":null}'
      - '{"name":"topic","current":false,"detached":null,"ref":"refs/heads/topic","remote":false,"hash":"acb51a83544720d891d0e62e750bb9174db94bf4","short_hash":"acb51a8","subject":"First","committer_date":"2027-01-04T16:07:02+00:00","upstream":"main","upstream_gone":false,"ahead":0,"behind":1,"target":null,"worktree":null,"other_worktree":null}'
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/fix acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/heads/fix","change":"created","hash":"acb51a83544720d891d0e62e750bb9174db94bf4","previous_hash":null}],"settings":[],"changed":true}'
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
        Deleted branch topic (was acb51a8).
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"acb51a83544720d891d0e62e750bb9174db94bf4"}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null}],"changed":true}'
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/fix acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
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
    result: '{"ref_count":2,"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"acb51a83544720d891d0e62e750bb9174db94bf4"},{"ref":"refs/heads/fix","change":"created","hash":"acb51a83544720d891d0e62e750bb9174db94bf4","previous_hash":null}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null},{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/fix acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0branch.fix.remote\n.\0branch.fix.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/heads/fix","change":"created","hash":"acb51a83544720d891d0e62e750bb9174db94bf4","previous_hash":null}],"settings":[{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0branch.main.remote\n.\0branch.main.merge\nrefs/heads/topic\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":0,"refs":[],"settings":[{"key":"branch.main.remote","change":"created","value":"."},{"key":"branch.main.merge","change":"created","value":"refs/heads/topic"}],"changed":true}'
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":0,"refs":[],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null}],"changed":true}'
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
        error: There was a problem with the editor '/usr/lib/node_modules/clispec-wrap/bin/internal/editor'.
        clispec-wrap: refused to wait for an editor
      refusal:
        kind: tty_required
        message: git needs an editor
        hint: Set branch.NAME.description with git config
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/main d7e8451cd6bb5825bba520479631b879ce0aef6d d7e8451cd6bb5825bba520479631b879ce0aef6d
          refs/heads/topic acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0user.name\nTest\0user.email\ntest@example.invalid\0branch.topic.remote\n.\0branch.topic.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 9
    error: "tty_required: git needs an editor"
