# Written by `clispec-wrap manifest test --record`.
- args:
    - --no-clobber
    - /dev/null
    - empty.txt
  runs:
    - argv:
        - -v
        - --no-clobber
        - /dev/null
        - empty.txt
      exit: 0
      stdout: |
        '/dev/null' -> 'empty.txt'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"source":"/dev/null","destination":"empty.txt","backup":null}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -r
    - docs
    - copy
  runs:
    - argv:
        - -v
        - -r
        - docs
        - copy
      exit: 0
      stdout: |
        'docs' -> 'copy'
        "docs/it's" -> "copy/it's"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"source":"docs","destination":"copy","backup":null}'
      - "{\"source\":\"docs/it's\",\"destination\":\"copy/it's\",\"backup\":null}"
    result: '{"total":2,"truncated":false,"changed":true}'
- args:
    - -b
    - new
    - old
  runs:
    - argv:
        - -v
        - -b
        - new
        - old
      exit: 0
      stdout: |
        'new' -> 'old' (backup: 'old~')
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"source":"new","destination":"old","backup":"old~"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - a
    - missing/b
  runs:
    - argv:
        - -v
        - a
        - missing/b
      exit: 1
      stdout: |
        'a' -> 'missing/b'
      stderr: |
        cp: cannot create regular file 'missing/b': No such file or directory
  expect:
    exit: 4
    error: "not_found: cp: cannot create regular file 'missing/b': No such file or directory"
