# Written by `clispec-wrap manifest test --record`.
- args:
    - worktree
    - list
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - worktree
        - list
        - --porcelain
        - -z
      exit: 0
      stdout: "worktree /tmp/example-RV7esx/work\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/main\0\0worktree /tmp/example-RV7esx/kept\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-RV7esx/topic\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/topic\0\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/tmp/example-RV7esx/work","branch":"main","hash":"1b56b439aca7905788b634bc02167b5b3c7d78a5","bare":false,"locked":false,"lock_reason":null,"prunable":false}'
      - '{"path":"/tmp/example-RV7esx/kept","branch":"kept","hash":"1b56b439aca7905788b634bc02167b5b3c7d78a5","bare":false,"locked":true,"lock_reason":"added with --lock","prunable":false}'
      - '{"path":"/tmp/example-RV7esx/topic","branch":"topic","hash":"1b56b439aca7905788b634bc02167b5b3c7d78a5","bare":false,"locked":false,"lock_reason":null,"prunable":false}'
    result: '{"total":3,"truncated":false}'
- args:
    - worktree
    - add
    - ../fix
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - worktree
        - add
        - ../fix
      exit: 0
      stdout: |
        HEAD is now at 1b56b43 First
      stderr: |
        Preparing worktree (new branch 'fix')
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-wjt69w/work\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/main\0\0worktree /tmp/example-wjt69w/kept\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-wjt69w/topic\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/kept 1b56b439aca7905788b634bc02167b5b3c7d78a5 
          refs/heads/main 1b56b439aca7905788b634bc02167b5b3c7d78a5 
          refs/heads/topic 1b56b439aca7905788b634bc02167b5b3c7d78a5 
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-wjt69w/work\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/main\0\0worktree /tmp/example-wjt69w/fix\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/fix\0\0worktree /tmp/example-wjt69w/kept\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-wjt69w/topic\0HEAD 1b56b439aca7905788b634bc02167b5b3c7d78a5\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/fix 1b56b439aca7905788b634bc02167b5b3c7d78a5 
          refs/heads/kept 1b56b439aca7905788b634bc02167b5b3c7d78a5 
          refs/heads/main 1b56b439aca7905788b634bc02167b5b3c7d78a5 
          refs/heads/topic 1b56b439aca7905788b634bc02167b5b3c7d78a5 
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-wjt69w/fix","branch":"fix","hash":"1b56b439aca7905788b634bc02167b5b3c7d78a5","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"created"}],"refs":[{"ref":"refs/heads/fix","change":"created","hash":"1b56b439aca7905788b634bc02167b5b3c7d78a5","previous_hash":null}],"changed":true}'
- args:
    - worktree
    - remove
    - ../topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "worktree /tmp/example-QN7Ux1/work\0HEAD 4d850fc1817885e08afd5f5b9624f653c16a82c3\0branch refs/heads/main\0\0worktree /tmp/example-QN7Ux1/kept\0HEAD 4d850fc1817885e08afd5f5b9624f653c16a82c3\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-QN7Ux1/topic\0HEAD 4d850fc1817885e08afd5f5b9624f653c16a82c3\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-QN7Ux1/work\0HEAD 4d850fc1817885e08afd5f5b9624f653c16a82c3\0branch refs/heads/main\0\0worktree /tmp/example-QN7Ux1/kept\0HEAD 4d850fc1817885e08afd5f5b9624f653c16a82c3\0branch refs/heads/kept\0locked added with --lock\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-QN7Ux1/topic","branch":"topic","hash":"4d850fc1817885e08afd5f5b9624f653c16a82c3","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"deleted"}],"changed":true}'
- args:
    - worktree
    - move
    - ../topic
    - ../moved
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "worktree /tmp/example-V7JxGI/work\0HEAD 00008b3a955bdcf0e22f002983c535709a4b45ac\0branch refs/heads/main\0\0worktree /tmp/example-V7JxGI/kept\0HEAD 00008b3a955bdcf0e22f002983c535709a4b45ac\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-V7JxGI/topic\0HEAD 00008b3a955bdcf0e22f002983c535709a4b45ac\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-V7JxGI/work\0HEAD 00008b3a955bdcf0e22f002983c535709a4b45ac\0branch refs/heads/main\0\0worktree /tmp/example-V7JxGI/kept\0HEAD 00008b3a955bdcf0e22f002983c535709a4b45ac\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-V7JxGI/moved\0HEAD 00008b3a955bdcf0e22f002983c535709a4b45ac\0branch refs/heads/topic\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-V7JxGI/topic","branch":"topic","hash":"00008b3a955bdcf0e22f002983c535709a4b45ac","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"deleted"},{"path":"/tmp/example-V7JxGI/moved","branch":"topic","hash":"00008b3a955bdcf0e22f002983c535709a4b45ac","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"created"}],"changed":true}'
- args:
    - worktree
    - lock
    - --reason
    - On a USB drive
    - ../topic
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "worktree /tmp/example-9cI0fV/work\0HEAD 0821900152fd2efc56d7c321c4a44af86deb8e23\0branch refs/heads/main\0\0worktree /tmp/example-9cI0fV/kept\0HEAD 0821900152fd2efc56d7c321c4a44af86deb8e23\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-9cI0fV/topic\0HEAD 0821900152fd2efc56d7c321c4a44af86deb8e23\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-9cI0fV/work\0HEAD 0821900152fd2efc56d7c321c4a44af86deb8e23\0branch refs/heads/main\0\0worktree /tmp/example-9cI0fV/kept\0HEAD 0821900152fd2efc56d7c321c4a44af86deb8e23\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-9cI0fV/topic\0HEAD 0821900152fd2efc56d7c321c4a44af86deb8e23\0branch refs/heads/topic\0locked On a USB drive\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-9cI0fV/topic","branch":"topic","hash":"0821900152fd2efc56d7c321c4a44af86deb8e23","bare":false,"locked":true,"lock_reason":"On a USB drive","prunable":false,"change":"updated"}],"changed":true}'
- args:
    - worktree
    - unlock
    - ../kept
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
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
        stdout: "worktree /tmp/example-vukKx2/work\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/main\0\0worktree /tmp/example-vukKx2/kept\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-vukKx2/topic\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-vukKx2/work\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/main\0\0worktree /tmp/example-vukKx2/kept\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/kept\0\0worktree /tmp/example-vukKx2/topic\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/topic\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-vukKx2/kept","branch":"kept","hash":"2e6f88d8451d794dc45ca6905d3e360b771c4ca2","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"updated"}],"changed":true}'
- args:
    - worktree
    - prune
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - worktree
        - prune
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-KVEkqG/work\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/main\0\0worktree /tmp/example-KVEkqG/gone\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/gone\0prunable gitdir file points to non-existent location\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-KVEkqG/work\0HEAD 2e6f88d8451d794dc45ca6905d3e360b771c4ca2\0branch refs/heads/main\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-KVEkqG/gone","branch":"gone","hash":"2e6f88d8451d794dc45ca6905d3e360b771c4ca2","bare":false,"locked":false,"lock_reason":null,"prunable":true,"change":"deleted"}],"changed":true}'
