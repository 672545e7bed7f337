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
        [6fb08a4b27d9eaa9a2f6a644336361b5835682c0] 3
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 90ce7535b832d1635d8e6c6bf0a37efaebc340ea\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-q5bCSb/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: operation
      value: null
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 6fb08a4b27d9eaa9a2f6a644336361b5835682c0\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-q5bCSb/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 90ce7535b832d1635d8e6c6bf0a37efaebc340ea 
          refs/bisect/good-e807768663c6272a961c183b9a7655fd2618b0fe e807768663c6272a961c183b9a7655fd2618b0fe 
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 90ce7535b832d1635d8e6c6bf0a37efaebc340ea 6fb08a4b27d9eaa9a2f6a644336361b5835682c0 --
      value:
        code: 0
        stdout: ":100644 100644 b8626c4cff2849624fb67f87cd0ad72b163671ad 00750edc07d6415dcc07ae0351e9397b0222b7ba M\0f\0"
        stderr: ""
    - name: operation
      value: bisect
  expect:
    exit: 0
    result: '{"branch":null,"hash":"6fb08a4b27d9eaa9a2f6a644336361b5835682c0","previous_branch":"main","previous_hash":"90ce7535b832d1635d8e6c6bf0a37efaebc340ea","operation":"bisect","files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"remaining":0,"first_bad":null,"candidates":[],"text":"Bisecting: 0 revisions left to test after this (roughly 1 step)\n[6fb08a4b27d9eaa9a2f6a644336361b5835682c0] 3\n","changed":true}'
- args:
    - bisect
    - good
  runs:
    - argv:
        - bisect
        - good
      exit: 0
      stdout: |
        d60677d74e3097cac476f212185c4734f37497db is the first bad commit
        commit d60677d74e3097cac476f212185c4734f37497db
        Author: Test <test@example.invalid>
        Date:   Sat Jan 2 14:45:30 2027 +0000

            3

         f | 2 +-
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid c66a13bf74f9a052312bbb1961e0a367f2386c14\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-WBvREe/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad d60677d74e3097cac476f212185c4734f37497db 
          refs/bisect/good-c1ef0b70c91fec544b21b1f1cc713ef1f9bcffe8 c1ef0b70c91fec544b21b1f1cc713ef1f9bcffe8 
        stderr: ""
    - name: operation
      value: bisect
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid c66a13bf74f9a052312bbb1961e0a367f2386c14\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-WBvREe/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad d60677d74e3097cac476f212185c4734f37497db 
          refs/bisect/good-c1ef0b70c91fec544b21b1f1cc713ef1f9bcffe8 c1ef0b70c91fec544b21b1f1cc713ef1f9bcffe8 
          refs/bisect/good-c66a13bf74f9a052312bbb1961e0a367f2386c14 c66a13bf74f9a052312bbb1961e0a367f2386c14 
        stderr: ""
    - name: operation
      value: bisect
  expect:
    exit: 0
    result: '{"branch":null,"hash":"c66a13bf74f9a052312bbb1961e0a367f2386c14","previous_branch":null,"previous_hash":"c66a13bf74f9a052312bbb1961e0a367f2386c14","operation":"bisect","files":[],"conflicts":[],"remaining":null,"first_bad":"d60677d74e3097cac476f212185c4734f37497db","candidates":[],"text":"d60677d74e3097cac476f212185c4734f37497db is the first bad commit\ncommit d60677d74e3097cac476f212185c4734f37497db\nAuthor: Test <test@example.invalid>\nDate:   Sat Jan 2 14:45:30 2027 +0000\n\n    3\n\n f | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n","changed":true}'
