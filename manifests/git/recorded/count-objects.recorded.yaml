# Written by `clispec-wrap manifest test --record`.
- args:
    - count-objects
    - -vH
  runs:
    - argv:
        - count-objects
        - --verbose
      exit: 0
      stdout: |
        count: 5
        size: 20
        in-pack: 0
        packs: 0
        size-pack: 0
        prune-packable: 0
        garbage: 0
        size-garbage: 0
      stderr: ""
  expect:
    exit: 0
    result: '{"loose_objects":5,"loose_size_bytes":20480,"packed_objects":0,"packs":0,"pack_size_bytes":0,"prunable_objects":0,"garbage_files":0,"garbage_size_bytes":0}'
