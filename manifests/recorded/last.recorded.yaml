# Written by `clispec-wrap manifest test --record`.
- args:
    - -f
    - /dev/null
  runs:
    - argv:
        - --fullnames
        - --time-format
        - iso
        - -f
        - /dev/null
      exit: 0
      stdout: |
        
        null begins 2027-01-01T03:57:48+00:00
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"begins":"2027-01-01T03:57:48+00:00"}'
- args:
    - -x
    - -f
    - logins
  runs:
    - argv:
        - --fullnames
        - --time-format
        - iso
        - -x
        - -f
        - logins
      exit: 0
      stdout: |
        shutdown system down  6.1.0            2023-11-18T22:00:01+00:00 - 1970-01-01T00:00:00+00:00 (-19679+22:00)
        root     pts/0        a.invalid        2023-11-14T22:13:20+00:00 - down                      (3+23:46)
        reboot   system boot  6.1.0            2023-11-14T22:00:00+00:00 - 2023-11-18T22:00:01+00:00 (4+00:00)

        logins begins 2023-11-14T22:00:00+00:00
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"user":"shutdown","terminal":"system down","host":"6.1.0","start":"2023-11-18T22:00:01+00:00","end":"1970-01-01T00:00:00+00:00","status":"ended","length":"-19679+22:00"}'
      - '{"user":"root","terminal":"pts/0","host":"a.invalid","start":"2023-11-14T22:13:20+00:00","end":null,"status":"down","length":"3+23:46"}'
      - '{"user":"reboot","terminal":"system boot","host":"6.1.0","start":"2023-11-14T22:00:00+00:00","end":"2023-11-18T22:00:01+00:00","status":"ended","length":"4+00:00"}'
    result: '{"total":3,"truncated":false,"begins":"2023-11-14T22:00:00+00:00"}'
