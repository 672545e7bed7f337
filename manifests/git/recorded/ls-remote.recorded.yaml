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
        9204b63315714741902be11f63ee0c90373bdcdc	HEAD
        9204b63315714741902be11f63ee0c90373bdcdc	refs/heads/main
        9204b63315714741902be11f63ee0c90373bdcdc	refs/remotes/origin/main
        9204b63315714741902be11f63ee0c90373bdcdc	refs/remotes/origin/old
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"ref":"HEAD","hash":null,"peeled":false,"target":"refs/heads/main"}'
      - '{"ref":"HEAD","hash":"9204b63315714741902be11f63ee0c90373bdcdc","peeled":false,"target":null}'
      - '{"ref":"refs/heads/main","hash":"9204b63315714741902be11f63ee0c90373bdcdc","peeled":false,"target":null}'
      - '{"ref":"refs/remotes/origin/main","hash":"9204b63315714741902be11f63ee0c90373bdcdc","peeled":false,"target":null}'
      - '{"ref":"refs/remotes/origin/old","hash":"9204b63315714741902be11f63ee0c90373bdcdc","peeled":false,"target":null}'
    result: '{"total":5,"truncated":false}'
- args:
    - ls-remote
    - --get-url
  runs:
    - argv:
        - ls-remote
        - --get-url
      exit: 0
      stdout: |
        ../origin.git
      stderr: ""
  expect:
    exit: 0
    result: '{"url":"../origin.git"}'
