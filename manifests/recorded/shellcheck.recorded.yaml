# Written by `clispec-wrap manifest test --record`.
- args:
    - --shell=sh
    - /dev/null
  runs:
    - argv:
        - --shell=sh
        - /dev/null
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - a.sh
  runs:
    - argv:
        - a.sh
      exit: 1
      stdout: |
        
        In a.sh line 2:
        cd $1
        ^---^ SC2164 (warning): Use 'cd ... || exit' or 'cd ... || return' in case cd fails.
           ^-- SC2086 (info): Double quote to prevent globbing and word splitting.

        Did you mean: 
        cd "$1" || exit

        For more information:
          https://www.shellcheck.net/wiki/SC2164 -- Use 'cd ... || exit' or 'cd ... |...
          https://www.shellcheck.net/wiki/SC2086 -- Double quote to prevent globbing ...
      stderr: ""
  expect:
    exit: 1
    items:
      - "{\"path\":\"a.sh\",\"line_number\":2,\"column\":1,\"severity\":\"warning\",\"code\":\"SC2164\",\"message\":\"Use 'cd ... || exit' or 'cd ... || return' in case cd fails.\",\"notes\":null,\"fixable\":false}"
      - '{"path":"a.sh","line_number":2,"column":4,"severity":"info","code":"SC2086","message":"Double quote to prevent globbing and word splitting.","notes":["Did you mean: cd \"$1\" || exit"],"fixable":false}'
    result: '{"total":2,"truncated":false}'
