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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - update
        - -qq
        - -o
        - quiet=1
        - -o
        - APT::Color=0
      exit: 0
      stdout: |
        Get:1 file:/tmp/example-r6WBM8/work ./ InRelease
        Ign:1 file:/tmp/example-r6WBM8/work ./ InRelease
        Get:2 file:/tmp/example-r6WBM8/work ./ Release
        Ign:2 file:/tmp/example-r6WBM8/work ./ Release
        Get:3 file:/tmp/example-r6WBM8/work ./ Packages
        Err:3 file:/tmp/example-r6WBM8/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-r6WBM8/work ./ Packages
        Err:3 file:/tmp/example-r6WBM8/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-r6WBM8/work ./ Packages
        Err:3 file:/tmp/example-r6WBM8/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-r6WBM8/work ./ Packages
        Err:3 file:/tmp/example-r6WBM8/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-r6WBM8/work ./ Packages
        Err:3 file:/tmp/example-r6WBM8/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-r6WBM8/work ./ Packages
        Err:3 file:/tmp/example-r6WBM8/work ./ Packages
          Method gave a blank filename
        Get:3 file:/tmp/example-r6WBM8/work ./ Packages [218 B]
        Reading package lists...
        Building dependency tree...
        All packages are up to date.
      stderr: |
        W: Unable to read /tmp/example-r6WBM8/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"source":"file:/tmp/example-r6WBM8/work ./ InRelease","status":"skipped","error":null}'
      - '{"source":"file:/tmp/example-r6WBM8/work ./ Release","status":"skipped","error":null}'
      - '{"source":"file:/tmp/example-r6WBM8/work ./ Packages","status":"fetched","error":null}'
    result: '{"total":3,"truncated":false,"failed":0,"upgradable":0,"changed":true}'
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        Get:1 file:/tmp/example-AwirLh/work ./ demo 1.0 [656 B]
        Selecting previously unselected package demo.
        (Reading database ... 0 files and directories currently installed.)
        Preparing to unpack .../example-AwirLh/work/./demo.deb ...
        Unpacking demo (1.0) ...
        Setting up demo (1.0) ...
      stderr: |
        W: Unable to read /tmp/example-AwirLh/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-AwirLh/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-AwirLh/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-AwirLh/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        W: Unable to read /tmp/example-5WjfkG/work/preferences.d/ - DirectoryExists (2: No such file or directory)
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        W: Unable to read /tmp/example-r3amGJ/work/preferences.d/ - DirectoryExists (2: No such file or directory)
        E: Unable to locate package absent
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-r3amGJ/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-r3amGJ/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        W: Unable to read /tmp/example-aujx3t/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-aujx3t/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-aujx3t/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-aujx3t/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        W: Unable to read /tmp/example-hN1LAq/work/preferences.d/ - DirectoryExists (2: No such file or directory)
        E: Unable to locate package absent
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-hN1LAq/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-hN1LAq/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        W: Unable to read /tmp/example-Pmts9s/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-Pmts9s/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-Pmts9s/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-Pmts9s/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        W: Unable to read /tmp/example-LZZm77/work/preferences.d/ - DirectoryExists (2: No such file or directory)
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        W: Unable to read /tmp/example-nQXB0a/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  looks:
    - name: apt-config -c apt.conf shell path Dir::State::status/f
      value:
        code: 0
        stdout: |
          path='/tmp/example-nQXB0a/work/root/var/lib/dpkg/status'
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-nQXB0a/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --admindir=/tmp/example-nQXB0a/work/root/var/lib/dpkg --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - download
        - demo
        - -o
        - quiet=1
        - -o
        - APT::Color=0
      exit: 0
      stdout: |
        Get:1 file:/tmp/example-R4RvJO/work ./ demo 1.0 [656 B]
      stderr: |
        W: Unable to read /tmp/example-R4RvJO/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"source":"file:/tmp/example-R4RvJO/work ./ demo 1.0","status":"fetched","error":null}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -c
    - apt.conf
    - clean
  runs:
    - argv:
        - -c
        - apt.conf
        - -o
        - APT::Cmd::Disable-Script-Warning=1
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
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - autoclean
        - -o
        - quiet=1
      exit: 0
      stdout: |
        Reading package lists...
        Building dependency tree...
      stderr: |
        W: Unable to read /tmp/example-7L77Hd/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    result: '{"text":"Reading package lists...\nBuilding dependency tree...\n","changed":false}'
