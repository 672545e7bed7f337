# Written by `clispec-wrap manifest test --record`.
- args:
    - tag
  runs:
    - argv:
        - tag
        - --list
        - --no-color
        - --no-column
        - --format=%(refname:lstrip=2)%00%(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end)%00%(objecttype)%00%(objectname)%00%(taggername)%00%(creatordate:iso-strict)%00%(contents:subject)%00%(if:equals=tag)%(objecttype)%(then)%(contents:body)%(end)%00
      exit: 0
      stdout: "v1\0ac21bcbcb6dc9d8a13501530d84ba80841513187\0commit\0ac21bcbcb6dc9d8a13501530d84ba80841513187\0\02027-01-02T14:17:45+00:00\0First\0\0\nv2\05111fe6a049e12e386f262658c9462913c1dcc5d\0tag\0dc63541dacba5d86b53588f63c34d9ccdf945b1e\0Test\02027-01-02T14:17:45+00:00\0Release 2\0\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"v1","hash":"ac21bcbcb6dc9d8a13501530d84ba80841513187","annotated":false,"object":"ac21bcbcb6dc9d8a13501530d84ba80841513187","tagger_name":null,"date":"2027-01-02T14:17:45+00:00","subject":"First","body":""}'
      - '{"name":"v2","hash":"5111fe6a049e12e386f262658c9462913c1dcc5d","annotated":true,"object":"dc63541dacba5d86b53588f63c34d9ccdf945b1e","tagger_name":"Test","date":"2027-01-02T14:17:45+00:00","subject":"Release 2","body":""}'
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
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 ed5ff6d85e764238aa972c36670ea87962a047ae 
          refs/tags/v2 dc353ea13c88ff3634c57dab068b1b091b8f4412 
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 ed5ff6d85e764238aa972c36670ea87962a047ae 
          refs/tags/v2 dc353ea13c88ff3634c57dab068b1b091b8f4412 
          refs/tags/v3 1c8bba49461b75f58f644eff434e8cca1a82bec5 
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/tags/v3","change":"created","hash":"1c8bba49461b75f58f644eff434e8cca1a82bec5","previous_hash":null}],"changed":true}'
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
        Deleted tag 'v1' (was ed5ff6d)
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 ed5ff6d85e764238aa972c36670ea87962a047ae 
          refs/tags/v2 dc353ea13c88ff3634c57dab068b1b091b8f4412 
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v2 dc353ea13c88ff3634c57dab068b1b091b8f4412 
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/tags/v1","change":"deleted","hash":null,"previous_hash":"ed5ff6d85e764238aa972c36670ea87962a047ae"}],"changed":true}'
