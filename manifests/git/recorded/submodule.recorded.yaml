# Written by `clispec-wrap manifest test --record`.
- args:
    - submodule
  runs:
    - argv:
        - submodule
      exit: 0
      stdout: |
        -788f7e7c8bd41f59c1feabf03b8d76e148bf6a32 absent
         788f7e7c8bd41f59c1feabf03b8d76e148bf6a32 here (v1)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"absent","state":"uninitialized","hash":"788f7e7c8bd41f59c1feabf03b8d76e148bf6a32","description":null}'
      - '{"path":"here","state":"current","hash":"788f7e7c8bd41f59c1feabf03b8d76e148bf6a32","description":"v1"}'
    result: '{"total":2,"truncated":false}'
- args:
    - submodule
    - status
    - --recursive
  runs:
    - argv:
        - submodule
        - status
        - --recursive
      exit: 0
      stdout: |
        -fd5d65c793fd66a0394e378bc414c4097512da42 absent
         fd5d65c793fd66a0394e378bc414c4097512da42 here (v1)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"absent","state":"uninitialized","hash":"fd5d65c793fd66a0394e378bc414c4097512da42","description":null}'
      - '{"path":"here","state":"current","hash":"fd5d65c793fd66a0394e378bc414c4097512da42","description":"v1"}'
    result: '{"total":2,"truncated":false}'
- args:
    - submodule
    - add
    - ../library
  runs:
    - argv:
        - submodule
        - add
        - ../library
      exit: 0
      stdout: ""
      stderr: |
        Cloning into '/tmp/example-tpibNP/work/library'...
        done.
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -baf38dfe09c53e7fbafc0d4d1b96cfc25df22558 absent
           baf38dfe09c53e7fbafc0d4d1b96cfc25df22558 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-tpibNP/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2e1d3c914834b05dac71bcbff311952d2692569a\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -baf38dfe09c53e7fbafc0d4d1b96cfc25df22558 absent
           baf38dfe09c53e7fbafc0d4d1b96cfc25df22558 here (v1)
           baf38dfe09c53e7fbafc0d4d1b96cfc25df22558 library (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-tpibNP/library\0submodule.here.active\ntrue\0submodule.library.url\n/tmp/example-tpibNP/library\0submodule.library.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2e1d3c914834b05dac71bcbff311952d2692569a\0# branch.head main\01 M. N... 100644 100644 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 581d48e78a1b774b5f7dbcc489effbea2ef0116d .gitmodules\01 A. S... 000000 160000 160000 0000000000000000000000000000000000000000 baf38dfe09c53e7fbafc0d4d1b96cfc25df22558 library\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.library.url","change":"created","value":"/tmp/example-tpibNP/library"},{"key":"submodule.library.active","change":"created","value":"true"}],"files":[{"path":".gitmodules","index":"modified","worktree":"modified"},{"path":"library","index":"added","worktree":"added"}],"conflicts":[],"submodules":[{"path":"library","change":"created","hash":"baf38dfe09c53e7fbafc0d4d1b96cfc25df22558","previous_hash":null}],"changed":true}'
- args:
    - submodule
    - init
  runs:
    - argv:
        - submodule
        - init
      exit: 0
      stdout: ""
      stderr: |
        warning: could not look up configuration 'remote.origin.url'. Assuming this repository is its own authoritative upstream.
        Submodule 'absent' (/tmp/example-m6MZ0I/library) registered for path 'absent'
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -e9f9ef326c81fe5241647bdd74481ab8a3f56c98 absent
           e9f9ef326c81fe5241647bdd74481ab8a3f56c98 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-m6MZ0I/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 7e96a89219a28e38fad1ee56c4e73ee13c7ee47f\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -e9f9ef326c81fe5241647bdd74481ab8a3f56c98 absent
           e9f9ef326c81fe5241647bdd74481ab8a3f56c98 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-m6MZ0I/library\0submodule.here.active\ntrue\0submodule.absent.active\ntrue\0submodule.absent.url\n/tmp/example-m6MZ0I/library\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 7e96a89219a28e38fad1ee56c4e73ee13c7ee47f\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.absent.active","change":"created","value":"true"},{"key":"submodule.absent.url","change":"created","value":"/tmp/example-m6MZ0I/library"}],"files":[],"conflicts":[],"submodules":[],"changed":true}'
- args:
    - submodule
    - update
    - --init
  runs:
    - argv:
        - submodule
        - update
        - --init
      exit: 0
      stdout: |
        Submodule path 'absent': checked out '02274f19910d433b2017c426a8eddd686d124346'
      stderr: |
        warning: could not look up configuration 'remote.origin.url'. Assuming this repository is its own authoritative upstream.
        Submodule 'absent' (/tmp/example-QpoeJc/library) registered for path 'absent'
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -02274f19910d433b2017c426a8eddd686d124346 absent
           02274f19910d433b2017c426a8eddd686d124346 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-QpoeJc/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2ea1fce9d796a707efb5aca81ea54e818939da38\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |2
           02274f19910d433b2017c426a8eddd686d124346 absent (v1)
           02274f19910d433b2017c426a8eddd686d124346 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-QpoeJc/library\0submodule.here.active\ntrue\0submodule.absent.active\ntrue\0submodule.absent.url\n/tmp/example-QpoeJc/library\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2ea1fce9d796a707efb5aca81ea54e818939da38\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.absent.active","change":"created","value":"true"},{"key":"submodule.absent.url","change":"created","value":"/tmp/example-QpoeJc/library"}],"files":[],"conflicts":[],"submodules":[{"path":"absent","change":"created","hash":"02274f19910d433b2017c426a8eddd686d124346","previous_hash":null}],"changed":true}'
- args:
    - submodule
    - deinit
    - here
  runs:
    - argv:
        - submodule
        - deinit
        - here
      exit: 0
      stdout: |
        Cleared directory 'here'
        Submodule 'here' (../library) unregistered for path 'here'
      stderr: ""
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -8b3d33ae564c9e1a1781b725492542d5c53afab4 absent
           8b3d33ae564c9e1a1781b725492542d5c53afab4 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-mXBSDp/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 4bd966323847ae9bb291bf39e6bc62aa59b76a0f\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -8b3d33ae564c9e1a1781b725492542d5c53afab4 absent
          -8b3d33ae564c9e1a1781b725492542d5c53afab4 here
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 4bd966323847ae9bb291bf39e6bc62aa59b76a0f\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.here.url","change":"deleted","value":null},{"key":"submodule.here.active","change":"deleted","value":null}],"files":[],"conflicts":[],"submodules":[{"path":"here","change":"deleted","hash":null,"previous_hash":"8b3d33ae564c9e1a1781b725492542d5c53afab4"}],"changed":true}'
- args:
    - submodule
    - sync
  runs:
    - argv:
        - submodule
        - sync
      exit: 0
      stdout: |
        Synchronizing submodule url for 'here'
      stderr: ""
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -9298d3abd386dc004355c2a2f3aaddcf2d82736f absent
           9298d3abd386dc004355c2a2f3aaddcf2d82736f here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-pnkerq/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 24545a454217b47ce0cb4bd211941d4f74bebd94\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -9298d3abd386dc004355c2a2f3aaddcf2d82736f absent
           9298d3abd386dc004355c2a2f3aaddcf2d82736f here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-pnkerq/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 24545a454217b47ce0cb4bd211941d4f74bebd94\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[],"files":[],"conflicts":[],"submodules":[],"changed":false}'
