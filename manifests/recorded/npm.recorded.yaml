# Written by `clispec-wrap manifest test --record`.
- args:
    - ls
    - --package-lock-only
  runs:
    - argv:
        - ls
        - --json
        - --loglevel=notice
        - --no-color
        - --package-lock-only
      exit: 0
      stdout: |
        {
          "version": "1.0.0",
          "name": "app",
          "dependencies": {
            "demo": {
              "version": "1.0.0",
              "resolved": "file:../demo",
              "overridden": false
            }
          }
        }
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0.0","depth":0,"parent":null,"resolved":"file:../demo","local_source":"../demo","missing":false,"extraneous":false,"overridden":false,"invalid":null,"required":null}'
    result: '{"total":1,"truncated":false,"name":"app","version":"1.0.0"}'
- args:
    - outdated
  runs:
    - argv:
        - outdated
        - --json
        - --loglevel=notice
        - --no-color
        - --long
      exit: 0
      stdout: |
        {}
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - audit
  runs:
    - argv:
        - audit
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "auditReportVersion": 2,
          "vulnerabilities": {},
          "metadata": {
            "vulnerabilities": {
              "info": 0,
              "low": 0,
              "moderate": 0,
              "high": 0,
              "critical": 0,
              "total": 0
            },
            "dependencies": {
              "prod": 3,
              "dev": 0,
              "optional": 0,
              "peer": 0,
              "peerOptional": 0,
              "total": 2
            }
          }
        }
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"vulnerabilities":{"info":0,"low":0,"moderate":0,"high":0,"critical":0,"total":0}}'
- args:
    - audit
    - fix
  runs:
    - argv:
        - audit
        - fix
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "add": [
            {
              "name": "demo",
              "version": "1.0.0",
              "path": "/tmp/example-FsRMjB/work/node_modules/demo"
            }
          ],
          "added": 1,
          "audited": 3,
          "change": [],
          "changed": 0,
          "funding": 0,
          "remove": [],
          "removed": 0,
          "audit": {
            "auditReportVersion": 2,
            "vulnerabilities": {},
            "metadata": {
              "vulnerabilities": {
                "info": 0,
                "low": 0,
                "moderate": 0,
                "high": 0,
                "critical": 0,
                "total": 0
              },
              "dependencies": {
                "prod": 3,
                "dev": 0,
                "optional": 0,
                "peer": 0,
                "peerOptional": 0,
                "total": 2
              }
            }
          }
        }
      stderr: ""
  looks:
    - name: project files before
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
    - name: project files after
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0.0","previous_version":null,"path":"/tmp/example-FsRMjB/work/node_modules/demo"}'
    result: '{"total":1,"truncated":false,"added":1,"updated":0,"removed":0,"vulnerabilities":{"info":0,"low":0,"moderate":0,"high":0,"critical":0,"total":0},"vulnerable":0,"output":"","changed":true}'
- args:
    - view
    - absent
    - --registry=http://127.0.0.1:9
  runs:
    - argv:
        - view
        - --json
        - --loglevel=notice
        - --no-color
        - absent
        - --registry=http://127.0.0.1:9
      exit: 1
      stdout: |
        {
          "error": {
            "code": "ENOTCACHED",
            "summary": "request to http://127.0.0.1:9/absent failed: cache mode is 'only-if-cached' but no cached response is available.",
            "detail": ""
          }
        }
      stderr: |
        npm error code ENOTCACHED
        npm error request to http://127.0.0.1:9/absent failed: cache mode is 'only-if-cached' but no cached response is available.
        npm error Log files were not written due to the config logs-max=0
  expect:
    exit: 10
    error: "unavailable: npm error code ENOTCACHED"
- args:
    - view
    - absent
    - versions
    - --registry=http://127.0.0.1:9
  runs:
    - argv:
        - view
        - --json
        - --loglevel=notice
        - --no-color
        - absent
        - versions
        - --registry=http://127.0.0.1:9
        - name
        - version
      exit: 1
      stdout: |
        {
          "error": {
            "code": "ENOTCACHED",
            "summary": "request to http://127.0.0.1:9/absent failed: cache mode is 'only-if-cached' but no cached response is available.",
            "detail": ""
          }
        }
      stderr: |
        npm error code ENOTCACHED
        npm error request to http://127.0.0.1:9/absent failed: cache mode is 'only-if-cached' but no cached response is available.
        npm error Log files were not written due to the config logs-max=0
  expect:
    exit: 10
    error: "unavailable: npm error code ENOTCACHED"
