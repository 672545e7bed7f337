# Written by `clispec-wrap manifest test --record`.
- args:
    - needle
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -nb
        - --no-group-separator
        - needle
      exit: 0
      stdout: "\01:0:a needle\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":null,"line_number":1,"text":"a needle","byte_offset":0,"context":false,"binary":false}'
    result: '{"total":1,"truncated":false}'
- args:
    - -n
    - -B1
    - two
    - a.txt
    - b.txt
    - c.bin
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -nb
        - --no-group-separator
        - -B1
        - two
        - a.txt
        - b.txt
        - c.bin
      exit: 0
      stdout: "a.txt\01-0-one\na.txt\02:4:two\n"
      stderr: |
        grep: c.bin: binary file matches
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","line_number":1,"text":"one","byte_offset":0,"context":true,"binary":false}'
      - '{"path":"a.txt","line_number":2,"text":"two","byte_offset":4,"context":false,"binary":false}'
      - '{"path":"c.bin","line_number":null,"text":null,"byte_offset":null,"context":false,"binary":true}'
    result: '{"total":3,"truncated":false}'
- args:
    - -o
    - "[0-9]"
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -nb
        - --no-group-separator
        - -o
        - "[0-9]"
      exit: 0
      stdout: "\01:1:1\n\01:3:2\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":null,"line_number":1,"text":"1","byte_offset":1,"context":false,"binary":false}'
      - '{"path":null,"line_number":1,"text":"2","byte_offset":3,"context":false,"binary":false}'
    result: '{"total":2,"truncated":false}'
- args:
    - four
    - a.txt
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -nb
        - --no-group-separator
        - four
        - a.txt
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - -c
    - o
    - a.txt
    - b.txt
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -c
        - o
        - a.txt
        - b.txt
      exit: 0
      stdout: "a.txt\02\nb.txt\00\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","count":2}'
      - '{"path":"b.txt","count":0}'
    result: '{"total":2,"truncated":false}'
- args:
    - -l
    - two
    - a.txt
    - b.txt
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -l
        - two
        - a.txt
        - b.txt
      exit: 0
      stdout: "a.txt\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -L
    - two
    - a.txt
    - b.txt
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -L
        - two
        - a.txt
        - b.txt
      exit: 0
      stdout: "b.txt\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"b.txt"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -q
    - two
    - a.txt
  runs:
    - argv:
        - -HZ
        - --label=
        - --color=never
        - -q
        - two
        - a.txt
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"matched":true}'