- args:
    - submodule
    - set-url
    - here
    - https://example.invalid/library.git
  runs:
    - argv:
        - submodule
        - set-url
        - here
        - https://example.invalid/library.git
      exit: 0
      stdout: |
        Synchronizing submodule url for 'here'
      stderr: ""
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -2ec58e44267250ce1869a1e47bf7b79b1ea0b01e absent
           2ec58e44267250ce1869a1e47bf7b79b1ea0b01e here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-1U37bx/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 425c5f36856084125b083fd6fdf5379e9dbfd5a6\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -2ec58e44267250ce1869a1e47bf7b79b1ea0b01e absent
           2ec58e44267250ce1869a1e47bf7b79b1ea0b01e here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\nhttps://example.invalid/library.git\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 425c5f36856084125b083fd6fdf5379e9dbfd5a6\0# branch.head main\01 .M N... 100644 100644 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 12575f7f6fc2ff77d13fd8845bff05d45c192f52 .gitmodules\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          8ed516428d19d4acf44b37b1a3c4fc8ed663c561
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.here.url","change":"updated","value":"https://example.invalid/library.git"}],"files":[{"path":".gitmodules","index":null,"worktree":"modified"}],"conflicts":[],"submodules":[],"changed":true}'
- args:
    - submodule
    - set-branch
    - -b
    - main
    - here
  runs:
    - argv:
        - submodule
        - set-branch
        - -b
        - main
        - here
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -83ce49281ac703b463dd0c773efb78214e4c3fdc absent
           83ce49281ac703b463dd0c773efb78214e4c3fdc here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-E05wp9/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 84546b2bc28347621597325f774d47927fdcb5a1\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -83ce49281ac703b463dd0c773efb78214e4c3fdc absent
           83ce49281ac703b463dd0c773efb78214e4c3fdc here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-E05wp9/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 84546b2bc28347621597325f774d47927fdcb5a1\0# branch.head main\01 .M N... 100644 100644 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 12575f7f6fc2ff77d13fd8845bff05d45c192f52 .gitmodules\0"
        stderr: ""
    - name: git hash-object --stdin-paths
      value:
        code: 0
        stdout: |
          270edd40a4a60b7784b9d2d97b7674d435a149f6
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[],"files":[{"path":".gitmodules","index":null,"worktree":"modified"}],"conflicts":[],"submodules":[],"changed":true}'
