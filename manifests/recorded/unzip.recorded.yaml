# Written by `clispec-wrap manifest test --record`.
- args:
    - -h
  runs:
    - argv:
        - -h
      exit: 0
      stdout: |
        UnZip 6.00 of 20 April 2009, by Debian. Original by Info-ZIP.

        Usage: unzip [-Z] [-opts[modifiers]] file[.zip] [list] [-x xlist] [-d exdir]
          Default action is to extract files in list, except those in xlist, to exdir;
          file[.zip] may be a wildcard.  -Z => ZipInfo mode ("unzip -Z" for usage).

          -p  extract files to pipe, no messages     -l  list files (short format)
          -f  freshen existing files, create none    -t  test compressed archive data
          -u  update files, create if necessary      -z  display archive comment only
          -v  list verbosely/show version info       -T  timestamp archive to latest
          -x  exclude files that follow (in xlist)   -d  extract files into exdir
        modifiers:
          -n  never overwrite existing files         -q  quiet mode (-qq => quieter)
          -o  overwrite files WITHOUT prompting      -a  auto-convert any text files
          -j  junk paths (do not make directories)   -aa treat ALL files as text
          -U  use escapes for all non-ASCII Unicode  -UU ignore any Unicode fields
          -C  match filenames case-insensitively     -L  make (some) names lowercase
          -X  restore UID/GID info                   -V  retain VMS version numbers
          -K  keep setuid/setgid/tacky permissions   -M  pipe through "more" pager
        See "unzip -hh" or unzip.txt for more help.  Examples:
          unzip data1 -x joe   => extract all files except joe from zipfile data1.zip
          unzip -p foo | more  => send contents of foo.zip via pipe into program more
          unzip -fo foo ReadMe => quietly replace existing ReadMe if archive file newer
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"UnZip 6.00 of 20 April 2009, by Debian. Original by Info-ZIP.\n\nUsage: unzip [-Z] [-opts[modifiers]] file[.zip] [list] [-x xlist] [-d exdir]\n  Default action is to extract files in list, except those in xlist, to exdir;\n  file[.zip] may be a wildcard.  -Z => ZipInfo mode (\"unzip -Z\" for usage).\n\n  -p  extract files to pipe, no messages     -l  list files (short format)\n  -f  freshen existing files, create none    -t  test compressed archive data\n  -u  update files, create if necessary      -z  display archive comment only\n  -v  list verbosely/show version info       -T  timestamp archive to latest\n  -x  exclude files that follow (in xlist)   -d  extract files into exdir\nmodifiers:\n  -n  never overwrite existing files         -q  quiet mode (-qq => quieter)\n  -o  overwrite files WITHOUT prompting      -a  auto-convert any text files\n  -j  junk paths (do not make directories)   -aa treat ALL files as text\n  -U  use escapes for all non-ASCII Unicode  -UU ignore any Unicode fields\n  -C  match filenames case-insensitively     -L  make (some) names lowercase\n  -X  restore UID/GID info                   -V  retain VMS version numbers\n  -K  keep setuid/setgid/tacky permissions   -M  pipe through \"more\" pager\nSee \"unzip -hh\" or unzip.txt for more help.  Examples:\n  unzip data1 -x joe   => extract all files except joe from zipfile data1.zip\n  unzip -p foo | more  => send contents of foo.zip via pipe into program more\n  unzip -fo foo ReadMe => quietly replace existing ReadMe if archive file newer\n"}'
- args:
    - a.zip
    - -d
    - out
  runs:
    - argv:
        - ----q
        - a.zip
        - -d
        - out
      exit: 0
      stdout: |
        Archive:  a.zip
        A comment
           creating: out/d/
         extracting: out/d/twolines          
          inflating: out/d/two  gaps         
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 0
    items:
      - '{"path":"out/d/","type":"directory","link_target":null}'
      - '{"path":"out/d/twolines","type":"file","link_target":null}'
      - '{"path":"out/d/two  gaps","type":"file","link_target":null}'
    result: '{"total":3,"truncated":false,"changed":true}'
- args:
    - a.zip
  runs:
    - argv:
        - ----q
        - a.zip
      exit: 80
      stdout: |
        Archive:  a.zip
        A comment
         extracting: d/twolines              
      stderr: "replace d/two  gaps? [y]es, [n]o, [A]ll, [N]one, [r]ename: "
      refusal:
        kind: confirmation_required
        message: "unzip asked: replace d/two  gaps? [y]es, [n]o, [A]ll, [N]one, [r]ename:"
        hint: Pass --yes or -o to replace files, or -n to keep them
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 6
    items:
      - '{"path":"d/twolines","type":"file","link_target":null}'
    result: '{"total":1,"truncated":false,"changed":true,"incomplete":true}'
    error: "confirmation_required: unzip asked: replace d/two  gaps? [y]es, [n]o, [A]ll, [N]one, [r]ename:"
