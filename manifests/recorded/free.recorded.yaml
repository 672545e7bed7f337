# Written by `clispec-wrap manifest test --record`.
- args:
    - -h
  runs:
    - argv:
        - --bytes
        - --wide
      exit: 0
      stdout: |2
                       total        used        free      shared     buffers       cache   available
        Mem:     25273536512  1165684736 23916142592    13926400     8179712   448770048 24107851776
        Swap:              0           0           0
      stderr: ""
  expect:
    exit: 0
    result: '{"total_bytes":25273536512,"used_bytes":1165684736,"free_bytes":23916142592,"available_bytes":24107851776,"shared_bytes":13926400,"buffers_bytes":8179712,"cache_bytes":448770048,"swap_total_bytes":0,"swap_used_bytes":0,"swap_free_bytes":0,"commit_limit_bytes":null,"committed_bytes":null,"low_total_bytes":null,"low_free_bytes":null,"high_total_bytes":null,"high_free_bytes":null}'
- args:
    - -s
    - "0.1"
    - -c
    - "2"
  runs:
    - argv:
        - --bytes
        - --wide
        - -s
        - "0.1"
        - -c
        - "2"
      exit: 0
      stdout: |2
                       total        used        free      shared     buffers       cache   available
        Mem:     25273536512  1174933504 23905239040    13926400     8192000   450453504 24098603008
        Swap:              0           0           0

                       total        used        free      shared     buffers       cache   available
        Mem:     25273536512  1174933504 23905239040    13926400     8192000   450453504 24098603008
        Swap:              0           0           0
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"total_bytes":25273536512,"used_bytes":1174933504,"free_bytes":23905239040,"available_bytes":24098603008,"shared_bytes":13926400,"buffers_bytes":8192000,"cache_bytes":450453504,"swap_total_bytes":0,"swap_used_bytes":0,"swap_free_bytes":0,"commit_limit_bytes":null,"committed_bytes":null,"low_total_bytes":null,"low_free_bytes":null,"high_total_bytes":null,"high_free_bytes":null}'
      - '{"total_bytes":25273536512,"used_bytes":1174933504,"free_bytes":23905239040,"available_bytes":24098603008,"shared_bytes":13926400,"buffers_bytes":8192000,"cache_bytes":450453504,"swap_total_bytes":0,"swap_used_bytes":0,"swap_free_bytes":0,"commit_limit_bytes":null,"committed_bytes":null,"low_total_bytes":null,"low_free_bytes":null,"high_total_bytes":null,"high_free_bytes":null}'
    result: '{"total":2,"truncated":false}'
