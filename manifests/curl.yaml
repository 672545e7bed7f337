manifest: 1
name: curl
description: Transfer data to or from a URL
grammar: { negation: true }
stdin: data

x-silent: &silent { flag: -s, no_flag: -S }
x-stdin: &stdin '(?:^|[@<])(?:-|/dev/stdin)(?:;|$)|^\.$'
x-file: &file '^(?!(?:-|/dev/(?:null|stdout|stderr))$)'

errors:
  - { exit: [1, 2, 3, 4], kind: usage, nothing_done: true }
  - { exit: [22, 56], stderr: "returned error: 40[17]", kind: auth }
  - { exit: [22, 56], stderr: "returned error: 403", kind: permission_denied }
  - { exit: [22, 56], stderr: "returned error: 4(?:04|10)", kind: not_found }
  - { exit: [22, 56], stderr: "returned error: 4(?:09|12)", kind: conflict }
  - { exit: [22, 56], stderr: "returned error: 429", kind: rate_limit }
  - { exit: [22, 56], stderr: "returned error: (?:408|50[234])", kind: unavailable }
  # With -s and no -S, only the exit code tells what went wrong.
  - { exit: 22, when: *silent, kind: tool_failed, message: the server answered with an error status, hint: Pass -S to see which }
  - { exit: [5, 6], when: *silent, kind: unavailable, message: the host's name cannot be resolved }
  - { exit: 7, when: *silent, kind: unavailable, message: cannot connect to the host }
  - { exit: 28, when: *silent, kind: timeout, message: the transfer timed out }
  - { exit: [37, 78], when: *silent, kind: not_found, message: the file cannot be opened }
  - { exit: [5, 6, 7, 18, 52, 55, 56], kind: unavailable }
  - { exit: 28, kind: timeout }
  - { exit: [37, 78], kind: not_found }
  - { exit: 9, kind: permission_denied }
  - { exit: [67, 94], kind: auth }
  - { exit: 60, kind: auth, hint: "The server's certificate is not trusted; name its authority with --cacert" }
  - { exit: [58, 77], kind: configuration }
  - { exit: [23, 26], kind: io }

prompts:
  - { match: "Enter (?:host|proxy) password for user|Enter PEM pass phrase", kind: secret, via: terminal, hint: Put the password in a file for --netrc-file }

commands:
  curl:
    description: Make a request, and give the body of the answer as it is. Without --fail, an error status is no error
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    stdin: ignored
    args:
      urls...: { required: true, replaced_by: [--url], model_values: "^https?://", description: The addresses }
      -X, --request METHOD: { model_values: "^[A-Z]+$", description: "The method; GET by default, or POST with a body" }
      -H, --header HEADER: { repeat: true, model_values: "^[^@]", description: "A header, as `Name: value`" }
      --data-raw TEXT: { effects: non_idempotent, description: The body of the request }
      -f, --fail: Fail for a status of 400 or above
      -L, --location: Follow redirects
      -i, --include, --show-headers: Give the headers before the body
      -I, --head: Give only the headers
      --no-progress-meter: Show no progress
      -m, --max-time SECONDS: { type: number, description: Give up after this long }
      # In this name, #1 stands for a part of the URL, which could lead to another folder.
      -o, --output FILE: { type: path, model_values: "^[^#]+$", description: Write the body to this file }
    other_args:
      --url URL: An address
      -s, --silent: Show no progress and no errors
      -S, --show-error: With --silent, show errors
      -v, --verbose: Show the exchange on stderr
      "-#, --progress-bar": Show the progress as a bar
      -w, --write-out FORMAT: Print these facts after the transfer
      --fail-with-body: Fail for a status of 400 or above, and give the body
      --fail-early: Stop at the first URL that fails
      -d, --data, --data-ascii, --data-binary DATA: { description: "The body, or @FILE" }
      --data-urlencode DATA: A part of the body, to be encoded
      --json DATA: { effects: non_idempotent, description: "A body of JSON, or @FILE" }
      -F, --form, --form-string PART: { effects: non_idempotent, description: A part of a form }
      -T, --upload-file FILE: { type: path, only_read: true, effects: non_idempotent, description: Upload this file }
      -G, --get: Send the data as the query of a GET
      --url-query DATA: A part of the query
      -O, --remote-name, --remote-name-all: { effects: idempotent, description: Write the body to a file named as in the URL }
      -J, --remote-header-name: With -O, take the name from the server
      -R, --remote-time: Give the file the server's time
      --output-dir FOLDER: { type: path, description: Where files are written }
      --create-dirs: Make the folders for the files
      -C, --continue-at OFFSET: Resume a transfer
      -D, --dump-header FILE: { type: path, description: Write the headers here }
      -c, --cookie-jar FILE: { type: path, description: Write the cookies here }
      -b, --cookie DATA: Send these cookies, or those of a file
      -u, --user USER: The user, and after a colon the password
      -n, --netrc, --netrc-optional: Take the password from ~/.netrc
      --netrc-file FILE: { type: path, only_read: true, description: Take the password from this file }
      --basic, --digest, --anyauth, --negotiate, --ntlm: How to authenticate
      --oauth2-bearer TOKEN: The token
      -A, --user-agent NAME: The client's name
      -e, --referer URL: The referring page
      -r, --range RANGE: Only these bytes
      -z, --time-cond TIME: Only if it has changed since then
      -k, --insecure: Do not check the server's certificate
      --cacert, --capath, -E, --cert, --key FILE: A certificate or a key
      -x, --proxy URL: The proxy
      --noproxy HOSTS: The hosts that need no proxy
      --resolve, --connect-to MAPPING: Connect to another address for a host
      --unix-socket PATH: { type: path, only_read: true, description: Connect through this socket }
      --connect-timeout, --retry-delay, --retry-max-time SECONDS: A time limit or a pause
      --retry, --max-redirs, --max-filesize, --limit-rate N: A limit
      --retry-connrefused, --retry-all-errors: Retry after more kinds of failure
      --proto, --proto-redir PROTOCOLS: The protocols that are allowed
      --compressed: Ask for a compressed body, and expand it
      --http1.0, --http1.1, --http2, --http2-prior-knowledge, --http3, --tlsv1.2, --tlsv1.3: The version of a protocol
      -4, --ipv4: Use IPv4
      -6, --ipv6: Use IPv6
      -N, --no-buffer: Pass the body on as it arrives
      -g, --globoff: Take brackets in a URL literally
      --path-as-is: Keep the dots in a URL's path
      -Z, --parallel: Transfer several URLs at once
      -q, --disable: Read no ~/.curlrc
      -K, --config FILE: { type: path, effects: unknown, stdin: data, description: Read further arguments from this file }
    native: ["-h, --help", "-V, --version"]
    variants:
      - { when: { value: { --output: *file } }, effects: idempotent }
      - { when: { value: { --dump-header: *file } }, effects: idempotent }
      - { when: { value: { --cookie-jar: *file } }, effects: idempotent }
      - { when: { value: { --write-out: '%output\{|^@' } }, effects: non_idempotent }
      - { when: { flag: [--data, --data-urlencode], no_flag: --get }, effects: non_idempotent }
      - { when: { value: { --request: "^(?!(?:GET|HEAD|OPTIONS)$)" } }, effects: non_idempotent }
      # With other protocols, a URL alone can be a command to the server.
      - { when: { operand: &other-protocol '^(?!(?:https?|file):)(?:[^/]*:/|(?:dict|imap|pop3|smtp|ldap)\.)|^[^/]*[{[].*:/' }, effects: non_idempotent }
      - { when: { value: { --url: *other-protocol } }, effects: non_idempotent }
      - { when: { value: { --data: *stdin } }, stdin: data }
      - { when: { value: { --data-urlencode: *stdin } }, stdin: data }
      - { when: { value: { --json: *stdin } }, stdin: data }
      - { when: { value: { --form: *stdin } }, stdin: data }
      - { when: { value: { --header: *stdin } }, stdin: data }
      - { when: { value: { --cookie: *stdin } }, stdin: data }
      - { when: { value: { --write-out: *stdin } }, stdin: data }
      - { when: { value: { --upload-file: *stdin } }, stdin: data }
    examples:
      - { args: [-sS, "file:///dev/null"], publish: true }
      - { args: [-sS, "file:///no/such/file"] }