- args:
    - -v
  runs:
    - argv:
        - -v
      exit: 0
      stdout: |
        UnZip 6.00 of 20 April 2009, by Debian. Original by Info-ZIP.

        Latest sources and executables are at ftp://ftp.info-zip.org/pub/infozip/ ;
        see ftp://ftp.info-zip.org/pub/infozip/UnZip.html for other sites.

        Compiled with gcc 12.2.0 for Unix (Linux ELF).

        UnZip special compilation options:
                ACORN_FTYPE_NFS
                COPYRIGHT_CLEAN (PKZIP 0.9x unreducing method not supported)
                SET_DIR_ATTRIB
                SYMLINKS (symbolic links supported, if RTL and file system permit)
                TIMESTAMP
                UNIXBACKUP
                USE_EF_UT_TIME
                USE_UNSHRINK (PKZIP/Zip 1.x unshrinking method supported)
                USE_DEFLATE64 (PKZIP 4.x Deflate64(tm) supported)
                UNICODE_SUPPORT [wide-chars, char coding: UTF-8] (handle UTF-8 paths)
                LARGE_FILE_SUPPORT (large files over 2 GiB supported)
                ZIP64_SUPPORT (archives using Zip64 for large files supported)
                USE_BZIP2 (PKZIP 4.6+, using bzip2 lib version 1.0.8, 13-Jul-2019)
                VMS_TEXT_CONV
                WILD_STOP_AT_DIR
                [decryption, version 2.11 of 05 Jan 2007]

        UnZip and ZipInfo environment options:
                   UNZIP:  [none]
                UNZIPOPT:  [none]
                 ZIPINFO:  [none]
              ZIPINFOOPT:  [none]
      stderr: ""
  expect:
    exit: 0
    result: '{"version":"6.00","text":"UnZip 6.00 of 20 April 2009, by Debian. Original by Info-ZIP.\n\nLatest sources and executables are at ftp://ftp.info-zip.org/pub/infozip/ ;\nsee ftp://ftp.info-zip.org/pub/infozip/UnZip.html for other sites.\n\nCompiled with gcc 12.2.0 for Unix (Linux ELF).\n\nUnZip special compilation options:\n        ACORN_FTYPE_NFS\n        COPYRIGHT_CLEAN (PKZIP 0.9x unreducing method not supported)\n        SET_DIR_ATTRIB\n        SYMLINKS (symbolic links supported, if RTL and file system permit)\n        TIMESTAMP\n        UNIXBACKUP\n        USE_EF_UT_TIME\n        USE_UNSHRINK (PKZIP/Zip 1.x unshrinking method supported)\n        USE_DEFLATE64 (PKZIP 4.x Deflate64(tm) supported)\n        UNICODE_SUPPORT [wide-chars, char coding: UTF-8] (handle UTF-8 paths)\n        LARGE_FILE_SUPPORT (large files over 2 GiB supported)\n        ZIP64_SUPPORT (archives using Zip64 for large files supported)\n        USE_BZIP2 (PKZIP 4.6+, using bzip2 lib version 1.0.8, 13-Jul-2019)\n        VMS_TEXT_CONV\n        WILD_STOP_AT_DIR\n        [decryption, version 2.11 of 05 Jan 2007]\n\nUnZip and ZipInfo environment options:\n           UNZIP:  [none]\n        UNZIPOPT:  [none]\n         ZIPINFO:  [none]\n      ZIPINFOOPT:  [none]\n"}'
- args:
    - -l
    - a.zip
  runs:
    - argv:
        - -Z
        - -l
        - -T
        - -h
        - --t
        - a.zip
      exit: 0
      stdout: |
        Archive:  a.zip
        Zip file size: 449 bytes, number of entries: 3
        drwxr-xr-x  3.0 unx        0 b-        0 stor 20231114.221320 d/
        -rw-r--r--  3.0 unx        0 b-        0 stor 20231114.221320 d/two^Jlines
        -rw-r--r--  3.0 unx      292 t-      142 defN 20231114.221320 d/two  gaps
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 0
    items:
      - '{"path":"d/","type":"directory","size_bytes":0,"compressed_bytes":0,"method":"stored","encrypted":false,"permissions":"rwxr-xr-x","modified":"2023-11-14T22:13:20Z","crc32":null,"archive":"a.zip"}'
      - '{"path":"d/two\nlines","type":"file","size_bytes":0,"compressed_bytes":0,"method":"stored","encrypted":false,"permissions":"rw-r--r--","modified":"2023-11-14T22:13:20Z","crc32":null,"archive":"a.zip"}'
      - '{"path":"d/two  gaps","type":"file","size_bytes":292,"compressed_bytes":142,"method":"deflated","encrypted":false,"permissions":"rw-r--r--","modified":"2023-11-14T22:13:20Z","crc32":null,"archive":"a.zip"}'
    result: '{"total":3,"truncated":false}'
- args:
    - -l
    - missing.zip
  runs:
    - argv:
        - -Z
        - -l
        - -T
        - -h
        - --t
        - missing.zip
      exit: 9
      stdout: ""
      stderr: |
        zipinfo:  cannot find or open missing.zip, missing.zip.zip or missing.zip.ZIP.
  expect:
    exit: 4
    error: "not_found: zipinfo:  cannot find or open missing.zip, missing.zip.zip or missing.zip.ZIP."
- args:
    - -t
    - a.zip
  runs:
    - argv:
        - ----q
        - -t
        - a.zip
      exit: 0
      stdout: |
        Archive:  a.zip
        A comment
            testing: d/                       OK
            testing: d/two^Jlines             OK
            testing: d/two  gaps              OK
        No errors detected in compressed data of a.zip.
      stderr: ""
  looks:
    - name: directory of a.zip
      value:
        odd:
          - |-
            d/two
            lines
        comment: A comment
  expect:
    exit: 0
    items:
      - '{"path":"d/","ok":true,"problem":null}'
      - '{"path":"d/two\nlines","ok":true,"problem":null}'
      - '{"path":"d/two  gaps","ok":true,"problem":null}'
    result: '{"total":3,"truncated":false}'
