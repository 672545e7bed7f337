# Written by `clispec-wrap manifest test --record`.
- args:
    - --root
    - .
    - --get-selections
  runs:
    - argv:
        - --root
        - .
        - --get-selections
      exit: 0
      stdout: |
        editor                         auto     /nano
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"editor","mode":"auto","path":"/nano"}'
    result: '{"total":1,"truncated":false}'
- args:
    - --root
    - .
    - --display
    - editor
  runs:
    - argv:
        - --root
        - .
        - --display
        - editor
      exit: 0
      stdout: |
        editor - auto mode
          link best version is /nano
          link currently points to /nano
          link editor is /usr/bin/editor
          slave editor.1 is /usr/editor.1
        /nano - priority 40
        /vi - priority 30
          slave editor.1: /vi.1
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/nano","priority":40,"followers":[]}'
      - '{"path":"/vi","priority":30,"followers":[{"name":"editor.1","path":"/vi.1"}]}'
    result: '{"total":2,"truncated":false,"link":"/usr/bin/editor","mode":"auto","current":"/nano","best":"/nano"}'
- args:
    - --root
    - .
    - --display
    - absent
  runs:
    - argv:
        - --root
        - .
        - --display
        - absent
      exit: 2
      stdout: ""
      stderr: |
        update-alternatives: error: no alternatives for absent
  expect:
    exit: 4
    error: "not_found: update-alternatives: error: no alternatives for absent"
- args:
    - --root
    - .
    - --list
    - editor
  runs:
    - argv:
        - --root
        - .
        - --list
        - editor
      exit: 0
      stdout: |
        /nano
        /vi
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"/nano"}'
      - '{"path":"/vi"}'
    result: '{"total":2,"truncated":false}'
- args:
    - --root
    - .
    - --set
    - editor
    - /vi
  runs:
    - argv:
        - --root
        - .
        - --set
        - editor
        - /vi
      exit: 0
      stdout: |
        update-alternatives: using /vi to provide /usr/bin/editor (editor) in manual mode
      stderr: ""
  expect:
    exit: 0
    result: '{"now_using":"/vi","changed":null}'
- args:
    - --root
    - .
    - --auto
    - editor
  runs:
    - argv:
        - --root
        - .
        - --auto
        - editor
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"now_using":null,"changed":null}'
- args:
    - --root
    - .
    - --install
    - /usr/bin/pager
    - pager
    - /vi
    - "10"
  runs:
    - argv:
        - --root
        - .
        - --install
        - /usr/bin/pager
        - pager
        - /vi
        - "10"
      exit: 0
      stdout: |
        update-alternatives: using /vi to provide /usr/bin/pager (pager) in auto mode
      stderr: ""
  expect:
    exit: 0
    result: '{"now_using":"/vi","changed":null}'
- args:
    - --root
    - .
    - --remove
    - editor
    - /nano
  runs:
    - argv:
        - --root
        - .
        - --remove
        - editor
        - /nano
      exit: 0
      stdout: |
        update-alternatives: using /vi to provide /usr/bin/editor (editor) in auto mode
      stderr: ""
  expect:
    exit: 0
    result: '{"now_using":"/vi","changed":null}'
