# Written by `clispec-wrap manifest test --record`.
- args:
    - submodule
  runs:
    - argv:
        - submodule
      exit: 0
      stdout: |
        -22a2cba66c83a3d8d9df29d3c7abd45ff817fd9a absent
         22a2cba66c83a3d8d9df29d3c7abd45ff817fd9a here (v1)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"absent","state":"uninitialized","hash":"22a2cba66c83a3d8d9df29d3c7abd45ff817fd9a","description":null}'
      - '{"path":"here","state":"current","hash":"22a2cba66c83a3d8d9df29d3c7abd45ff817fd9a","description":"v1"}'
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
        -6e5fa6f89778d8328a8be77a45e36857f6c42538 absent
         6e5fa6f89778d8328a8be77a45e36857f6c42538 here (v1)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"absent","state":"uninitialized","hash":"6e5fa6f89778d8328a8be77a45e36857f6c42538","description":null}'
      - '{"path":"here","state":"current","hash":"6e5fa6f89778d8328a8be77a45e36857f6c42538","description":"v1"}'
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
        Cloning into '/tmp/example-9gjUcJ/work/library'...
        done.
  looks:
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -6e5fa6f89778d8328a8be77a45e36857f6c42538 absent
           6e5fa6f89778d8328a8be77a45e36857f6c42538 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-9gjUcJ/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 6e5fa6f89778d8328a8be77a45e36857f6c42538 0\tabsent\0H 160000 6e5fa6f89778d8328a8be77a45e36857f6c42538 0\there\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-9gjUcJ/work
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -6e5fa6f89778d8328a8be77a45e36857f6c42538 absent
           6e5fa6f89778d8328a8be77a45e36857f6c42538 here (v1)
           6e5fa6f89778d8328a8be77a45e36857f6c42538 library (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-9gjUcJ/library\0submodule.here.active\ntrue\0submodule.library.url\n/tmp/example-9gjUcJ/library\0submodule.library.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 581d48e78a1b774b5f7dbcc489effbea2ef0116d 0\t.gitmodules\0H 160000 6e5fa6f89778d8328a8be77a45e36857f6c42538 0\tabsent\0H 160000 6e5fa6f89778d8328a8be77a45e36857f6c42538 0\there\0H 160000 6e5fa6f89778d8328a8be77a45e36857f6c42538 0\tlibrary\0"
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
          [submodule "library"]
          	path = library
          	url = ../library
        - folder
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.library.url","change":"created","value":"/tmp/example-9gjUcJ/library"},{"key":"submodule.library.active","change":"created","value":"true"}],"count":2,"files":[{"path":".gitmodules","index":"modified","worktree":"modified"},{"path":"library","index":"added","worktree":"added"}],"conflicts":[],"submodules":[{"path":"library","change":"created","hash":"6e5fa6f89778d8328a8be77a45e36857f6c42538","previous_hash":null}],"changed":true}'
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
        Submodule 'absent' (/tmp/example-eVIUrL/library) registered for path 'absent'
  looks:
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -6466999845d80a6f4aeea06201bc86bad2820426 absent
           6466999845d80a6f4aeea06201bc86bad2820426 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-eVIUrL/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 6466999845d80a6f4aeea06201bc86bad2820426 0\tabsent\0H 160000 6466999845d80a6f4aeea06201bc86bad2820426 0\there\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-eVIUrL/work
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -6466999845d80a6f4aeea06201bc86bad2820426 absent
           6466999845d80a6f4aeea06201bc86bad2820426 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-eVIUrL/library\0submodule.here.active\ntrue\0submodule.absent.active\ntrue\0submodule.absent.url\n/tmp/example-eVIUrL/library\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 6466999845d80a6f4aeea06201bc86bad2820426 0\tabsent\0H 160000 6466999845d80a6f4aeea06201bc86bad2820426 0\there\0"
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.absent.active","change":"created","value":"true"},{"key":"submodule.absent.url","change":"created","value":"/tmp/example-eVIUrL/library"}],"count":0,"files":[],"conflicts":[],"submodules":[],"changed":true}'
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
        Submodule path 'absent': checked out '594f917895f621eeb45105ccae06c1ac15a36661'
      stderr: |
        warning: could not look up configuration 'remote.origin.url'. Assuming this repository is its own authoritative upstream.
        Submodule 'absent' (/tmp/example-J6p2a4/library) registered for path 'absent'
  looks:
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -594f917895f621eeb45105ccae06c1ac15a36661 absent
           594f917895f621eeb45105ccae06c1ac15a36661 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-J6p2a4/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 594f917895f621eeb45105ccae06c1ac15a36661 0\tabsent\0H 160000 594f917895f621eeb45105ccae06c1ac15a36661 0\there\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-J6p2a4/work
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |2
           594f917895f621eeb45105ccae06c1ac15a36661 absent (v1)
           594f917895f621eeb45105ccae06c1ac15a36661 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-J6p2a4/library\0submodule.here.active\ntrue\0submodule.absent.active\ntrue\0submodule.absent.url\n/tmp/example-J6p2a4/library\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 594f917895f621eeb45105ccae06c1ac15a36661 0\tabsent\0H 160000 594f917895f621eeb45105ccae06c1ac15a36661 0\there\0"
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.absent.active","change":"created","value":"true"},{"key":"submodule.absent.url","change":"created","value":"/tmp/example-J6p2a4/library"}],"count":0,"files":[],"conflicts":[],"submodules":[{"path":"absent","change":"created","hash":"594f917895f621eeb45105ccae06c1ac15a36661","previous_hash":null}],"changed":true}'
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
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -b15494a44f6bd44b2d494e0cb064def160a72d9c absent
           b15494a44f6bd44b2d494e0cb064def160a72d9c here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-hatd0v/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 b15494a44f6bd44b2d494e0cb064def160a72d9c 0\tabsent\0H 160000 b15494a44f6bd44b2d494e0cb064def160a72d9c 0\there\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-hatd0v/work
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -b15494a44f6bd44b2d494e0cb064def160a72d9c absent
          -b15494a44f6bd44b2d494e0cb064def160a72d9c here
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 b15494a44f6bd44b2d494e0cb064def160a72d9c 0\tabsent\0H 160000 b15494a44f6bd44b2d494e0cb064def160a72d9c 0\there\0"
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.here.url","change":"deleted","value":null},{"key":"submodule.here.active","change":"deleted","value":null}],"count":0,"files":[],"conflicts":[],"submodules":[{"path":"here","change":"deleted","hash":null,"previous_hash":"b15494a44f6bd44b2d494e0cb064def160a72d9c"}],"changed":true}'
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
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-QfAyum/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 bd565b1a6b998cc7d0363d8b33cde57b31a41308 0\tabsent\0H 160000 bd565b1a6b998cc7d0363d8b33cde57b31a41308 0\there\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-QfAyum/work
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-QfAyum/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 bd565b1a6b998cc7d0363d8b33cde57b31a41308 0\tabsent\0H 160000 bd565b1a6b998cc7d0363d8b33cde57b31a41308 0\there\0"
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
  expect:
    exit: 0
    result: '{"settings":[],"count":0,"files":[],"conflicts":[],"submodules":[],"changed":null}'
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
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-0x4rC8/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 87a39f6e969610cac1aaf4b54c34edf0d404eec9 0\tabsent\0H 160000 87a39f6e969610cac1aaf4b54c34edf0d404eec9 0\there\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-0x4rC8/work
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\nhttps://example.invalid/library.git\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 87a39f6e969610cac1aaf4b54c34edf0d404eec9 0\tabsent\0H 160000 87a39f6e969610cac1aaf4b54c34edf0d404eec9 0\there\0"
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = https://example.invalid/library.git
          [submodule "absent"]
          	path = absent
          	url = ../library
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.here.url","change":"updated","value":"https://example.invalid/library.git"}],"count":1,"files":[{"path":".gitmodules","index":null,"worktree":"modified"}],"conflicts":[],"submodules":[],"changed":true}'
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
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -0874760790da4235c739e51543d4bfcbf7f2f662 absent
           0874760790da4235c739e51543d4bfcbf7f2f662 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-CETh2P/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 0874760790da4235c739e51543d4bfcbf7f2f662 0\tabsent\0H 160000 0874760790da4235c739e51543d4bfcbf7f2f662 0\there\0"
        stderr: ""
    - name: git rev-parse --show-toplevel
      value:
        code: 0
        stdout: |
          /tmp/example-CETh2P/work
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          [submodule "absent"]
          	path = absent
          	url = ../library
    - name: git -c core.fsmonitor= submodule status --recursive
      value:
        code: 0
        stdout: |
          -0874760790da4235c739e51543d4bfcbf7f2f662 absent
           0874760790da4235c739e51543d4bfcbf7f2f662 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-CETh2P/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git -c core.fsmonitor= --no-literal-pathspecs ls-files -z --full-name --stage -v :/
      value:
        code: 0
        stdout: "H 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 0\t.gitmodules\0H 160000 0874760790da4235c739e51543d4bfcbf7f2f662 0\tabsent\0H 160000 0874760790da4235c739e51543d4bfcbf7f2f662 0\there\0"
        stderr: ""
    - name: files on disk
      value:
        - |
          [submodule "here"]
          	path = here
          	url = ../library
          	branch = main
          [submodule "absent"]
          	path = absent
          	url = ../library
  expect:
    exit: 0
    result: '{"settings":[],"count":1,"files":[{"path":".gitmodules","index":null,"worktree":"modified"}],"conflicts":[],"submodules":[],"changed":true}'
