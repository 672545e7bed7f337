# Written by `clispec-wrap manifest test --record`.
- args:
    - diff
  runs:
    - argv:
        - diff
        - --non-interactive
      exit: 0
      stdout: |
        Index: a.txt
        ===================================================================
        --- a.txt	(revision 1)
        +++ a.txt	(working copy)
        @@ -1 +1,2 @@
         one
        +two
      stderr: ""
  expect:
    exit: 0
    bytes: 153
