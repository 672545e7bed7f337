# Written by `clispec-wrap manifest test --record`.
- args:
    - push
    - -u
    - origin
    - topic
  runs:
    - argv:
        - push
        - -u
        - origin
        - topic
        - --porcelain
      exit: 0
      stdout: |
        To ../origin.git
        *	refs/heads/topic:refs/heads/topic	[new branch]
        branch 'topic' set up to track 'origin/topic'.
        Done
      stderr: ""
  looks:
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git cat-file --batch-check=%(objectname)
      value:
        code: 0
        stdout: |
          a5c4982ad9b668b9a922302bc31dbe5642a7b198
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0branch.topic.remote\norigin\0branch.topic.merge\nrefs/heads/topic\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"branch.topic.remote","change":"created","value":"origin"},{"key":"branch.topic.merge","change":"created","value":"refs/heads/topic"}],"count":1,"refs":[{"url":"../origin.git","local_ref":"refs/heads/topic","remote_ref":"refs/heads/topic","status":"created","hash":"a5c4982ad9b668b9a922302bc31dbe5642a7b198","previous_hash":null,"reason":null}],"hook_output":null,"changed":true}'
- args:
    - push
  runs:
    - argv:
        - push
        - --porcelain
      exit: 1
      stdout: |
        To ../origin.git
        !	refs/heads/main:refs/heads/main	[rejected] (non-fast-forward)
        Done
      stderr: |
        error: failed to push some refs to '../origin.git'
        hint: Updates were rejected because the tip of your current branch is behind
        hint: its remote counterpart. Integrate the remote changes (e.g.
        hint: 'git pull ...') before pushing again.
        hint: See the 'Note about fast-forwards' in 'git push --help' for details.
  looks:
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0remote.origin.url\n../origin.git\0remote.origin.fetch\n+refs/heads/*:refs/remotes/origin/*\0branch.main.remote\norigin\0branch.main.merge\nrefs/heads/main\0"
        stderr: ""
  expect:
    exit: 5
    result: '{"settings":[],"count":0,"refs":[{"url":"../origin.git","local_ref":"refs/heads/main","remote_ref":"refs/heads/main","status":"rejected","hash":null,"previous_hash":null,"reason":"non-fast-forward"}],"hook_output":null,"changed":false,"incomplete":true}'
    error: "conflict: the push was rejected"
