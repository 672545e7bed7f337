# Written by `clispec-wrap manifest test --record`.
- args:
    - --file-header
    - /bin/sh
  runs:
    - argv:
        - --wide
        - --file-header
        - /bin/sh
      exit: 0
      stdout: |
        ELF Header:
          Magic:   7f 45 4c 46 02 01 01 00 00 00 00 00 00 00 00 00 
          Class:                             ELF64
          Data:                              2's complement, little endian
          Version:                           1 (current)
          OS/ABI:                            UNIX - System V
          ABI Version:                       0
          Type:                              DYN (Position-Independent Executable file)
          Machine:                           Advanced Micro Devices X86-64
          Version:                           0x1
          Entry point address:               0x4760
          Start of program headers:          64 (bytes into file)
          Start of section headers:          123784 (bytes into file)
          Flags:                             0x0
          Size of this header:               64 (bytes)
          Size of program headers:           56 (bytes)
          Number of program headers:         13
          Size of section headers:           64 (bytes)
          Number of section headers:         29
          Section header string table index: 28
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"file":null,"bits":64,"byte_order":"little","machine":"Advanced Micro Devices X86-64","type":"DYN","type_description":"Position-Independent Executable file","abi":"UNIX - System V","abi_version":0,"entry":"4760","flags":"0x0","program_headers":13,"program_headers_offset":64,"section_headers":29,"section_headers_offset":123784,"names_section":28}'
    result: '{"total":1,"truncated":false}'
  rules:
    brief: file, bits, byte_order, machine, type, type_description, abi, abi_version unless 0, entry, flags unless "0x0", program_headers, program_headers_offset, section_headers, section_headers_offset, names_section
- args:
    - -h
    - a.c
  runs:
    - argv:
        - --wide
        - -h
        - a.c
      exit: 1
      stdout: ""
      stderr: |
        readelf: Error: a.c: Failed to read file header
  expect:
    exit: 20
    error: "corrupt_data: readelf: Error: a.c: Failed to read file header"
  rules:
    brief: file, bits, byte_order, machine, type, type_description, abi, abi_version unless 0, entry, flags unless "0x0", program_headers, program_headers_offset, section_headers, section_headers_offset, names_section
- args:
    - -d
    - liba.so
  runs:
    - argv:
        - --wide
        - -d
        - liba.so
      exit: 0
      stdout: |
        
        Dynamic section at offset 0x2ef0 contains 10 entries:
          Tag        Type                         Name/Value
         0x000000000000000e (SONAME)             Library soname: [liba.so.1]
         0x000000006ffffef5 (GNU_HASH)           0x260
         0x0000000000000005 (STRTAB)             0x2d0
         0x0000000000000006 (SYMTAB)             0x288
         0x000000000000000a (STRSZ)              22 (bytes)
         0x000000000000000b (SYMENT)             24 (bytes)
         0x0000000000000007 (RELA)               0x2e8
         0x0000000000000008 (RELASZ)             24 (bytes)
         0x0000000000000009 (RELAENT)            24 (bytes)
         0x0000000000000000 (NULL)               0x0
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"file":null,"tag":"SONAME","value":"liba.so.1"}'
      - '{"file":null,"tag":"GNU_HASH","value":"0x260"}'
      - '{"file":null,"tag":"STRTAB","value":"0x2d0"}'
      - '{"file":null,"tag":"SYMTAB","value":"0x288"}'
      - '{"file":null,"tag":"STRSZ","value":"22 (bytes)"}'
      - '{"file":null,"tag":"SYMENT","value":"24 (bytes)"}'
      - '{"file":null,"tag":"RELA","value":"0x2e8"}'
      - '{"file":null,"tag":"RELASZ","value":"24 (bytes)"}'
      - '{"file":null,"tag":"RELAENT","value":"24 (bytes)"}'
      - '{"file":null,"tag":"NULL","value":"0x0"}'
    result: '{"total":10,"truncated":false}'
  rules:
    brief: file, tag, value
