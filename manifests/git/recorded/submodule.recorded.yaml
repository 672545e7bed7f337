# Written by `clispec-wrap manifest test --record`.
- args:
    - submodule
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - submodule
      exit: 0
      stdout: |
        -f7d638fba75c3df6eab864e28aaafb4bd1f758d8 absent
         f7d638fba75c3df6eab864e28aaafb4bd1f758d8 here (v1)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"absent","state":"uninitialized","hash":"f7d638fba75c3df6eab864e28aaafb4bd1f758d8","description":null}'
      - '{"path":"here","state":"current","hash":"f7d638fba75c3df6eab864e28aaafb4bd1f758d8","description":"v1"}'
    result: '{"total":2,"truncated":false}'
- args:
    - submodule
    - status
    - --recursive
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - submodule
        - status
        - --recursive
      exit: 0
      stdout: |
        -412fc973dcd7c159d9e0904c0a7f498877405357 absent
         412fc973dcd7c159d9e0904c0a7f498877405357 here (v1)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"absent","state":"uninitialized","hash":"412fc973dcd7c159d9e0904c0a7f498877405357","description":null}'
      - '{"path":"here","state":"current","hash":"412fc973dcd7c159d9e0904c0a7f498877405357","description":"v1"}'
    result: '{"total":2,"truncated":false}'
