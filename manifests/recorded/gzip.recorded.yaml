# Written by `clispec-wrap manifest test --record`.
- args:
    - -k
    - two  gaps
  runs:
    - argv:
        - -k
        - two  gaps
        - -v
      exit: 0
      stdout: ""
      stderr: |
        two  gaps:	 51.4% -- created two  gaps.gz
  looks:
    - name: sizes
      value:
        - 170
  expect:
    exit: 0
    items:
      - '{"path":"two  gaps.gz","size_bytes":170,"source":"two  gaps","source_kept":true,"saved_percent":51.4}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - numbers
  runs:
    - argv:
        - numbers
        - -v
      exit: 2
      stdout: ""
      stderr: |
        gzip: numbers.gz already exists;	not overwritten
  looks:
    - name: sizes
      value: []
  expect:
    exit: 5
    error: "conflict: gzip: numbers.gz already exists;\tnot overwritten"
- args:
    - -df
    - numbers.gz
  runs:
    - argv:
        - -df
        - numbers.gz
        - -v
      exit: 0
      stdout: ""
      stderr: |
        numbers.gz:	 51.4% -- replaced with numbers
  looks:
    - name: sizes
      value:
        - 292
  expect:
    exit: 0
    items:
      - '{"path":"numbers","size_bytes":292,"source":"numbers.gz","source_kept":false,"saved_percent":51.4}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -l
    - numbers.gz
  runs:
    - argv:
        - -l
        - numbers.gz
        - -v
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
        - -t
        - numbers.gz
        - -v
      exit: 0
      stdout: ""
      stderr: |
        numbers.gz:	 OK
  looks:
    - name: sizes
      value: []
  expect:
    exit: 0
    items:
      - '{"path":"numbers.gz"}'
    result: '{"total":1,"truncated":false}'
