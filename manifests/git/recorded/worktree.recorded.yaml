# Written by `clispec-wrap manifest test --record`.
- args:
    - worktree
    - list
  runs:
    - argv:
        - worktree
        - list
        - --porcelain
        - -z
      exit: 0
      stdout: "worktree /tmp/example-lHxPrB/work\0HEAD 429986510101156221a349c0954ec195b8d67f8c\0branch refs/heads/main\0\0worktree /tmp/example-lHxPrB/kept\0HEAD 429986510101156221a349c0954ec195b8d67f8c\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-lHxPrB/topic\0HEAD 429986510101156221a349c0954ec195b8d67f8c\0branch refs/heads/topic\0\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/tmp/example-lHxPrB/work","branch":"main","hash":"429986510101156221a349c0954ec195b8d67f8c","bare":false,"locked":false,"lock_reason":null,"prunable":false}'
      - '{"path":"/tmp/example-lHxPrB/kept","branch":"kept","hash":"429986510101156221a349c0954ec195b8d67f8c","bare":false,"locked":true,"lock_reason":"added with --lock","prunable":false}'
      - '{"path":"/tmp/example-lHxPrB/topic","branch":"topic","hash":"429986510101156221a349c0954ec195b8d67f8c","bare":false,"locked":false,"lock_reason":null,"prunable":false}'
    result: '{"total":3,"truncated":false}'
- args:
    - worktree
    - add
    - ../fix
  runs:
    - argv:
        - worktree
        - add
        - ../fix
      exit: 0
      stdout: |
        HEAD is now at dcd8681 First
      stderr: |
        Preparing worktree (new branch 'fix')
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-IodIHS/work\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/main\0\0worktree /tmp/example-IodIHS/kept\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-IodIHS/topic\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/kept dcd868154b86668ccead4c92efb5738f61e8c270 
          refs/heads/main dcd868154b86668ccead4c92efb5738f61e8c270 
          refs/heads/topic dcd868154b86668ccead4c92efb5738f61e8c270 
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-IodIHS/work\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/main\0\0worktree /tmp/example-IodIHS/fix\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/fix\0\0worktree /tmp/example-IodIHS/kept\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-IodIHS/topic\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/fix dcd868154b86668ccead4c92efb5738f61e8c270 
          refs/heads/kept dcd868154b86668ccead4c92efb5738f61e8c270 
          refs/heads/main dcd868154b86668ccead4c92efb5738f61e8c270 
          refs/heads/topic dcd868154b86668ccead4c92efb5738f61e8c270 
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-IodIHS/fix","branch":"fix","hash":"dcd868154b86668ccead4c92efb5738f61e8c270","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"created"}],"refs":[{"ref":"refs/heads/fix","change":"created","hash":"dcd868154b86668ccead4c92efb5738f61e8c270","previous_hash":null}],"changed":true}'
- args:
    - worktree
    - remove
    - ../topic
  runs:
    - argv:
        - worktree
        - remove
        - ../topic
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-3WYxrr/work\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/main\0\0worktree /tmp/example-3WYxrr/kept\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-3WYxrr/topic\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-3WYxrr/work\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/main\0\0worktree /tmp/example-3WYxrr/kept\0HEAD dcd868154b86668ccead4c92efb5738f61e8c270\0branch refs/heads/kept\0locked added with --lock\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-3WYxrr/topic","branch":"topic","hash":"dcd868154b86668ccead4c92efb5738f61e8c270","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"deleted"}],"changed":true}'
- args:
    - worktree
    - move
    - ../topic
    - ../moved
  runs:
    - argv:
        - worktree
        - move
        - ../topic
        - ../moved
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-qMYeg2/work\0HEAD e3383c3cf39018a533ff4803ecdf2b8489ff75a9\0branch refs/heads/main\0\0worktree /tmp/example-qMYeg2/kept\0HEAD e3383c3cf39018a533ff4803ecdf2b8489ff75a9\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-qMYeg2/topic\0HEAD e3383c3cf39018a533ff4803ecdf2b8489ff75a9\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-qMYeg2/work\0HEAD e3383c3cf39018a533ff4803ecdf2b8489ff75a9\0branch refs/heads/main\0\0worktree /tmp/example-qMYeg2/kept\0HEAD e3383c3cf39018a533ff4803ecdf2b8489ff75a9\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-qMYeg2/moved\0HEAD e3383c3cf39018a533ff4803ecdf2b8489ff75a9\0branch refs/heads/topic\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-qMYeg2/topic","branch":"topic","hash":"e3383c3cf39018a533ff4803ecdf2b8489ff75a9","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"deleted"},{"path":"/tmp/example-qMYeg2/moved","branch":"topic","hash":"e3383c3cf39018a533ff4803ecdf2b8489ff75a9","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"created"}],"changed":true}'
- args:
    - worktree
    - lock
    - --reason
    - On a USB drive
    - ../topic
  runs:
    - argv:
        - worktree
        - lock
        - --reason
        - On a USB drive
        - ../topic
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-GyMdbC/work\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/main\0\0worktree /tmp/example-GyMdbC/kept\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-GyMdbC/topic\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-GyMdbC/work\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/main\0\0worktree /tmp/example-GyMdbC/kept\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-GyMdbC/topic\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/topic\0locked On a USB drive\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-GyMdbC/topic","branch":"topic","hash":"55e1be4d51fffdf34d72ae40f1d41e75edee3551","bare":false,"locked":true,"lock_reason":"On a USB drive","prunable":false,"change":"updated"}],"changed":true}'
- args:
    - worktree
    - unlock
    - ../kept
  runs:
    - argv:
        - worktree
        - unlock
        - ../kept
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-W2U5Ba/work\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/main\0\0worktree /tmp/example-W2U5Ba/kept\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-W2U5Ba/topic\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-W2U5Ba/work\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/main\0\0worktree /tmp/example-W2U5Ba/kept\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/kept\0\0worktree /tmp/example-W2U5Ba/topic\0HEAD 55e1be4d51fffdf34d72ae40f1d41e75edee3551\0branch refs/heads/topic\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-W2U5Ba/kept","branch":"kept","hash":"55e1be4d51fffdf34d72ae40f1d41e75edee3551","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"updated"}],"changed":true}'
- args:
    - worktree
    - prune
  runs:
    - argv:
        - worktree
        - prune
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-Odji3T/work\0HEAD 0238953e9370d3dd5283d21e97c9773cd00561a5\0branch refs/heads/main\0\0worktree /tmp/example-Odji3T/gone\0HEAD 0238953e9370d3dd5283d21e97c9773cd00561a5\0branch refs/heads/gone\0prunable gitdir file points to non-existent location\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-Odji3T/work\0HEAD 0238953e9370d3dd5283d21e97c9773cd00561a5\0branch refs/heads/main\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-Odji3T/gone","branch":"gone","hash":"0238953e9370d3dd5283d21e97c9773cd00561a5","bare":false,"locked":false,"lock_reason":null,"prunable":true,"change":"deleted"}],"changed":true}'
