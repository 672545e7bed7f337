# Written by `clispec-wrap manifest test --record`.
- args:
    - needle
    - "-"
  runs:
    - argv:
        - needle
        - "-"
        - --null
        - --color=never
        - --with-filename
        - --no-heading
        - --no-stats
        - --line-number
        - --byte-offset
        - --no-column
        - --no-context-separator
      exit: 0
      stdout: "<stdin>\01:0:a needle\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":null,"line_number":1,"text":"a needle","byte_offset":0,"context":false,"binary":false}'
    result: '{"total":1,"truncated":false}'
- args:
    - -n
    - -B1
    - --sort
    - path
    - two
    - a.txt
    - b.txt
    - c.bin
  runs:
    - argv:
        - -B1
        - --sort
        - path
        - two
        - a.txt
        - b.txt
        - c.bin
        - --null
        - --color=never
        - --with-filename
        - --no-heading
        - --no-stats
        - --line-number
        - --byte-offset
        - --no-column
        - --no-context-separator
      exit: 0
      stdout: "a.txt\01-0-one\na.txt\02:4:two\nc.bin: binary file matches (found \"\\0\" byte around offset 3)\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","line_number":1,"text":"one","byte_offset":0,"context":true,"binary":false}'
      - '{"path":"a.txt","line_number":2,"text":"two","byte_offset":4,"context":false,"binary":false}'
      - '{"path":"c.bin","line_number":null,"text":null,"byte_offset":null,"context":false,"binary":true}'
    result: '{"total":3,"truncated":false}'
- args:
    - -c
    - o
    - a.txt
    - b.txt
  runs:
    - argv:
        - -c
        - o
        - a.txt
        - b.txt
        - --null
        - --color=never
        - --with-filename
        - --no-heading
        - --no-stats
      exit: 0
      stdout: "a.txt\02\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","count":2}'
    result: '{"total":1,"truncated":false}'
- args:
    - -l
    - two
    - a.txt
    - b.txt
  runs:
    - argv:
        - -l
        - two
        - a.txt
        - b.txt
        - --null
        - --color=never
        - --with-filename
        - --no-heading
        - --no-stats
      exit: 0
      stdout: "a.txt\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt"}'
    result: '{"total":1,"truncated":false}'
- args:
    - --files-without-match
    - two
    - a.txt
    - b.txt
  runs:
    - argv:
        - --files-without-match
        - two
        - a.txt
        - b.txt
        - --null
        - --color=never
        - --with-filename
        - --no-heading
        - --no-stats
      exit: 0
      stdout: "b.txt\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"b.txt"}'
    result: '{"total":1,"truncated":false}'
- args:
    - --files
    - --sort
    - path
  runs:
    - argv:
        - --files
        - --sort
        - path
        - --null
        - --color=never
      exit: 0
      stdout: "a.txt\0b.txt\0c.bin\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt"}'
      - '{"path":"b.txt"}'
      - '{"path":"c.bin"}'
    result: '{"total":3,"truncated":false}'
