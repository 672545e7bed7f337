# Written by `clispec-wrap manifest test --record`.
- args:
    - -l
  runs:
    - argv:
        - -l
      exit: 0
      stdout: |
        # Nightly
        MAILTO=""
        30 2 * * 1-5 backup --all >/dev/null
        @reboot true
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"line_number":1,"type":"comment","schedule":null,"minute":null,"hour":null,"day_of_month":null,"month":null,"day_of_week":null,"command":null,"name":null,"value":null,"text":"# Nightly"}'
      - '{"line_number":2,"type":"variable","schedule":null,"minute":null,"hour":null,"day_of_month":null,"month":null,"day_of_week":null,"command":null,"name":"MAILTO","value":"","text":"MAILTO=\"\""}'
      - '{"line_number":3,"type":"job","schedule":"30 2 * * 1-5","minute":"30","hour":"2","day_of_month":"*","month":"*","day_of_week":"1-5","command":"backup --all >/dev/null","name":null,"value":null,"text":"30 2 * * 1-5 backup --all >/dev/null"}'
      - '{"line_number":4,"type":"job","schedule":"@reboot","minute":null,"hour":null,"day_of_month":null,"month":null,"day_of_week":null,"command":"true","name":null,"value":null,"text":"@reboot true"}'
    result: '{"total":4,"truncated":false,"exists":true}'
- args:
    - -u
    - nobody
    - -l
  runs:
    - argv:
        - -u
        - nobody
        - -l
      exit: 1
      stdout: ""
      stderr: |
        no crontab for nobody
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"exists":false}'
- args:
    - -n
    - jobs
  runs:
    - argv:
        - -n
        - jobs
      exit: 0
      stdout: ""
      stderr: |
        The syntax of the crontab file was successfully checked.
  looks:
    - name: crontab -l
      value:
        code: 0
        stdout: |
          # Nightly
          MAILTO=""
          30 2 * * 1-5 backup --all >/dev/null
          @reboot true
        stderr: ""
    - name: crontab -l
      value:
        code: 0
        stdout: |
          # Nightly
          MAILTO=""
          30 2 * * 1-5 backup --all >/dev/null
          @reboot true
        stderr: ""
  expect:
    exit: 0
    result: '{"added":[],"removed":[],"changed":false}'
- args:
    - -n
    - bad
  runs:
    - argv:
        - -n
        - bad
      exit: 1
      stdout: ""
      stderr: |
        "bad":0: bad minute
        errors in crontab file, can't install.
  looks:
    - name: crontab -l
      value:
        code: 0
        stdout: |
          # Nightly
          MAILTO=""
          30 2 * * 1-5 backup --all >/dev/null
          @reboot true
        stderr: ""
  expect:
    exit: 2
    error: 'usage: "bad":0: bad minute'
- args:
    - -u
    - no-such-user
    - -r
  runs:
    - argv:
        - -u
        - no-such-user
        - -r
      exit: 1
      stdout: ""
      stderr: |
        crontab:  user `no-such-user' unknown
  looks:
    - name: crontab -u no-such-user -l
      value:
        code: 1
        stdout: ""
        stderr: |
          crontab:  user `no-such-user' unknown
  expect:
    exit: 4
    error: "not_found: crontab:  user `no-such-user' unknown"
- args:
    - -e
  runs: []
  expect:
    exit: 9
    error: "tty_required: crontab -e is interactive with these arguments"
