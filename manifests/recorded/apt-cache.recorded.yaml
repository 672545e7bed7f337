# Written by `clispec-wrap manifest test --record`.
- args:
    - -c
    - apt.conf
    - search
    - words
  runs:
    - argv:
        - -c
        - apt.conf
        - search
        - words
      exit: 0
      stdout: |
        demo - A demonstration
      stderr: |
        W: Unable to read /tmp/example-bfhE8P/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"name":"demo","summary":"A demonstration"}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - show
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - show
        - demo
      exit: 0
      stdout: |+
        Package: demo
        Version: 1.0
        Architecture: all
        Depends: other (>= 2) | third
        Filename: demo.deb
        Size: 900
        Description: A demonstration
         More words.
        Description-md5: d63f0dea043f7493959517ac8c168ad6

      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","architecture":"all","status":null,"summary":"A demonstration","description":"More words.","maintainer":null,"homepage":null,"section":null,"priority":null,"essential":false,"source":null,"multi_arch":null,"installed_size_bytes":null,"size_bytes":900,"filename":"demo.deb","sha256":null,"depends":["other (>= 2) | third"],"pre_depends":[],"recommends":[],"suggests":[],"provides":[],"conflicts":[],"breaks":[],"replaces":[],"conffiles":[]}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - policy
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - policy
        - demo
      exit: 0
      stdout: |
        demo:
          Installed: (none)
          Candidate: 1.0
          Version table:
             1.0 500
                500 file:/tmp/example-rtu3O7/work ./ Packages
      stderr: |
        W: Unable to read /tmp/example-rtu3O7/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"name":"demo","installed":null,"candidate":"1.0","versions":[{"version":"1.0","priority":500,"installed":false,"sources":["file:/tmp/example-rtu3O7/work ./ Packages"]}]}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - depends
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - depends
        - -o
        - APT::Cache::ShowVersion=1
        - -o
        - APT::Cache::ShowDependencyType=1
        - demo
      exit: 0
      stdout: |
        demo
         |Depends: <other> (>= 2)
          Depends: <third>
      stderr: |
        W: Unable to read /tmp/example-V0EoXq/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items:
      - '{"package":"demo","relation":"depends","name":"other","constraint":">= 2","or_next":true,"virtual":true,"providers":[]}'
      - '{"package":"demo","relation":"depends","name":"third","constraint":null,"or_next":false,"virtual":true,"providers":[]}'
    result: '{"total":2,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - rdepends
    - other
  runs:
    - argv:
        - -c
        - apt.conf
        - rdepends
        - -o
        - APT::Cache::ShowVersion=1
        - -o
        - APT::Cache::ShowDependencyType=1
        - other
      exit: 0
      stdout: |
        <other>
      stderr: |
        W: Unable to read /tmp/example-9YjHg6/work/preferences.d/ - DirectoryExists (2: No such file or directory)
  expect:
    exit: 0
    items: []
    result: '{"total":0,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - stats
  runs:
    - argv:
        - -c
        - apt.conf
        - stats
      exit: 0
      stdout: |
        Total package names: 3 (84 )
        Total package structures: 3 (132 )
          Normal packages: 1
          Pure virtual packages: 0
          Single virtual packages: 0
          Mixed virtual packages: 0
          Missing: 2
        Total distinct versions: 1 (88 )
        Total distinct descriptions: 1 (24 )
        Total dependencies: 2/2 (72 )
        Total ver/file relations: 1 (24 )
        Total Desc/File relations: 1 (24 )
        Total Provides mappings: 0 (0 )
        Total globbed strings: 15 (287 )
        Total slack space: 143 k
        Total space accounted for: 1717 k
        Total buckets in PkgHashTable: 196613
          Unused: 196610
          Used: 3
          Utilization: 0.00152584%
          Average entries: 1
          Longest: 1
          Shortest: 1
        Total buckets in GrpHashTable: 196613
          Unused: 196610
          Used: 3
          Utilization: 0.00152584%
          Average entries: 1
          Longest: 1
          Shortest: 1
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"Total package names","count":3,"text":"3 (84 )"}'
      - '{"name":"Total package structures","count":3,"text":"3 (132 )"}'
      - '{"name":"Normal packages","count":1,"text":"1"}'
      - '{"name":"Pure virtual packages","count":0,"text":"0"}'
      - '{"name":"Single virtual packages","count":0,"text":"0"}'
      - '{"name":"Mixed virtual packages","count":0,"text":"0"}'
      - '{"name":"Missing","count":2,"text":"2"}'
      - '{"name":"Total distinct versions","count":1,"text":"1 (88 )"}'
      - '{"name":"Total distinct descriptions","count":1,"text":"1 (24 )"}'
      - '{"name":"Total dependencies","count":null,"text":"2/2 (72 )"}'
      - '{"name":"Total ver/file relations","count":1,"text":"1 (24 )"}'
      - '{"name":"Total Desc/File relations","count":1,"text":"1 (24 )"}'
      - '{"name":"Total Provides mappings","count":0,"text":"0 (0 )"}'
      - '{"name":"Total globbed strings","count":15,"text":"15 (287 )"}'
      - '{"name":"Total slack space","count":null,"text":"143 k"}'
      - '{"name":"Total space accounted for","count":null,"text":"1717 k"}'
      - '{"name":"Total buckets in PkgHashTable","count":196613,"text":"196613"}'
      - '{"name":"Unused","count":196610,"text":"196610"}'
      - '{"name":"Used","count":3,"text":"3"}'
      - '{"name":"Utilization","count":null,"text":"0.00152584%"}'
      - '{"name":"Average entries","count":1,"text":"1"}'
      - '{"name":"Longest","count":1,"text":"1"}'
      - '{"name":"Shortest","count":1,"text":"1"}'
      - '{"name":"Total buckets in GrpHashTable","count":196613,"text":"196613"}'
      - '{"name":"Unused","count":196610,"text":"196610"}'
      - '{"name":"Used","count":3,"text":"3"}'
      - '{"name":"Utilization","count":null,"text":"0.00152584%"}'
      - '{"name":"Average entries","count":1,"text":"1"}'
      - '{"name":"Longest","count":1,"text":"1"}'
      - '{"name":"Shortest","count":1,"text":"1"}'
    result: '{"total":30,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - madison
    - demo
  runs:
    - argv:
        - -c
        - apt.conf
        - madison
        - demo
      exit: 0
      stdout: |2
              demo |        1.0 | file:/tmp/example-FrtKwk/work ./ Packages
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo","version":"1.0","source":"file:/tmp/example-FrtKwk/work ./ Packages"}'
    result: '{"total":1,"truncated":false,"changed":null}'
- args:
    - -c
    - apt.conf
    - pkgnames
  runs:
    - argv:
        - -c
        - apt.conf
        - pkgnames
      exit: 0
      stdout: |
        demo
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"demo"}'
    result: '{"total":1,"truncated":false,"changed":null}'
