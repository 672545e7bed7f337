# Written by `clispec-wrap manifest test --record`.
- args:
    - -h
    - /proc
  runs:
    - argv:
        - --block-size=1
        - --output=source,fstype,itotal,iused,iavail,size,used,avail,pcent,target
        - /proc
      exit: 0
      stdout: |
        Filesystem     Type Inodes IUsed IFree 1B-blocks  Used Avail Use% Mounted on
        proc           proc      0     0     0         0     0     0    - /proc
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"filesystem":"proc","mount_point":"/proc","type":"proc","size_bytes":0,"used_bytes":0,"available_bytes":0,"used_percent":null,"inodes":0,"inodes_used":0,"inodes_free":0}'
    result: '{"total":1,"truncated":false}'
- args:
    - /no/such/path
  runs:
    - argv:
        - --block-size=1
        - --output=source,fstype,itotal,iused,iavail,size,used,avail,pcent,target
        - /no/such/path
      exit: 1
      stdout: ""
      stderr: |
        df: /no/such/path: No such file or directory
  expect:
    exit: 4
    error: "not_found: df: /no/such/path: No such file or directory"
