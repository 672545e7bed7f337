# Written by `clispec-wrap manifest test --record`.
- args:
    - --root=root
    - -l
    - demo
    - absent
  runs:
    - argv:
        - --root=root
        - -l
        - demo
        - absent
      exit: 1
      stdout: |
        Desired=Unknown/Install/Remove/Purge/Hold
        | Status=Not/Inst/Conf-files/Unpacked/halF-conf/Half-inst/trig-aWait/Trig-pend
        |/ Err?=(none)/Reinst-required (Status,Err: uppercase=bad)
        ||/ Name           Version      Architecture Description
        +++-==============-============-============-=================================
        ii  demo           1.0          all          A demonstration
      stderr: |
        dpkg-query: no packages found matching absent
  expect:
    exit: 4
    items:
      - '{"name":"demo","version":"1.0","architecture":"all","status":"installed","selection":"install","needs_reinstall":false,"summary":"A demonstration"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: dpkg-query: no packages found matching absent"
- args:
    - --root=root
    - -s
    - demo
  runs:
    - argv:
        - --root=root
        - -s
        - demo
      exit: 0
      stdout: |
        Package: demo
        Status: install ok installed
        Maintainer: Test <test@example.invalid>
        Architecture: all
        Version: 1.0
        Description: A demonstration
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","architecture":"all","status":"installed","summary":"A demonstration","description":"","maintainer":"Test <test@example.invalid>","homepage":null,"section":null,"priority":null,"essential":false,"source":null,"multi_arch":null,"installed_size_bytes":null,"size_bytes":null,"filename":null,"sha256":null,"depends":[],"pre_depends":[],"recommends":[],"suggests":[],"provides":[],"conflicts":[],"breaks":[],"replaces":[],"conffiles":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - --root=root
    - -L
    - demo
  runs:
    - argv:
        - --root=root
        - -L
        - demo
      exit: 0
      stdout: |
        /opt
        /opt/note
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"package":"demo","path":"/opt","diverted_to":null,"diverts_others_to":null}'
      - '{"package":"demo","path":"/opt/note","diverted_to":null,"diverts_others_to":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - --root=root
    - -S
    - note
  runs:
    - argv:
        - --root=root
        - -S
        - note
      exit: 0
      stdout: |
        demo: /opt/note
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/opt/note","packages":["demo"],"diversion":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - --root=root
    - -V
  runs:
    - argv:
        - --root=root
        - -V
      exit: 0
      stdout: |
        missing     /opt
        missing     /opt/note
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/opt","problem":"missing","conffile":false}'
      - '{"path":"/opt/note","problem":"missing","conffile":false}'
    result: '{"total":2,"truncated":false}'
- args:
    - --root=root
    - --get-selections
  runs:
    - argv:
        - --root=root
        - --get-selections
      exit: 0
      stdout: |
        demo						install
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","architecture":null,"selection":"install"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -I
    - demo.deb
  runs:
    - argv:
        - --field
        - demo.deb
      exit: 0
      stdout: |
        Package: demo
        Version: 1.0
        Architecture: all
        Maintainer: Test <test@example.invalid>
        Description: A demonstration
         More words.
      stderr: ""
  expect:
    exit: 0
    result: '{"name":"demo","version":"1.0","architecture":"all","status":null,"summary":"A demonstration","description":"More words.","maintainer":"Test <test@example.invalid>","homepage":null,"section":null,"priority":null,"essential":false,"source":null,"multi_arch":null,"installed_size_bytes":null,"size_bytes":null,"filename":null,"sha256":null,"depends":[],"pre_depends":[],"recommends":[],"suggests":[],"provides":[],"conflicts":[],"breaks":[],"replaces":[],"conffiles":[]}'
