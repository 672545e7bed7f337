# Written by `clispec-wrap manifest test --record`.
- args:
    - -c
    - apt.conf
    - update
    - -qq
  runs:
    - argv:
        - -c
        - apt.conf
        - update
        - -qq
        - -o
        - quiet=1
        - -o
        - APT::Color=0
      exit: 0
      stdout: |
        Get:1 file:/tmp/example-wNF06A/work ./ InRelease
        Ign:1 file:/tmp/example-wNF06A/work ./ InRelease
        Get:2 file:/tmp/example-wNF06A/work ./ Release
        Ign:2 file:/tmp/example-wNF06A/work ./ Release
        Get:3 file:/tmp/example-wNF06A/work ./ Packages
        Err:3 file:/tmp/example-wNF06A/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-wNF06A/work ./ Packages
        Err:3 file:/tmp/example-wNF06A/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-wNF06A/work ./ Packages
        Err:3 file:/tmp/example-wNF06A/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-wNF06A/work ./ Packages
        Err:3 file:/tmp/example-wNF06A/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-wNF06A/work ./ Packages
        Err:3 file:/tmp/example-wNF06A/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-wNF06A/work ./ Packages
        Err:3 file:/tmp/example-wNF06A/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-wNF06A/work ./ Packages [218 B]
        Reading package lists...
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"source":"file:/tmp/example-wNF06A/work ./ InRelease","status":"skipped","error":null}'
      - '{"source":"file:/tmp/example-wNF06A/work ./ Release","status":"skipped","error":null}'
      - '{"source":"file:/tmp/example-wNF06A/work ./ Packages","status":"fetched","error":null}'
    result: '{"total":3,"truncated":false,"failed":0,"upgradable":null,"changed":true}'
- args:
    - -c
    - apt.conf
    - install
    - -y
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - install
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - -y
        - demo
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
        The following NEW packages will be installed:
          demo
        0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.
        Need to get 0 B/656 B of archives.
        After this operation, 0 B of additional disk space will be used.
        Get:1 file:/tmp/example-uKVBGG/work ./ demo 1.0 [656 B]
        Selecting previously unselected package demo.
        (Reading database ... 0 files and directories currently installed.)
        Preparing to unpack .../example-uKVBGG/work/./demo.deb ...
        Unpacking demo (1.0) ...
        Setting up demo (1.0) ...
      stderr: |
        W: Unable to read /tmp/example-uKVBGG/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-uKVBGG/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-uKVBGG/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-uKVBGG/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: |
          demo all 1.0 installed
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0","previous_version":null,"architecture":"all","status":"installed"}'
    result: '{"total":1,"truncated":false,"messages":"The following NEW packages will be installed:\n  demo\n0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.\nAfter this operation, 0 B of additional disk space will be used.","changed":true}'
- args:
    - -c
    - apt.conf
    - -s
    - install
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - -s
        - install
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - demo
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
        The following NEW packages will be installed:
          demo
        0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.
        Inst demo (1.0 localhost [all])
        Conf demo (1.0 localhost [all])
      stderr: |
        W: Unable to read /tmp/example-iCe4Dd/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0","previous_version":null,"architecture":"all","status":null}'
    result: '{"total":1,"truncated":false,"messages":"The following NEW packages will be installed:\n  demo\n0 upgraded, 1 newly installed, 0 to remove and 0 not upgraded.","changed":null}'
- args:
    - -c
    - apt.conf
    - reinstall
    - absent
  runs:
    - argv:
        - -c
        - apt.conf
        - reinstall
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - absent
      exit: 100
      stdout: |
        Reading package lists...
        Building dependency tree...
      stderr: |
        W: Unable to read /tmp/example-VGpVFA/work/preferences.d/ - DirectoryExists (2: No such file or directory)
        E: Unable to locate package absent
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-VGpVFA/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-VGpVFA/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 4
    error: "not_found: E: Unable to locate package absent"
- args:
    - -c
    - apt.conf
    - remove
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - remove
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - demo
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
        Package 'demo' is not installed, so not removed
        0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.
      stderr: |
        W: Unable to read /tmp/example-StLnMF/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-StLnMF/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-StLnMF/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-StLnMF/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    items: []
    result: "{\"total\":0,\"truncated\":false,\"messages\":\"Package 'demo' is not installed, so not removed\\n0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.\",\"changed\":false}"
- args:
    - -c
    - apt.conf
    - purge
    - absent
  runs:
    - argv:
        - -c
        - apt.conf
        - purge
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - absent
      exit: 100
      stdout: |
        Reading package lists...
        Building dependency tree...
      stderr: |
        W: Unable to read /tmp/example-TqPEql/work/preferences.d/ - DirectoryExists (2: No such file or directory)
        E: Unable to locate package absent
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-TqPEql/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-TqPEql/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 4
    error: "not_found: E: Unable to locate package absent"
- args:
    - -c
    - apt.conf
    - autoremove
  runs:
    - argv:
        - -c
        - apt.conf
        - autoremove
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
        0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.
      stderr: |
        W: Unable to read /tmp/example-LZBT3Q/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-LZBT3Q/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-LZBT3Q/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-LZBT3Q/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"messages":"0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.","changed":false}'
- args:
    - -c
    - apt.conf
    - upgrade
    - -s
  runs:
    - argv:
        - -c
        - apt.conf
        - upgrade
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - -s
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
        Calculating upgrade...
        0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.
      stderr: |
        W: Unable to read /tmp/example-njQKYU/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"messages":"0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.","changed":null}'
- args:
    - -c
    - apt.conf
    - dist-upgrade
    - -y
  runs:
    - argv:
        - -c
        - apt.conf
        - dist-upgrade
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - -y
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
        Calculating upgrade...
        0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.
      stderr: |
        W: Unable to read /tmp/example-hvftAX/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-hvftAX/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-hvftAX/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-hvftAX/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"messages":"0 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.","changed":false}'
- args:
    - -c
    - apt.conf
    - build-dep
    - -s
    - absent
  runs:
    - argv:
        - -c
        - apt.conf
        - build-dep
        - -o
        - Dpkg::Use-Pty=0
        - -o
        - DPkg::FlushSTDIN=0
        - -o
        - Dpkg::Progress-Fancy=0
        - -o
        - APT::Color=0
        - -s
        - absent
      exit: 100
      stdout: |
        Reading package lists...
      stderr: |
        E: You must put some 'deb-src' URIs in your sources.list
  expect:
    exit: 7
    error: "configuration: E: You must put some 'deb-src' URIs in your sources.list"
- args:
    - -c
    - apt.conf
    - download
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - download
        - demo
        - -o
        - quiet=1
        - -o
        - APT::Color=0
      exit: 0
      stdout: |
        Get:1 file:/tmp/example-YMYnPP/work ./ demo 1.0 [656 B]
      stderr: |
        W: Unable to read /tmp/example-YMYnPP/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"source":"file:/tmp/example-YMYnPP/work ./ demo 1.0","status":"fetched","error":null}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -c
    - apt.conf
    - clean
  runs:
    - argv:
        - -c
        - apt.conf
        - clean
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"text":"","changed":null}'
- args:
    - -c
    - apt.conf
    - autoclean
  runs:
    - argv:
        - -c
        - apt.conf
        - autoclean
        - -o
        - quiet=1
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
      stderr: |
        W: Unable to read /tmp/example-J7HKr7/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    result: '{"text":"Reading package lists...\nBuilding dependency tree...\n","changed":false}'
