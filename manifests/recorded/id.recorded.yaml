# Written by `clispec-wrap manifest test --record`.
- args:
    - root
  runs:
    - argv:
        - root
      exit: 0
      stdout: |
        uid=0(root) gid=0(root) groups=0(root)
      stderr: ""
  expect:
    exit: 0
    result: '{"uid":0,"user":"root","gid":0,"group":"root","effective_uid":0,"effective_user":"root","effective_gid":0,"effective_group":"root","set_uid":null,"set_gid":null,"groups":[{"gid":0,"name":"root"}],"security_context":null}'
- args:
    - no-such-user
  runs:
    - argv:
        - no-such-user
      exit: 1
      stdout: ""
      stderr: |
        id: ‘no-such-user’: no such user
  expect:
    exit: 4
    error: "not_found: id: ‘no-such-user’: no such user"
- args:
    - root
    - nobody
  runs:
    - argv:
        - root
        - nobody
      exit: 0
      stdout: |
        uid=0(root) gid=0(root) groups=0(root)
        uid=65534(nobody) gid=65534(nogroup) groups=65534(nogroup)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"uid":0,"user":"root","gid":0,"group":"root","effective_uid":0,"effective_user":"root","effective_gid":0,"effective_group":"root","set_uid":null,"set_gid":null,"groups":[{"gid":0,"name":"root"}],"security_context":null}'
      - '{"uid":65534,"user":"nobody","gid":65534,"group":"nogroup","effective_uid":65534,"effective_user":"nobody","effective_gid":65534,"effective_group":"nogroup","set_uid":null,"set_gid":null,"groups":[{"gid":65534,"name":"nogroup"}],"security_context":null}'
    result: '{"total":2,"truncated":false}'