- args:
    - install
  runs:
    - argv:
        - install
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "add": [
            {
              "name": "demo",
              "version": "1.0.0",
              "path": "/tmp/example-qnbj8I/work/node_modules/demo"
            }
          ],
          "added": 1,
          "audited": 0,
          "change": [],
          "changed": 0,
          "funding": 0,
          "remove": [],
          "removed": 0
        }
      stderr: ""
  looks:
    - name: project files before
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
    - name: project files after
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0.0","previous_version":null,"path":"/tmp/example-qnbj8I/work/node_modules/demo"}'
    result: '{"total":1,"truncated":false,"added":1,"updated":0,"removed":0,"vulnerabilities":null,"vulnerable":null,"output":"","changed":true}'
- args:
    - ci
  runs:
    - argv:
        - ci
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "add": [
            {
              "name": "demo",
              "version": "1.0.0",
              "path": "/tmp/example-P2Qy3Z/work/node_modules/demo"
            }
          ],
          "added": 1,
          "audited": 0,
          "change": [],
          "changed": 0,
          "funding": 0,
          "remove": [],
          "removed": 0
        }
      stderr: ""
  looks:
    - name: project files before
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
    - name: project files after
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0.0","previous_version":null,"path":"/tmp/example-P2Qy3Z/work/node_modules/demo"}'
    result: '{"total":1,"truncated":false,"added":1,"updated":0,"removed":0,"vulnerabilities":null,"vulnerable":null,"output":"","changed":true}'
- args:
    - uninstall
    - demo
  runs:
    - argv:
        - uninstall
        - --json
        - --loglevel=notice
        - --no-color
        - demo
      exit: 0
      stdout: |
        {
          "add": [],
          "added": 0,
          "audited": 0,
          "change": [],
          "changed": 0,
          "funding": 0,
          "remove": [],
          "removed": 0
        }
      stderr: ""
  looks:
    - name: project files before
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
    - name: project files after
      value: 121a644ee01c34baaa25ae37cbe02d93576ed09726c52c5b58b42dec1386a262
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"added":0,"updated":0,"removed":0,"vulnerabilities":null,"vulnerable":null,"output":"","changed":true}'
- args:
    - update
  runs:
    - argv:
        - update
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "add": [
            {
              "name": "demo",
              "version": "1.0.0",
              "path": "/tmp/example-hr68r2/work/node_modules/demo"
            }
          ],
          "added": 1,
          "audited": 0,
          "change": [],
          "changed": 0,
          "funding": 0,
          "remove": [],
          "removed": 0
        }
      stderr: ""
  looks:
    - name: project files before
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
    - name: project files after
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0.0","previous_version":null,"path":"/tmp/example-hr68r2/work/node_modules/demo"}'
    result: '{"total":1,"truncated":false,"added":1,"updated":0,"removed":0,"vulnerabilities":null,"vulnerable":null,"output":"","changed":true}'
- args:
    - prune
  runs:
    - argv:
        - prune
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "add": [
            {
              "name": "demo",
              "version": "1.0.0",
              "path": "/tmp/example-7oK6Xr/work/node_modules/demo"
            }
          ],
          "added": 1,
          "audited": 0,
          "change": [],
          "changed": 0,
          "funding": 0,
          "remove": [],
          "removed": 0
        }
      stderr: ""
  looks:
    - name: project files before
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
    - name: project files after
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0.0","previous_version":null,"path":"/tmp/example-7oK6Xr/work/node_modules/demo"}'
    result: '{"total":1,"truncated":false,"added":1,"updated":0,"removed":0,"vulnerabilities":null,"vulnerable":null,"output":"","changed":true}'
