# Written by `clispec-wrap manifest test --record`.
- args:
    - i
  runs:
    - argv:
        - i
      exit: 0
      stdout: "\n7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25\np7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)\n\n\nLibs:\n 0 : 26.02 : /usr/lib/p7zip/7z.so\n\nFormats:\n 0 C...F..........c.a.m+.. w...0  7z       7z            7 z BC AF ' 1C\n 0  ......................  APFS     apfs img      offset=32 N X S B 00\n 0  ......................  APM      apm           E R\n 0  ......................  Ar       ar a deb udeb lib ! < a r c h > 0A\n 0  ......................  Arj      arj           ` EA\n 0  K.....O.....X.........  Base64   b64          \ \n 0  ......O...............  COFF     obj          \ \n 0  ...F..................  Cab      cab           M S C F 00 00 00 00\n 0  ......................  Chm      chm chi chq chw I T S F 03 00 00 00 ` 00 00 00\n 0  ......................  Compound msi msp msm doc xls ppt aaf D0 CF 11 E0 A1 B1 1A E1\n 0  ....M.................  Cpio     cpio          0 7 0 7 0  ||  C7 q  ||  q C7\n 0  ......................  CramFS   cramfs        offset=16 C o m p r e s s e d 20 R O M F S\n 0  .....G..B.............  Dmg      dmg           k o l y 00 00 00 04 00 00 02 00\n 0  .........E............  ELF      elf            E L F\n 0  ......................  Ext      ext ext2 ext3 ext4 img offset=1080 S EF\n 0  ......................  FAT      fat img       offset=510 U AA\n 0  ......................  FLV      flv           F L V 01\n 0  ......................  GPT      gpt mbr       offset=512 E F I 20 P A R T 00 00 01 00\n 0  ....M.................  HFS      hfs hfsx      offset=1024 B D  ||  H + 00 04  ||  H X 00 05\n 0  ...F..................  Hxs      hxs hxi hxr hxq hxw lit I T O L I T L S 01 00 00 00 ( 00 00 00\n 0  ......O...............  IHex     ihex         \ \n 0  ......................  Iso      iso img       offset=32769 C D 0 0 1\n 0  ......................  LP       lpimg img     offset=4096 g D l a 4 00 00 00\n 0  ......................  Lzh      lzh lha       offset=2 - l h\n 0  .......P..............  MBR      mbr          \ \n 0  ....M....E............  MachO    macho         CE FA ED FE  ||  CF FA ED FE  ||  FE ED FA CE  ||  FE ED FA CF\n 0  ......................  MsLZ     mslz          S Z D D 88 F0 ' 3 A\n 0  ....M.................  Mub      mub           CA FE BA BE 00 00 00  ||  B9 FA F1 0E\n 0  ......................  NTFS     ntfs img      offset=3 N T F S 20 20 20 20 00\n 0  ...F.G................  Nsis     nsis          offset=4 EF BE AD DE N u l l s o f t I n s t\n 0  .........E............  PE       exe dll sys   M Z\n 0  ......................  Ppmd     pmd           8F AF AC 84\n 0  ......................  QCOW     qcow qcow2 qcow2c Q F I FB 00 00 00\n 0  ...F..................  Rar      rar r00       R a r ! 1A 07 00\n 0  ...F..................  Rar5     rar r00       R a r ! 1A 07 01 00\n 0  ......................  Rpm      rpm           ED AB EE DB\n 0  K.....................  SWF      swf           F W S\n 0  ....M.................  SWFc     swf (~.swf)   C W S  ||  Z W S\n 0  ......................  Sparse   simg img      : FF & ED 01 00\n 0  ......................  Split    001          \ \n 0  ....M.................  SquashFS squashfs      h s q s  ||  s q s h  ||  s h s q  ||  q s h s\n 0  .........E............  TE       te            V Z\n 0  ...FM.................  UEFIc    scap          BD 86 f ; v 0D 0 @ B7 0E B5 Q 9E / C5 A0  ||  8B A6 < J # w FB H 80 = W 8C C1 FE C4 M  ||  B9 82 91 S B5 AB 91 C B6 9A E3 A9 C F7 / CC\n 0  ...FM.................  UEFIf    uefif         offset=16 D9 T 93 z h 04 J D 81 CE 0B F6 17 D8 90 DF  ||  x E5 8C 8C = 8A 1C O 99 5 89 a 85 C3 - D3\n 0  ....M.O...............  Udf      udf iso img   offset=32768 00 B E A 0 1 01 00  ||  01 C D 0 0 1\n 0  ......................  VDI      vdi           offset=64  10 DA BE\n 0  .....G................  VHD      vhd           c o n e c t i x 00 00\n 0  ......................  VHDX     vhdx avhdx    v h d x f i l e\n 0  ......................  VMDK     vmdk          K D M V\n 0  ......................  Xar      xar pkg xip   x a r ! 00\n 0  ......................  Z        z taz (.tar)  1F 9D\n 0 CK.....................  bzip2    bz2 bzip2 tbz2 (.tar) tbz (.tar) B Z h\n 0 CK.................m+.. .u..1  gzip     gz gzip tgz (.tar) tpz (.tar) apk (.tar) 1F 8B 08\n 0  K.....O...............  lzma     lzma         \ \n 0  K.....................  lzma86   lzma86       \ \n 0 C......O...LH......m+.. wu.n1  tar      tar ova       offset=257 u s t a r\n 0 C.SN.......LH..c.a.m+.. w...0  wim      wim swm esd ppkg M S W I M 00 00 00\n 0 CK.....................  xz       xz txz (.tar) FD 7 z X Z 00\n 0 C...FMG........c.a.m+.. wud.0  zip      zip z01 zipx jar xpi odt ods docx xlsx epub ipa apk appx P K 03 04  ||  P K 05 06  ||  P K 06 06  ||  P K 07 08 P K  ||  P K 0 0 P K\n 0  K.....................  zstd     zst tzst (.tar) ( B5 / FD\n   CK.....O.....XC........  Hash     sha256 sha512 sha384 sha224 sha512-224 sha512-256 sha3-224 sha3-256 sha3-384 sha3-512 sha1 sha2 sha3 sha md5 blake2s blake2b blake2sp xxh64 crc32 crc64 cksum asc\ \n\nCodecs:\n 0 4ED   303011B BCJ2\n 0  EDF  3030103 BCJ\n 0  EDF  3030205 PPC\n 0  EDF  3030401 IA64\n 0  EDF  3030501 ARM\n 0  EDF  3030701 ARMT\n 0  EDF  3030805 SPARC\n 0  EDF        A ARM64\n 0  EDF        B RISCV\n 0  EDF    20302 Swap2\n 0  EDF    20304 Swap4\n 0  ED     40202 BZip2\n 0  ED         0 Copy\n 0  ED     40109 Deflate64\n 0  ED     40108 Deflate\n 0  EDF        3 Delta\n 0  ED        21 LZMA2\n 0  ED     30101 LZMA\n 0  ED     30401 PPMD\n 0  EDF  6F10701 7zAES\n 0  EDF  6F00181 AES256CBC\n\nHashers:\n      4        1 CRC32\n 0    4        1 CRC32\n 0   16      208 MD5\n 0   20      201 SHA1\n 0   32        A SHA256\n 0   32      231 SHA3-256\n 0   48      222 SHA384\n 0   64      223 SHA512\n 0    8      211 XXH64\n 0    8        4 CRC64\n 0   32      202 BLAKE2sp\n"
      stderr: ""
  expect:
    exit: 0
    bytes: 5769
