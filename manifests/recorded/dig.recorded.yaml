# Written by `clispec-wrap manifest test --record`.
- args:
    - "@127.0.0.1"
    - -p
    - "47153"
    - www.example.invalid
    - absent.example.invalid
    - +short
  runs:
    - argv:
        - +noshort
        - +noyaml
        - +all
        - +nocmd
        - +noqr
        - +nomultiline
        - +ttlid
        - +nottlunits
        - +class
        - +crypto
        - +nosplit
        - +norrcomments
        - +nounknownformat
        - "@127.0.0.1"
        - -p
        - "47153"
        - www.example.invalid
        - absent.example.invalid
      exit: 0
      stdout: |+
        ;; Got answer:
        ;; ->>HEADER<<- opcode: QUERY, status: NOERROR, id: 48124
        ;; flags: qr aa rd ra; QUERY: 1, ANSWER: 2, AUTHORITY: 0, ADDITIONAL: 1

        ;; OPT PSEUDOSECTION:
        ; EDNS: version: 0, flags:; udp: 1232
        ;; QUESTION SECTION:
        ;www.example.invalid.		IN	A

        ;; ANSWER SECTION:
        www.example.invalid.	0	IN	CNAME	example.invalid.
        example.invalid.	0	IN	A	192.0.2.1

        ;; Query time: 16 msec
        ;; SERVER: 127.0.0.1#47153(127.0.0.1) (UDP)
        ;; WHEN: Sat Jan 02 14:20:55 UTC 2027
        ;; MSG SIZE  rcvd: 93

        ;; Got answer:
        ;; ->>HEADER<<- opcode: QUERY, status: NXDOMAIN, id: 8834
        ;; flags: qr rd ra; QUERY: 1, ANSWER: 0, AUTHORITY: 0, ADDITIONAL: 1

        ;; OPT PSEUDOSECTION:
        ; EDNS: version: 0, flags:; udp: 1232
        ;; QUESTION SECTION:
        ;absent.example.invalid.		IN	A

        ;; Query time: 0 msec
        ;; SERVER: 127.0.0.1#47153(127.0.0.1) (UDP)
        ;; WHEN: Sat Jan 02 14:20:55 UTC 2027
        ;; MSG SIZE  rcvd: 51

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"www.example.invalid.","type":"A","status":"NOERROR","answer":[{"name":"www.example.invalid.","type":"CNAME","ttl":0,"class":"IN","data":"example.invalid.","text":null},{"name":"example.invalid.","type":"A","ttl":0,"class":"IN","data":"192.0.2.1","text":null}],"authority":[],"additional":[],"flags":["qr","aa","rd","ra"],"server":"127.0.0.1","port":47153,"query_time_ms":16}'
      - '{"name":"absent.example.invalid.","type":"A","status":"NXDOMAIN","answer":[],"authority":[],"additional":[],"flags":["qr","rd","ra"],"server":"127.0.0.1","port":47153,"query_time_ms":0}'
    result: '{"total":2,"truncated":false}'
- args:
    - -v
  runs:
    - argv:
        - -v
      exit: 0
      stdout: ""
      stderr: |
        DiG 9.18.49-1~deb12u3-Debian
  expect:
    exit: 0
    result: '{"parsed":false,"text":""}'
