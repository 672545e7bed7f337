# Written by `clispec-wrap manifest test --record`.
- args:
    - for-each-ref
  runs:
    - argv:
        - for-each-ref
        - --format=%(refname)%00%(objectname)%00%(objecttype)%00%(*objectname)%00%(symref)%00%(upstream)%00%(creatordate:unix)%00%(subject)%00
      exit: 0
      stdout: "refs/heads/main\0c22b5eaea26ce355e5f5c65c69dff655d133eadb\0commit\0\0\0\01798898595\0Two\0\nrefs/tags/v1\03dc099b92b8076bc0581e5455c3cad9f9874ef79\0tag\07c92643a881daee1e1eb9f17222e7ec4ad485447\0\0\01798898595\0First\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"ref":"refs/heads/main","hash":"c22b5eaea26ce355e5f5c65c69dff655d133eadb","type":"commit","peeled_hash":null,"target":null,"upstream":null,"date":"2027-01-02T14:03:15Z","subject":"Two"}'
      - '{"ref":"refs/tags/v1","hash":"3dc099b92b8076bc0581e5455c3cad9f9874ef79","type":"tag","peeled_hash":"7c92643a881daee1e1eb9f17222e7ec4ad485447","target":null,"upstream":null,"date":"2027-01-02T14:03:15Z","subject":"First"}'
    result: '{"total":2,"truncated":false}'
