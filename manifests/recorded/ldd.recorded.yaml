# Written by `clispec-wrap manifest test --record`.
- args:
    - /bin/sh
  runs:
    - argv:
        - /bin/sh
      exit: 0
      stdout: |
        	linux-vdso.so.1 (0x00007f20757de000)
        	libc.so.6 => /lib/x86_64-linux-gnu/libc.so.6 (0x00007f20755c9000)
        	/lib64/ld-linux-x86-64.so.2 (0x00007f20757e0000)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"file":null,"name":"linux-vdso.so.1","path":null,"status":"found","problem":null,"address":"0x00007f20757de000"}'
      - '{"file":null,"name":"libc.so.6","path":"/lib/x86_64-linux-gnu/libc.so.6","status":"found","problem":null,"address":"0x00007f20755c9000"}'
      - '{"file":null,"name":"/lib64/ld-linux-x86-64.so.2","path":null,"status":"found","problem":null,"address":"0x00007f20757e0000"}'
    result: '{"total":3,"truncated":false}'
- args:
    - text
  runs:
    - argv:
        - text
      exit: 1
      stdout: ""
      stderr: |
        	not a dynamic executable
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
