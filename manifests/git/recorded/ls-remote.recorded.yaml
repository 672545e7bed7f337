# Written by `clispec-wrap manifest test --record`.
- args:
    - ls-remote
    - --symref
    - .
  runs:
    - argv:
        - ls-remote
        - --quiet
        - --symref
        - .
      exit: 0
      stdout: |
        ref: refs/heads/main	HEAD
        ed8230f4110778108638c82f79e1a5e618633ea0	HEAD
        ed8230f4110778108638c82f79e1a5e618633ea0	refs/heads/main
        fc4c793aa997d89ea06f2979303d18b848458062	refs/tags/v1
        7e23cde7ca8ca1851671ebe8d176c2ca309f2078	refs/tags/v1^{}
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"ref":"HEAD","hash":null,"peeled":false,"target":"refs/heads/main"}'
      - '{"ref":"HEAD","hash":"ed8230f4110778108638c82f79e1a5e618633ea0","peeled":false,"target":null}'
      - '{"ref":"refs/heads/main","hash":"ed8230f4110778108638c82f79e1a5e618633ea0","peeled":false,"target":null}'
      - '{"ref":"refs/tags/v1","hash":"fc4c793aa997d89ea06f2979303d18b848458062","peeled":false,"target":null}'
      - '{"ref":"refs/tags/v1","hash":"7e23cde7ca8ca1851671ebe8d176c2ca309f2078","peeled":true,"target":null}'
    result: '{"total":5,"truncated":false}'
