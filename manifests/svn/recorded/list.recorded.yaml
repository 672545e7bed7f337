# Written by `clispec-wrap manifest test --record`.
- args:
    - list
  runs:
    - argv:
        - list
        - --non-interactive
        - --xml
      exit: 0
      stdout: |
        <?xml version="1.0" encoding="UTF-8"?>
        <lists>
        <list
           path=".">
        <entry
           kind="file">
        <name>a.txt</name>
        <size>4</size>
        <commit
           revision="1">
        <author>someone</author>
        <date>2027-01-04T17:05:24.578165Z</date>
        </commit>
        </entry>
        </list>
        </lists>
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"a.txt","type":"file","size_bytes":4,"revision":1,"author":"someone","date":"2027-01-04T17:05:24.578165Z","lock_owner":null,"target":"."}'
    result: '{"total":1,"truncated":false}'