- args:
    - -c
    - apt.conf
    - list
    - --installed
  runs:
    - argv:
        - -c
        - apt.conf
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - list
        - -o
        - APT::Color=0
        - --installed
      exit: 0
      stdout: |
        Listing...
        demo/now 1.0 all [installed,local]
      stderr: |
        W: Unable to read /tmp/example-I20O7O/work/sources.list.d/ - DirectoryExists (2: No such file or directory)
        W: Unable to read /tmp/example-I20O7O/work/sources.list - RealFileExists (2: No such file or directory)
        W: Unable to read /tmp/example-I20O7O/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","architecture":"all","suites":["now"],"installed":true,"automatic":false,"upgradable_from":null,"upgradable_to":null,"state":"installed,local"}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - search
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - search
        - -o
        - APT::Color=0
        - demo
      exit: 0
      stdout: |+
        Sorting...
        Full Text Search...
        demo/now 1.0 all [installed,local]
          A demonstration

      stderr: |
        W: Unable to read /tmp/example-aCmJXd/work/sources.list.d/ - DirectoryExists (2: No such file or directory)
        W: Unable to read /tmp/example-aCmJXd/work/sources.list - RealFileExists (2: No such file or directory)
        W: Unable to read /tmp/example-aCmJXd/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","architecture":"all","suites":["now"],"installed":true,"automatic":false,"upgradable_from":null,"upgradable_to":null,"state":"installed,local","summary":"A demonstration"}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - show
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - show
        - -o
        - APT::Cache::Show::Version=1
        - demo
      exit: 0
      stdout: |+
        Package: demo
        Status: install ok installed
        Version: 1.0
        Architecture: all
        Provides: thing
        Suggests: thing
        Description: A demonstration
        Description-md5: e51e6abe887d7a5ff160439735d658e6

      stderr: |
        W: Unable to read /tmp/example-11uyf7/work/sources.list.d/ - DirectoryExists (2: No such file or directory)
        W: Unable to read /tmp/example-11uyf7/work/sources.list - RealFileExists (2: No such file or directory)
        W: Unable to read /tmp/example-11uyf7/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","architecture":"all","status":"installed","summary":"A demonstration","description":"","maintainer":null,"homepage":null,"section":null,"priority":null,"essential":false,"source":null,"multi_arch":null,"installed_size_bytes":null,"size_bytes":null,"filename":null,"sha256":null,"depends":[],"pre_depends":[],"recommends":[],"suggests":["thing"],"provides":["thing"],"conflicts":[],"breaks":[],"replaces":[],"conffiles":[]}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - policy
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - policy
        - demo
      exit: 0
      stdout: |
        demo:
          Installed: 1.0
          Candidate: 1.0
          Version table:
         *** 1.0 100
                100 /tmp/example-SNzvMJ/work/status
      stderr: |
        W: Unable to read /tmp/example-SNzvMJ/work/sources.list.d/ - DirectoryExists (2: No such file or directory)
        W: Unable to read /tmp/example-SNzvMJ/work/sources.list - RealFileExists (2: No such file or directory)
        W: Unable to read /tmp/example-SNzvMJ/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"name":"demo","installed":"1.0","candidate":"1.0","versions":[{"version":"1.0","priority":100,"installed":true,"sources":["/tmp/example-SNzvMJ/work/status"]}]}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - depends
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - depends
        - -o
        - APT::Cache::ShowVersion=1
        - -o
        - APT::Cache::ShowDependencyType=1
        - demo
      exit: 0
      stdout: |
        demo
          Suggests: <thing>
            demo
      stderr: |
        W: Unable to read /tmp/example-9IUQhA/work/sources.list.d/ - DirectoryExists (2: No such file or directory)
        W: Unable to read /tmp/example-9IUQhA/work/sources.list - RealFileExists (2: No such file or directory)
        W: Unable to read /tmp/example-9IUQhA/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"package":"demo","relation":"suggests","name":"thing","constraint":null,"or_next":false,"virtual":true,"providers":["demo"]}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - rdepends
    - thing
  runs:
    - argv:
        - -c
        - apt.conf
        - -o
        - APT::Cmd::Disable-Script-Warning=1
        - rdepends
        - -o
        - APT::Cache::ShowVersion=1
        - -o
        - APT::Cache::ShowDependencyType=1
        - thing
      exit: 0
      stdout: |
        <thing>
      stderr: |
        W: Unable to read /tmp/example-Sln77l/work/sources.list.d/ - DirectoryExists (2: No such file or directory)
        W: Unable to read /tmp/example-Sln77l/work/sources.list - RealFileExists (2: No such file or directory)
        W: Unable to read /tmp/example-Sln77l/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":null}'
