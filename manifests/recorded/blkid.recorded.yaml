# Written by `clispec-wrap manifest test --record`.
- args:
    - --version
  runs:
    - argv:
        - --version
      exit: 0
      stdout: |
        blkid from util-linux 2.38.1  (libblkid 2.38.1, 04-Aug-2022)
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"blkid from util-linux 2.38.1  (libblkid 2.38.1, 04-Aug-2022)\n"}'
- args:
    - -p
    - image
  runs:
    - argv:
        - --output
        - export
        - --no-encoding
        - -p
        - image
      exit: 0
      stdout: |
        DEVNAME=image
        LABEL=my disk
        UUID=11111111-2222-3333-4444-555555555555
        VERSION=1.0
        BLOCK_SIZE=1024
        TYPE=ext2
        USAGE=filesystem
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"device":"image","type":"ext2","uuid":"11111111-2222-3333-4444-555555555555","label":"my disk","block_bytes":1024,"partition_uuid":null,"partition_label":null,"other_tags":["VERSION=1.0","USAGE=filesystem"]}'
    result: '{"total":1,"truncated":false}'
- args:
    - -p
    - text
  runs:
    - argv:
        - --output
        - export
        - --no-encoding
        - -p
        - text
      exit: 2
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
