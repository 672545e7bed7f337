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
        a.c: In function ‘main’:
        a.c:4:12: warning: passing argument 1 of ‘f’ makes pointer from integer without a cast [-Wint-conversion]
            4 |   return f(1, 2);
              |            ^
              |            |
              |            int
        a.c:1:7: note: expected ‘char *’ but argument is of type ‘int’
            1 | int f(char *);
              |       ^~~~~~
        a.c:4:10: error: too many arguments to function ‘f’
            4 |   return f(1, 2);
              |          ^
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
      - '{"path":"a.c","line_number":4,"column":12,"severity":"warning","code":"-Wint-conversion","message":"passing argument 1 of ‘f’ makes pointer from integer without a cast","notes":["a.c:1: expected ‘char *’ but argument is of type ‘int’"],"fixable":false}'
      - '{"path":"a.c","line_number":4,"column":10,"severity":"error","code":null,"message":"too many arguments to function ‘f’","notes":["a.c:1: declared here"],"fixable":false}'
      - '{"path":"a.c","line_number":3,"column":7,"severity":"warning","code":"-Wunused-variable","message":"unused variable ‘unused’","notes":null,"fixable":false}'
    result: '{"total":3,"truncated":false,"changed":null}'
