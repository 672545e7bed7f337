# Written by `clispec-wrap manifest test --record`.
- args:
    - pull
  runs:
    - argv:
        - pull
      exit: 0
      stdout: |
        Updating e5811dd..e27b2db
        Fast-forward
         f | 2 +-
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: |
        From ../origin
           e5811dd..e27b2db  main       -> origin/main
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main e5811ddaddc2016afd64752394ff7600f5a54dd7 e5811ddaddc2016afd64752394ff7600f5a54dd7
          refs/heads/topic e5811ddaddc2016afd64752394ff7600f5a54dd7 e5811ddaddc2016afd64752394ff7600f5a54dd7
          refs/remotes/origin/main e5811ddaddc2016afd64752394ff7600f5a54dd7 e5811ddaddc2016afd64752394ff7600f5a54dd7
        stderr: ""
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-3QJ9nC/work/.git
          e5811ddaddc2016afd64752394ff7600f5a54dd7
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 d00491fd7e5bb6fa28c517a0bb32b8b506539d4d 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-3QJ9nC/work
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-3QJ9nC/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end)
      value:
        code: 0
        stdout: |
          refs/heads/main e27b2dba87355d130465d7942f7c2d29f7bdc217 e27b2dba87355d130465d7942f7c2d29f7bdc217
          refs/heads/topic e5811ddaddc2016afd64752394ff7600f5a54dd7 e5811ddaddc2016afd64752394ff7600f5a54dd7
          refs/remotes/origin/main e27b2dba87355d130465d7942f7c2d29f7bdc217 e27b2dba87355d130465d7942f7c2d29f7bdc217
        stderr: ""
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-3QJ9nC/work/.git
          e27b2dba87355d130465d7942f7c2d29f7bdc217
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-3QJ9nC/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2392370 2 1799078617068.177
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"e27b2dba87355d130465d7942f7c2d29f7bdc217","previous_branch":"main","previous_hash":"e5811ddaddc2016afd64752394ff7600f5a54dd7","operation":null,"count":1,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"summary":["Updating e5811dd..e27b2db","Fast-forward","f | 2 +-","1 file changed, 1 insertion(+), 1 deletion(-)"],"ref_count":2,"refs":[{"ref":"refs/heads/main","change":"updated","hash":"e27b2dba87355d130465d7942f7c2d29f7bdc217","previous_hash":"e5811ddaddc2016afd64752394ff7600f5a54dd7"},{"ref":"refs/remotes/origin/main","change":"updated","hash":"e27b2dba87355d130465d7942f7c2d29f7bdc217","previous_hash":"e5811ddaddc2016afd64752394ff7600f5a54dd7"}],"settings":[],"changed":true}'
