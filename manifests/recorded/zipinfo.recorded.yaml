# Written by `clispec-wrap manifest test --record`.
- args:
    - -h
  runs:
    - argv:
        - -h
      exit: 0
      stdout: |
        ZipInfo 3.00 of 20 April 2009, by Greg Roelofs and the Info-ZIP group.

        List name, date/time, attribute, size, compression method, etc., about files
        in list (excluding those in xlist) contained in the specified .zip archive(s).
        "file[.zip]" may be a wildcard name containing *, ?, [] (e.g., "[a-j]*.zip").

           usage:  zipinfo [-12smlvChMtTz] file[.zip] [list...] [-x xlist...]
              or:  unzip -Z [-12smlvChMtTz] file[.zip] [list...] [-x xlist...]

        main listing-format options:             -s  short Unix "ls -l" format (def.)
          -1  filenames ONLY, one per line       -m  medium Unix "ls -l" format
          -2  just filenames but allow -h/-t/-z  -l  long Unix "ls -l" format
                                                 -v  verbose, multi-page format
        miscellaneous options:
          -h  print header line       -t  print totals for listed files or for all
          -z  print zipfile comment   -T  print file times in sortable decimal format
          -C  be case-insensitive     -M  page output through built-in "more"
          -x  exclude filenames that follow from listing
      stderr: ""
  expect:
    exit: 0
    result: '{"parsed":false,"text":"ZipInfo 3.00 of 20 April 2009, by Greg Roelofs and the Info-ZIP group.\n\nList name, date/time, attribute, size, compression method, etc., about files\nin list (excluding those in xlist) contained in the specified .zip archive(s).\n\"file[.zip]\" may be a wildcard name containing *, ?, [] (e.g., \"[a-j]*.zip\").\n\n   usage:  zipinfo [-12smlvChMtTz] file[.zip] [list...] [-x xlist...]\n      or:  unzip -Z [-12smlvChMtTz] file[.zip] [list...] [-x xlist...]\n\nmain listing-format options:             -s  short Unix \"ls -l\" format (def.)\n  -1  filenames ONLY, one per line       -m  medium Unix \"ls -l\" format\n  -2  just filenames but allow -h/-t/-z  -l  long Unix \"ls -l\" format\n                                         -v  verbose, multi-page format\nmiscellaneous options:\n  -h  print header line       -t  print totals for listed files or for all\n  -z  print zipfile comment   -T  print file times in sortable decimal format\n  -C  be case-insensitive     -M  page output through built-in \"more\"\n  -x  exclude filenames that follow from listing\n"}'
- args:
    - a.zip
  runs:
    - argv:
        - -l
        - -T
        - -h
        - --t
        - a.zip
      exit: 0
      stdout: |
        Archive:  a.zip
        Zip file size: 342 bytes, number of entries: 2
        drwxr-xr-x  3.0 unx        0 b-        0 stor 20231114.221320 d/
        -rw-r--r--  3.0 unx      292 t-      142 defN 20231114.221320 d/two  gaps
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"path":"d/","type":"directory","size_bytes":0,"compressed_bytes":0,"method":"stored","encrypted":false,"permissions":"rwxr-xr-x","modified":"2023-11-14T22:13:20Z","archive":"a.zip"}'
      - '{"path":"d/two  gaps","type":"file","size_bytes":292,"compressed_bytes":142,"method":"deflated","encrypted":false,"permissions":"rw-r--r--","modified":"2023-11-14T22:13:20Z","archive":"a.zip"}'
    result: '{"total":2,"truncated":false}'
- args:
    - missing.zip
  runs:
    - argv:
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
