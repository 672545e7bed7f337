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
           6e93904..7fe60bf  main       -> origin/main
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 6e9390431ebffd47cb53eb8042c7e355e81af099 6e9390431ebffd47cb53eb8042c7e355e81af099
          refs/heads/topic 6e9390431ebffd47cb53eb8042c7e355e81af099 6e9390431ebffd47cb53eb8042c7e355e81af099
          refs/remotes/origin/main 6e9390431ebffd47cb53eb8042c7e355e81af099 6e9390431ebffd47cb53eb8042c7e355e81af099
        stderr: ""
    - name: git rev-parse -q --verify FETCH_HEAD
      value:
        code: 1
        stdout: ""
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main 6e9390431ebffd47cb53eb8042c7e355e81af099 6e9390431ebffd47cb53eb8042c7e355e81af099
          refs/heads/topic 6e9390431ebffd47cb53eb8042c7e355e81af099 6e9390431ebffd47cb53eb8042c7e355e81af099
          refs/remotes/origin/main 7fe60bf7d733f44ffdcb898f4023e747a103244c 7fe60bf7d733f44ffdcb898f4023e747a103244c
        stderr: ""
    - name: git rev-parse -q --verify FETCH_HEAD
      value:
        code: 0
        stdout: |
          7fe60bf7d733f44ffdcb898f4023e747a103244c
        stderr: ""
    - name: git for-each-ref --points-at 7fe60bf7d733f44ffdcb898f4023e747a103244c
      value:
        code: 0
        stdout: |
          7fe60bf7d733f44ffdcb898f4023e747a103244c commit	refs/remotes/origin/main
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/remotes/origin/main","change":"updated","hash":"7fe60bf7d733f44ffdcb898f4023e747a103244c","previous_hash":"6e9390431ebffd47cb53eb8042c7e355e81af099"}],"settings":[],"fetch_head":"7fe60bf7d733f44ffdcb898f4023e747a103244c","changed":true}'
- args:
    - fetch
    - --dry-run
  runs:
    - argv:
        - fetch
        - --dry-run
      exit: 0
      stdout: ""
      stderr: |
        From ../origin
           e5811dd..e27b2db  main       -> origin/main
  looks:
    - name: git cat-file --batch-check=%(objectname)
      value:
        code: 0
        stdout: |
          e5811ddaddc2016afd64752394ff7600f5a54dd7
          e27b2dba87355d130465d7942f7c2d29f7bdc217
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"url":"../origin","remote_ref":"main","local_ref":"origin/main","status":"fast_forward","hash":"e27b2dba87355d130465d7942f7c2d29f7bdc217","previous_hash":"e5811ddaddc2016afd64752394ff7600f5a54dd7","reason":null}'
    result: '{"total":1,"truncated":false,"changed":null}'
