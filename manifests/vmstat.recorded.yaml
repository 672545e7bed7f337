# Written by `clispec-wrap manifest test --record`.
- args: []
  runs:
    - argv:
        - --wide
        - --one-header
        - --timestamp
        - --unit
        - K
      exit: 0
      stdout: |
        --procs-- -----------------------memory---------------------- ---swap-- -----io---- -system-- ----------cpu---------- -----timestamp-----
           r    b         swpd         free         buff        cache   si   so    bi    bo   in   cs  us  sy  id  wa  st  gu                 UTC
          24    0            0     23198728         9640       444104    0    0   165   204  121  259  11  11  76   0   2   0 2027-01-02 14:02:45
      stderr: ""
  expect:
    exit: 0
    result: '{"time":"2027-01-02T14:02:45Z","runnable":24,"blocked":0,"swap_used_bytes":0,"free_bytes":23755497472,"buffers_bytes":9871360,"cache_bytes":454762496,"inactive_bytes":null,"active_bytes":null,"swap_in_bytes_per_second":0,"swap_out_bytes_per_second":0,"read_bytes_per_second":168960,"written_bytes_per_second":208896,"interrupts_per_second":121,"context_switches_per_second":259,"user_percent":11,"system_percent":11,"idle_percent":76,"wait_percent":0,"stolen_percent":2,"guest_percent":0}'
- args:
    - -a
    - "1"
    - "2"
  runs:
    - argv:
        - --wide
        - --one-header
        - --timestamp
        - --unit
        - K
        - -a
        - "1"
        - "2"
      exit: 0
      stdout: |
        --procs-- -----------------------memory---------------------- ---swap-- -----io---- -system-- ----------cpu---------- -----timestamp-----
           r    b         swpd         free        inact       active   si   so    bi    bo   in   cs  us  sy  id  wa  st  gu                 UTC
          22    0            0     23200492       940360       287740    0    0   165   204  121  260  11  11  76   0   2   0 2027-01-02 14:02:45
          21    0            0     23200492       940360       287740    0    0     0   260  808 1647  55  44   0   0   0   0 2027-01-02 14:02:46
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"time":"2027-01-02T14:02:45Z","runnable":22,"blocked":0,"swap_used_bytes":0,"free_bytes":23757303808,"buffers_bytes":null,"cache_bytes":null,"inactive_bytes":962928640,"active_bytes":294645760,"swap_in_bytes_per_second":0,"swap_out_bytes_per_second":0,"read_bytes_per_second":168960,"written_bytes_per_second":208896,"interrupts_per_second":121,"context_switches_per_second":260,"user_percent":11,"system_percent":11,"idle_percent":76,"wait_percent":0,"stolen_percent":2,"guest_percent":0}'
      - '{"time":"2027-01-02T14:02:46Z","runnable":21,"blocked":0,"swap_used_bytes":0,"free_bytes":23757303808,"buffers_bytes":null,"cache_bytes":null,"inactive_bytes":962928640,"active_bytes":294645760,"swap_in_bytes_per_second":0,"swap_out_bytes_per_second":0,"read_bytes_per_second":0,"written_bytes_per_second":266240,"interrupts_per_second":808,"context_switches_per_second":1647,"user_percent":55,"system_percent":44,"idle_percent":0,"wait_percent":0,"stolen_percent":0,"guest_percent":0}'
    result: '{"total":2,"truncated":false}'
- args:
    - -d
  runs:
    - argv:
        - --wide
        - --one-header
        - --timestamp
        - -d
      exit: 0
      stdout: |
        disk- -------------------reads------------------- -------------------writes------------------ ------IO------- -----timestamp-----
                  total    merged     sectors          ms     total    merged     sectors          ms     cur     sec                 UTC
        loop0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        loop1         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        loop2         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        loop3         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        loop4         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        loop5         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        loop6         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        loop7         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
        vda       51222     14293     2652786       12632     25061     39320     3283680       18256       0      14 2027-01-02 14:02:46
        zram0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:46
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"loop0","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop1","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop2","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop3","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop4","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop5","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop6","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop7","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"vda","time":"2027-01-02T14:02:46Z","reads":51222,"merged_reads":14293,"read_bytes":1358226432,"read_ms":12632,"writes":25061,"merged_writes":39320,"written_bytes":1681244160,"write_ms":18256,"busy_seconds":14}'
      - '{"name":"zram0","time":"2027-01-02T14:02:46Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
    result: '{"total":10,"truncated":false}'
