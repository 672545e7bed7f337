# Written by `clispec-wrap manifest test --record`.
- args:
    - gc
    - --prune=now
  runs:
    - argv:
        - gc
        - --prune=now
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git count-objects --verbose
      value:
        code: 0
        stdout: |
          count: 4
          size: 16
          in-pack: 0
          packs: 0
          size-pack: 0
          prune-packable: 0
          garbage: 0
          size-garbage: 0
        stderr: ""
    - name: git count-objects --verbose
      value:
        code: 0
        stdout: |
          count: 0
          size: 0
          in-pack: 4
          packs: 1
          size-pack: 1
          prune-packable: 0
          garbage: 0
          size-garbage: 0
        stderr: ""
  expect:
    exit: 0
    result: '{"before":{"loose_objects":4,"packed_objects":0,"packs":0,"size_bytes":16384},"after":{"loose_objects":0,"packed_objects":4,"packs":1,"size_bytes":1024},"changed":true}'
