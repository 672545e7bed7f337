# Written by `clispec-wrap manifest test --record`.
- args:
    - -bch
    - a
    - b c
  runs:
    - argv:
        - --null
        - --block-size=1
        - -b
        - -c
        - a
        - b c
      exit: 0
      stdout: "4\ta\06\tb c\010\ttotal\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a","size_bytes":4,"inodes":null,"time":null}'
      - '{"path":"b c","size_bytes":6,"inodes":null,"time":null}'
    result: '{"total":2,"truncated":false,"total_size_bytes":10,"total_inodes":null}'