- args:
    - l
    - a.7z
  runs:
    - argv:
        - l
        - -slt
        - a.7z
      exit: 0
      stdout: |+
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Scanning the drive for archives:
        1 file, 659 bytes (1 KiB)

        Listing archive: a.7z

        --
        Path = a.7z
        Type = 7z
        Physical Size = 659
        Headers Size = 160
        Method = LZMA2:12
        Solid = -
        Blocks = 1

        ----------
        Path = d
        Size = 0
        Packed Size = 0
        Modified = 2023-11-14 22:13:20.0000000
        Attributes = D drwxr-xr-x
        CRC = 
        Encrypted = -
        Method = 
        Block = 

        Path = d/two  gaps
        Size = 3893
        Packed Size = 499
        Modified = 2023-11-14 22:13:20.0000000
        Attributes = A -rw-r--r--
        CRC = 8DC4565D
        Encrypted = -
        Method = LZMA2:12
        Block = 0

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"d","size_bytes":0,"compressed_bytes":0,"modified":"2023-11-14T22:13:20.0000000Z","attributes":"D drwxr-xr-x","encrypted":false,"method":null,"crc32":null}'
      - '{"path":"d/two  gaps","size_bytes":3893,"compressed_bytes":499,"modified":"2023-11-14T22:13:20.0000000Z","attributes":"A -rw-r--r--","encrypted":false,"method":"LZMA2:12","crc32":"8dc4565d"}'
    result: '{"total":2,"truncated":false,"format":"7z","archive_bytes":659,"comment":null,"warnings":null}'
- args:
    - l
    - missing.7z
  runs:
    - argv:
        - l
        - -slt
        - missing.7z
      exit: 2
      stdout: |
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Scanning the drive for archives:
      stderr: |
        
        ERROR: errno=2 : No such file or directory
        missing.7z



        System ERROR:
        errno=2 : No such file or directory
  expect:
    exit: 4
    error: "not_found: missing.7z: No such file or directory"
