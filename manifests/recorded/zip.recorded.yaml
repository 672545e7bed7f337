# Written by `clispec-wrap manifest test --record`.
- args:
    - notes.zip
    - "-"
  runs:
    - argv:
        - notes.zip
        - "-"
      exit: 0
      stdout: |2
          adding: - (stored 0%)
      stderr: ""
  expect:
    exit: 0
    bytes: 24
- args:
    - -qr
    - a
    - d
    - missing
    - -x
    - "*.log"
  runs:
    - argv:
        - -p
        - -r
        - a
        - d
        - missing
        - -x
        - "*.log"
      exit: 0
      stdout: |
        	zip warning: name not matched: missing
          adding: d/ (stored 0%)
          adding: d/numbers (deflated 51%)
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"d/","action":"added","method":"stored","saved_percent":0}'
      - '{"path":"d/numbers","action":"added","method":"deflated","saved_percent":51}'
    result: '{"total":2,"truncated":false,"archive":"a.zip","warnings":["name not matched: missing"],"changed":true}'
- args:
    - -d
    - a.zip
    - b
  runs:
    - argv:
        - -d
        - a.zip
        - b
      exit: 0
      stdout: |
        deleting: b
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd: []
        comment: ""
  expect:
    exit: 0
    items:
      - '{"path":"b","action":"deleted","method":null,"saved_percent":null}'
    result: '{"total":1,"truncated":false,"archive":"a.zip","warnings":[],"changed":true}'
- args:
    - --version
  runs:
    - argv:
        - --version
      exit: 0
      stdout: |
        Copyright (c) 1990-2008 Info-ZIP - Type 'zip "-L"' for software license.
        This is Zip 3.0 (July 5th 2008), by Info-ZIP.
        Currently maintained by E. Gordon.  Please send bug reports to
        the authors using the web page at www.info-zip.org; see README for details.

        Latest sources and executables are at ftp://ftp.info-zip.org/pub/infozip,
        as of above date; see http://www.info-zip.org/ for other sites.

        Compiled with gcc 12.2.0 for Unix (Linux ELF).

        Zip special compilation options:
        	USE_EF_UT_TIME       (store Universal Time)
        	BZIP2_SUPPORT        (bzip2 library version 1.0.8, 13-Jul-2019)
        	    bzip2 code and library copyright (c) Julian R Seward
        	    (See the bzip2 license for terms of use)
        	SYMLINK_SUPPORT      (symbolic links supported)
        	LARGE_FILE_SUPPORT   (can read and write large files on file system)
        	ZIP64_SUPPORT        (use Zip64 to store large files in archives)
        	UNICODE_SUPPORT      (store and read UTF-8 Unicode paths)
        	STORE_UNIX_UIDs_GIDs (store UID/GID sizes/values using new extra field)
        	UIDGID_NOT_16BIT     (old Unix 16-bit UID/GID extra field not used)
        	[encryption, version 2.91 of 05 Jan 2007] (modified for Zip 3)

        Encryption notice:
        	The encryption code of this program is not copyrighted and is
        	put in the public domain.  It was originally written in Europe
        	and, to the best of our knowledge, can be freely distributed
        	in both source and object forms from any country, including
        	the USA under License Exception TSU of the U.S. Export
        	Administration Regulations (section 740.13(e)) of 6 June 2002.

        Zip environment options:
                     ZIP:  [none]
                  ZIPOPT:  [none]
      stderr: ""
  expect:
    exit: 0
    result: "{\"version\":\"3.0\",\"text\":\"Copyright (c) 1990-2008 Info-ZIP - Type 'zip \\\"-L\\\"' for software license.\\nThis is Zip 3.0 (July 5th 2008), by Info-ZIP.\\nCurrently maintained by E. Gordon.  Please send bug reports to\\nthe authors using the web page at www.info-zip.org; see README for details.\\n\\nLatest sources and executables are at ftp://ftp.info-zip.org/pub/infozip,\\nas of above date; see http://www.info-zip.org/ for other sites.\\n\\nCompiled with gcc 12.2.0 for Unix (Linux ELF).\\n\\nZip special compilation options:\\n\\tUSE_EF_UT_TIME       (store Universal Time)\\n\\tBZIP2_SUPPORT        (bzip2 library version 1.0.8, 13-Jul-2019)\\n\\t    bzip2 code and library copyright (c) Julian R Seward\\n\\t    (See the bzip2 license for terms of use)\\n\\tSYMLINK_SUPPORT      (symbolic links supported)\\n\\tLARGE_FILE_SUPPORT   (can read and write large files on file system)\\n\\tZIP64_SUPPORT        (use Zip64 to store large files in archives)\\n\\tUNICODE_SUPPORT      (store and read UTF-8 Unicode paths)\\n\\tSTORE_UNIX_UIDs_GIDs (store UID/GID sizes/values using new extra field)\\n\\tUIDGID_NOT_16BIT     (old Unix 16-bit UID/GID extra field not used)\\n\\t[encryption, version 2.91 of 05 Jan 2007] (modified for Zip 3)\\n\\nEncryption notice:\\n\\tThe encryption code of this program is not copyrighted and is\\n\\tput in the public domain.  It was originally written in Europe\\n\\tand, to the best of our knowledge, can be freely distributed\\n\\tin both source and object forms from any country, including\\n\\tthe USA under License Exception TSU of the U.S. Export\\n\\tAdministration Regulations (section 740.13(e)) of 6 June 2002.\\n\\nZip environment options:\\n             ZIP:  [none]\\n          ZIPOPT:  [none]\\n\"}"
