# Written by `clispec-wrap manifest test --record`.
- args: []
  runs:
    - argv: []
      exit: 2
      stdout: |
        gcc -o a a.c
        a.c: In function ‘main’:
        a.c:1:25: error: ‘nope’ undeclared (first use in this function)
            1 | int main(void) { return nope; }
              |                         ^~~~
        a.c:1:25: note: each undeclared identifier is reported only once for each function it appears in
        make: *** [Makefile:2: a] Error 1
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"name":null,"status":null,"path":"a.c","line_number":1,"column":25,"severity":"error","code":null,"message":"‘nope’ undeclared (first use in this function)","notes":null,"output":null,"package":null,"directory":null}'
    result: '{"total":1,"truncated":false,"passed":null,"failed":null,"skipped":null,"changed":null,"text":"gcc -o a a.c\na.c: In function ‘main’:\na.c:1:25: error: ‘nope’ undeclared (first use in this function)\n    1 | int main(void) { return nope; }\n      |                         ^~~~\na.c:1:25: note: each undeclared identifier is reported only once for each function it appears in\nmake: *** [Makefile:2: a] Error 1"}'
  rules:
    brief: name, status, path, line_number, column, severity, code, message, notes, output, package, directory; envelope passed, failed, skipped unless 0
- args:
    - absent
  runs:
    - argv:
        - absent
      exit: 2
      stdout: |
        make: *** No rule to make target 'absent'.  Stop.
      stderr: ""
  expect:
    exit: 4
    error: "not_found: make: *** No rule to make target 'absent'.  Stop."
  rules:
    brief: name, status, path, line_number, column, severity, code, message, notes, output, package, directory; envelope passed, failed, skipped unless 0
