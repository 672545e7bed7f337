# Written by `clispec-wrap manifest test --record`.
- args:
    - kernel.ostype
    - fs.overflowuid
  runs:
    - argv:
        - kernel.ostype
        - fs.overflowuid
      exit: 0
      stdout: |
        kernel.ostype = Linux
        fs.overflowuid = 65534
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"key":"kernel.ostype","value":"Linux"}'
      - '{"key":"fs.overflowuid","value":"65534"}'
    result: '{"total":2,"truncated":false}'
- args:
    - no.such.key
  runs:
    - argv:
        - no.such.key
      exit: 1
      stdout: ""
      stderr: |
        sysctl: cannot stat /proc/sys/no/such/key: No such file or directory
  expect:
    exit: 4
    error: "not_found: sysctl: cannot stat /proc/sys/no/such/key: No such file or directory"
- args:
    - -w
    - --dry-run
    - kernel.domainname=example.invalid
  runs:
    - argv:
        - -w
        - --dry-run
        - kernel.domainname=example.invalid
      exit: 0
      stdout: |
        kernel.domainname = example.invalid
      stderr: ""
  looks:
    - name: sysctl --ignore -- kernel.domainname
      value:
        code: 0
        stdout: |
          kernel.domainname = (none)
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"key":"kernel.domainname","value":"example.invalid","previous_value":"(none)","file":null}'
    result: '{"total":1,"truncated":false,"changed":false}'
- args:
    - --dry-run
    - kernel.domainname=example.invalid
  runs:
    - argv:
        - --dry-run
        - kernel.domainname=example.invalid
      exit: 0
      stdout: |
        kernel.domainname = example.invalid
      stderr: ""
  looks:
    - name: sysctl --ignore -- kernel.domainname
      value:
        code: 0
        stdout: |
          kernel.domainname = (none)
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"key":"kernel.domainname","value":"example.invalid","previous_value":"(none)","file":null}'
    result: '{"total":1,"truncated":false,"changed":false}'
- args:
    - --dry-run
    - -p
    - test.conf
  runs:
    - argv:
        - --dry-run
        - -p
        - test.conf
      exit: 0
      stdout: |
        kernel.domainname = example.invalid
      stderr: ""
  looks:
    - name: files can be read twice
      value: true
    - name: sysctl --dry-run --dry-run -p test.conf
      value:
        code: 0
        stdout: |
          kernel.domainname = example.invalid
        stderr: ""
    - name: sysctl --ignore -- kernel.domainname
      value:
        code: 0
        stdout: |
          kernel.domainname = (none)
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"key":"kernel.domainname","value":"example.invalid","previous_value":"(none)","file":null}'
    result: '{"total":1,"truncated":false,"changed":false}'
