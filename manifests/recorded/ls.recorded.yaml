# Written by `clispec-wrap manifest test --record`.
- args:
    - -lhR
  runs:
    - argv:
        - -lis
        - --author
        - --block-size=1
        - --quoting-style=c
        - --time-style=+%Y-%m-%dT%H:%M:%S.%NZ
        - -R
      exit: 0
      stdout: |
        ".":
        total 4096
        2400451 4096 drwxr-xr-x 2 root root root 4096 2024-05-06T07:08:09.000000000Z "d"
        2400487    0 lrwxrwxrwx 1 root root root    5 2024-05-06T07:08:09.000000000Z "link" -> "d/a b"

        "./d":
        total 4096
        2400472 4096 -rw-r--r-- 1 root root root 5 2024-05-06T07:08:09.000000000Z "a b"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"d","directory":".","path":"./d","type":"directory","size_bytes":4096,"allocated_bytes":4096,"permissions":"rwxr-xr-x","owner":"root","group":"root","time":"2024-05-06T07:08:09.000000000Z","date":"2024-05-06T07:08:09Z","link_target":null,"hard_links":2,"inode":2400451,"device":null}'
      - '{"name":"link","directory":".","path":"./link","type":"symlink","size_bytes":5,"allocated_bytes":0,"permissions":"rwxrwxrwx","owner":"root","group":"root","time":"2024-05-06T07:08:09.000000000Z","date":"2024-05-06T07:08:09Z","link_target":"d/a b","hard_links":1,"inode":2400487,"device":null}'
      - '{"name":"a b","directory":"./d","path":"./d/a b","type":"file","size_bytes":5,"allocated_bytes":4096,"permissions":"rw-r--r--","owner":"root","group":"root","time":"2024-05-06T07:08:09.000000000Z","date":"2024-05-06T07:08:09Z","link_target":null,"hard_links":1,"inode":2400472,"device":null}'
    result: '{"total":3,"truncated":false,"time_kind":"modified"}'
- args:
    - -t
    - old
    - new
    - missing
  runs:
    - argv:
        - --dereference-command-line-symlink-to-dir
        - -lis
        - --author
        - --block-size=1
        - --quoting-style=c
        - --time-style=+%Y-%m-%dT%H:%M:%S.%NZ
        - -t
        - old
        - new
        - missing
      exit: 2
      stdout: |
        2400472 0 -rw-r--r-- 1 root root root 0 2021-01-01T00:00:00.000000000Z "new"
        2400451 0 -rw-r--r-- 1 root root root 0 2020-01-01T00:00:00.000000000Z "old"
      stderr: |
        ls: cannot access 'missing': No such file or directory
  expect:
    exit: 4
    items:
      - '{"name":"new","directory":null,"path":"new","type":"file","size_bytes":0,"allocated_bytes":0,"permissions":"rw-r--r--","owner":"root","group":"root","time":"2021-01-01T00:00:00.000000000Z","date":"2021-01-01T00:00:00Z","link_target":null,"hard_links":1,"inode":2400472,"device":null}'
      - '{"name":"old","directory":null,"path":"old","type":"file","size_bytes":0,"allocated_bytes":0,"permissions":"rw-r--r--","owner":"root","group":"root","time":"2020-01-01T00:00:00.000000000Z","date":"2020-01-01T00:00:00Z","link_target":null,"hard_links":1,"inode":2400451,"device":null}'
    result: '{"total":2,"truncated":false,"time_kind":"modified","incomplete":true}'
    error: "not_found: ls: cannot access 'missing': No such file or directory"
