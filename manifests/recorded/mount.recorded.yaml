# Written by `clispec-wrap manifest test --record`.
- args:
    - -t
    - sysfs
  runs:
    - argv:
        - -t
        - sysfs
      exit: 0
      stdout: |
        sysfs on /sys type sysfs (rw,relatime)
      stderr: ""
  looks:
    - name: awkward mounts
      value: []
  expect:
    exit: 0
    items:
      - '{"source":"sysfs","mount_point":"/sys","type":"sysfs","options":["rw","relatime"],"read_only":false,"label":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -t
    - tmpfs
    - scratch
    - /no/such/path
  runs:
    - argv:
        - -t
        - tmpfs
        - scratch
        - /no/such/path
      exit: 32
      stdout: ""
      stderr: |
        mount: /no/such/path: mount point does not exist.
               dmesg(1) may have more information after failed mount system call.
  looks:
    - name: mounts before
      value: null
    - name: changed mounts
      value: []
  expect:
    exit: 4
    error: "not_found: mount: /no/such/path: mount point does not exist."
- args:
    - -a
    - -T
    - fstab
  runs:
    - argv:
        - -a
        - -T
        - fstab
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: mounts before
      value: null
    - name: changed mounts
      value: []
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":false}'
