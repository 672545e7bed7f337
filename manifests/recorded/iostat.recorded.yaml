# Written by `clispec-wrap manifest test --record`.
- args: []
  runs:
    - argv:
        - -k
        - -t
      exit: 0
      stdout: |+
        Linux 6.1.0 (test) 	2027-01-04 	_x86_64_	(2 CPU)

        2027-01-04T17:05:06+0000
        avg-cpu:  %user   %nice %system %iowait  %steal   %idle
                  48.16    0.56   19.50    0.13    0.11   31.54

        Device             tps    kB_read/s    kB_wrtn/s    kB_dscd/s    kB_read    kB_wrtn    kB_dscd
        vda             279.21      2258.91      3419.45      2060.07   13339469   20192764   12165248


      stderr: ""
  expect:
    exit: 0
    result: '{"time":"2027-01-04T17:05:06+00:00","user_percent":48.16,"nice_percent":0.56,"system_percent":19.5,"wait_percent":0.13,"stolen_percent":0.11,"idle_percent":31.54,"devices":[{"name":"vda","transfers_per_second":279.21,"read_kib_per_second":2258.91,"written_kib_per_second":3419.45,"discarded_kib_per_second":2060.07,"read_bytes":13659616256,"written_bytes":20677390336,"discarded_bytes":12457213952,"reads_per_second":null,"writes_per_second":null,"discards_per_second":null,"flushes_per_second":null,"merged_reads_percent":null,"merged_writes_percent":null,"merged_discards_percent":null,"read_wait_ms":null,"write_wait_ms":null,"discard_wait_ms":null,"flush_wait_ms":null,"queue_length":null,"busy_percent":null}]}'
- args:
    - -dx
  runs:
    - argv:
        - -k
        - -t
        - -dx
      exit: 0
      stdout: |+
        Linux 6.1.0 (test) 	2027-01-04 	_x86_64_	(2 CPU)

        2027-01-04T17:05:06+0000
        Device            r/s     rkB/s   rrqm/s  %rrqm r_await rareq-sz     w/s     wkB/s   wrqm/s  %wrqm w_await wareq-sz     d/s     dkB/s   drqm/s  %drqm d_await dareq-sz     f/s f_await  aqu-sz  %util
        vda             72.82   2258.89    16.26  18.26    0.13    31.02   65.00   3419.42   112.66  63.41    0.74    52.61  141.39   2060.06     0.02   0.01    0.10    14.57    3.61    0.05    0.07   1.98


      stderr: ""
  expect:
    exit: 0
    result: '{"time":"2027-01-04T17:05:06+00:00","user_percent":null,"nice_percent":null,"system_percent":null,"wait_percent":null,"stolen_percent":null,"idle_percent":null,"devices":[{"name":"vda","transfers_per_second":null,"read_kib_per_second":2258.89,"written_kib_per_second":3419.42,"discarded_kib_per_second":2060.06,"read_bytes":null,"written_bytes":null,"discarded_bytes":null,"reads_per_second":72.82,"writes_per_second":65,"discards_per_second":141.39,"flushes_per_second":3.61,"merged_reads_percent":18.26,"merged_writes_percent":63.41,"merged_discards_percent":0.01,"read_wait_ms":0.13,"write_wait_ms":0.74,"discard_wait_ms":0.1,"flush_wait_ms":0.05,"queue_length":0.07,"busy_percent":1.98}]}'
- args:
    - -c
    - "1"
    - "2"
  runs:
    - argv:
        - -k
        - -t
        - -c
        - "1"
        - "2"
      exit: 0
      stdout: |+
        Linux 6.1.0 (test) 	2027-01-04 	_x86_64_	(2 CPU)

        2027-01-04T17:05:06+0000
        avg-cpu:  %user   %nice %system %iowait  %steal   %idle
                  48.16    0.56   19.50    0.13    0.11   31.54



        2027-01-04T17:05:07+0000
        avg-cpu:  %user   %nice %system %iowait  %steal   %idle
                  83.08    0.00   16.92    0.00    0.00    0.00



      stderr: ""
  expect:
    exit: 0
    items:
      - '{"time":"2027-01-04T17:05:06+00:00","user_percent":48.16,"nice_percent":0.56,"system_percent":19.5,"wait_percent":0.13,"stolen_percent":0.11,"idle_percent":31.54,"devices":[]}'
      - '{"time":"2027-01-04T17:05:07+00:00","user_percent":83.08,"nice_percent":0,"system_percent":16.92,"wait_percent":0,"stolen_percent":0,"idle_percent":0,"devices":[]}'
    result: '{"total":2,"truncated":false}'
