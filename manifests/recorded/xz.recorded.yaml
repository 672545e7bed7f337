# Written by `clispec-wrap manifest test --record`.
- args:
    - --compress
  runs:
    - argv:
        - --compress
      exit: 0
      stdout: "\udcfd7zXZ\0\0\x04\udce6ִF\x02\0!\x01\x16\0\0\0t/\udce5\udca3\x01\0\x04text\n\0\0\0\0\x1d+Ҋ\udcaf\x19L\udccd\0\x01\x1d\x05\udcb8-\udc80\udcaf\x1f\udcb6\udcf3}\x01\0\0\0\0\x04YZ"
      stderr: ""
  expect:
    exit: 0
    bytes: 64
- args:
    - numbers
  runs:
    - argv:
        - numbers
      exit: 1
      stdout: ""
      stderr: |
        xz: numbers.xz: File exists
  expect:
    exit: 5
    error: "conflict: xz: numbers.xz: File exists"
- args:
    - -df
    - numbers.xz
  runs:
    - argv:
        - -df
        - numbers.xz
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"changed":true}'
- args:
    - --list
    - --help
  runs:
    - argv:
        - --list
        - --help
      exit: 0
      stdout: |
        Usage: xz [OPTION]... [FILE]...
        Compress or decompress FILEs in the .xz format.

          -z, --compress      force compression
          -d, --decompress    force decompression
          -t, --test          test compressed file integrity
          -l, --list          list information about .xz files
          -k, --keep          keep (don't delete) input files
          -f, --force         force overwrite of output file and (de)compress links
          -c, --stdout        write to standard output and don't delete input files
          -0 ... -9           compression preset; default is 6; take compressor *and*
                              decompressor memory usage into account before using 7-9!
          -e, --extreme       try to improve compression ratio by using more CPU time;
                              does not affect decompressor memory requirements
          -T, --threads=NUM   use at most NUM threads; the default is 1; set to 0
                              to use as many threads as there are processor cores
          -q, --quiet         suppress warnings; specify twice to suppress errors too
          -v, --verbose       be verbose; specify twice for even more verbose
          -h, --help          display this short help and exit
          -H, --long-help     display the long help (lists also the advanced options)
          -V, --version       display the version number and exit

        With no FILE, or when FILE is -, read standard input.

        Report bugs to <xz@tukaani.org> (in English or Finnish).
        XZ Utils home page: <https://tukaani.org/xz/>
      stderr: ""
  expect:
    exit: 0
    result: "{\"parsed\":false,\"text\":\"Usage: xz [OPTION]... [FILE]...\\nCompress or decompress FILEs in the .xz format.\\n\\n  -z, --compress      force compression\\n  -d, --decompress    force decompression\\n  -t, --test          test compressed file integrity\\n  -l, --list          list information about .xz files\\n  -k, --keep          keep (don't delete) input files\\n  -f, --force         force overwrite of output file and (de)compress links\\n  -c, --stdout        write to standard output and don't delete input files\\n  -0 ... -9           compression preset; default is 6; take compressor *and*\\n                      decompressor memory usage into account before using 7-9!\\n  -e, --extreme       try to improve compression ratio by using more CPU time;\\n                      does not affect decompressor memory requirements\\n  -T, --threads=NUM   use at most NUM threads; the default is 1; set to 0\\n                      to use as many threads as there are processor cores\\n  -q, --quiet         suppress warnings; specify twice to suppress errors too\\n  -v, --verbose       be verbose; specify twice for even more verbose\\n  -h, --help          display this short help and exit\\n  -H, --long-help     display the long help (lists also the advanced options)\\n  -V, --version       display the version number and exit\\n\\nWith no FILE, or when FILE is -, read standard input.\\n\\nReport bugs to <xz@tukaani.org> (in English or Finnish).\\nXZ Utils home page: <https://tukaani.org/xz/>\\n\"}"
- args:
    - -l
    - numbers.xz
    - numbers
  runs:
    - argv:
        - --robot
        - -l
        - numbers.xz
        - numbers
      exit: 1
      stdout: |
        name	numbers.xz
        file	1	1	560	3893	0.144	CRC64	0
        totals	1	1	560	3893	0.144	CRC64	0	1
      stderr: |
        xz: numbers: File format not recognized
  expect:
    exit: 20
    items:
      - '{"path":"numbers.xz","size_bytes":3893,"compressed_bytes":560,"ratio":0.144,"checks":["CRC64"],"streams":1,"blocks":1}'
    result: '{"total":1,"truncated":false,"incomplete":true}'
    error: "corrupt_data: xz: numbers: File format not recognized"
- args:
    - -t
    - numbers.xz
  runs:
    - argv:
        - -t
        - numbers.xz
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
    result: '{"sound":true}'
