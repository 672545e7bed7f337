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
    - stats
  runs:
    - argv:
        - stats
      exit: 0
      stdout: |
        Total package names: 121048 (3389 k)
        Total package structures: 108032 (4753 k)
          Normal packages: 63253
          Pure virtual packages: 1926
          Single virtual packages: 33154
          Mixed virtual packages: 405
          Missing: 9294
        Total distinct versions: 65859 (5796 k)
        Total distinct descriptions: 65859 (1581 k)
        Total dependencies: 401117/108899 (9765 k)
        Total ver/file relations: 1843 (44.2 k)
        Total Desc/File relations: 323 (7752 )
        Total Provides mappings: 39987 (960 k)
        Total globbed strings: 217950 (5082 k)
        Total slack space: 87.1 k
        Total space accounted for: 33.0 M
        Total buckets in PkgHashTable: 196613
          Unused: 113637
          Used: 82976
          Utilization: 42.2027%
          Average entries: 1.30197
          Longest: 17
          Shortest: 1
        Total buckets in GrpHashTable: 196613
          Unused: 106265
          Used: 90348
          Utilization: 45.9522%
          Average entries: 1.3398
          Longest: 7
          Shortest: 1
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"Total package names","count":121048,"text":"121048 (3389 k)"}'
      - '{"name":"Total package structures","count":108032,"text":"108032 (4753 k)"}'
      - '{"name":"Normal packages","count":63253,"text":"63253"}'
      - '{"name":"Pure virtual packages","count":1926,"text":"1926"}'
      - '{"name":"Single virtual packages","count":33154,"text":"33154"}'
      - '{"name":"Mixed virtual packages","count":405,"text":"405"}'
      - '{"name":"Missing","count":9294,"text":"9294"}'
      - '{"name":"Total distinct versions","count":65859,"text":"65859 (5796 k)"}'
      - '{"name":"Total distinct descriptions","count":65859,"text":"65859 (1581 k)"}'
      - '{"name":"Total dependencies","count":null,"text":"401117/108899 (9765 k)"}'
      - '{"name":"Total ver/file relations","count":1843,"text":"1843 (44.2 k)"}'
      - '{"name":"Total Desc/File relations","count":323,"text":"323 (7752 )"}'
      - '{"name":"Total Provides mappings","count":39987,"text":"39987 (960 k)"}'
      - '{"name":"Total globbed strings","count":217950,"text":"217950 (5082 k)"}'
      - '{"name":"Total slack space","count":null,"text":"87.1 k"}'
      - '{"name":"Total space accounted for","count":null,"text":"33.0 M"}'
      - '{"name":"Total buckets in PkgHashTable","count":196613,"text":"196613"}'
      - '{"name":"Unused","count":113637,"text":"113637"}'
      - '{"name":"Used","count":82976,"text":"82976"}'
      - '{"name":"Utilization","count":null,"text":"42.2027%"}'
      - '{"name":"Average entries","count":null,"text":"1.30197"}'
      - '{"name":"Longest","count":17,"text":"17"}'
      - '{"name":"Shortest","count":1,"text":"1"}'
      - '{"name":"Total buckets in GrpHashTable","count":196613,"text":"196613"}'
      - '{"name":"Unused","count":106265,"text":"106265"}'
      - '{"name":"Used","count":90348,"text":"90348"}'
      - '{"name":"Utilization","count":null,"text":"45.9522%"}'
      - '{"name":"Average entries","count":null,"text":"1.3398"}'
      - '{"name":"Longest","count":7,"text":"7"}'
      - '{"name":"Shortest","count":1,"text":"1"}'
    result: '{"total":30,"truncated":false}'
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