- args:
    - t
    - a.7z
  runs:
    - argv:
        - t
        - a.7z
      exit: 0
      stdout: |
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Scanning the drive for archives:
        1 file, 659 bytes (1 KiB)

        Testing archive: a.7z
        --
        Path = a.7z
        Type = 7z
        Physical Size = 659
        Headers Size = 160
        Method = LZMA2:12
        Solid = -
        Blocks = 1

        Everything is Ok

        Folders: 1
        Files: 1
        Size:       3893
        Compressed: 659
      stderr: ""
  expect:
    exit: 0
    result: '{"warnings":null,"format":"7z","files":1,"folders":1,"size_bytes":3893,"compressed_bytes":659}'
- args:
    - x
    - a.7z
    - -oout
  runs:
    - argv:
        - x
        - a.7z
        - -oout
      exit: 0
      stdout: |
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Scanning the drive for archives:
        1 file, 659 bytes (1 KiB)

        Extracting archive: a.7z
        --
        Path = a.7z
        Type = 7z
        Physical Size = 659
        Headers Size = 160
        Method = LZMA2:12
        Solid = -
        Blocks = 1

        Everything is Ok

        Folders: 1
        Files: 1
        Size:       3893
        Compressed: 659
      stderr: ""
  expect:
    exit: 0
    result: '{"warnings":null,"format":"7z","files":1,"folders":1,"size_bytes":3893,"compressed_bytes":659,"changed":null}'
- args:
    - e
    - a.7z
    - -oout
  runs:
    - argv:
        - e
        - a.7z
        - -oout
      exit: 0
      stdout: |
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Scanning the drive for archives:
        1 file, 659 bytes (1 KiB)

        Extracting archive: a.7z
        --
        Path = a.7z
        Type = 7z
        Physical Size = 659
        Headers Size = 160
        Method = LZMA2:12
        Solid = -
        Blocks = 1

        Everything is Ok

        Folders: 1
        Files: 1
        Size:       3893
        Compressed: 659
      stderr: ""
  expect:
    exit: 0
    result: '{"warnings":null,"format":"7z","files":1,"folders":1,"size_bytes":3893,"compressed_bytes":659,"changed":null}'
- args:
    - a
    - b.7z
    - d
  runs:
    - argv:
        - a
        - b.7z
        - d
      exit: 0
      stdout: |
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Scanning the drive:
        1 folder, 1 file, 3893 bytes (4 KiB)

        Creating archive: b.7z

        Add new data to archive: 1 folder, 1 file, 3893 bytes (4 KiB)


        Files read from disk: 1
        Archive size: 659 bytes (1 KiB)
        Everything is Ok
      stderr: ""
  expect:
    exit: 0
    result: '{"warnings":null,"archive_bytes":659,"files":1,"folders":1,"size_bytes":3893,"changed":null}'
- args:
    - u
    - a.7z
    - d
  runs:
    - argv:
        - u
        - a.7z
        - d
      exit: 0
      stdout: |
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Open archive: a.7z
        --
        Path = a.7z
        Type = 7z
        Physical Size = 659
        Headers Size = 160
        Method = LZMA2:12
        Solid = -
        Blocks = 1

        Scanning the drive:
        1 folder, 1 file, 3893 bytes (4 KiB)

        Updating archive: a.7z

        Keep old data in archive: 1 folder, 1 file, 3893 bytes (4 KiB)
        Add new data to archive: 0 files, 0 bytes


        Files read from disk: 0
        Archive size: 659 bytes (1 KiB)
        Everything is Ok
      stderr: ""
  expect:
    exit: 0
    result: '{"warnings":null,"archive_bytes":659,"files":0,"folders":null,"size_bytes":0,"changed":null}'
- args:
    - d
    - a.7z
    - d/two  gaps
  runs:
    - argv:
        - d
        - a.7z
        - d/two  gaps
      exit: 0
      stdout: |
        
        7-Zip [64] 26.02 : Copyright (c) 1999-2026 Igor Pavlov : 2026-06-25
        p7zip Version 16.02 (locale=C.UTF-8,Utf16=on,HugeFiles=on,64 bits,2 CPUs)

        Open archive: a.7z
        --
        Path = a.7z
        Type = 7z
        Physical Size = 659
        Headers Size = 160
        Method = LZMA2:12
        Solid = -
        Blocks = 1

        Updating archive: a.7z


        Delete data from archive: 1 file, 3893 bytes (4 KiB)
        Keep old data in archive: 1 folder, 0 files, 0 bytes
        Add new data to archive: 0 files, 0 bytes


        Files read from disk: 0
        Archive size: 74 bytes (1 KiB)
        Everything is Ok
      stderr: ""
  expect:
    exit: 0
    result: '{"warnings":null,"archive_bytes":74,"changed":null}'
