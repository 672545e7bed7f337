manifest: 1
name: openssl
description: Read, check and sign X.509 certificates
grammar: { clusters: false }
locale: neutral
outcomes: { check_failed: "The certificate expires within the given time or, where openssl exits 1 for that, is not for the given name" }
prompts:
  - { match: "[Pp]ass ?(?:phrase|word)", kind: secret, via: terminal, hint: Pass -passin file:PATH or -passin env:NAME }
errors:
  - { stderr: "^Invalid command|Use -help for summary", kind: usage }
  - { stderr: "system library:.*:No such file or directory", kind: not_found, message: a file does not exist }
  - { stderr: "system library:.*:Permission denied", kind: permission_denied, message: a file may not be opened }
  - { stderr: "bad decrypt|mac verify failure|maybe wrong password", kind: auth, message: the passphrase is wrong }
  - { stderr: "^(?:Could not (?:read|find) |Unable to load |CA certificate and CA private key do not match).*", kind: tool_failed }

x-text: &text { type: string, nullable: true }
x-flag: &flag { model: false, description: Use this digest }
x-certificate: &certificate |
  openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem -days 30 -subj /CN=example.invalid \
    -addext subjectAltName=DNS:example.invalid,IP:127.0.0.1

groups:
  input:
    cardinality: single
    args:
      -in FILE: { type: path, only_read: true, description: The certificate. Of several in one file only the first is read }
      -inform FORMAT: PEM or DER
    other_args:
      -passin SOURCE: "Where a passphrase is, such as file:PATH"
    native: [-help]
    stdin: ignored
    variants:
      - { when: { no_flag: -in }, stdin: data }
      - { when: { value: { -in: &stdin '^(?:-|/dev/(?:stdin|fd/0)|/proc/self/fd/0)$' } }, stdin: data }
      - { when: { value: { -passin: '^(?:stdin|fd:0|file:/dev/stdin)$' } }, stdin: data }
  printing:
    presentation:
      - -noout
      - -text
      - -subject
      - -issuer
      - -serial
      - -dates
      - -startdate
      - -enddate
      - -fingerprint
      - -sha1
      - -sha256
      - -hash, -subject_hash
      - -nameopt OPTIONS
      - -certopt OPTIONS
      - -dateopt FORMAT
      - -ext NAMES
  certificate:
    fields:
      subject: { type: string, description: "Whom it names, as in RFC 4514" }
      common_name: { <<: *text, description: The subject's CN }
      issuer: { type: string, description: "Who signed it, as in RFC 4514" }
      issuer_common_name: { <<: *text, description: The issuer's CN }
      serial: { type: string, description: "Its serial number, in hexadecimal" }
      not_before: { type: time, description: When it becomes valid }
      not_after: { type: time, description: When it expires }
      alt_names:
        type: array
        description: The hosts and other names that it is for
        items:
          type: object
          fields:
            type: { type: string, decode: lowercase, description: "dns, ip address, email, uri or another kind" }
            value: { type: string, description: The name }
      ca: { type: boolean, description: Whether it may sign other certificates }
      key_type: { <<: *text, description: "Its key's algorithm, such as rsa, ec or ed25519" }
      key_bits: { type: integer, nullable: true, description: The size of an RSA or EC key }
      key_curve: { <<: *text, description: The curve of an EC key }
      signature_algorithm: { type: string, description: How it was signed }
      sha256_fingerprint: { type: string, description: Its SHA-256 digest }
      sha1_fingerprint: { type: string, description: Its SHA-1 digest }
      subject_hash: { type: string, description: The name under which a folder of certificates links to it }
      extensions:
        type: array
        description: Its extensions
        items:
          type: object
          fields:
            name: { type: string, description: Such as Key Usage }
            critical: { type: boolean, usual: false, description: Whether a client has to understand it }
            value: { type: string, description: As openssl words it }

commands:
  x509:
    description: Describe a certificate
    use: [input, printing, certificate]
    effects: read_only
    args:
      # After a check that fails, a newer openssl does not print the certificate. So the parser asks for the checks apart.
      -checkhost HOST: { replace_with: [], description: Check whether it is for this host }
      -checkip ADDRESS: { replace_with: [], description: Check whether it is for this address }
    other_args:
      -checkemail ADDRESS: { replace_with: [], description: Check whether it is for this e-mail address }
      -modulus: Report an RSA key's modulus
    native: [-help, "-outform FORMAT", -pubkey, -purpose, -email, -ocsp_uri, -ocspid, -issuer_hash, -md5, -sha384, -sha512]
    rewrite: openssl
    parser: { type: module, module: openssl }
    errors:
      - { exit: 1, stdout: " does NOT match certificate$", outcome: check_failed }
    fields:
      matches: { type: boolean, nullable: true, description: "With -checkhost and the like: whether every check passed" }
      modulus: { <<: *text, description: "With -modulus: the modulus, in hexadecimal" }
      pem: { <<: *text, description: "The certificate itself, unless -noout is given" }
    brief:
      - show: [matches, modulus]
      # Without -noout the certificate itself is printed, to be copied.
      - { when: { no_flag: -noout }, add: [pem], text: true }
      - { when: { flag: -subject }, add: [subject] }
      - { when: { flag: -issuer }, add: [issuer] }
      - { when: { flag: -serial }, add: [serial] }
      - { when: { flag: [-dates, -startdate] }, add: [not_before] }
      - { when: { flag: [-dates, -enddate] }, add: [not_after] }
      - { when: { flag: -hash }, add: [subject_hash] }
      - { when: { flag: -fingerprint, no_flag: -sha256 }, add: [sha1_fingerprint] }
      - { when: { flag: -sha256 }, add: [sha256_fingerprint] }
      - { when: { flag: -ext }, add: [extensions] }
      - when: { flag: -text }
        add: [subject, issuer, serial, not_before, not_after, key_type, key_bits, key_curve, signature_algorithm, extensions]
      # A model that can name none of those flags gets the main facts.
      - when: { no_flag: [-noout, -text, -subject, -issuer, -serial, -dates, -startdate, -enddate, -hash, -fingerprint, -ext] }
        add: [subject, issuer, serial, not_before, not_after, alt_names, ca, key_type, key_bits, sha256_fingerprint]
    examples:
      - { args: [x509, -in, cert.pem, -noout, -text], setup: *certificate }
      - { args: [x509, -in, missing.pem] }

  x509 -checkend:
    description: Check whether a certificate expires soon
    use: [input, printing]
    effects: read_only
    args:
      -checkend SECONDS: { type: integer, description: How far to look ahead }
    add: [-subject, -enddate, -nameopt, "RFC2253,-esc_msb"]
    parser:
      type: blocks
      match: ["subject=(?<subject>.*)", "notAfter=(?<not_after>.*)", "Certificate (?<expiring>will(?: not)?) expire"]
    fields:
      expiring: { type: boolean, map: { will: true, will not: false }, description: Whether it expires within that time }
      subject: { type: string, description: "Whom it names, as in RFC 4514" }
      not_after: { type: time, description: When it expires }
    errors:
      - { exit: 1, stdout: ^Certificate will expire$, outcome: check_failed }
    brief:
      - show: [expiring, not_after]
      - { when: { flag: -subject }, add: [subject] }
    examples:
      - { args: [x509, -in, cert.pem, -checkend, "31536000"], setup: *certificate }

  x509 -out:
    description: Convert a certificate or sign a request, and describe the certificate that was written
    use: [input, certificate]
    effects: non_idempotent
    changed: true
    args:
      -out FILE: { type: path, description: The file to write }
      -outform FORMAT: PEM or DER
      -req: The input is a signing request
      # A key whose name begins like this makes openssl load a library.
      -key, -signkey FILE: &key { type: path, only_read: true, model_values: '^(?!org\.openssl\.engine:)', description: Sign it with its own key }
      # The authority's serial number file is written beside this one, and it is also where the key is looked for.
      -CA FILE: { <<: *key, only_read: false, description: Sign it as this authority }
      -CAkey FILE: { <<: *key, description: That authority's key }
      -CAcreateserial: Make that authority's serial number file if it is missing
      -days N: { type: integer, description: How long it is valid }
      -extfile FILE: { type: path, only_read: true, description: Add the extensions in this file }
      -sha256: *flag
      -sha384: *flag
      -sha512: *flag
    other_args:
      -CAserial FILE: { type: path, description: That file }
      -set_serial NUMBER: The serial number
      -subj NAME: Replace the subject
      -extensions SECTION: The section of that file
      -copy_extensions WHICH: Copy the request's extensions
    variants:
      - { when: { value: { -out: "^(?:-$|/dev/|/proc/)" } }, unparsed: the certificate goes to no file }
      - { when: { value: { -key: *stdin } }, stdin: data }
      - { when: { value: { -CA: *stdin } }, stdin: data }
      - { when: { value: { -CAkey: *stdin } }, stdin: data }
      - { when: { value: { -extfile: *stdin } }, stdin: data }
    parser: { type: module, module: openssl#written }
    fields:
      path: { type: path, description: The file that was written }
    brief:
      - show: [path, subject, not_after]
    examples:
      - { args: [x509, -in, cert.pem, -outform, DER, -out, cert.der], setup: *certificate }

  version:
    description: Show the version of OpenSSL
    effects: read_only
    cardinality: single
    stdin: ignored
    can_prompt: false
    native: [-a, -b, -d, -e, -m, -f, -o, -p, -r, -c, -help]
    presentation: [-v]
    parser:
      type: lines
      match: '(?<name>\w+) (?<version>\S+)(?: (?!\(Library).*?)?(?: \(Library: \w+ (?<library_version>\S+).*\))?'
    fields:
      name: { type: string, description: OpenSSL or LibreSSL }
      version: { type: string, description: The program's version }
      library_version: { <<: *text, description: The version of the library that it runs with }
    brief:
      - text: true
    examples:
      - { args: [version], publish: true }