- args:
    - submodule
    - add
    - ../library
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - submodule
        - add
        - ../library
      exit: 0
      stdout: ""
      stderr: |
        Cloning into '/tmp/example-1Dv0C0/work/library'...
        done.
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -acdf4bb00d5a1d1023e51f7aa8c9b45fa1e1b95c absent
           acdf4bb00d5a1d1023e51f7aa8c9b45fa1e1b95c here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-1Dv0C0/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid f69e52f2bf56e04b96befcca6484b6bb0a28f446\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -acdf4bb00d5a1d1023e51f7aa8c9b45fa1e1b95c absent
           acdf4bb00d5a1d1023e51f7aa8c9b45fa1e1b95c here (v1)
           acdf4bb00d5a1d1023e51f7aa8c9b45fa1e1b95c library (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-1Dv0C0/library\0submodule.here.active\ntrue\0submodule.library.url\n/tmp/example-1Dv0C0/library\0submodule.library.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid f69e52f2bf56e04b96befcca6484b6bb0a28f446\0# branch.head main\01 M. N... 100644 100644 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 581d48e78a1b774b5f7dbcc489effbea2ef0116d .gitmodules\01 A. S... 000000 160000 160000 0000000000000000000000000000000000000000 acdf4bb00d5a1d1023e51f7aa8c9b45fa1e1b95c library\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.library.url","change":"created","value":"/tmp/example-1Dv0C0/library"},{"key":"submodule.library.active","change":"created","value":"true"}],"files":[{"path":".gitmodules","index":"modified","worktree":"modified"},{"path":"library","index":"added","worktree":"added"}],"conflicts":[],"submodules":[{"path":"library","change":"created","hash":"acdf4bb00d5a1d1023e51f7aa8c9b45fa1e1b95c","previous_hash":null}],"changed":true}'
- args:
    - submodule
    - init
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - submodule
        - init
      exit: 0
      stdout: ""
      stderr: |
        warning: could not look up configuration 'remote.origin.url'. Assuming this repository is its own authoritative upstream.
        Submodule 'absent' (/tmp/example-khqaxx/library) registered for path 'absent'
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -c3599153a7d092163481cd6cf2e5fb86dbf787ec absent
           c3599153a7d092163481cd6cf2e5fb86dbf787ec here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-khqaxx/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid f9f8b75e4208eabda6d1167476fdaa79450c9eb5\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -c3599153a7d092163481cd6cf2e5fb86dbf787ec absent
           c3599153a7d092163481cd6cf2e5fb86dbf787ec here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-khqaxx/library\0submodule.here.active\ntrue\0submodule.absent.active\ntrue\0submodule.absent.url\n/tmp/example-khqaxx/library\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid f9f8b75e4208eabda6d1167476fdaa79450c9eb5\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.absent.active","change":"created","value":"true"},{"key":"submodule.absent.url","change":"created","value":"/tmp/example-khqaxx/library"}],"files":[],"conflicts":[],"submodules":[],"changed":true}'
- args:
    - submodule
    - update
    - --init
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - submodule
        - update
        - --init
      exit: 0
      stdout: |
        Submodule path 'absent': checked out '3eb92efcbaee3c22f81e2d78ced2a257852bf0f8'
      stderr: |
        warning: could not look up configuration 'remote.origin.url'. Assuming this repository is its own authoritative upstream.
        Submodule 'absent' (/tmp/example-G5qYgW/library) registered for path 'absent'
  looks:
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -3eb92efcbaee3c22f81e2d78ced2a257852bf0f8 absent
           3eb92efcbaee3c22f81e2d78ced2a257852bf0f8 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-G5qYgW/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 843a19205978e1f047055a20cbbffa4523318558\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |2
           3eb92efcbaee3c22f81e2d78ced2a257852bf0f8 absent (v1)
           3eb92efcbaee3c22f81e2d78ced2a257852bf0f8 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-G5qYgW/library\0submodule.here.active\ntrue\0submodule.absent.active\ntrue\0submodule.absent.url\n/tmp/example-G5qYgW/library\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 843a19205978e1f047055a20cbbffa4523318558\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.absent.active","change":"created","value":"true"},{"key":"submodule.absent.url","change":"created","value":"/tmp/example-G5qYgW/library"}],"files":[],"conflicts":[],"submodules":[{"path":"absent","change":"created","hash":"3eb92efcbaee3c22f81e2d78ced2a257852bf0f8","previous_hash":null}],"changed":true}'
- args:
    - submodule
    - deinit
    - here
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
          -c5f6aa610936df741a96bb7f618820c7ba9ff6e5 absent
           c5f6aa610936df741a96bb7f618820c7ba9ff6e5 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-cu1ySQ/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid c5c0fd3198909fd6e6f897273c84dbdb101c87de\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -c5f6aa610936df741a96bb7f618820c7ba9ff6e5 absent
          -c5f6aa610936df741a96bb7f618820c7ba9ff6e5 here
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid c5c0fd3198909fd6e6f897273c84dbdb101c87de\0# branch.head main\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"submodule.here.url","change":"deleted","value":null},{"key":"submodule.here.active","change":"deleted","value":null}],"files":[],"conflicts":[],"submodules":[{"path":"here","change":"deleted","hash":null,"previous_hash":"c5f6aa610936df741a96bb7f618820c7ba9ff6e5"}],"changed":true}'
- args:
    - submodule
    - sync
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
          -d394ff3248fe5ed05b008a25008c02ba6d849d8d absent
           d394ff3248fe5ed05b008a25008c02ba6d849d8d here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-SdUpsU/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 9b89375f1b58a11403d655d898d701a59953bab2\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -d394ff3248fe5ed05b008a25008c02ba6d849d8d absent
           d394ff3248fe5ed05b008a25008c02ba6d849d8d here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-SdUpsU/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 9b89375f1b58a11403d655d898d701a59953bab2\0# branch.head main\0"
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
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
          -c7c37b27601f9313c6de58192d09c015e5201c43 absent
           c7c37b27601f9313c6de58192d09c015e5201c43 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-O9gRX7/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2c6690ac2537005a720b848e04dd3e018f9adc8f\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -c7c37b27601f9313c6de58192d09c015e5201c43 absent
           c7c37b27601f9313c6de58192d09c015e5201c43 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\nhttps://example.invalid/library.git\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 2c6690ac2537005a720b848e04dd3e018f9adc8f\0# branch.head main\01 .M N... 100644 100644 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 12575f7f6fc2ff77d13fd8845bff05d45c192f52 .gitmodules\0"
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
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
          -aa8d06bce654aec9f9b38f36702ce69d4fbc5c21 absent
           aa8d06bce654aec9f9b38f36702ce69d4fbc5c21 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-yR6Z1i/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 1aa4d28ecc75177d388a1df84a265b62f080693e\0# branch.head main\0"
        stderr: ""
    - name: git submodule status --recursive
      value:
        code: 0
        stdout: |
          -aa8d06bce654aec9f9b38f36702ce69d4fbc5c21 absent
           aa8d06bce654aec9f9b38f36702ce69d4fbc5c21 here (v1)
        stderr: ""
    - name: git config --local --list -z
      value:
        code: 0
        stdout: "core.repositoryformatversion\n0\0core.filemode\ntrue\0core.bare\nfalse\0core.logallrefupdates\ntrue\0submodule.here.url\n/tmp/example-yR6Z1i/library\0submodule.here.active\ntrue\0"
        stderr: ""
    - name: git status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --ignore-submodules=dirty -uno
      value:
        code: 0
        stdout: "# branch.oid 1aa4d28ecc75177d388a1df84a265b62f080693e\0# branch.head main\01 .M N... 100644 100644 100644 12575f7f6fc2ff77d13fd8845bff05d45c192f52 12575f7f6fc2ff77d13fd8845bff05d45c192f52 .gitmodules\0"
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
