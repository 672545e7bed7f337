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
      stdout: "v1\034e54337b20de235d04770d8e91ddfbdba318c3d\0\0commit\034e54337b20de235d04770d8e91ddfbdba318c3d\0\02027-01-04T15:59:38+00:00\0First\0\0\nv2\03ae26beb881ee30d922e9c5a6f27ee3be90aa9c3\0commit\0tag\0c6059b1025f0a07dad301da82c5845bb08447e58\0Test\02027-01-04T15:59:38+00:00\0Release 2\0\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"v1","hash":"34e54337b20de235d04770d8e91ddfbdba318c3d","annotated":false,"object":"34e54337b20de235d04770d8e91ddfbdba318c3d","tagger_name":null,"date":"2027-01-04T15:59:38+00:00","subject":"First","body":""}'
      - '{"name":"v2","hash":"3ae26beb881ee30d922e9c5a6f27ee3be90aa9c3","annotated":true,"object":"c6059b1025f0a07dad301da82c5845bb08447e58","tagger_name":"Test","date":"2027-01-04T15:59:38+00:00","subject":"Release 2","body":""}'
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
          refs/tags/v1 34e54337b20de235d04770d8e91ddfbdba318c3d 
          refs/tags/v2 c6059b1025f0a07dad301da82c5845bb08447e58 
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 34e54337b20de235d04770d8e91ddfbdba318c3d 
          refs/tags/v2 c6059b1025f0a07dad301da82c5845bb08447e58 
          refs/tags/v3 cdf1988c1a23275e14f847c725bba679b7932d87 
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/tags/v3","change":"created","hash":"cdf1988c1a23275e14f847c725bba679b7932d87","previous_hash":null}],"changed":true}'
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
        Deleted tag 'v1' (was 395ddb7)
      stderr: ""
  looks:
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v1 395ddb74ff02895012579f95e44299048298fe49 
          refs/tags/v2 235cc59dd046018028d0832c0bf9310d54770d45 
        stderr: ""
    - name: git for-each-ref --format=%(refname) %(objectname) %(symref) refs/tags
      value:
        code: 0
        stdout: |
          refs/tags/v2 235cc59dd046018028d0832c0bf9310d54770d45 
        stderr: ""
  expect:
    exit: 0
    result: '{"refs":[{"ref":"refs/tags/v1","change":"deleted","hash":null,"previous_hash":"395ddb74ff02895012579f95e44299048298fe49"}],"changed":true}'
