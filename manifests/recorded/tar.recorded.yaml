# Written by `clispec-wrap manifest test --record`.
- args:
    - --list
    - --file
    - /dev/zero
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - --list
        - --file
        - /dev/zero
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - tf
    - a.tar
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - -t
        - -f
        - a.tar
      exit: 0
      stdout: |
        drwxr-xr-x test/test         0 2023-11-14 22:13:20 "d/"
        lrwxrwxrwx test/test         0 2023-11-14 22:13:20 "d/link" -> "a -> b"
        -rw-r--r-- test/test         6 2023-11-14 22:13:20 "d/two\nlines"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"d/","type":"directory","size_bytes":0,"permissions":"rwxr-xr-x","owner":"test","group":"test","modified":"2023-11-14T22:13:20Z","link_target":null}'
      - '{"path":"d/link","type":"symlink","size_bytes":0,"permissions":"rwxrwxrwx","owner":"test","group":"test","modified":"2023-11-14T22:13:20Z","link_target":"a -> b"}'
      - '{"path":"d/two\nlines","type":"file","size_bytes":6,"permissions":"rw-r--r--","owner":"test","group":"test","modified":"2023-11-14T22:13:20Z","link_target":null}'
    result: '{"total":3,"truncated":false}'
- args:
    - tf
    - a.tar
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - -t
        - -f
        - a.tar
      exit: 2
      stdout: ""
      stderr: |
        tar: This does not look like a tar archive
        tar: Skipping to next header
        tar: Exiting with failure status due to previous errors
  expect:
    exit: 20
    error: "corrupt_data: tar: This does not look like a tar archive"
- args:
    - -xf
    - a.tar
    - --strip-components=1
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - --show-transformed-names
        - --warning=existing-file
        - --warning=ignore-newer
        - -xf
        - a.tar
        - --strip-components=1
      exit: 0
      stdout: |
        lrwxrwxrwx test/test         0 2023-11-14 22:13:20 "link" -> "a -> b"
        -rw-r--r-- test/test         6 2023-11-14 22:13:20 "two\nlines"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"link","type":"symlink","size_bytes":0,"permissions":"rwxrwxrwx","owner":"test","group":"test","modified":"2023-11-14T22:13:20Z","link_target":"a -> b"}'
      - '{"path":"two\nlines","type":"file","size_bytes":6,"permissions":"rw-r--r--","owner":"test","group":"test","modified":"2023-11-14T22:13:20Z","link_target":null}'
    result: '{"total":2,"truncated":false,"changed":true}'
- args:
    - czf
    - b.tar.gz
    - --owner=test:1000
    - --group=test:1000
    - --mtime=@1700000000
    - notes
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - --show-stored-names
        - -c
        - -z
        - -f
        - b.tar.gz
        - --owner=test:1000
        - --group=test:1000
        - --mtime=@1700000000
        - notes
      exit: 0
      stdout: |
        -rw-r--r-- test/test         6 2027-01-04 16:14:43.344017414 "notes"
      stderr: |
        tar: Option --mtime: Treating date '@1700000000' as 2023-11-14 22:13:20
  expect:
    exit: 0
    items:
      - '{"path":"notes","type":"file","size_bytes":6,"permissions":"rw-r--r--","owner":"test","group":"test","modified":"2027-01-04T16:14:43.344017414Z","link_target":null}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - rf
    - a.tar
    - --owner=test:1000
    - --group=test:1000
    - d/link
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - --show-stored-names
        - -r
        - -f
        - a.tar
        - --owner=test:1000
        - --group=test:1000
        - d/link
      exit: 0
      stdout: |
        lrwxrwxrwx test/test         0 2027-01-04 16:14:43.410040877 "d/link" -> "a -> b"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"d/link","type":"symlink","size_bytes":0,"permissions":"rwxrwxrwx","owner":"test","group":"test","modified":"2027-01-04T16:14:43.410040877Z","link_target":"a -> b"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - uf
    - a.tar
    - notes
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - --show-stored-names
        - -u
        - -f
        - a.tar
        - notes
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":null}'
- args:
    - --delete
    - -f
    - a.tar
    - d/link
  runs:
    - argv:
        - -vv
        - --utc
        - --full-time
        - --quoting-style=c
        - --delete
        - -f
        - a.tar
        - d/link
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: a.tar is a file
      value: true
    - name: tar --list -vv --utc --full-time --quoting-style=c -f a.tar d/link
      value:
        code: 0
        stdout: |
          lrwxrwxrwx test/test         0 2023-11-14 22:13:20 "d/link" -> "a -> b"
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"d/link","type":"symlink","size_bytes":0,"permissions":"rwxrwxrwx","owner":"test","group":"test","modified":"2023-11-14T22:13:20Z","link_target":"a -> b"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - df
    - a.tar
  runs:
    - argv:
        - --quoting-style=c
        - -d
        - -f
        - a.tar
      exit: 1
      stdout: |
        "a": Mode differs
      stderr: |
        tar: "b": Warning: Cannot stat: No such file or directory
  expect:
    exit: 1
    items:
      - '{"path":"a","difference":"Mode differs"}'
      - '{"path":"b","difference":"Missing"}'
    result: '{"total":2,"truncated":false}'
