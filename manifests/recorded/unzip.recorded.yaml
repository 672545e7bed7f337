# Written by `clispec-wrap manifest test --record`.
- args:
    - a.zip
    - -d
    - out
  runs:
    - argv:
        - ----q
        - a.zip
        - -d
        - out
      exit: 0
      stdout: |
        Archive:  a.zip
        A comment
           creating: out/d/
         extracting: out/d/twolines          
          inflating: out/d/two  gaps         
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 0
    items:
      - '{"path":"out/d/","type":"directory","link_target":null}'
      - '{"path":"out/d/twolines","type":"file","link_target":null}'
      - '{"path":"out/d/two  gaps","type":"file","link_target":null}'
    result: '{"total":3,"truncated":false,"changed":true}'
- args:
    - a.zip
  runs:
    - argv:
        - ----q
        - a.zip
      exit: 80
      stdout: |
        Archive:  a.zip
        A comment
         extracting: d/twolines              
      stderr: "replace d/two  gaps? [y]es, [n]o, [A]ll, [N]one, [r]ename: "
      refusal:
        kind: confirmation_required
        message: "unzip asked: replace d/two  gaps? [y]es, [n]o, [A]ll, [N]one, [r]ename:"
        hint: Pass --yes or -o to replace files, or -n to keep them
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 6
    items:
      - '{"path":"d/twolines","type":"file","link_target":null}'
    result: '{"total":1,"truncated":false,"changed":true,"incomplete":true}'
    error: "confirmation_required: unzip asked: replace d/two  gaps? [y]es, [n]o, [A]ll, [N]one, [r]ename:"
- args:
    - -l
    - a.zip
  runs:
    - argv:
        - -Z
        - -l
        - -T
        - -h
        - --t
        - a.zip
      exit: 0
      stdout: |
        Archive:  a.zip
        Zip file size: 449 bytes, number of entries: 3
        drwxr-xr-x  3.0 unx        0 b-        0 stor 20231114.221320 d/
        -rw-r--r--  3.0 unx        0 b-        0 stor 20231114.221320 d/two^Jlines
        -rw-r--r--  3.0 unx      292 t-      142 defN 20231114.221320 d/two  gaps
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 0
    items:
      - '{"path":"d/","type":"directory","size_bytes":0,"compressed_bytes":0,"method":"stored","encrypted":false,"permissions":"rwxr-xr-x","modified":"2023-11-14T22:13:20Z","crc32":null,"archive":"a.zip"}'
      - '{"path":"d/two\nlines","type":"file","size_bytes":0,"compressed_bytes":0,"method":"stored","encrypted":false,"permissions":"rw-r--r--","modified":"2023-11-14T22:13:20Z","crc32":null,"archive":"a.zip"}'
      - '{"path":"d/two  gaps","type":"file","size_bytes":292,"compressed_bytes":142,"method":"deflated","encrypted":false,"permissions":"rw-r--r--","modified":"2023-11-14T22:13:20Z","crc32":null,"archive":"a.zip"}'
    result: '{"total":3,"truncated":false}'
- args:
    - -l
    - missing.zip
  runs:
    - argv:
        - -Z
        - -l
        - -T
        - -h
        - --t
        - missing.zip
      exit: 9
      stdout: ""
      stderr: |
        zipinfo:  cannot find or open missing.zip, missing.zip.zip or missing.zip.ZIP.
  expect:
    exit: 4
    error: "not_found: zipinfo:  cannot find or open missing.zip, missing.zip.zip or missing.zip.ZIP."
- args:
    - -t
    - a.zip
  runs:
    - argv:
        - ----q
        - -t
        - a.zip
      exit: 0
      stdout: |
        Archive:  a.zip
        A comment
            testing: d/                       OK
            testing: d/two^Jlines             OK
            testing: d/two  gaps              OK
        No errors detected in compressed data of a.zip.
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 0
    items:
      - '{"path":"d/","ok":true,"problem":null}'
      - '{"path":"d/two\nlines","ok":true,"problem":null}'
      - '{"path":"d/two  gaps","ok":true,"problem":null}'
    result: '{"total":3,"truncated":false}'
