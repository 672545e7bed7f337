# Written by `clispec-wrap manifest test --record`.
- args:
    - branch
    - -vv
  runs:
    - argv:
        - branch
        - --list
        - --no-color
        - --no-column
        - --format=%(refname)%00%(HEAD)%00%(objectname)%00%(symref:short)%00%(upstream:short)%00%(if)%(upstream)%(then)%(upstream:track,nobracket), ahead 0, behind 0%(end)%00%(worktreepath)%00%(committerdate:iso-strict)%00%(subject)%00
      exit: 0
      stdout: "refs/heads/main\0*\07aa83e43d5d60204b4a56b9f731818f5cfdb735a\0\0\0\0/tmp/example-bOHjW5/work\02027-01-02T14:17:40+00:00\0Second\0\nrefs/heads/topic\0 \00803283043781d8850086b95368cd36932552dd9\0\0main\0behind 1, ahead 0, behind 0\0\02027-01-02T14:17:40+00:00\0First\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"main","current":true,"ref":"refs/heads/main","remote":false,"hash":"7aa83e43d5d60204b4a56b9f731818f5cfdb735a","subject":"Second","committer_date":"2027-01-02T14:17:40+00:00","upstream":null,"upstream_gone":false,"ahead":null,"behind":null,"target":null,"worktree":"/tmp/example-bOHjW5/work"}'
      - '{"name":"topic","current":false,"ref":"refs/heads/topic","remote":false,"hash":"0803283043781d8850086b95368cd36932552dd9","subject":"First","committer_date":"2027-01-02T14:17:40+00:00","upstream":"main","upstream_gone":false,"ahead":0,"behind":1,"target":null,"worktree":null}'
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
          refs/heads/main 143b7e5b3bb9ef09bac767fa8e67994e7153ccee 
          refs/heads/topic e899ca6d5cb38776a57d324cfb31950f3185b147 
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
          refs/heads/fix e899ca6d5cb38776a57d324cfb31950f3185b147 
          refs/heads/main 143b7e5b3bb9ef09bac767fa8e67994e7153ccee 
          refs/heads/topic e899ca6d5cb38776a57d324cfb31950f3185b147 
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
    result: '{"refs":[{"ref":"refs/heads/fix","change":"created","hash":"e899ca6d5cb38776a57d324cfb31950f3185b147","previous_hash":null}],"settings":[],"changed":true}'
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
        Deleted branch topic (was f155552).
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads refs/remotes
      value:
        code: 0
        stdout: |
          refs/heads/main 4dd0645fa431bc33026ec915264869de0cad8067 
          refs/heads/topic f1555523978cee96d56e44d2e19fa49c54838e98 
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
          refs/heads/main 4dd0645fa431bc33026ec915264869de0cad8067 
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
    result: '{"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"f1555523978cee96d56e44d2e19fa49c54838e98"}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null}],"changed":true}'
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
          refs/heads/main 3296d63474fd43e0ae03decade46994193b001e0 
          refs/heads/topic b6efeabcbd532e16d8bb853b86df1132f86c2a6b 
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
          refs/heads/fix b6efeabcbd532e16d8bb853b86df1132f86c2a6b 
          refs/heads/main 3296d63474fd43e0ae03decade46994193b001e0 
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
    result: '{"refs":[{"ref":"refs/heads/topic","change":"deleted","hash":null,"previous_hash":"b6efeabcbd532e16d8bb853b86df1132f86c2a6b"},{"ref":"refs/heads/fix","change":"created","hash":"b6efeabcbd532e16d8bb853b86df1132f86c2a6b","previous_hash":null}],"settings":[{"key":"branch.topic.remote","change":"deleted","value":null},{"key":"branch.topic.merge","change":"deleted","value":null},{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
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
          refs/heads/main 3296d63474fd43e0ae03decade46994193b001e0 
          refs/heads/topic b6efeabcbd532e16d8bb853b86df1132f86c2a6b 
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
          refs/heads/fix b6efeabcbd532e16d8bb853b86df1132f86c2a6b 
          refs/heads/main 3296d63474fd43e0ae03decade46994193b001e0 
          refs/heads/topic b6efeabcbd532e16d8bb853b86df1132f86c2a6b 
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
    result: '{"refs":[{"ref":"refs/heads/fix","change":"created","hash":"b6efeabcbd532e16d8bb853b86df1132f86c2a6b","previous_hash":null}],"settings":[{"key":"branch.fix.remote","change":"created","value":"."},{"key":"branch.fix.merge","change":"created","value":"refs/heads/main"}],"changed":true}'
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
          refs/heads/main 0e337047c498487e3f8d06a92beb555822d9a866 
          refs/heads/topic 7e0595173d14bf69658654d8422fdf979ced2384 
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
          refs/heads/main 0e337047c498487e3f8d06a92beb555822d9a866 
          refs/heads/topic 7e0595173d14bf69658654d8422fdf979ced2384 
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
          refs/heads/main 0e337047c498487e3f8d06a92beb555822d9a866 
          refs/heads/topic 7e0595173d14bf69658654d8422fdf979ced2384 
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
          refs/heads/main 0e337047c498487e3f8d06a92beb555822d9a866 
          refs/heads/topic 7e0595173d14bf69658654d8422fdf979ced2384 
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
