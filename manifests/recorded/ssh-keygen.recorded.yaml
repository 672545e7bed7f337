# Written by `clispec-wrap manifest test --record`.
- args:
    - -t
    - ed25519
    - -N
    - ""
    - -C
    - test@example.invalid
    - -f
    - key
  runs:
    - argv:
        - -t
        - ed25519
        - -N
        - ""
        - -C
        - test@example.invalid
        - -f
        - key
      exit: 0
      stdout: |
        Generating public/private ed25519 key pair.
        Your identification has been saved in key
        Your public key has been saved in key.pub
        The key fingerprint is:
        SHA256:wY8EglwtIsm9nvZzNvTRc5oK/HUA+IjdwbVj/ZumauQ test@example.invalid
        The key's randomart image is:
        +--[ED25519 256]--+
        |.o.oo..    .     |
        |o.+....oo . o    |
        | . ... .++ + .   |
        |   .  o.+++ . .  |
        |  . .. oSoo.   . |
        |   +  .. . +..  o|
        |  . . .o. +.=. + |
        |     o +o..E. o  |
        |      + .oo...   |
        +----[SHA256]-----+
      stderr: ""
  expect:
    exit: 0
    result: '{"path":"key","public_key_path":"key.pub","type":"ED25519","bits":256,"fingerprint":"SHA256:wY8EglwtIsm9nvZzNvTRc5oK/HUA+IjdwbVj/ZumauQ","comment":"test@example.invalid","changed":true}'
- args:
    - -lf
    - key.pub
  runs:
    - argv:
        - -lf
        - key.pub
      exit: 0
      stdout: |
        256 SHA256:pkD7H3r1NK7foKTDZ6jjE4NyDoZkzsG1MyJ7sAPZ/s4 a (test) key (ED25519)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"type":"ED25519","bits":256,"fingerprint":"SHA256:pkD7H3r1NK7foKTDZ6jjE4NyDoZkzsG1MyJ7sAPZ/s4","comment":"a (test) key"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -l
    - -f
    - "-"
  runs:
    - argv:
        - -l
        - -f
        - "-"
      exit: 0
      stdout: |
        256 SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk example (ED25519)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"type":"ED25519","bits":256,"fingerprint":"SHA256:kmYcvdi2GkPeWxB6XLjrZB8JHsy2Hm8luHMFp9GMvqk","comment":"example"}'
    result: '{"total":1,"truncated":false}'
- args:
    - -y
    - -f
    - key
  runs:
    - argv:
        - -y
        - -f
        - key
      exit: 0
      stdout: |
        ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICmzvqElKndk0qTU8i23y6dmqfOx2ogGlbuHTJkuzr9T a (test) key
      stderr: ""
  expect:
    exit: 0
    result: '{"public_key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICmzvqElKndk0qTU8i23y6dmqfOx2ogGlbuHTJkuzr9T a (test) key","algorithm":"ssh-ed25519","key":"AAAAC3NzaC1lZDI1NTE5AAAAICmzvqElKndk0qTU8i23y6dmqfOx2ogGlbuHTJkuzr9T","comment":"a (test) key"}'
- args:
    - -p
    - -N
    - ""
    - -f
    - key
  runs:
    - argv:
        - -p
        - -N
        - ""
        - -f
        - key
      exit: 0
      stdout: |
        Key has comment 'a (test) key'
        Your identification has been saved with the new passphrase.
      stderr: ""
  expect:
    exit: 0
    result: '{"comment":"a (test) key","changed":true}'
- args:
    - -c
    - -C
    - laptop
    - -f
    - key
  runs:
    - argv:
        - -c
        - -C
        - laptop
        - -f
        - key
      exit: 0
      stdout: |
        Old comment: a (test) key
        Comment 'laptop' applied
      stderr: ""
  expect:
    exit: 0
    result: '{"old_comment":"a (test) key","comment":"laptop","changed":true}'
- args:
    - -F
    - example.invalid
    - -f
    - hosts
  runs:
    - argv:
        - -F
        - example.invalid
        - -f
        - hosts
      exit: 0
      stdout: |
        # Host example.invalid found: line 1 
        example.invalid ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDuE7/uw5rXH9+A4SyPYkyJUeA9dy/ZGVdDfgpm/5o/g
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"line_number":1,"hosts":["example.invalid"],"marker":null,"algorithm":"ssh-ed25519","key":"AAAAC3NzaC1lZDI1NTE5AAAAIDuE7/uw5rXH9+A4SyPYkyJUeA9dy/ZGVdDfgpm/5o/g","fingerprint":null,"comment":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -F
    - other.invalid
    - -f
    - hosts
  runs:
    - argv:
        - -F
        - other.invalid
        - -f
        - hosts
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
- args:
    - -R
    - example.invalid
    - -f
    - hosts
  runs:
    - argv:
        - -R
        - example.invalid
        - -f
        - hosts
      exit: 0
      stdout: |
        # Host example.invalid found: line 1
        hosts updated.
        Original contents retained as hosts.old
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"line_number":1}'
    result: '{"total":1,"truncated":false,"path":"hosts","backup":"hosts.old","changed":true}'
- args:
    - -s
    - key
    - -I
    - test
    - -n
    - a,b
    - key.pub
  runs:
    - argv:
        - -s
        - key
        - -I
        - test
        - -n
        - a,b
        - key.pub
      exit: 0
      stdout: ""
      stderr: "Signed user key key-cert.pub: id \"test\" serial 0 for a,b valid forever\r\n"
  expect:
    exit: 0
    items:
      - '{"path":"key-cert.pub","role":"user","key_id":"test","serial":0,"valid_from":null,"valid_until":null,"principals":["a","b"]}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - -Lf
    - key-cert.pub
  runs:
    - argv:
        - -Lf
        - key-cert.pub
      exit: 0
      stdout: |
        key-cert.pub:
                Type: ssh-ed25519-cert-v01@openssh.com user certificate
                Public key: ED25519-CERT SHA256:mAFx1BL66lEk+yI1mrB50wwLnYqdx0j72f1FNvf2TKg
                Signing CA: ED25519 SHA256:mAFx1BL66lEk+yI1mrB50wwLnYqdx0j72f1FNvf2TKg (using ssh-ed25519)
                Key ID: "test"
                Serial: 0
                Valid: from 2030-01-01T00:00:00 to 2031-01-01T00:00:00
                Principals: 
                        a
                        b
                Critical Options: (none)
                Extensions: 
                        permit-X11-forwarding
                        permit-agent-forwarding
                        permit-port-forwarding
                        permit-pty
                        permit-user-rc
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"role":"user","key_id":"test","serial":0,"valid_from":"2030-01-01T00:00:00Z","valid_until":"2031-01-01T00:00:00Z","algorithm":"ssh-ed25519-cert-v01@openssh.com","fingerprint":"SHA256:mAFx1BL66lEk+yI1mrB50wwLnYqdx0j72f1FNvf2TKg","authority":"SHA256:mAFx1BL66lEk+yI1mrB50wwLnYqdx0j72f1FNvf2TKg","principals":["a","b"],"critical_options":[],"extensions":["permit-X11-forwarding","permit-agent-forwarding","permit-port-forwarding","permit-pty","permit-user-rc"]}'
    result: '{"total":1,"truncated":false}'