- args:
    - bisect
    - bad
  runs:
    - argv:
        - bisect
        - bad
      exit: 0
      stdout: |
        136ce5fbe206608ede95cfac04d987428e1af2f4 is the first bad commit
        commit 136ce5fbe206608ede95cfac04d987428e1af2f4
        Author: Test <test@example.invalid>
        Date:   Sat Jan 2 14:45:31 2027 +0000

            2

         f | 2 +-
         1 file changed, 1 insertion(+), 1 deletion(-)
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 136ce5fbe206608ede95cfac04d987428e1af2f4\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Esyz5G/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 530df479ce13d8ea215e08b9562f53b0fc68f51c 
          refs/bisect/good-1c253d7b6761ed5636ba808f1c59a0b6471e88ec 1c253d7b6761ed5636ba808f1c59a0b6471e88ec 
        stderr: ""
    - name: operation
      value: bisect
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 136ce5fbe206608ede95cfac04d987428e1af2f4\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-Esyz5G/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 136ce5fbe206608ede95cfac04d987428e1af2f4 
          refs/bisect/good-1c253d7b6761ed5636ba808f1c59a0b6471e88ec 1c253d7b6761ed5636ba808f1c59a0b6471e88ec 
        stderr: ""
    - name: operation
      value: bisect
  expect:
    exit: 0
    result: '{"branch":null,"hash":"136ce5fbe206608ede95cfac04d987428e1af2f4","previous_branch":null,"previous_hash":"136ce5fbe206608ede95cfac04d987428e1af2f4","operation":"bisect","files":[],"conflicts":[],"remaining":null,"first_bad":"136ce5fbe206608ede95cfac04d987428e1af2f4","candidates":[],"text":"136ce5fbe206608ede95cfac04d987428e1af2f4 is the first bad commit\ncommit 136ce5fbe206608ede95cfac04d987428e1af2f4\nAuthor: Test <test@example.invalid>\nDate:   Sat Jan 2 14:45:31 2027 +0000\n\n    2\n\n f | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n","changed":true}'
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
        985302d98aa4e0e83fed5db535ff7f25356f2a31
        025d88ea7953d4d432f97a6a467d18580c12fa6a
        We cannot bisect more!
      stderr: ""
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 985302d98aa4e0e83fed5db535ff7f25356f2a31\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-6I3Cbd/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 025d88ea7953d4d432f97a6a467d18580c12fa6a 
          refs/bisect/good-64bc0ac4c278406b027fb15864aedcd88d7a25c6 64bc0ac4c278406b027fb15864aedcd88d7a25c6 
        stderr: ""
    - name: operation
      value: bisect
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 985302d98aa4e0e83fed5db535ff7f25356f2a31\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-6I3Cbd/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad 025d88ea7953d4d432f97a6a467d18580c12fa6a 
          refs/bisect/good-64bc0ac4c278406b027fb15864aedcd88d7a25c6 64bc0ac4c278406b027fb15864aedcd88d7a25c6 
          refs/bisect/skip-985302d98aa4e0e83fed5db535ff7f25356f2a31 985302d98aa4e0e83fed5db535ff7f25356f2a31 
        stderr: ""
    - name: operation
      value: bisect
  expect:
    exit: 1
    result: "{\"branch\":null,\"hash\":\"985302d98aa4e0e83fed5db535ff7f25356f2a31\",\"previous_branch\":null,\"previous_hash\":\"985302d98aa4e0e83fed5db535ff7f25356f2a31\",\"operation\":\"bisect\",\"files\":[],\"conflicts\":[],\"remaining\":null,\"first_bad\":null,\"candidates\":[\"985302d98aa4e0e83fed5db535ff7f25356f2a31\",\"025d88ea7953d4d432f97a6a467d18580c12fa6a\"],\"text\":\"There are only 'skip'ped commits left to test.\\nThe first bad commit could be any of:\\n985302d98aa4e0e83fed5db535ff7f25356f2a31\\n025d88ea7953d4d432f97a6a467d18580c12fa6a\\nWe cannot bisect more!\\n\",\"changed\":true}"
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
        Previous HEAD position was 7061af6 2
        Switched to branch 'main'
  looks:
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 7061af6319a812744a0ee21f3bce594bb0ae438d\0# branch.head (detached)\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-1OxEHn/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: |
          refs/bisect/bad d3febb4b9e83847817bf09ec2f8ce662c0ec9af4 
          refs/bisect/good-1dac318824c7b61871fa6adfec4c3519229a8c7b 1dac318824c7b61871fa6adfec4c3519229a8c7b 
        stderr: ""
    - name: operation
      value: bisect
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid d3febb4b9e83847817bf09ec2f8ce662c0ec9af4\0# branch.head main\0"
        stderr: ""
    - name: git rev-parse --absolute-git-dir
      value:
        code: 0
        stdout: |
          /tmp/example-1OxEHn/work/.git
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/bisect
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git diff-tree -r -z --no-renames --ignore-submodules=none 7061af6319a812744a0ee21f3bce594bb0ae438d d3febb4b9e83847817bf09ec2f8ce662c0ec9af4 --
      value:
        code: 0
        stdout: ":100644 100644 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f 00750edc07d6415dcc07ae0351e9397b0222b7ba M\0f\0"
        stderr: ""
    - name: operation
      value: null
  expect:
    exit: 0
    result: '{"branch":"main","hash":"d3febb4b9e83847817bf09ec2f8ce662c0ec9af4","previous_branch":null,"previous_hash":"7061af6319a812744a0ee21f3bce594bb0ae438d","operation":null,"files":[{"path":"f","index":"modified","worktree":"modified"}],"conflicts":[],"changed":true}'
