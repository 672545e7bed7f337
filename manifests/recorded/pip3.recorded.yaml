# Written by `clispec-wrap manifest test --record`.
- args:
    - list
    - --path
    - .
    - --disable-pip-version-check
  runs:
    - argv:
        - list
        - --format=json
        - --verbose
        - --path
        - .
        - --disable-pip-version-check
      exit: 0
      stdout: |
        [{"name": "demo", "version": "1.0", "location": ".", "installer": ""}]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","latest_version":null,"location":".","editable_location":null,"installer":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - freeze
    - --path
    - .
  runs:
    - argv:
        - freeze
        - --path
        - .
      exit: 0
      stdout: |
        demo==1.0
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","url":null,"editable":false,"requirement":"demo==1.0"}'
    result: '{"total":1,"truncated":false}'
- args:
    - --python
    - venv
    - show
    - -f
    - demo
  runs:
    - argv:
        - --python
        - venv
        - show
        - -f
        - demo
      exit: 0
      stdout: |
        Name: demo
        Version: 1.0
        Summary: A demonstration
        Home-page: 
        Author: 
        Author-email: 
        License: 
        Location: /tmp/example-YfIcqr/work/venv/lib/python3.11/site-packages
        Requires: absent
        Required-by: 
        Files:
          demo-1.0.dist-info/METADATA
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","summary":"A demonstration","homepage":null,"author":null,"author_email":null,"license":null,"location":"/tmp/example-YfIcqr/work/venv/lib/python3.11/site-packages","editable_location":null,"requires":["absent"],"required_by":[],"files":["demo-1.0.dist-info/METADATA"]}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - --python
    - venv
    - check
  runs:
    - argv:
        - --python
        - venv
        - check
      exit: 1
      stdout: |
        demo 1.0 requires absent, which is not installed.
      stderr: ""
  expect:
    exit: 1
    items:
      - '{"name":"demo","version":"1.0","problem":"missing","requirement":"absent","found_version":null}'
    result: '{"total":1,"truncated":false,"changed":false}'
- args:
    - index
    - versions
    - --no-index
    - -f
    - .
    - demo
  runs:
    - argv:
        - index
        - versions
        - --no-index
        - -f
        - .
        - demo
      exit: 0
      stdout: |
        demo (1.0)
        Available versions: 1.0
      stderr: |
        WARNING: pip index is currently an experimental command. It may be removed/changed in a future release without prior warning.
  expect:
    exit: 0
    result: '{"name":"demo","latest_version":"1.0","installed_version":null,"versions":["1.0"]}'
- args:
    - config
    - list
    - --user
  runs:
    - argv:
        - config
        - list
        - --user
      exit: 0
      stdout: |
        global.timeout='5'
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"key":"global.timeout","value":"5"}'
    result: '{"total":1,"truncated":false}'
- args:
    - install
    - --no-index
    - -f
    - .
    - --target
    - lib
    - --root-user-action=ignore
    - demo
  runs:
    - argv:
        - install
        - --no-index
        - -f
        - .
        - --target
        - lib
        - --root-user-action=ignore
        - demo
      exit: 0
      stdout: |
        Looking in links: .
        Processing ./demo-1.0-py3-none-any.whl
        Installing collected packages: demo
        Successfully installed demo-1.0
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0","previous_version":null}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - --python
    - venv
    - uninstall
    - -y
    - --root-user-action=ignore
    - demo
  runs:
    - argv:
        - --python
        - venv
        - uninstall
        - -y
        - --root-user-action=ignore
        - demo
      exit: 0
      stdout: |
        Found existing installation: demo 1.0
        Uninstalling demo-1.0:
          Successfully uninstalled demo-1.0
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - download
    - --no-index
    - -f
    - .
    - -d
    - files
    - demo
  runs:
    - argv:
        - download
        - --no-index
        - -f
        - .
        - -d
        - files
        - demo
      exit: 0
      stdout: |
        Looking in links: .
        Processing ./demo-1.0-py3-none-any.whl
        Saved ./files/demo-1.0-py3-none-any.whl
        Successfully downloaded demo
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"./files/demo-1.0-py3-none-any.whl","new":true}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - wheel
    - --no-index
    - -f
    - .
    - -w
    - files
    - demo
  runs:
    - argv:
        - wheel
        - --no-index
        - -f
        - .
        - -w
        - files
        - demo
      exit: 0
      stdout: |
        Looking in links: .
        Processing ./demo-1.0-py3-none-any.whl
        Saved ./files/demo-1.0-py3-none-any.whl
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"filename":"demo-1.0-py3-none-any.whl","built":false}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - config
    - get
    - --user
    - global.timeout
  runs:
    - argv:
        - config
        - get
        - --user
        - global.timeout
      exit: 0
      stdout: |
        5
      stderr: ""
  expect:
    exit: 0
    result: '{"value":"5"}'
- args:
    - config
    - set
    - --user
    - global.timeout
    - "9"
  runs:
    - argv:
        - config
        - set
        - --user
        - global.timeout
        - "9"
      exit: 0
      stdout: |
        Writing to /tmp/example-Uo6vPQ/home/.config/pip/pip.conf
      stderr: ""
  expect:
    exit: 0
    result: '{"path":"/tmp/example-Uo6vPQ/home/.config/pip/pip.conf","changed":null}'
- args:
    - cache
    - dir
  runs:
    - argv:
        - cache
        - dir
      exit: 0
      stdout: |
        /tmp/example-MWAD3z/home/.cache/pip
      stderr: ""
  expect:
    exit: 0
    result: '{"path":"/tmp/example-MWAD3z/home/.cache/pip"}'
- args:
    - cache
    - purge
    - --cache-dir
    - cache
  runs:
    - argv:
        - cache
        - purge
        - --cache-dir
        - cache
      exit: 0
      stdout: |
        Files removed: 0
      stderr: |
        WARNING: No matching packages
  expect:
    exit: 0
    result: '{"files":0,"changed":false}'
