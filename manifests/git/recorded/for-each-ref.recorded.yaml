# Written by `clispec-wrap manifest test --record`.
- args:
    - for-each-ref
  runs:
    - argv:
        - for-each-ref
        - --format=%(refname)%00%(objectname)%00%(objecttype)%00%(*objectname)%00%(*objecttype)%00%(symref)%00%(upstream)%00%(creatordate:unix)%00%(subject)%00
      exit: 0
      stdout: "refs/heads/main\041438dae79de3233b8ac8077c9d8270c88cc5de4\0commit\0\0\0\0\01799078381\0Two\0\nrefs/tags/v1\0d4554c6bf45697d86e0dd298f368e0bd957995f5\0tag\063ca948aa2e580b1b4eaafb091c21eaa22ec16ff\0commit\0\0\01799078381\0First\0\n"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"ref":"refs/heads/main","hash":"41438dae79de3233b8ac8077c9d8270c88cc5de4","type":"commit","peeled_hash":null,"target":null,"upstream":null,"date":"2027-01-04T15:59:41Z","subject":"Two"}'
      - '{"ref":"refs/tags/v1","hash":"d4554c6bf45697d86e0dd298f368e0bd957995f5","type":"tag","peeled_hash":"63ca948aa2e580b1b4eaafb091c21eaa22ec16ff","target":null,"upstream":null,"date":"2027-01-04T15:59:41Z","subject":"First"}'
    result: '{"total":2,"truncated":false}'