- args:
    - -d
    - "1"
    - "1"
  runs:
    - argv:
        - --wide
        - --one-header
        - --timestamp
        - -d
        - "1"
        - "1"
      exit: 0
      stdout: |
        disk- -------------------reads------------------- -------------------writes------------------ ------IO------- -----timestamp-----
                  total    merged     sectors          ms     total    merged     sectors          ms     cur     sec                 UTC
        loop0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        loop1         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        loop2         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        loop3         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        loop4         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        loop5         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        loop6         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        loop7         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
        vda       51222     14293     2652786       12632     25061     39320     3283680       18256       0      14 2027-01-02 14:02:47
        zram0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:02:47
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"loop0","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop1","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop2","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop3","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop4","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop5","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop6","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop7","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"vda","time":"2027-01-02T14:02:47Z","reads":51222,"merged_reads":14293,"read_bytes":1358226432,"read_ms":12632,"writes":25061,"merged_writes":39320,"written_bytes":1681244160,"write_ms":18256,"busy_seconds":14}'
      - '{"name":"zram0","time":"2027-01-02T14:02:47Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
    result: '{"total":10,"truncated":false}'
- args:
    - -s
  runs:
    - argv:
        - --unit
        - K
        - -s
      exit: 0
      stdout: |2
             24681188 K total memory
              1156228 K used memory
               287624 K active memory
               789644 K inactive memory
             23329984 K free memory
                 9544 K buffer memory
               444488 K swap cache
                    0 K total swap
                    0 K used swap
                    0 K free swap
                89997 non-nice user cpu ticks
                    0 nice user cpu ticks
                85468 system cpu ticks
               610500 idle cpu ticks
                  429 IO-wait cpu ticks
                    0 IRQ cpu ticks
                  212 softirq cpu ticks
                18033 stolen cpu ticks
                    0 non-nice guest cpu ticks
                    0 nice guest cpu ticks
              1326393 K paged in
              1641840 K paged out
                    0 pages swapped in
                    0 pages swapped out
               976313 interrupts
              2090087 CPU context switches
           1798894543 boot time
                46187 forks
      stderr: ""
  expect:
    exit: 0
    result: '{"total_bytes":25273536512,"used_bytes":1183977472,"active_bytes":294526976,"inactive_bytes":808595456,"free_bytes":23889903616,"buffers_bytes":9773056,"cache_bytes":455155712,"swap_total_bytes":0,"swap_used_bytes":0,"swap_free_bytes":0,"user_ticks":89997,"nice_ticks":0,"system_ticks":85468,"idle_ticks":610500,"wait_ticks":429,"irq_ticks":0,"softirq_ticks":212,"stolen_ticks":18033,"guest_ticks":0,"nice_guest_ticks":0,"paged_in_bytes":1358226432,"paged_out_bytes":1681244160,"pages_swapped_in":0,"pages_swapped_out":0,"interrupts":976313,"context_switches":2090087,"boot_time":"2027-01-02T12:55:43Z","forks":46187}'
- args:
    - -f
  runs:
    - argv:
        - -f
      exit: 0
      stdout: |2
                46191 forks
      stderr: ""
  expect:
    exit: 0
    result: '{"forks":46191}'
- args:
    - -D
  runs:
    - argv:
        - -D
      exit: 0
      stdout: |2
                   10 disks
                    0 partitions
                51222 total reads
                14293 merged reads
              2652786 read sectors
                12632 milli reading
                25061 writes
                39320 merged writes
              3283680 written sectors
                18256 milli writing
                    0 inprogress IO
                   14 milli spent IO
                   33 milli weighted IO
      stderr: ""
  expect:
    exit: 0
    result: '{"disks":10,"partitions":0,"reads":51222,"merged_reads":14293,"read_bytes":1358226432,"read_ms":12632,"writes":25061,"merged_writes":39320,"written_bytes":1681244160,"write_ms":18256,"busy_seconds":14,"weighted_busy_seconds":33}'