- args:
    - -S
    - liba.so
  runs:
    - argv:
        - --wide
        - -S
        - liba.so
      exit: 0
      stdout: |
        There are 17 section headers, starting at offset 0x31c8:

        Section Headers:
          [Nr] Name              Type            Address          Off    Size   ES Flg Lk Inf Al
          [ 0]                   NULL            0000000000000000 000000 000000 00      0   0  0
          [ 1] .note.gnu.build-id NOTE            0000000000000238 000238 000024 00   A  0   0  4
          [ 2] .gnu.hash         GNU_HASH        0000000000000260 000260 000028 00   A  3   0  8
          [ 3] .dynsym           DYNSYM          0000000000000288 000288 000048 18   A  4   1  8
          [ 4] .dynstr           STRTAB          00000000000002d0 0002d0 000016 00   A  0   0  1
          [ 5] .rela.dyn         RELA            00000000000002e8 0002e8 000018 18   A  3   0  8
          [ 6] .text             PROGBITS        0000000000001000 001000 00001b 00  AX  0   0  1
          [ 7] .eh_frame_hdr     PROGBITS        0000000000002000 002000 000014 00   A  0   0  4
          [ 8] .eh_frame         PROGBITS        0000000000002018 002018 000038 00   A  0   0  8
          [ 9] .dynamic          DYNAMIC         0000000000003ef0 002ef0 0000f0 10  WA  4   0  8
          [10] .got              PROGBITS        0000000000003fe0 002fe0 000008 08  WA  0   0  8
          [11] .got.plt          PROGBITS        0000000000003fe8 002fe8 000018 08  WA  0   0  8
          [12] .data             PROGBITS        0000000000004000 003000 000004 00  WA  0   0  4
          [13] .comment          PROGBITS        0000000000000000 003004 000027 01  MS  0   0  1
          [14] .symtab           SYMTAB          0000000000000000 003030 0000c0 18     15   6  8
          [15] .strtab           STRTAB          0000000000000000 0030f0 000042 00      0   0  1
          [16] .shstrtab         STRTAB          0000000000000000 003132 000096 00      0   0  1
        Key to Flags:
          W (write), A (alloc), X (execute), M (merge), S (strings), I (info),
          L (link order), O (extra OS processing required), G (group), T (TLS),
          C (compressed), x (unknown), o (OS specific), E (exclude),
          D (mbind), l (large), p (processor specific)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"file":null,"index":0,"name":"","type":"NULL","address":"0","offset":0,"size_bytes":0,"entry_bytes":0,"flags":"","link":0,"info":0,"alignment":0}'
      - '{"file":null,"index":1,"name":".note.gnu.build-id","type":"NOTE","address":"238","offset":568,"size_bytes":36,"entry_bytes":0,"flags":"A","link":0,"info":0,"alignment":4}'
      - '{"file":null,"index":2,"name":".gnu.hash","type":"GNU_HASH","address":"260","offset":608,"size_bytes":40,"entry_bytes":0,"flags":"A","link":3,"info":0,"alignment":8}'
      - '{"file":null,"index":3,"name":".dynsym","type":"DYNSYM","address":"288","offset":648,"size_bytes":72,"entry_bytes":24,"flags":"A","link":4,"info":1,"alignment":8}'
      - '{"file":null,"index":4,"name":".dynstr","type":"STRTAB","address":"2d0","offset":720,"size_bytes":22,"entry_bytes":0,"flags":"A","link":0,"info":0,"alignment":1}'
      - '{"file":null,"index":5,"name":".rela.dyn","type":"RELA","address":"2e8","offset":744,"size_bytes":24,"entry_bytes":24,"flags":"A","link":3,"info":0,"alignment":8}'
      - '{"file":null,"index":6,"name":".text","type":"PROGBITS","address":"1000","offset":4096,"size_bytes":27,"entry_bytes":0,"flags":"AX","link":0,"info":0,"alignment":1}'
      - '{"file":null,"index":7,"name":".eh_frame_hdr","type":"PROGBITS","address":"2000","offset":8192,"size_bytes":20,"entry_bytes":0,"flags":"A","link":0,"info":0,"alignment":4}'
      - '{"file":null,"index":8,"name":".eh_frame","type":"PROGBITS","address":"2018","offset":8216,"size_bytes":56,"entry_bytes":0,"flags":"A","link":0,"info":0,"alignment":8}'
      - '{"file":null,"index":9,"name":".dynamic","type":"DYNAMIC","address":"3ef0","offset":12016,"size_bytes":240,"entry_bytes":16,"flags":"WA","link":4,"info":0,"alignment":8}'
      - '{"file":null,"index":10,"name":".got","type":"PROGBITS","address":"3fe0","offset":12256,"size_bytes":8,"entry_bytes":8,"flags":"WA","link":0,"info":0,"alignment":8}'
      - '{"file":null,"index":11,"name":".got.plt","type":"PROGBITS","address":"3fe8","offset":12264,"size_bytes":24,"entry_bytes":8,"flags":"WA","link":0,"info":0,"alignment":8}'
      - '{"file":null,"index":12,"name":".data","type":"PROGBITS","address":"4000","offset":12288,"size_bytes":4,"entry_bytes":0,"flags":"WA","link":0,"info":0,"alignment":4}'
      - '{"file":null,"index":13,"name":".comment","type":"PROGBITS","address":"0","offset":12292,"size_bytes":39,"entry_bytes":1,"flags":"MS","link":0,"info":0,"alignment":1}'
      - '{"file":null,"index":14,"name":".symtab","type":"SYMTAB","address":"0","offset":12336,"size_bytes":192,"entry_bytes":24,"flags":"","link":15,"info":6,"alignment":8}'
      - '{"file":null,"index":15,"name":".strtab","type":"STRTAB","address":"0","offset":12528,"size_bytes":66,"entry_bytes":0,"flags":"","link":0,"info":0,"alignment":1}'
      - '{"file":null,"index":16,"name":".shstrtab","type":"STRTAB","address":"0","offset":12594,"size_bytes":150,"entry_bytes":0,"flags":"","link":0,"info":0,"alignment":1}'
    result: '{"total":17,"truncated":false}'
  rules:
    brief: file, index, name, type, address unless "0", offset, size_bytes, entry_bytes unless 0, flags unless "", link unless 0, info unless 0, alignment unless 1
