# Written by `clispec-wrap manifest test --record`.
- args:
    - info
    - file:///no/such/repository
  runs:
    - argv:
        - info
        - --non-interactive
        - --xml
        - file:///no/such/repository
      exit: 1
      stdout: |
        <?xml version="1.0" encoding="UTF-8"?>
        <info>
      stderr: |
        svn: E170013: Unable to connect to a repository at URL 'file:///no/such/repository'
        svn: E180001: Unable to open repository 'file:///no/such/repository'
  expect:
    exit: 4
    error: "not_found: svn: E180001: Unable to open repository 'file:///no/such/repository'"
