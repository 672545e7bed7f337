# Written by `clispec-wrap manifest test --record`.
- args:
    - passwd
    - root
  runs:
    - argv:
        - passwd
        - root
      exit: 0
      stdout: |
        root:x:0:0:root:/root:/bin/bash
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"root","password":"x","uid":0,"gid":0,"comment":"root","home":"/root","shell":"/bin/bash"}'
    result: '{"total":1,"truncated":false}'
- args:
    - passwd
    - root
    - no-such-user
  runs:
    - argv:
        - passwd
        - root
        - no-such-user
      exit: 2
      stdout: |
        root:x:0:0:root:/root:/bin/bash
      stderr: ""
  expect:
    exit: 4
    items:
      - '{"name":"root","password":"x","uid":0,"gid":0,"comment":"root","home":"/root","shell":"/bin/bash"}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "not_found: a key is not in the database"
- args:
    - group
    - root
  runs:
    - argv:
        - group
        - root
      exit: 0
      stdout: |
        root:x:0:
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"root","password":"x","gid":0,"members":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - initgroups
    - root
  runs:
    - argv:
        - initgroups
        - root
      exit: 0
      stdout: |
        root                 
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"user":"root","gids":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - -s
    - files
    - hosts
    - 127.0.0.1
  runs:
    - argv:
        - -s
        - files
        - hosts
        - 127.0.0.1
      exit: 0
      stdout: |
        127.0.0.1       localhost
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"address":"127.0.0.1","name":"localhost","aliases":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - ahosts
    - 127.0.0.1
  runs:
    - argv:
        - ahosts
        - 127.0.0.1
      exit: 0
      stdout: |
        127.0.0.1       STREAM 127.0.0.1
        127.0.0.1       DGRAM  
        127.0.0.1       RAW    
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"address":"127.0.0.1","socket_type":"stream","canonical_name":"127.0.0.1"}'
      - '{"address":"127.0.0.1","socket_type":"dgram","canonical_name":null}'
      - '{"address":"127.0.0.1","socket_type":"raw","canonical_name":null}'
    result: '{"total":3,"truncated":false}'
- args:
    - -A
    - ahostsv4
    - 127.0.0.1
  runs:
    - argv:
        - -A
        - ahostsv4
        - 127.0.0.1
      exit: 0
      stdout: |
        127.0.0.1       STREAM 127.0.0.1
        127.0.0.1       DGRAM  
        127.0.0.1       RAW    
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"address":"127.0.0.1","socket_type":"stream","canonical_name":"127.0.0.1"}'
      - '{"address":"127.0.0.1","socket_type":"dgram","canonical_name":null}'
      - '{"address":"127.0.0.1","socket_type":"raw","canonical_name":null}'
    result: '{"total":3,"truncated":false}'
- args:
    - -A
    - ahostsv6
    - ::1
  runs:
    - argv:
        - -A
        - ahostsv6
        - ::1
      exit: 0
      stdout: |
        ::1             STREAM ::1
        ::1             DGRAM  
        ::1             RAW    
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"address":"::1","socket_type":"stream","canonical_name":"::1"}'
      - '{"address":"::1","socket_type":"dgram","canonical_name":null}'
      - '{"address":"::1","socket_type":"raw","canonical_name":null}'
    result: '{"total":3,"truncated":false}'
- args:
    - services
    - http
  runs:
    - argv:
        - services
        - http
      exit: 0
      stdout: |
        http                  80/tcp www
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"http","port":80,"protocol":"tcp","aliases":["www"]}'
    result: '{"total":1,"truncated":false}'
- args:
    - protocols
    - tcp
  runs:
    - argv:
        - protocols
        - tcp
      exit: 0
      stdout: |
        tcp                   6 TCP
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"tcp","number":6,"aliases":["TCP"]}'
    result: '{"total":1,"truncated":false}'
- args:
    - -s
    - files
    - networks
    - loopback
  runs:
    - argv:
        - -s
        - files
        - networks
        - loopback
      exit: 0
      stdout: |
        loopback              127.0.0.0
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"loopback","address":"127.0.0.0","aliases":[]}'
    result: '{"total":1,"truncated":false}'