- args:
    - dedupe
  runs:
    - argv:
        - dedupe
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "add": [
            {
              "name": "demo",
              "version": "1.0.0",
              "path": "/tmp/example-mQ4mHA/work/node_modules/demo"
            }
          ],
          "added": 1,
          "audited": 0,
          "change": [],
          "changed": 0,
          "funding": 0,
          "remove": [],
          "removed": 0
        }
      stderr: ""
  looks:
    - name: project files before
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
    - name: project files after
      value: 1cff587a14568396f8d6f3c4cf402b9cce3d6c0e7482b3527360efc0df5cadca
  expect:
    exit: 0
    items:
      - '{"name":"demo","action":"installed","version":"1.0.0","previous_version":null,"path":"/tmp/example-mQ4mHA/work/node_modules/demo"}'
    result: '{"total":1,"truncated":false,"added":1,"updated":0,"removed":0,"vulnerabilities":null,"vulnerable":null,"output":"","changed":true}'
- args:
    - pack
    - ./demo
  runs:
    - argv:
        - pack
        - --json
        - --loglevel=notice
        - --no-color
        - ./demo
      exit: 0
      stdout: |
        [
          {
            "id": "demo@1.0.0",
            "name": "demo",
            "version": "1.0.0",
            "size": 152,
            "unpackedSize": 55,
            "shasum": "a281a3adfbfa5e564b157bebd44a9ed867ab435f",
            "integrity": "sha512-z9tYnSEFD4j+XEltuVRlJut1kOmP/TElJ0Vt3F+rm+MRYuQ92t+MuPo8IATLRiDJiX1JqBdzshU6nQlqp9JQVg==",
            "filename": "demo-1.0.0.tgz",
            "files": [
              {
                "path": "package.json",
                "size": 55,
                "mode": 420
              }
            ],
            "entryCount": 1,
            "bundled": []
          }
        ]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0.0","filename":"demo-1.0.0.tgz","size_bytes":152,"unpacked_size_bytes":55,"integrity":"sha512-z9tYnSEFD4j+XEltuVRlJut1kOmP/TElJ0Vt3F+rm+MRYuQ92t+MuPo8IATLRiDJiX1JqBdzshU6nQlqp9JQVg==","files":[{"path":"package.json","size_bytes":55}]}'
    result: '{"total":1,"truncated":false,"output":"","changed":true}'
- args:
    - version
    - minor
    - --no-git-tag-version
  runs:
    - argv:
        - version
        - minor
        - --no-git-tag-version
      exit: 0
      stdout: |
        v1.1.0
      stderr: ""
  looks:
    - name: npm pkg get name version --json --no-update-notifier --logs-dir=/dev/null
      value:
        code: 0
        stdout: |
          {
            "name": "app",
            "version": "1.1.0"
          }
        stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"app","version":"1.1.0"}'
    result: '{"total":1,"truncated":false,"output":"","changed":true}'
- args:
    - init
    - -y
  runs:
    - argv:
        - init
        - -y
      exit: 0
      stdout: |+
        Wrote to /tmp/example-i38eHa/work/package.json:

        {
          "name": "app",
          "version": "1.0.0",
          "scripts": {
            "test": "echo passed",
            "start": "echo started"
          },
          "dependencies": {
            "demo": "file:demo"
          },
          "description": "",
          "main": "index.js",
          "keywords": [],
          "author": "",
          "license": "ISC",
          "type": "commonjs"
        }


      stderr: ""
  expect:
    exit: 0
    result: '{"path":"/tmp/example-i38eHa/work/package.json","changed":null}'
- args:
    - root
  runs:
    - argv:
        - root
      exit: 0
      stdout: |
        /tmp/example-x2LjVT/work/node_modules
      stderr: ""
  expect:
    exit: 0
    result: '{"path":"/tmp/example-x2LjVT/work/node_modules"}'
- args:
    - prefix
  runs:
    - argv:
        - prefix
      exit: 0
      stdout: |
        /tmp/example-RLjoME/work
      stderr: ""
  expect:
    exit: 0
    result: '{"path":"/tmp/example-RLjoME/work"}'
- args:
    - config
    - get
    - fund
  runs:
    - argv:
        - config
        - get
        - fund
      exit: 0
      stdout: |
        true
      stderr: ""
  expect:
    exit: 0
    result: '{"value":"true"}'
