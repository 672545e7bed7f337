# Written by `clispec-wrap manifest test --record`.
- args:
    - reflog
  runs:
    - argv:
        - reflog
        - -z
        - --no-show-signature
        - --encoding=UTF-8
        - --format=%gd%x00%H%x00%gs%x00%s
      exit: 0
      stdout: "HEAD@{0}\0bd161b5e61480fd2b5b014457930469ca3ad4ba3\0commit: Two\0Two\0HEAD@{1}\03f69438278ae83d3250705da4c0c6778075c1f6a\0commit (initial): One\0One\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"selector":"HEAD@{0}","hash":"bd161b5e61480fd2b5b014457930469ca3ad4ba3","action":"commit","message":"commit: Two","subject":"Two","date":null}'
      - '{"selector":"HEAD@{1}","hash":"3f69438278ae83d3250705da4c0c6778075c1f6a","action":"commit","message":"commit (initial): One","subject":"One","date":null}'
    result: '{"total":2,"truncated":false}'
