# Written by `clispec-wrap manifest test --record`.
- args:
    - show-ref
    - -d
  runs:
    - argv:
        - show-ref
        - -d
      exit: 0
      stdout: |
        ed8230f4110778108638c82f79e1a5e618633ea0 refs/heads/main
        fc4c793aa997d89ea06f2979303d18b848458062 refs/tags/v1
        7e23cde7ca8ca1851671ebe8d176c2ca309f2078 refs/tags/v1^{}
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"ref":"refs/heads/main","hash":"ed8230f4110778108638c82f79e1a5e618633ea0","peeled":false}'
      - '{"ref":"refs/tags/v1","hash":"fc4c793aa997d89ea06f2979303d18b848458062","peeled":false}'
      - '{"ref":"refs/tags/v1","hash":"7e23cde7ca8ca1851671ebe8d176c2ca309f2078","peeled":true}'
    result: '{"total":3,"truncated":false}'
