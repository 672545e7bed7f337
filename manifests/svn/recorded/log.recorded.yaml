# Written by `clispec-wrap manifest test --record`.
- args:
    - log
    - -v
  runs:
    - argv:
        - log
        - --non-interactive
        - --xml
        - -v
      exit: 0
      stdout: |
        <?xml version="1.0" encoding="UTF-8"?>
        <log>
        <logentry
           revision="1">
        <author>someone</author>
        <date>2027-01-04T17:05:24.107378Z</date>
        <paths>
        <path
           text-mods="true"
           kind="file"
           action="A"
           prop-mods="false">/a.txt</path>
        </paths>
        <msg>Add a file</msg>
        </logentry>
        </log>
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"revision":1,"author":"someone","date":"2027-01-04T17:05:24.107378Z","message":"Add a file","paths":[{"path":"/a.txt","action":"added","copied_from":null,"copied_revision":null}]}'
    result: '{"total":1,"truncated":false}'
