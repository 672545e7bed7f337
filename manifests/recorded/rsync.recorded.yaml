# Written by `clispec-wrap manifest test --record`.
- args:
    - --archive
    - --dry-run
    - ./
    - copy
  runs:
    - argv:
        - --no-h
        - --no-motd
        - --out-format=%i %l %b %n//%L
        - --stats
        - --archive
        - --dry-run
        - ./
        - copy
      exit: 0
      stdout: |
        cd+++++++++ 4096 0 .///

        Number of files: 1 (dir: 1)
        Number of created files: 1 (dir: 1)
        Number of deleted files: 0
        Number of regular files transferred: 0
        Total file size: 0 bytes
        Total transferred file size: 0 bytes
        Literal data: 0 bytes
        Matched data: 0 bytes
        File list size: 0
        File list generation time: 0.001 seconds
        File list transfer time: 0.000 seconds
        Total bytes sent: 53
        Total bytes received: 19

        sent 53 bytes  received 19 bytes  144.00 bytes/sec
        total size is 0  speedup is 0.00 (DRY RUN)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"./","action":"created","type":"directory","size_bytes":4096,"changes":[],"link_target":null}'
    result: '{"total":1,"truncated":false,"created_directory":null,"file_count":1,"total_bytes":0,"transferred_bytes":0,"changed":false}'
- args:
    - -av
    - --delete
    - from/
    - to
  runs:
    - argv:
        - --no-h
        - --no-motd
        - --out-format=%i %l %b %n//%L
        - --stats
        - -a
        - --delete
        - from/
        - to
      exit: 0
      stdout: |
        *deleting   0 0 old//
        cL+++++++++ 1 0 a -> b// -> b
        >f+++++++++ 6 49 two\#012lines//

        Number of files: 3 (reg: 1, dir: 1, link: 1)
        Number of created files: 2 (reg: 1, link: 1)
        Number of deleted files: 1 (reg: 1)
        Number of regular files transferred: 1
        Total file size: 7 bytes
        Total transferred file size: 6 bytes
        Literal data: 6 bytes
        Matched data: 0 bytes
        File list size: 0
        File list generation time: 0.001 seconds
        File list transfer time: 0.000 seconds
        Total bytes sent: 153
        Total bytes received: 52

        sent 153 bytes  received 52 bytes  410.00 bytes/sec
        total size is 7  speedup is 0.03
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"old","action":"deleted","type":null,"size_bytes":null,"changes":[],"link_target":null}'
      - '{"path":"a -> b","action":"created","type":"symlink","size_bytes":1,"changes":[],"link_target":"b"}'
      - '{"path":"two\nlines","action":"created","type":"file","size_bytes":6,"changes":[],"link_target":null}'
    result: '{"total":3,"truncated":false,"created_directory":null,"file_count":3,"total_bytes":7,"transferred_bytes":6,"changed":true}'
- args:
    - --list-only
    - .
  runs:
    - argv:
        - --no-h
        - --no-motd
        - --list-only
        - .
      exit: 0
      stdout: |
        drwxr-xr-x        4096 2023/11/14 22:13:20 .
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":".","type":"directory","size_bytes":4096,"permissions":"rwxr-xr-x","modified":"2023-11-14T22:13:20Z","link_target":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - --list-only
    - -a
    - from/
  runs:
    - argv:
        - --no-h
        - --no-motd
        - --list-only
        - -a
        - from/
      exit: 0
      stdout: |
        drwxr-xr-x        4096 2027/01/04 16:14:42 .
        lrwxrwxrwx           1 2027/01/04 16:14:42 a -> b -> b
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":".","type":"directory","size_bytes":4096,"permissions":"rwxr-xr-x","modified":"2027-01-04T16:14:42Z","link_target":null}'
      - '{"path":"a -> b","type":"symlink","size_bytes":1,"permissions":"rwxrwxrwx","modified":"2027-01-04T16:14:42Z","link_target":"b"}'
    result: '{"total":2,"truncated":false}'
