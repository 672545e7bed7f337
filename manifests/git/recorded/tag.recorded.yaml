# Written by `clispec-wrap manifest test --record`.
- args:
    - tag
  runs:
    - argv:
        - tag
        - --list
        - --no-color
        - --no-column
        - --format=%(refname:lstrip=2)%00%(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)%00%(*objecttype)%00%(objecttype)%00%(objectname)%00%(taggername)%00%(creatordate:iso-strict)%00%(contents:subject)%00%(if:equals=tag)%(objecttype)%(then)%(contents:body)%(end)%00
      exit: 0
      stdout: "v1\0acb51a83544720d891d0e62e750bb9174db94bf4\0\0commit\0acb51a83544720d891d0e62e750bb9174db94bf4\0\02027-01-04T16:07:02+00:00\0First\0\0\nv2\0d7e8451cd6bb5825bba520479631b879ce0aef6d\0commit\0tag\02e683d84691cda157708ac4c9ba40a60e851e574\0Test\02027-01-04T16:07:02+00:00\0Release 2\0\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"v1","hash":"acb51a83544720d891d0e62e750bb9174db94bf4","annotated":false,"object":"acb51a83544720d891d0e62e750bb9174db94bf4","tagger_name":null,"date":"2027-01-04T16:07:02+00:00","subject":"First","body":""}'
      - '{"name":"v2","hash":"d7e8451cd6bb5825bba520479631b879ce0aef6d","annotated":true,"object":"2e683d84691cda157708ac4c9ba40a60e851e574","tagger_name":"Test","date":"2027-01-04T16:07:02+00:00","subject":"Release 2","body":""}'
    result: '{"total":2,"truncated":false}'
- args:
    - tag
    - -m
    - Release 3
    - v3
  runs:
    - argv:
        - tag
        - -m
        - Release 3
        - v3
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/tags/v3
      value:
        code: 0
        stdout: ""
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/tags/v3
      value:
        code: 0
        stdout: |
          refs/tags/v3 4181f94ade1c736c62496002fa74d334e1fc867a 4181f94ade1c736c62496002fa74d334e1fc867a
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/tags/v3","change":"created","hash":"4181f94ade1c736c62496002fa74d334e1fc867a","previous_hash":null}],"changed":true}'
- args:
    - tag
    - -d
    - v1
  runs:
    - argv:
        - tag
        - -d
        - v1
      exit: 0
      stdout: |
        Deleted tag 'v1' (was acb51a8)
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/tags/v1
      value:
        code: 0
        stdout: |
          refs/tags/v1 acb51a83544720d891d0e62e750bb9174db94bf4 acb51a83544720d891d0e62e750bb9174db94bf4
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) refs/tags/v1
      value:
        code: 0
        stdout: ""
        stderr: ""
  expect:
    exit: 0
    result: '{"ref_count":1,"refs":[{"ref":"refs/tags/v1","change":"deleted","hash":null,"previous_hash":"acb51a83544720d891d0e62e750bb9174db94bf4"}],"changed":true}'