- args:
    - config
    - set
    - --location
    - project
    - fund=false
  runs:
    - argv:
        - config
        - set
        - --location
        - project
        - fund=false
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - cache
    - clean
    - --force
    - --cache
    - cache
  runs:
    - argv:
        - cache
        - clean
        - --force
        - --cache
        - cache
      exit: 0
      stdout: ""
      stderr: |
        npm warn using --force Recommended protections disabled.
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - pkg
    - set
    - description=Demo
  runs:
    - argv:
        - pkg
        - set
        - description=Demo
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":null}'
- args:
    - whoami
    - --registry=http://127.0.0.1:9
  runs:
    - argv:
        - whoami
        - --registry=http://127.0.0.1:9
      exit: 1
      stdout: ""
      stderr: |
        npm error code ENEEDAUTH
        npm error need auth This command requires you to be logged in.
        npm error need auth You need to authorize this machine using `npm adduser`
        npm error Log files were not written due to the config logs-max=0
  expect:
    exit: 3
    error: "auth: npm error need auth This command requires you to be logged in."
- args:
    - search
    - absent
    - --registry=http://127.0.0.1:9
  runs:
    - argv:
        - search
        - --json
        - --loglevel=notice
        - --no-color
        - absent
        - --registry=http://127.0.0.1:9
      exit: 1
      stdout: |
        {
          "error": {
            "code": "ENOTCACHED",
            "summary": "request to http://127.0.0.1:9/-/v1/search?text=absent&size=20&from=0&quality=0.65&popularity=0.98&maintenance=0.5 failed: cache mode is 'only-if-cached' but no cached response is available.",
            "detail": ""
          }
        }
      stderr: |
        npm error code ENOTCACHED
        npm error request to http://127.0.0.1:9/-/v1/search?text=absent&size=20&from=0&quality=0.65&popularity=0.98&maintenance=0.5 failed: cache mode is 'only-if-cached' but no cached response is available.
        npm error Log files were not written due to the config logs-max=0
  expect:
    exit: 10
    error: "unavailable: npm error code ENOTCACHED"
- args:
    - why
    - demo
  runs:
    - argv:
        - why
        - --json
        - --loglevel=notice
        - --no-color
        - demo
      exit: 0
      stdout: |
        [
          {
            "name": "demo",
            "version": "1.0.0",
            "location": "node_modules/demo",
            "isWorkspace": false,
            "dependents": [
              {
                "type": "prod",
                "name": "demo",
                "spec": "1",
                "from": {
                  "location": "/tmp/example-aYaoBq/work"
                }
              }
            ],
            "dev": false,
            "optional": false,
            "devOptional": false,
            "peer": false,
            "bundled": false,
            "overridden": false
          }
        ]
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0.0","location":"node_modules/demo","dev":false,"extraneous":false,"dependents":[{"name":null,"version":null,"type":"prod","requirement":"1"}]}'
    result: '{"total":1,"truncated":false}'
- args:
    - pkg
    - get
    - name
  runs:
    - argv:
        - pkg
        - get
        - name
      exit: 0
      stdout: |
        "app"
      stderr: ""
  expect:
    exit: 0
    bytes: 6
- args:
    - run
  runs:
    - argv:
        - run
        - --json
        - --loglevel=notice
        - --no-color
      exit: 0
      stdout: |
        {
          "test": "echo passed",
          "start": "echo started"
        }
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"test","command":"echo passed","workspace":null}'
      - '{"name":"start","command":"echo started","workspace":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - run
    - absent
  runs:
    - argv:
        - run
        - absent
      exit: 1
      stdout: ""
      stderr: |
        npm error Missing script: "absent"
        npm error
        npm error To see a list of scripts, run:
        npm error   npm run
        npm error Log files were not written due to the config logs-max=0
  expect:
    exit: 4
    error: 'not_found: npm error Missing script: "absent"'
- args:
    - test
  runs:
    - argv:
        - test
      exit: 0
      stdout: |
        
        > app@1.0.0 test
        > echo passed

        passed
      stderr: ""
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"passed":null,"failed":null,"skipped":null,"changed":null,"text":"> app@1.0.0 test\n> echo passed\n\npassed"}'
- args:
    - start
  runs:
    - argv:
        - start
      exit: 0
      stdout: |
        
        > app@1.0.0 start
        > echo started

        started
      stderr: ""
  expect:
    exit: 0
    bytes: 43
- args:
    - exec
    - -c
    - echo hello
  runs:
    - argv:
        - exec
        - -c
        - echo hello
      exit: 0
      stdout: |
        hello
      stderr: ""
  expect:
    exit: 0
    bytes: 6