- args:
    - -s
    - liba.so
  runs:
    - argv:
        - --wide
        - --sym-base=10
        - -s
        - liba.so
      exit: 0
      stdout: |
        
        Symbol table '.dynsym' contains 3 entries:
           Num:    Value          Size Type    Bind   Vis      Ndx Name
             0: 0000000000000000     0 NOTYPE  LOCAL  DEFAULT  UND 
             1: 0000000000004000     4 OBJECT  GLOBAL DEFAULT   12 count
             2: 0000000000001000    27 FUNC    GLOBAL DEFAULT    6 next

        Symbol table '.symtab' contains 8 entries:
           Num:    Value          Size Type    Bind   Vis      Ndx Name
             0: 0000000000000000     0 NOTYPE  LOCAL  DEFAULT  UND 
             1: 0000000000000000     0 FILE    LOCAL  DEFAULT  ABS a.c
             2: 0000000000000000     0 FILE    LOCAL  DEFAULT  ABS 
             3: 0000000000003ef0     0 OBJECT  LOCAL  DEFAULT    9 _DYNAMIC
             4: 0000000000002000     0 NOTYPE  LOCAL  DEFAULT    7 __GNU_EH_FRAME_HDR
             5: 0000000000003fe8     0 OBJECT  LOCAL  DEFAULT   11 _GLOBAL_OFFSET_TABLE_
             6: 0000000000004000     4 OBJECT  GLOBAL DEFAULT   12 count
             7: 0000000000001000    27 FUNC    GLOBAL DEFAULT    6 next
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"file":null,"table":".dynsym","index":0,"name":"","type":"NOTYPE","binding":"LOCAL","visibility":"DEFAULT","section":"UND","value":"0","size_bytes":0}'
      - '{"file":null,"table":".dynsym","index":1,"name":"count","type":"OBJECT","binding":"GLOBAL","visibility":"DEFAULT","section":"12","value":"4000","size_bytes":4}'
      - '{"file":null,"table":".dynsym","index":2,"name":"next","type":"FUNC","binding":"GLOBAL","visibility":"DEFAULT","section":"6","value":"1000","size_bytes":27}'
      - '{"file":null,"table":".symtab","index":0,"name":"","type":"NOTYPE","binding":"LOCAL","visibility":"DEFAULT","section":"UND","value":"0","size_bytes":0}'
      - '{"file":null,"table":".symtab","index":1,"name":"a.c","type":"FILE","binding":"LOCAL","visibility":"DEFAULT","section":"ABS","value":"0","size_bytes":0}'
      - '{"file":null,"table":".symtab","index":2,"name":"","type":"FILE","binding":"LOCAL","visibility":"DEFAULT","section":"ABS","value":"0","size_bytes":0}'
      - '{"file":null,"table":".symtab","index":3,"name":"_DYNAMIC","type":"OBJECT","binding":"LOCAL","visibility":"DEFAULT","section":"9","value":"3ef0","size_bytes":0}'
      - '{"file":null,"table":".symtab","index":4,"name":"__GNU_EH_FRAME_HDR","type":"NOTYPE","binding":"LOCAL","visibility":"DEFAULT","section":"7","value":"2000","size_bytes":0}'
      - '{"file":null,"table":".symtab","index":5,"name":"_GLOBAL_OFFSET_TABLE_","type":"OBJECT","binding":"LOCAL","visibility":"DEFAULT","section":"11","value":"3fe8","size_bytes":0}'
      - '{"file":null,"table":".symtab","index":6,"name":"count","type":"OBJECT","binding":"GLOBAL","visibility":"DEFAULT","section":"12","value":"4000","size_bytes":4}'
      - '{"file":null,"table":".symtab","index":7,"name":"next","type":"FUNC","binding":"GLOBAL","visibility":"DEFAULT","section":"6","value":"1000","size_bytes":27}'
    result: '{"total":11,"truncated":false}'
  rules:
    brief: file, table, index, name, type, binding unless "GLOBAL", visibility unless "DEFAULT", section, value unless "0", size_bytes unless 0
