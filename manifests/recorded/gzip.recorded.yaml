# Written by `clispec-wrap manifest test --record`.
- args:
    - --no-name
  runs:
    - argv:
        - --no-name
      exit: 0
      stdout: "\x1f\udc8b\b\0\0\0\0\0\0\x03+I\udcad(\udce1\x02\0'\udcda\udcec7\x05\0\0\0"
      stderr: ""
  expect:
    exit: 0
    bytes: 25
- args:
    - -k
    - two  gaps
  runs:
    - argv:
        - -v
        - -k
        - two  gaps
      exit: 0
      stdout: ""
      stderr: |
        two  gaps:	 51.4% -- created two  gaps.gz
  looks:
    - name: size of two  gaps.gz
      value: 170
  expect:
    exit: 0
    items:
      - '{"path":"two  gaps.gz","size_bytes":170,"source":"two  gaps","source_kept":true,"saved_percent":51.4}'
    result: '{"total":1,"truncated":false,"warnings":[],"changed":true}'
- args:
    - numbers
  runs:
    - argv:
        - -v
        - numbers
      exit: 2
      stdout: ""
      stderr: |
        gzip: numbers.gz already exists;	not overwritten
  expect:
    exit: 5
    error: "conflict: gzip: numbers.gz already exists;\tnot overwritten"
- args:
    - -df
    - numbers.gz
  runs:
    - argv:
        - -v
        - -df
        - numbers.gz
      exit: 0
      stdout: ""
      stderr: |
        numbers.gz:	 51.4% -- replaced with numbers
  looks:
    - name: size of numbers
      value: 292
  expect:
    exit: 0
    items:
      - '{"path":"numbers","size_bytes":292,"source":"numbers.gz","source_kept":false,"saved_percent":51.4}'
    result: '{"total":1,"truncated":false,"warnings":[],"changed":true}'
- args:
    - --list
    - --recursive
    - .
  runs:
    - argv:
        - -v
        - --list
        - --recursive
        - .
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - -l
    - numbers.gz
  runs:
    - argv:
        - -v
        - -l
        - numbers.gz
      exit: 0
      stdout: |
        method  crc     date  time           compressed        uncompressed  ratio uncompressed_name
        defla 678bf1dc Nov 14 22:13                 168                 292  51.4% numbers
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"numbers","size_bytes":292,"compressed_bytes":168,"saved_percent":51.4,"crc32":"678bf1dc"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -t
    - numbers.gz
  runs:
    - argv:
        - -v
        - -t
        - numbers.gz
      exit: 0
      stdout: ""
      stderr: |
        numbers.gz:	 OK
  expect:
    exit: 0
    items:
      - '{"path":"numbers.gz"}'
    result: '{"total":1,"truncated":false,"warnings":[]}'
