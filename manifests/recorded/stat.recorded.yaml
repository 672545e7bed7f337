# Written by `clispec-wrap manifest test --record`.
- args:
    - /dev/null
  runs:
    - argv:
        - --printf=%n\0%A\0%s\0%b\0%04a\0%U\0%G\0%u\0%g\0%.9Y\0%.9X\0%.9Z\0%.9W\0%h\0%i\0%d\0%t\0%T\0%o\0
        - /dev/null
      exit: 0
      stdout: "/dev/null\0crw-rw-rw-\00\00\00666\0root\0root\00\00\01798775868.056949210\01798775868.056949210\01798775868.056949210\01798775868.056949210\01\03\09\01\03\04096\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/dev/null","type":"character_device","size_bytes":0,"allocated_bytes":0,"mode":"0666","permissions":"rw-rw-rw-","owner":"root","group":"root","uid":0,"gid":0,"modified":"2027-01-01T03:57:48.056949210Z","accessed":"2027-01-01T03:57:48.056949210Z","status_changed":"2027-01-01T03:57:48.056949210Z","created":"2027-01-01T03:57:48.056949210Z","link_target":null,"hard_links":1,"inode":3,"filesystem_device":9,"device_major":1,"device_minor":3,"io_block_bytes":4096}'
    result: '{"total":1,"truncated":false}'
- args:
    - a b
    - link
    - missing
  runs:
    - argv:
        - --printf=%n\0%A\0%s\0%b\0%04a\0%U\0%G\0%u\0%g\0%.9Y\0%.9X\0%.9Z\0%.9W\0%h\0%i\0%d\0%t\0%T\0%o\0
        - a b
        - link
        - missing
      exit: 1
      stdout: "a b\0-rw-r--r--\05\08\00644\0root\0root\00\00\01799079282.725359449\01799079282.718040849\01799079282.725359449\01799079282.718040849\01\02402367\065024\00\00\04096\0link\0lrwxrwxrwx\03\00\00777\0root\0root\00\00\01799079282.730040850\01799079282.730040850\01799079282.730040850\01799079282.730040850\01\02402375\065024\00\00\04096\0"
      stderr: |
        stat: cannot statx 'missing': No such file or directory
  looks:
    - name: target of link
      value: a b
  expect:
    exit: 4
    items:
      - '{"path":"a b","type":"file","size_bytes":5,"allocated_bytes":4096,"mode":"0644","permissions":"rw-r--r--","owner":"root","group":"root","uid":0,"gid":0,"modified":"2027-01-04T16:14:42.725359449Z","accessed":"2027-01-04T16:14:42.718040849Z","status_changed":"2027-01-04T16:14:42.725359449Z","created":"2027-01-04T16:14:42.718040849Z","link_target":null,"hard_links":1,"inode":2402367,"filesystem_device":65024,"device_major":0,"device_minor":0,"io_block_bytes":4096}'
      - '{"path":"link","type":"symlink","size_bytes":3,"allocated_bytes":0,"mode":"0777","permissions":"rwxrwxrwx","owner":"root","group":"root","uid":0,"gid":0,"modified":"2027-01-04T16:14:42.730040850Z","accessed":"2027-01-04T16:14:42.730040850Z","status_changed":"2027-01-04T16:14:42.730040850Z","created":"2027-01-04T16:14:42.730040850Z","link_target":"a b","hard_links":1,"inode":2402375,"filesystem_device":65024,"device_major":0,"device_minor":0,"io_block_bytes":4096}'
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
