# Written by `clispec-wrap manifest test --record`.
- args:
    - -V
  runs:
    - argv:
        - -V
      exit: 0
      stdout: ""
      stderr: |
        host 9.18.49-1~deb12u3-Debian
  expect:
    exit: 0
    result: '{"parsed":false,"text":""}'
- args:
    - -p
    - "47153"
    - b.invalid
    - 127.0.0.1
  runs:
    - argv:
        - -p
        - "47153"
        - b.invalid
        - 127.0.0.1
      exit: 0
      stdout: |
        Using domain server:
        Name: 127.0.0.1
        Address: 127.0.0.1#47153
        Aliases: 

        b.invalid is an alias for a.invalid.
        a.invalid has address 192.0.2.1
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"b.invalid","type":"CNAME","data":"a.invalid."}'
      - '{"name":"a.invalid","type":"A","data":"192.0.2.1"}'
    result: '{"total":2,"truncated":false,"server":"127.0.0.1","warning":null}'
- args:
    - -p
    - "47153"
    - absent.invalid
    - 127.0.0.1
  runs:
    - argv:
        - -p
        - "47153"
        - absent.invalid
        - 127.0.0.1
      exit: 1
      stdout: |
        Using domain server:
        Name: 127.0.0.1
        Address: 127.0.0.1#47153
        Aliases: 

        Host absent.invalid not found: 3(NXDOMAIN)
      stderr: ""
  expect:
    exit: 4
    error: "not_found: Host absent.invalid not found: 3(NXDOMAIN)"
