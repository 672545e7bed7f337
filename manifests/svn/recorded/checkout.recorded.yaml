# Written by `clispec-wrap manifest test --record`.
- args:
    - checkout
    - file:///no/such/repository
  runs:
    - argv:
        - checkout
        - --non-interactive
        - file:///no/such/repository
      exit: 1
      stdout: ""
      stderr: |
        svn: E170013: Unable to connect to a repository at URL 'file:///no/such/repository'
        svn: E180001: Unable to open repository 'file:///no/such/repository'
  expect:
    exit: 4
    error: "not_found: svn: E180001: Unable to open repository 'file:///no/such/repository'"
