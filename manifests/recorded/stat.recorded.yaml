# Written by `clispec-wrap manifest test --record`.
- args:
    - /dev/null
  runs:
    - argv:
        - --printf=%n\0%A\0%s\0%b\0%04a\0%U\0%G\0%u\0%g\0%.9Y\0%.9X\0%.9Z\0%.9W\0%N\0%h\0%i\0%d\0%t\0%T\0%o\0
        - /dev/null
      exit: 0
      stdout: "/dev/null\0crw-rw-rw-\00\00\00666\0root\0root\00\00\01798792347.511808596\01798792347.511808596\01798792347.511808596\01798792347.511808596\0\"/dev/null\"\01\03\09\01\03\04096\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/dev/null","type":"character_device","size_bytes":0,"allocated_bytes":0,"mode":"0666","permissions":"rw-rw-rw-","owner":"root","group":"root","uid":0,"gid":0,"modified":"2027-01-01T08:32:27.511808596Z","accessed":"2027-01-01T08:32:27.511808596Z","status_changed":"2027-01-01T08:32:27.511808596Z","created":"2027-01-01T08:32:27.511808596Z","link_target":null,"hard_links":1,"inode":3,"filesystem_device":9,"device_major":1,"device_minor":3,"io_block_bytes":4096}'
    result: '{"total":1,"truncated":false}'
- args:
    - a b
    - link
    - missing
  runs:
    - argv:
        - --printf=%n\0%A\0%s\0%b\0%04a\0%U\0%G\0%u\0%g\0%.9Y\0%.9X\0%.9Z\0%.9W\0%N\0%h\0%i\0%d\0%t\0%T\0%o\0
        - a b
        - link
        - missing
      exit: 1
      stdout: "a b\0-rw-r--r--\05\08\00644\0root\0root\00\00\01798898123.766498995\01798898123.760629684\01798898123.766498995\01798898123.760629684\0\"a b\"\01\02179203\065024\00\00\04096\0link\0lrwxrwxrwx\03\00\00777\0root\0root\00\00\01798898123.766498995\01798898123.766498995\01798898123.766498995\01798898123.766498995\0\"link\" -> \"a b\"\01\02179222\065024\00\00\04096\0"
      stderr: |
        stat: cannot statx 'missing': No such file or directory
  expect:
    exit: 4
    items:
      - '{"path":"a b","type":"file","size_bytes":5,"allocated_bytes":4096,"mode":"0644","permissions":"rw-r--r--","owner":"root","group":"root","uid":0,"gid":0,"modified":"2027-01-02T13:55:23.766498995Z","accessed":"2027-01-02T13:55:23.760629684Z","status_changed":"2027-01-02T13:55:23.766498995Z","created":"2027-01-02T13:55:23.760629684Z","link_target":null,"hard_links":1,"inode":2179203,"filesystem_device":65024,"device_major":0,"device_minor":0,"io_block_bytes":4096}'
      - '{"path":"link","type":"symlink","size_bytes":3,"allocated_bytes":0,"mode":"0777","permissions":"rwxrwxrwx","owner":"root","group":"root","uid":0,"gid":0,"modified":"2027-01-02T13:55:23.766498995Z","accessed":"2027-01-02T13:55:23.766498995Z","status_changed":"2027-01-02T13:55:23.766498995Z","created":"2027-01-02T13:55:23.766498995Z","link_target":"a b","hard_links":1,"inode":2179222,"filesystem_device":65024,"device_major":0,"device_minor":0,"io_block_bytes":4096}'
    result: '{"total":2,"truncated":false,"incomplete":true}'
    error: "not_found: stat: cannot statx 'missing': No such file or directory"
- args:
    - -f
    - /proc
  runs:
    - argv:
        - --printf=%n\0%T\0%i\0%S\0%b\0%f\0%a\0%c\0%d\0%l\0
        - -f
        - /proc
      exit: 0
      stdout: "/proc\0proc\01800000000\04096\00\00\00\00\00\0255\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/proc","type":"proc","id":"1800000000","size_bytes":0,"free_bytes":0,"available_bytes":0,"block_bytes":4096,"inodes":0,"inodes_free":0,"max_name_bytes":255}'
    result: '{"total":1,"truncated":false}'
