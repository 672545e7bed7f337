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
      stdout: "worktree /tmp/example-URL3St/work\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/main\0\0worktree /tmp/example-URL3St/kept\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-URL3St/topic\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/topic\0\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/tmp/example-URL3St/work","branch":"main","hash":"feb9047e5bd8616462674a38b70cdf5745586ac3","short_hash":"feb9047e5bd8","bare":false,"locked":false,"lock_reason":null,"prunable":false}'
      - '{"path":"/tmp/example-URL3St/kept","branch":"kept","hash":"feb9047e5bd8616462674a38b70cdf5745586ac3","short_hash":"feb9047e5bd8","bare":false,"locked":true,"lock_reason":"added with --lock","prunable":false}'
      - '{"path":"/tmp/example-URL3St/topic","branch":"topic","hash":"feb9047e5bd8616462674a38b70cdf5745586ac3","short_hash":"feb9047e5bd8","bare":false,"locked":false,"lock_reason":null,"prunable":false}'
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
        HEAD is now at feb9047 First
      stderr: |
        Preparing worktree (new branch 'fix')
  looks:
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-V25Ezf/work\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/main\0\0worktree /tmp/example-V25Ezf/kept\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-V25Ezf/topic\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/kept feb9047e5bd8616462674a38b70cdf5745586ac3 feb9047e5bd8616462674a38b70cdf5745586ac3
          refs/heads/main feb9047e5bd8616462674a38b70cdf5745586ac3 feb9047e5bd8616462674a38b70cdf5745586ac3
          refs/heads/topic feb9047e5bd8616462674a38b70cdf5745586ac3 feb9047e5bd8616462674a38b70cdf5745586ac3
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-V25Ezf/work\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/main\0\0worktree /tmp/example-V25Ezf/fix\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/fix\0\0worktree /tmp/example-V25Ezf/kept\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-V25Ezf/topic\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/heads
      value:
        code: 0
        stdout: |
          refs/heads/fix feb9047e5bd8616462674a38b70cdf5745586ac3 feb9047e5bd8616462674a38b70cdf5745586ac3
          refs/heads/kept feb9047e5bd8616462674a38b70cdf5745586ac3 feb9047e5bd8616462674a38b70cdf5745586ac3
          refs/heads/main feb9047e5bd8616462674a38b70cdf5745586ac3 feb9047e5bd8616462674a38b70cdf5745586ac3
          refs/heads/topic feb9047e5bd8616462674a38b70cdf5745586ac3 feb9047e5bd8616462674a38b70cdf5745586ac3
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-V25Ezf/fix","branch":"fix","hash":"feb9047e5bd8616462674a38b70cdf5745586ac3","short_hash":"feb9047e5bd8","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"created"}],"ref_count":1,"refs":[{"ref":"refs/heads/fix","change":"created","hash":"feb9047e5bd8616462674a38b70cdf5745586ac3","previous_hash":null}],"changed":true}'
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
        stdout: "worktree /tmp/example-nmCYYI/work\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/main\0\0worktree /tmp/example-nmCYYI/kept\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-nmCYYI/topic\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-nmCYYI/work\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/main\0\0worktree /tmp/example-nmCYYI/kept\0HEAD feb9047e5bd8616462674a38b70cdf5745586ac3\0branch refs/heads/kept\0locked added with --lock\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-nmCYYI/topic","branch":"topic","hash":"feb9047e5bd8616462674a38b70cdf5745586ac3","short_hash":"feb9047e5bd8","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"deleted"}],"changed":true}'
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
        stdout: "worktree /tmp/example-R3iNpF/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0worktree /tmp/example-R3iNpF/kept\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-R3iNpF/topic\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-R3iNpF/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0worktree /tmp/example-R3iNpF/kept\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-R3iNpF/moved\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/topic\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-R3iNpF/topic","branch":"topic","hash":"d338442611fa87e1e15b84492d6dda65210a9ab9","short_hash":"d338442611fa","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"deleted"},{"path":"/tmp/example-R3iNpF/moved","branch":"topic","hash":"d338442611fa87e1e15b84492d6dda65210a9ab9","short_hash":"d338442611fa","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"created"}],"changed":true}'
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
        stdout: "worktree /tmp/example-jel1Tl/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0worktree /tmp/example-jel1Tl/kept\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-jel1Tl/topic\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-jel1Tl/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0worktree /tmp/example-jel1Tl/kept\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-jel1Tl/topic\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/topic\0locked On a USB drive\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-jel1Tl/topic","branch":"topic","hash":"d338442611fa87e1e15b84492d6dda65210a9ab9","short_hash":"d338442611fa","bare":false,"locked":true,"lock_reason":"On a USB drive","prunable":false,"change":"updated"}],"changed":true}'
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
        stdout: "worktree /tmp/example-4fbixz/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0worktree /tmp/example-4fbixz/kept\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/kept\0locked added with --lock\0\0worktree /tmp/example-4fbixz/topic\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/topic\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-4fbixz/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0worktree /tmp/example-4fbixz/kept\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/kept\0\0worktree /tmp/example-4fbixz/topic\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/topic\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-4fbixz/kept","branch":"kept","hash":"d338442611fa87e1e15b84492d6dda65210a9ab9","short_hash":"d338442611fa","bare":false,"locked":false,"lock_reason":null,"prunable":false,"change":"updated"}],"changed":true}'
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
        stdout: "worktree /tmp/example-EUvJ6E/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0worktree /tmp/example-EUvJ6E/gone\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/gone\0prunable gitdir file points to non-existent location\0\0"
        stderr: ""
    - name: git worktree list --porcelain -z
      value:
        code: 0
        stdout: "worktree /tmp/example-EUvJ6E/work\0HEAD d338442611fa87e1e15b84492d6dda65210a9ab9\0branch refs/heads/main\0\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"worktrees":[{"path":"/tmp/example-EUvJ6E/gone","branch":"gone","hash":"d338442611fa87e1e15b84492d6dda65210a9ab9","short_hash":"d338442611fa","bare":false,"locked":false,"lock_reason":null,"prunable":true,"change":"deleted"}],"changed":true}'
