# Written by `clispec-wrap manifest test --record`.
- args:
    - bisect
    - start
    - HEAD
    - HEAD~3
  runs:
    - argv:
        - bisect
        - start
        - HEAD
        - HEAD~3
      exit: 0
      stdout: |
        Bisecting: 0 revisions left to test after this (roughly 1 step)
        [727af5efeff067b09810792c13f3135f06079f70] 3
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-QqvkyZ/work/.git
          63a3ffb280885f75fe1eef4a1f286db299e88a14
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 b8626c4cff2849624fb67f87cd0ad72b163671ad 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-QqvkyZ/work
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-QqvkyZ/work/.git
        stderr: ""
    - name: operation
      value: null
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-QqvkyZ/work/.git
          727af5efeff067b09810792c13f3135f06079f70
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 0\tf\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 63a3ffb280885f75fe1eef4a1f286db299e88a14 63a3ffb280885f75fe1eef4a1f286db299e88a14
          refs/bisect/good-486ffcaa2312bfa5c585525e4b271590e69e7a88 486ffcaa2312bfa5c585525e4b271590e69e7a88 486ffcaa2312bfa5c585525e4b271590e69e7a88
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-QqvkyZ/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2254877 2 1799078599807.001
    - name: operation
      value: bisect
  expect:
    exit: 0
    result: '{"branch":null,"hash":"727af5efeff067b09810792c13f3135f06079f70","previous_branch":"main","previous_hash":"63a3ffb280885f75fe1eef4a1f286db299e88a14","operation":"bisect","count":1,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"remaining":0,"first_bad":null,"candidates":[],"text":"Bisecting: 0 revisions left to test after this (roughly 1 step)\n[727af5efeff067b09810792c13f3135f06079f70] 3\n","changed":true}'
- args:
    - bisect
    - good
  runs:
    - argv:
        - bisect
        - good
      exit: 0
      stdout: |
        727af5efeff067b09810792c13f3135f06079f70 is the first bad commit
        commit 727af5efeff067b09810792c13f3135f06079f70
        Author: Test <test@example.invalid>
        Date:   Mon Jan 4 16:03:19 2027 +0000

            3

         f | 2 +-
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-GGyywm/work/.git
          3cfd116ea35d0d64a9ee2c88232745599f781d33
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-GGyywm/work
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 727af5efeff067b09810792c13f3135f06079f70 727af5efeff067b09810792c13f3135f06079f70
          refs/bisect/good-486ffcaa2312bfa5c585525e4b271590e69e7a88 486ffcaa2312bfa5c585525e4b271590e69e7a88 486ffcaa2312bfa5c585525e4b271590e69e7a88
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-GGyywm/work/.git
        stderr: ""
    - name: operation
      value: bisect
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-GGyywm/work/.git
          3cfd116ea35d0d64a9ee2c88232745599f781d33
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 727af5efeff067b09810792c13f3135f06079f70 727af5efeff067b09810792c13f3135f06079f70
          refs/bisect/good-3cfd116ea35d0d64a9ee2c88232745599f781d33 3cfd116ea35d0d64a9ee2c88232745599f781d33 3cfd116ea35d0d64a9ee2c88232745599f781d33
          refs/bisect/good-486ffcaa2312bfa5c585525e4b271590e69e7a88 486ffcaa2312bfa5c585525e4b271590e69e7a88 486ffcaa2312bfa5c585525e4b271590e69e7a88
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-GGyywm/work/.git
        stderr: ""
    - name: operation
      value: bisect
  expect:
    exit: 0
    result: '{"branch":null,"hash":"3cfd116ea35d0d64a9ee2c88232745599f781d33","previous_branch":null,"previous_hash":"3cfd116ea35d0d64a9ee2c88232745599f781d33","operation":"bisect","count":0,"files":[],"conflicts":[],"remaining":null,"first_bad":"727af5efeff067b09810792c13f3135f06079f70","candidates":[],"text":"727af5efeff067b09810792c13f3135f06079f70 is the first bad commit\ncommit 727af5efeff067b09810792c13f3135f06079f70\nAuthor: Test <test@example.invalid>\nDate:   Mon Jan 4 16:03:19 2027 +0000\n\n    3\n\n f | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n","changed":true}'