- args:
    - --dyn-syms
    - liba.so
  runs:
    - argv:
        - --wide
        - --sym-base=10
        - --dyn-syms
        - liba.so
      exit: 0
      stdout: |
        
        Symbol table '.dynsym' contains 3 entries:
           Num:    Value          Size Type    Bind   Vis      Ndx Name
             0: 0000000000000000     0 NOTYPE  LOCAL  DEFAULT  UND 
             1: 0000000000004000     4 OBJECT  GLOBAL DEFAULT   12 count
             2: 0000000000001000    27 FUNC    GLOBAL DEFAULT    6 next
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"file":null,"table":".dynsym","index":0,"name":"","type":"NOTYPE","binding":"LOCAL","visibility":"DEFAULT","section":"UND","value":"0","size_bytes":0}'
      - '{"file":null,"table":".dynsym","index":1,"name":"count","type":"OBJECT","binding":"GLOBAL","visibility":"DEFAULT","section":"12","value":"4000","size_bytes":4}'
      - '{"file":null,"table":".dynsym","index":2,"name":"next","type":"FUNC","binding":"GLOBAL","visibility":"DEFAULT","section":"6","value":"1000","size_bytes":27}'
    result: '{"total":3,"truncated":false}'
  rules:
    brief: file, index, name, type, binding unless "GLOBAL", visibility unless "DEFAULT", section, value unless "0", size_bytes unless 0
