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
          26    0            0     22399388        35332       911356    0    0   167   273  181  548  20  18  60   0   2   0 2027-01-02 14:20:28
      stderr: ""
  expect:
    exit: 0
    result: '{"time":"2027-01-02T14:20:28Z","runnable":26,"blocked":0,"swap_used_bytes":0,"free_bytes":22936973312,"buffers_bytes":36179968,"cache_bytes":933228544,"inactive_bytes":null,"active_bytes":null,"swap_in_bytes_per_second":0,"swap_out_bytes_per_second":0,"read_bytes_per_second":171008,"written_bytes_per_second":279552,"interrupts_per_second":181,"context_switches_per_second":548,"user_percent":20,"system_percent":18,"idle_percent":60,"wait_percent":0,"stolen_percent":2,"guest_percent":0}'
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
          31    0            0     22398488      1303480       531220    0    0   167   273  181  548  20  18  60   0   2   0 2027-01-02 14:20:28
          23    0            0     22398488      1303480       531220    0    0     4   124  776 2050  51  48   0   0   0   0 2027-01-02 14:20:29
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"time":"2027-01-02T14:20:28Z","runnable":31,"blocked":0,"swap_used_bytes":0,"free_bytes":22936051712,"buffers_bytes":null,"cache_bytes":null,"inactive_bytes":1334763520,"active_bytes":543969280,"swap_in_bytes_per_second":0,"swap_out_bytes_per_second":0,"read_bytes_per_second":171008,"written_bytes_per_second":279552,"interrupts_per_second":181,"context_switches_per_second":548,"user_percent":20,"system_percent":18,"idle_percent":60,"wait_percent":0,"stolen_percent":2,"guest_percent":0}'
      - '{"time":"2027-01-02T14:20:29Z","runnable":23,"blocked":0,"swap_used_bytes":0,"free_bytes":22936051712,"buffers_bytes":null,"cache_bytes":null,"inactive_bytes":1334763520,"active_bytes":543969280,"swap_in_bytes_per_second":0,"swap_out_bytes_per_second":0,"read_bytes_per_second":4096,"written_bytes_per_second":126976,"interrupts_per_second":776,"context_switches_per_second":2050,"user_percent":51,"system_percent":48,"idle_percent":0,"wait_percent":0,"stolen_percent":0,"guest_percent":0}'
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
        loop0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        loop1         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        loop2         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        loop3         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        loop4         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        loop5         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        loop6         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        loop7         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
        vda       87419     25752     3387786       18864     44817     76700     5557128       61550       0      25 2027-01-02 14:20:29
        zram0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:29
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"loop0","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop1","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop2","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop3","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop4","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop5","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop6","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop7","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"vda","time":"2027-01-02T14:20:29Z","reads":87419,"merged_reads":25752,"read_bytes":1734546432,"read_ms":18864,"writes":44817,"merged_writes":76700,"written_bytes":2845249536,"write_ms":61550,"busy_seconds":25}'
      - '{"name":"zram0","time":"2027-01-02T14:20:29Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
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
        loop0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        loop1         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        loop2         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        loop3         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        loop4         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        loop5         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        loop6         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        loop7         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
        vda       87419     25752     3387786       18864     44817     76700     5557128       61550       0      25 2027-01-02 14:20:30
        zram0         0         0           0           0         0         0           0           0       0       0 2027-01-02 14:20:30
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"loop0","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop1","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop2","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop3","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop4","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop5","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop6","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"loop7","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
      - '{"name":"vda","time":"2027-01-02T14:20:30Z","reads":87419,"merged_reads":25752,"read_bytes":1734546432,"read_ms":18864,"writes":44817,"merged_writes":76700,"written_bytes":2845249536,"write_ms":61550,"busy_seconds":25}'
      - '{"name":"zram0","time":"2027-01-02T14:20:30Z","reads":0,"merged_reads":0,"read_bytes":0,"read_ms":0,"writes":0,"merged_writes":0,"written_bytes":0,"write_ms":0,"busy_seconds":0}'
    result: '{"total":10,"truncated":false}'
- args:
    - -p
    - loop0
  runs:
    - argv:
        - -p
        - loop0
      exit: 0
      stdout: |
        loop0           reads      read sectors      writes  requested writes
                            0                 0           0                 0
      stderr: ""
  expect:
    exit: 0
    result: '{"reads":0,"read_bytes":0,"writes":0,"written_bytes":0}'
- args:
    - -p
    - no-such-disk
  runs:
    - argv:
        - -p
        - no-such-disk
      exit: 1
      stdout: ""
      stderr: |
        vmstat: Disk/Partition no-such-disk not found
  expect:
    exit: 4
    error: "not_found: vmstat: Disk/Partition no-such-disk not found"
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
              1685504 K used memory
               530772 K active memory
              1371236 K inactive memory
             22358832 K free memory
                35396 K buffer memory
               910924 K swap cache
                    0 K total swap
                    0 K used swap
                    0 K free swap
               201643 non-nice user cpu ticks
                    0 nice user cpu ticks
               185136 system cpu ticks
               610500 idle cpu ticks
                  429 IO-wait cpu ticks
                    0 IRQ cpu ticks
                  328 softirq cpu ticks
                19224 stolen cpu ticks
                    0 non-nice guest cpu ticks
                    0 nice guest cpu ticks
              1693893 K paged in
              2778564 K paged out
                    0 pages swapped in
                    0 pages swapped out
              1838745 interrupts
              5575284 CPU context switches
           1798894543 boot time
               108145 forks
      stderr: ""
  expect:
    exit: 0
    result: '{"total_bytes":25273536512,"used_bytes":1725956096,"active_bytes":543510528,"inactive_bytes":1404145664,"free_bytes":22895443968,"buffers_bytes":36245504,"cache_bytes":932786176,"swap_total_bytes":0,"swap_used_bytes":0,"swap_free_bytes":0,"user_ticks":201643,"nice_ticks":0,"system_ticks":185136,"idle_ticks":610500,"wait_ticks":429,"irq_ticks":0,"softirq_ticks":328,"stolen_ticks":19224,"guest_ticks":0,"nice_guest_ticks":0,"paged_in_bytes":1734546432,"paged_out_bytes":2845249536,"pages_swapped_in":0,"pages_swapped_out":0,"interrupts":1838745,"context_switches":5575284,"boot_time":"2027-01-02T12:55:43Z","forks":108145}'
- args:
    - -f
  runs:
    - argv:
        - -f
      exit: 0
      stdout: |2
               108147 forks
      stderr: ""
  expect:
    exit: 0
    result: '{"forks":108147}'
- args:
    - -D
  runs:
    - argv:
        - -D
      exit: 0
      stdout: |2
                   10 disks
                    0 partitions
                87419 total reads
                25752 merged reads
              3387786 read sectors
                18864 milli reading
                44817 writes
                76700 merged writes
              5557128 written sectors
                61550 milli writing
                    0 inprogress IO
                   25 milli spent IO
                   92 milli weighted IO
      stderr: ""
  expect:
    exit: 0
    result: '{"disks":10,"partitions":0,"reads":87419,"merged_reads":25752,"read_bytes":1734546432,"read_ms":18864,"writes":44817,"merged_writes":76700,"written_bytes":2845249536,"write_ms":61550,"busy_seconds":25,"weighted_busy_seconds":92}'