- args:
    - bisect
    - bad
  runs:
    - argv:
        - bisect
        - bad
      exit: 0
      stdout: |
        c8d261a52e3fa0314af7462e4053ab41453429e4 is the first bad commit
        commit c8d261a52e3fa0314af7462e4053ab41453429e4
        Author: Test <test@example.invalid>
        Date:   Mon Jan 4 16:03:20 2027 +0000

            2

         f | 2 +-
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-H5Rz18/work/.git
          c8d261a52e3fa0314af7462e4053ab41453429e4
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-H5Rz18/work
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 14a621cb10561d014c665e35d54e79c9ba53990c 14a621cb10561d014c665e35d54e79c9ba53990c
          refs/bisect/good-6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-H5Rz18/work/.git
        stderr: ""
    - name: operation
      value: bisect
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-H5Rz18/work/.git
          c8d261a52e3fa0314af7462e4053ab41453429e4
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad c8d261a52e3fa0314af7462e4053ab41453429e4 c8d261a52e3fa0314af7462e4053ab41453429e4
          refs/bisect/good-6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-H5Rz18/work/.git
        stderr: ""
    - name: operation
      value: bisect
  expect:
    exit: 0
    result: '{"branch":null,"hash":"c8d261a52e3fa0314af7462e4053ab41453429e4","previous_branch":null,"previous_hash":"c8d261a52e3fa0314af7462e4053ab41453429e4","operation":"bisect","count":0,"files":[],"conflicts":[],"remaining":null,"first_bad":"c8d261a52e3fa0314af7462e4053ab41453429e4","candidates":[],"text":"c8d261a52e3fa0314af7462e4053ab41453429e4 is the first bad commit\ncommit c8d261a52e3fa0314af7462e4053ab41453429e4\nAuthor: Test <test@example.invalid>\nDate:   Mon Jan 4 16:03:20 2027 +0000\n\n    2\n\n f | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n","changed":true}'
- args:
    - bisect
    - skip
  runs:
    - argv:
        - bisect
        - skip
      exit: 2
      stdout: |
        There are only 'skip'ped commits left to test.
        The first bad commit could be any of:
        c8d261a52e3fa0314af7462e4053ab41453429e4
        14a621cb10561d014c665e35d54e79c9ba53990c
        We cannot bisect more!
      stderr: ""
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-Hszzac/work/.git
          c8d261a52e3fa0314af7462e4053ab41453429e4
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-Hszzac/work
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 14a621cb10561d014c665e35d54e79c9ba53990c 14a621cb10561d014c665e35d54e79c9ba53990c
          refs/bisect/good-6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Hszzac/work/.git
        stderr: ""
    - name: operation
      value: bisect
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-Hszzac/work/.git
          c8d261a52e3fa0314af7462e4053ab41453429e4
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 14a621cb10561d014c665e35d54e79c9ba53990c 14a621cb10561d014c665e35d54e79c9ba53990c
          refs/bisect/good-6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414
          refs/bisect/skip-c8d261a52e3fa0314af7462e4053ab41453429e4 c8d261a52e3fa0314af7462e4053ab41453429e4 c8d261a52e3fa0314af7462e4053ab41453429e4
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Hszzac/work/.git
        stderr: ""
    - name: operation
      value: bisect
  expect:
    exit: 1
    result: "{\"branch\":null,\"hash\":\"c8d261a52e3fa0314af7462e4053ab41453429e4\",\"previous_branch\":null,\"previous_hash\":\"c8d261a52e3fa0314af7462e4053ab41453429e4\",\"operation\":\"bisect\",\"count\":0,\"files\":[],\"conflicts\":[],\"remaining\":null,\"first_bad\":null,\"candidates\":[\"c8d261a52e3fa0314af7462e4053ab41453429e4\",\"14a621cb10561d014c665e35d54e79c9ba53990c\"],\"text\":\"There are only 'skip'ped commits left to test.\\nThe first bad commit could be any of:\\nc8d261a52e3fa0314af7462e4053ab41453429e4\\n14a621cb10561d014c665e35d54e79c9ba53990c\\nWe cannot bisect more!\\n\",\"changed\":true}"
- args:
    - bisect
    - reset
  runs:
    - argv:
        - bisect
        - reset
      exit: 0
      stdout: ""
      stderr: |
        Previous HEAD position was c8d261a 2
        Switched to branch 'main'
  looks:
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-Tkgwlh/work/.git
          c8d261a52e3fa0314af7462e4053ab41453429e4
          HEAD
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 0\tf\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-Tkgwlh/work
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 14a621cb10561d014c665e35d54e79c9ba53990c 14a621cb10561d014c665e35d54e79c9ba53990c
          refs/bisect/good-6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414 6295c9d6f6b53fc11c31cda70472cf0ba0e2c414
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Tkgwlh/work/.git
        stderr: ""
    - name: operation
      value: bisect
    - name: git rev-parse --absolute-git-dir --revs-only HEAD --symbolic-full-name HEAD
      value:
        code: 0
        stdout: |
          /tmp/example-Tkgwlh/work/.git
          14a621cb10561d014c665e35d54e79c9ba53990c
          refs/heads/main
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 00750edc07d6415dcc07ae0351e9397b0222b7ba 0\tf\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/bisect
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Tkgwlh/work/.git
        stderr: ""
    - name: files on disk
      value:
        - 2254880 2 1799078601014.014
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"14a621cb10561d014c665e35d54e79c9ba53990c","previous_branch":null,"previous_hash":"c8d261a52e3fa0314af7462e4053ab41453429e4","operation":null,"count":1,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
