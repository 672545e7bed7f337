# Written by `clispec-wrap manifest test --record`.
- args:
    - -ltnp
    - sport
    - =
    - :47123
  runs:
    - argv:
        - --numeric
        - --oneline
        - -l
        - -t
        - -p
        - sport
        - =
        - :47123
      exit: 0
      stdout: |
        State  Recv-Q Send-Q Local Address:Port  Peer Address:PortProcess
        LISTEN 0      511        127.0.0.1:47123      0.0.0.0:*    users:(("web app",pid=10318,fd=18))
      stderr: ""
  looks:
    - name: name of 10318
      value: web app
  expect:
    exit: 0
    items:
      - '{"protocol":"tcp","state":"listen","local_address":"127.0.0.1","local_port":47123,"peer_address":"0.0.0.0","peer_port":null,"path":null,"receive_queue":0,"send_queue":511,"processes":[{"name":"web app","pid":10318,"fd":18}],"uid":null,"inode":null,"interface":null,"peer_inode":null,"rtt_ms":null,"sent_bytes":null,"received_bytes":null,"details":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - -t
    - state
    - asleep
  runs:
    - argv:
        - --numeric
        - --oneline
        - -t
        - state
        - asleep
      exit: 255
      stdout: ""
      stderr: |
        ss: wrong state name: asleep
    - argv:
        - -t
        - state
        - asleep
      exit: 255
      stdout: ""
      stderr: |
        ss: wrong state name: asleep
  expect:
    exit: 2
    error: "usage: ss: wrong state name: asleep"
- args:
    - -s
  runs:
    - argv:
        - -s
      exit: 0
      stdout: |+
        Total: 5
        TCP:   2 (estab 0, closed 1, orphaned 0, timewait 0)

        Transport Total     IP        IPv6
        RAW	  0         0         0        
        UDP	  0         0         0        
        TCP	  1         1         0        
        INET	  1         1         0        
        FRAG	  0         0         0        

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"transport":"raw","count":0,"ipv4":0,"ipv6":0}'
      - '{"transport":"udp","count":0,"ipv4":0,"ipv6":0}'
      - '{"transport":"tcp","count":1,"ipv4":1,"ipv6":0}'
      - '{"transport":"inet","count":1,"ipv4":1,"ipv6":0}'
      - '{"transport":"frag","count":0,"ipv4":0,"ipv6":0}'
    result: '{"total":5,"truncated":false,"sockets":5,"established":0,"closed":1,"orphaned":0,"time_wait":0}'
