# Written by `clispec-wrap manifest test --record`.
- args:
    - status
  runs:
    - argv:
        - status
        - --non-interactive
        - --xml
      exit: 0
      stdout: |
        <?xml version="1.0" encoding="UTF-8"?>
        <status>
        <target
           path=".">
        <entry
           path="a.txt">
        <wc-status
           item="modified"
           revision="1"
           props="none">
        <commit
           revision="1">
        <author>someone</author>
        <date>2027-01-04T17:05:23.725889Z</date>
        </commit>
        </wc-status>
        </entry>
        <entry
           path="new.txt">
        <wc-status
           item="unversioned"
           props="none">
        </wc-status>
        </entry>
        </target>
        </status>
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"a.txt","status":"modified","properties":"normal","copied":false,"moved_from":null,"moved_to":null,"tree_conflict":false,"switched":false,"needs_cleanup":false,"lock_owner":null,"changelist":null,"incoming":null,"incoming_properties":null,"revision":1,"changed_revision":1,"author":"someone"}'
      - '{"path":"new.txt","status":"unversioned","properties":"normal","copied":false,"moved_from":null,"moved_to":null,"tree_conflict":false,"switched":false,"needs_cleanup":false,"lock_owner":null,"changelist":null,"incoming":null,"incoming_properties":null,"revision":null,"changed_revision":null,"author":null}'
    result: '{"total":2,"truncated":false,"against_revision":null}'
