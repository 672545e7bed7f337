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
        bd426af31d6b8df7293d5e193f3b45ae46c4f4db 1 1 2
        author Test
        author-mail <test@example.invalid>
        author-time 1798898598
        author-tz +0000
        committer Test
        committer-mail <test@example.invalid>
        committer-time 1798898598
        committer-tz +0000
        summary One
        filename a: b
        	one
        bd426af31d6b8df7293d5e193f3b45ae46c4f4db 2 2
        	two
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"line_number":1,"text":"one","hash":"bd426af31d6b8df7293d5e193f3b45ae46c4f4db","author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:03:18+00:00","subject":"One","original_path":"a: b","original_line_number":1,"boundary":false}'
      - '{"line_number":2,"text":"two","hash":"bd426af31d6b8df7293d5e193f3b45ae46c4f4db","author_name":"Test","author_email":"test@example.invalid","author_date":"2027-01-02T14:03:18+00:00","subject":"One","original_path":"a: b","original_line_number":2,"boundary":false}'
    result: '{"total":2,"truncated":false}'
