# Written by `clispec-wrap manifest test --record`.
- args:
    - -fsyntax-only
    - -x
    - c
    - /dev/null
  runs:
    - argv:
        - -fsyntax-only
        - -x
        - c
        - /dev/null
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":null}'
- args:
    - -Wall
    - -c
    - a.c
  runs:
    - argv:
        - -Wall
        - -c
        - a.c
      exit: 1
      stdout: |
        a.c: In function ‘int main()’:
        a.c:4:12: error: invalid conversion from ‘int’ to ‘char*’ [-fpermissive]
            4 |   return f(1, 2);
              |            ^
              |            |
              |            int
        a.c:4:11: error: too many arguments to function ‘int f(char*)’
            4 |   return f(1, 2);
              |          ~^~~~~~
        a.c:1:5: note: declared here
            1 | int f(char *);
              |     ^
        a.c:3:7: warning: unused variable ‘unused’ [-Wunused-variable]
            3 |   int unused;
              |       ^~~~~~
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"path":"a.c","line_number":4,"column":12,"severity":"error","code":"-fpermissive","message":"invalid conversion from ‘int’ to ‘char*’","notes":null,"fixable":false}'
      - '{"path":"a.c","line_number":4,"column":11,"severity":"error","code":null,"message":"too many arguments to function ‘int f(char*)’","notes":["a.c:1: declared here"],"fixable":false}'
      - '{"path":"a.c","line_number":3,"column":7,"severity":"warning","code":"-Wunused-variable","message":"unused variable ‘unused’","notes":null,"fixable":false}'
    result: '{"total":3,"truncated":false,"changed":null}'
