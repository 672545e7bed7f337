# Written by `clispec-wrap manifest test --record`.
- args:
    - -h
    - /proc
  runs:
    - argv:
        - --block-size=1
        - --output=fstype,itotal,iused,iavail,source,size,used,avail,pcent,target
        - /proc
      exit: 0
      stdout: |
        Type Inodes IUsed IFree Filesystem     1B-blocks  Used Avail Use% Mounted on
        proc      0     0     0 proc                   0     0     0    - /proc
      stderr: ""
  looks:
    - name: mounts that df cannot print
      value: []
    - name: sources with escapes
      value: []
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
        - --output=fstype,itotal,iused,iavail,source,size,used,avail,pcent,target
        - /no/such/path
      exit: 1
      stdout: ""
      stderr: |
        df: /no/such/path: No such file or directory
  looks:
    - name: mounts that df cannot print
      value: []
    - name: sources with escapes
      value: []
  expect:
    exit: 4
    error: "not_found: df: /no/such/path: No such file or directory"
