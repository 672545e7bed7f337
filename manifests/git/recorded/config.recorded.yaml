# Written by `clispec-wrap manifest test --record`.
- args:
    - config
    - -f
    - settings
    - --list
  runs:
    - argv:
        - config
        - -z
        - --show-scope
        - --show-origin
        - -f
        - settings
        - --list
      exit: 0
      stdout: "command\0file:settings\0user.name\nTest\0command\0file:settings\0url.https://example.invalid/.insteadof\na:\0command\0file:settings\0url.https://example.invalid/.insteadof\nb:\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"key":"user.name","value":"Test","scope":"command","origin":"file:settings"}'
      - '{"key":"url.https://example.invalid/.insteadof","value":"a:","scope":"command","origin":"file:settings"}'
      - '{"key":"url.https://example.invalid/.insteadof","value":"b:","scope":"command","origin":"file:settings"}'
    result: '{"total":3,"truncated":false}'
- args:
    - config
    - -f
    - settings
    - user.name
  runs:
    - argv:
        - config
        - -z
        - --show-scope
        - --show-origin
        - -f
        - settings
        - user.name
      exit: 0
      stdout: "command\0file:settings\0Test\0"
      stderr: ""
  expect:
    exit: 0
    result: '{"value":"Test","scope":"command","origin":"file:settings"}'
- args:
    - config
    - -f
    - settings
    - --get
    - user.email
  runs:
    - argv:
        - config
        - -z
        - --show-scope
        - --show-origin
        - -f
        - settings
        - --get
        - user.email
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    result: '{"value":null,"scope":null,"origin":null}'
- args:
    - config
    - -f
    - settings
    - --get-all
    - url.https://example.invalid/.insteadOf
  runs:
    - argv:
        - config
        - -z
        - --show-scope
        - --show-origin
        - -f
        - settings
        - --get-all
        - url.https://example.invalid/.insteadOf
      exit: 0
      stdout: "command\0file:settings\0a:\0command\0file:settings\0b:\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"value":"a:","scope":"command","origin":"file:settings"}'
      - '{"value":"b:","scope":"command","origin":"file:settings"}'
    result: '{"total":2,"truncated":false}'
- args:
    - config
    - -f
    - settings
    - --get-regexp
    - ^user
  runs:
    - argv:
        - config
        - -z
        - --show-scope
        - --show-origin
        - -f
        - settings
        - --get-regexp
        - ^user
      exit: 0
      stdout: "command\0file:settings\0user.name\nTest\0"
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"key":"user.name","value":"Test","scope":"command","origin":"file:settings"}'
    result: '{"total":1,"truncated":false}'
- args:
    - config
    - -f
    - settings
    - user.email
    - test@example.invalid
  runs:
    - argv:
        - config
        - -f
        - settings
        - user.email
        - test@example.invalid
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0user.name\nTest\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0user.name\nTest\0command\0user.email\ntest@example.invalid\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"user.email","change":"created"}],"changed":true}'
- args:
    - config
    - -f
    - settings
    - --unset
    - user.name
  runs:
    - argv:
        - config
        - -f
        - settings
        - --unset
        - user.name
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0user.name\nTest\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"user.name","change":"deleted"}],"changed":true}'
- args:
    - config
    - -f
    - settings
    - --unset-all
    - user.email
  runs:
    - argv:
        - config
        - -f
        - settings
        - --unset-all
        - user.email
      exit: 5
      stdout: ""
      stderr: ""
  looks:
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0user.name\nTest\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0user.name\nTest\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[],"changed":false}'
- args:
    - config
    - -f
    - settings
    - --remove-section
    - user
  runs:
    - argv:
        - config
        - -f
        - settings
        - --remove-section
        - user
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0user.name\nTest\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"user.name","change":"deleted"}],"changed":true}'
- args:
    - config
    - -f
    - settings
    - --rename-section
    - user
    - author
  runs:
    - argv:
        - config
        - -f
        - settings
        - --rename-section
        - user
        - author
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0user.name\nTest\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
    - name: git config -f settings --no-includes --show-scope --list -z
      value:
        code: 0
        stdout: "command\0author.name\nTest\0command\0url.https://example.invalid/.insteadof\na:\0command\0url.https://example.invalid/.insteadof\nb:\0"
        stderr: ""
  expect:
    exit: 0
    result: '{"settings":[{"key":"user.name","change":"deleted"},{"key":"author.name","change":"created"}],"changed":true}'
