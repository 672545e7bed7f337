# Written by `clispec-wrap manifest test --record`.
- args:
    - tag
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - tag
        - --list
        - --no-color
        - --no-column
        - --format=%(refname:lstrip=2)%00%(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)%00%(objecttype)%00%(objectname)%00%(taggername)%00%(creatordate:iso-strict)%00%(contents:subject)%00%(if:equals=tag)%(objecttype)%(then)%(contents:body)%(end)%00
      exit: 0
      stdout: "v1\046c3cd3749806c7660b2f88951f1cd969f51d942\0commit\046c3cd3749806c7660b2f88951f1cd969f51d942\0\02027-01-02T14:03:15+00:00\0First\0\0\nv2\06598bd0b0a328ff7ff7c0d63aaa9a4dcd149a7f0\0tag\01ec7051126141ad5ebe92e8ccf921072892f36a0\0Test\02027-01-02T14:03:16+00:00\0Release 2\0\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"v1","hash":"46c3cd3749806c7660b2f88951f1cd969f51d942","annotated":false,"object":"46c3cd3749806c7660b2f88951f1cd969f51d942","tagger_name":null,"date":"2027-01-02T14:03:15+00:00","subject":"First","body":""}'
      - '{"name":"v2","hash":"6598bd0b0a328ff7ff7c0d63aaa9a4dcd149a7f0","annotated":true,"object":"1ec7051126141ad5ebe92e8ccf921072892f36a0","tagger_name":"Test","date":"2027-01-02T14:03:16+00:00","subject":"Release 2","body":""}'
    result: '{"total":2,"truncated":false}'
- args:
    - tag
    - -m
    - Release 3
    - v3
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - tag
        - -m
        - Release 3
        - v3
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 d2c946295fc49a056b9dc0188cbb20295b00d587 
          refs/tags/v2 7f0a32ec938506bc1d181aeeb58982e95d79e284 
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 d2c946295fc49a056b9dc0188cbb20295b00d587 
          refs/tags/v2 7f0a32ec938506bc1d181aeeb58982e95d79e284 
          refs/tags/v3 bc374f12c8a1f965b99136aad80f59bf12516211 
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/tags/v3","change":"created","hash":"bc374f12c8a1f965b99136aad80f59bf12516211","previous_hash":null}],"changed":true}'
- args:
    - tag
    - -d
    - v1
  runs:
    - argv:
        - -c
        - color.ui=false
        - -c
        - core.quotePath=false
        - tag
        - -d
        - v1
      exit: 0
      stdout: |
        Deleted tag 'v1' (was 0cfd85b)
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 0cfd85b4a9c33480fc735e6860ba5cf8f849042c 
          refs/tags/v2 396950e71f0e25fe1699cdb54ba2074c8fb97f8d 
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v2 396950e71f0e25fe1699cdb54ba2074c8fb97f8d 
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/tags/v1","change":"deleted","hash":null,"previous_hash":"0cfd85b4a9c33480fc735e6860ba5cf8f849042c"}],"changed":true}'