- args:
    - -c
    - demo.deb
  runs:
    - argv:
        - -c
        - demo.deb
      exit: 0
      stdout: |
        drwxr-xr-x root/root         0 2027-01-02 14:21 ./
        drwxr-xr-x root/root         0 2027-01-02 14:21 ./opt/
        -rw-r--r-- root/root         6 2027-01-02 14:21 ./opt/note
        lrwxrwxrwx root/root         0 2027-01-02 14:21 ./opt/link -> note
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"./","type":"directory","size_bytes":0,"mode":"rwxr-xr-x","owner":"root","group":"root","modified":"2027-01-02T14:21:00Z","link_target":null}'
      - '{"path":"./opt/","type":"directory","size_bytes":0,"mode":"rwxr-xr-x","owner":"root","group":"root","modified":"2027-01-02T14:21:00Z","link_target":null}'
      - '{"path":"./opt/note","type":"file","size_bytes":6,"mode":"rw-r--r--","owner":"root","group":"root","modified":"2027-01-02T14:21:00Z","link_target":null}'
      - '{"path":"./opt/link","type":"symlink","size_bytes":0,"mode":"rwxrwxrwx","owner":"root","group":"root","modified":"2027-01-02T14:21:00Z","link_target":"note"}'
    result: '{"total":4,"truncated":false}'
- args:
    - --print-architecture
  runs:
    - argv:
        - --print-architecture
      exit: 0
      stdout: |
        amd64
      stderr: ""
  expect:
    exit: 0
    result: '{"architecture":"amd64"}'
- args:
    - --root=root
    - --print-foreign-architectures
  runs:
    - argv:
        - --root=root
        - --print-foreign-architectures
      exit: 0
      stdout: |
        s390x
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"architecture":"s390x"}'
    result: '{"total":1,"truncated":false}'
- args:
    - --compare-versions
    - 1.0~rc1
    - gt
    - "1.0"
  runs:
    - argv:
        - --compare-versions
        - 1.0~rc1
        - gt
        - "1.0"
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    result: '{"holds":false}'
- args:
    - --root=root
    - -i
    - demo.deb
  runs:
    - argv:
        - --root=root
        - -i
        - demo.deb
      exit: 0
      stdout: |
        Selecting previously unselected package demo.
        (Reading database ... 0 files and directories currently installed.)
        Preparing to unpack demo.deb ...
        Unpacking demo (1.0) ...
        Setting up demo (1.0) ...
      stderr: ""
  looks:
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: |
          demo all 1.0 installed
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0","previous_version":null,"architecture":"all","status":"installed"}'
    result: '{"total":1,"truncated":false,"messages":"","changed":true}'
- args:
    - --root=root
    - --configure
    - -a
  runs:
    - argv:
        - --root=root
        - --configure
        - -a
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: |
          demo all 1.0 installed
        stderr: ""
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: |
          demo all 1.0 installed
        stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"messages":"","changed":false}'
- args:
    - --root=root
    - -r
    - absent
  runs:
    - argv:
        - --root=root
        - -r
        - absent
      exit: 0
      stdout: ""
      stderr: |
        dpkg: warning: ignoring request to remove absent which isn't installed
  looks:
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: |
          demo all 1.0 installed
        stderr: ""
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: |
          demo all 1.0 installed
        stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"messages":"","changed":false}'
- args:
    - --root=root
    - -P
    - demo
  runs:
    - argv:
        - --root=root
        - -P
        - demo
      exit: 0
      stdout: |
        (Reading database ... 2 files and directories currently installed.)
        Removing demo (1.0) ...
      stderr: ""
  looks:
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: |
          demo all 1.0 installed
        stderr: ""
    - name: dpkg-query --root=root --show --showformat ${Package} ${Architecture} ${Version} ${db:Status-Status}\n
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"purged","version":null,"previous_version":"1.0","architecture":"all","status":"not-installed"}'
    result: '{"total":1,"truncated":false,"messages":"","changed":true}'
- args:
    - --root=root
    - --add-architecture
    - s390x
  runs:
    - argv:
        - --root=root
        - --add-architecture
        - s390x
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - -x
    - demo.deb
    - out
  runs:
    - argv:
        - -x
        - demo.deb
        - out
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - --root=root
    - --audit
  runs:
    - argv:
        - --root=root
        - --audit
      exit: 0
      stdout: |+
        The following packages are missing the md5sums control file in the
        database, they need to be reinstalled:
         demo                 A demonstration

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","problem":"The following packages are missing the md5sums control file in the database, they need to be reinstalled"}'
    result: '{"total":1,"truncated":false}'
