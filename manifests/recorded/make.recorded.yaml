# Written by `clispec-wrap manifest test --record`.
- args: []
  runs:
    - argv: []
      exit: 2
      stdout: |
        gcc -o a a.c
      stderr: |
        a.c: In function ‘main’:
        a.c:1:25: error: ‘nope’ undeclared (first use in this function)
            1 | int main(void) { return nope; }
              |                         ^~~~
        a.c:1:25: note: each undeclared identifier is reported only once for each function it appears in
        make: *** [Makefile:2: a] Error 1
  expect:
    exit: 14
    items: []
    result: '{"total":0,"truncated":false,"passed":null,"failed":null,"skipped":null,"changed":null,"text":"gcc -o a a.c","incomplete":true}'
    error: "tool_failed: the recipe for a failed after: a.c:1:25: note: each undeclared identifier is reported only once for each function it appears in"
- args:
    - absent
  runs:
    - argv:
        - absent
      exit: 2
      stdout: ""
      stderr: |
        make: *** No rule to make target 'absent'.  Stop.
  expect:
    exit: 4
    error: "not_found: make: *** No rule to make target 'absent'.  Stop."
