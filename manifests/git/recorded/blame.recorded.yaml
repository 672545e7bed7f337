# Written by `clispec-wrap manifest test --record`.
- args:
    - blame
    - "a: b"
  runs:
    - argv:
        - blame
        - --porcelain
        - --root
        - --encoding=UTF-8
        - "a: b"
      exit: 0
      stdout: |
        b13835ca447659fd5d9e2bec0e2bdc3666485afd 1 1 2
        author Test
        author-mail <test@example.invalid>
        author-time 1799078382
        author-tz +0000
        committer Test
        committer-mail <test@example.invalid>
        committer-time 1799078382
        committer-tz +0000
        summary One
        filename a: b
        	one
        b13835ca447659fd5d9e2bec0e2bdc3666485afd 2 2
        	two
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"line_number":1,"text":"one","hash":"b13835ca447659fd5d9e2bec0e2bdc3666485afd","short_hash":"b13835ca4476","author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T15:59:42+00:00","subject":"One","original_path":"a: b","original_line_number":1,"boundary":false}'
      - '{"line_number":2,"text":"two","hash":"b13835ca447659fd5d9e2bec0e2bdc3666485afd","short_hash":"b13835ca4476","author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-04T15:59:42+00:00","subject":"One","original_path":"a: b","original_line_number":2,"boundary":false}'
    result: '{"total":2,"truncated":false}'
