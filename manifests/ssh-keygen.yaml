manifest: 1
name: ssh-keygen
description: Make and inspect SSH keys, and edit known hosts
grammar: { operands_end_flags: true }
schema_word: free
locale: neutral
# In any other character set, ssh-keygen writes the letters of a comment as escapes.
env: { LC_CTYPE: C.UTF-8 }

prompts:
  - match: '[Pp]assphrase|\bPIN\b'
    kind: secret
    via: terminal
    hint: Run it at a terminal to type the passphrase. A new key gets none with -N ''
errors:
  - { stderr: "incorrect passphrase|Passphrases do not match", kind: auth }
  - { stderr: "bad permissions", kind: permission_denied, hint: "Make the key private, with chmod 600" }
  - {
      stderr: "^unknown key type|^Invalid (?:\\w+ key length|hash algorithm)|^Bits has bad value|^Too many arguments",
      kind: usage,
    }
  - { stderr: "is not a (?:public )?key file|invalid format|error in libcrypto", kind: usage }

defaults:
  presentation: [-q]
  reserved: [-o]
  stdin: ignored
  brief:
    - { when: { flag: -q }, text: true }

groups:
  key:
    args:
      -f FILE: { type: path, required: true, description: The key's file }
    variants:
      - { when: { value: { -f: &stdin '^(?:-|/dev/(?:stdin|fd/0)|/proc/self/fd/0)$' } }, stdin: data }
      - when: { no_flag: -f }
        stdin: questions
        prompts: [{ match: Enter file in which, kind: input, hint: Name the key's file with -f }]
  unlock:
    other_args:
      -P PASSPHRASE: The key's passphrase
    # Where there is no terminal, ssh-keygen asks for a passphrase on stdin.
    variants:
      - { when: { no_flag: -P, value: { -f: '^(?!-$|/dev/|/proc/)' } }, stdin: questions }
  store:
    other_args:
      -a ROUNDS: { type: integer, description: How slow the passphrase is to try }
      -m FORMAT: The private key's format, such as PEM or PKCS8
      -Z CIPHER: What encrypts the private key
      -o: Use OpenSSH's own format, as is the default
  hosts:
    args:
      -f FILE: { type: path, description: "The file of known hosts, if not ~/.ssh/known_hosts" }
    variants:
      - { when: { value: { -f: *stdin } }, stdin: data }

commands:
  ssh-keygen:
    description: Make a key pair
    everyday: true
    effects: non_idempotent
    cardinality: single
    use: [key, store]
    stdin: questions
    args:
      -t TYPE: "The kind of key: ed25519, ecdsa or rsa"
      -b BITS: { type: integer, description: The key's size }
      -C COMMENT: The key's comment
      -N PASSPHRASE: { model_values: ^$, description: "Give an empty string, for no passphrase. Any other would show in the list of processes" }
    other_args:
      -E HASH: "The fingerprint's hash: sha256 or md5"
    parser:
      type: blocks
      ignore: ["^Generating public/private ", "^The key", '^\|', '^\+-*(\[\w+\])?-*\+$', ' already exists\.$']
      match:
        - "(?:.*[?:] )?Your identification has been saved in (?<path>.*)"
        - Your public key has been saved in (?<public_key_path>.*)
        - '(?<fingerprint>(?:SHA\d+|MD5):\S+) (?<comment>.*)'
        - '\+-*\[(?<type>[\w-]+) (?<bits>\d+)\]-*\+'
        - Enter file in which to save the key .*
    changed: true
    fields:
      path: { type: path, description: The private key }
      public_key_path: { type: path, description: The public key }
      type: &type { type: string, description: "The kind of key, such as ED25519 or RSA" }
      bits: &bits { type: integer, description: Its size }
      fingerprint: &fingerprint { type: string, description: "Its fingerprint, after the hash's name" }
      comment: &comment { type: string, null_if: ["", no comment], description: Its comment }
    prompts:
      - { match: 'Overwrite \(y/n\)\?', kind: confirmation }
    errors:
      - { exit: 1, stdout: 'already exists\.\nOverwrite \(y/n\)\? $', kind: conflict, message: the key already exists, nothing_done: true }
      - { stderr: "^unknown key type|^Invalid \\w+ key length|^Bits has bad value", kind: usage, nothing_done: true }
    examples:
      - { args: [-t, ed25519, -N, "", -C, test@example.invalid, -f, key], setup: "" }

  -l:
    id: fingerprint
    description: Show the fingerprint of each key in a file
    everyday: true
    effects: read_only
    cardinality: unbounded
    use: [key]
    args:
      -l: Show fingerprints
      -E HASH: "The hash: sha256 or md5"
    native: [-v]
    parser: { type: lines, match: '(?<bits>\d+) (?<fingerprint>\S+) (?<comment>.*) \((?<type>[\w-]+)\)' }
    fields:
      type: *type
      bits: *bits
      fingerprint: *fingerprint
      comment: { <<: *comment, description: "Its comment or hosts, with control characters as octal escapes" }
    examples:
      - { args: [-lf, key.pub], setup: &key "ssh-keygen -qt ed25519 -N '' -C 'a (test) key' -f key" }
      - args: [-l, -f, "-"]
        stdin: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA example\n"
        publish: true

  -y:
    id: public_key
    description: Show the public key that belongs to a private key
    everyday: true
    effects: read_only
    cardinality: single
    use: [key, unlock]
    args:
      -y: Show the public key
    parser:
      {
        type: lines,
        match: '(?:Enter file in which .*?\): )?(?<public_key>(?<algorithm>\S+) (?<key>[\w+/=]+)(?: (?<comment>.*))?)',
      }
    fields:
      public_key: { type: string, description: "The whole line, as authorized_keys takes it" }
      algorithm: &algorithm { type: string, description: "The key's algorithm, such as ssh-ed25519" }
      key: &base64 { type: string, description: The public key in base64 }
      comment: *comment
    brief:
      # The line is there to be copied.
      - { show: [public_key], text: true }
    examples:
      - { args: [-y, -f, key], setup: *key }

  -p:
    id: change_passphrase
    description: Change a private key's passphrase or format
    effects: non_idempotent
    cardinality: single
    use: [key, unlock, store]
    args:
      -p: Change the passphrase
    other_args:
      -N PASSPHRASE: The new passphrase
    variants:
      - { when: { no_flag: -N }, stdin: questions }
    parser:
      type: blocks
      match: ["Key has comment '(?<comment>.*)'", 'Your identification has been saved with the new passphrase\.']
    changed: true
    fields:
      comment: *comment
    examples:
      - { args: [-p, -N, "", -f, key], setup: *key }

  -c:
    id: change_comment
    description: Change a key's comment
    effects: idempotent
    cardinality: single
    use: [key, unlock, store]
    args:
      -c: Change the comment
      -C COMMENT: { required: true, description: The new comment }
    parser:
      type: blocks
      match:
        - "Old comment: (?<old_comment>.*)"
        - "(?:New comment: )?(?:Comment '(?<comment>.*)' applied|Comment removed|No change to comment)"
        - No existing comment
    changed: { unless: No change to comment$ }
    fields:
      old_comment: { type: string, nullable: true, description: The comment before }
      comment:
        { type: string, nullable: true, description: "The new comment, or null if it was removed or is the same" }
    variants:
      - when: { no_flag: -C }
        stdin: questions
        prompts: [{ match: "New comment:", kind: input, hint: Give the comment with -C }]
    examples:
      - { args: [-c, -C, laptop, -f, key], setup: *key }

  -F:
    id: find_host
    description: Find a host's keys among the known hosts
    everyday: true
    effects: read_only
    cardinality: unbounded
    use: [hosts]
    args:
      -F HOST: { required: true, description: "The host, or [HOST]:PORT" }
      -l: Give fingerprints in place of keys
    other_args:
      -H: Give the host's name hashed
      -E HASH: "The fingerprint's hash: sha256 or md5"
    native: [-v]
    parser:
      type: lines
      match:
        - { match: '# Host .* found: line (?<line_number>\d+) ?(?<marker>CA|REVOKED|)', as: section }
        - '(?<hosts>\S+) (?<algorithm>\S+) (?<fingerprint>(?:SHA\d+|MD5):\S+)(?: (?<comment>.*))?'
        - '\s*(?:@\S+\s+)?(?<hosts>\S+)\s+(?<algorithm>\S+)\s+(?<key>[\w+/=]+)(?:\s+(?<comment>.*))?'
    fields:
      line_number: &line { type: integer, description: The line of the file }
      hosts: { type: array, split: ",", description: "The line's host names, patterns or hash" }
      marker:
        type: string
        map: { "": null, CA: cert_authority, REVOKED: revoked }
        description: What the line says of the key
      algorithm: *algorithm
      key: { <<: *base64, nullable: true }
      fingerprint: { <<: *fingerprint, nullable: true }
      comment: *comment
    errors:
      - { exit: 1, stderr: "(?<![^])(?![^])", outcome: no_match }
    examples:
      - args: [-F, example.invalid, -f, hosts]
        setup: &hosts ssh-keygen -qt ed25519 -N '' -C '' -f key; echo example.invalid $(cat key.pub) >hosts
      - { args: [-F, other.invalid, -f, hosts], setup: *hosts }

  -R:
    id: remove_host
    description: Remove a host's keys from the known hosts. The file as it was is kept, with the ending .old
    everyday: true
    effects: idempotent
    cardinality: unbounded
    use: [hosts]
    args:
      -R HOST: { required: true, description: "The host, or [HOST]:PORT" }
    parser:
      type: lines
      match:
        - '# Host .* found: line (?<line_number>\d+)'
        - { match: Original contents retained as (?<backup>.*), as: envelope }
        - { match: '(?<path>.*) updated\.', as: envelope }
    changed: records
    fields:
      line_number: { <<: *line, description: The line that was removed }
    envelope:
      path: { type: path, nullable: true, description: "The file, if it was changed" }
      backup: { type: path, nullable: true, description: Where it was kept as it was }
    examples:
      - { args: [-R, example.invalid, -f, hosts], setup: *hosts }

  -s:
    id: certify
    description: Sign public keys with an authority's key, and list the certificates that were written
    effects: non_idempotent
    cardinality: unbounded
    stdin: questions
    args:
      keys...: { type: path, required: true, description: The public keys }
      -s FILE: { type: path, only_read: true, required: true, description: The authority's private key }
      -I IDENTITY: { required: true, description: The name that the certificates have in logs }
      -n PRINCIPALS: The users or hosts that they are good for, with commas between
      -V PERIOD: "How long they are valid, such as +52w"
      -h: Make certificates for hosts
      -O OPTION:
        repeat: true
        description: "A restriction, such as no-port-forwarding"
        # `force-command` names a program that the server runs.
        model_values: '^(?:clear|verify-required|(?:no|permit)-[\w-]+|source-address=[\w.:/,]+)$'
    other_args:
      -z SERIAL: The serial number
      -t ALGORITHM: The signature's algorithm
    parser:
      type: lines
      source: stderr
      match: 'Signed (?<role>user|host) key (?<path>.*?): id "(?<key_id>.*)" serial (?<serial>\d+)(?: for (?<principals>.*))? valid (?<period>.*)'
    changed: records
    fields:
      path: { type: path, description: The certificate }
      <<: &certificate
        role: { type: string, enum: [user, host], description: Whom it is for }
        key_id: { type: string, description: Its name in logs }
        serial: { type: integer, description: Its serial number }
        valid_from:
          { type: time, from: period, extract: '(?:from|after) (\S+)', nullable: true, description: When it begins }
        valid_until:
          { type: time, from: period, extract: '(?:to|before) (\S+)', nullable: true, description: When it ends }
      principals: { type: array, split: ",", default: [], description: "Whom it is good for; empty for anybody" }
    examples:
      - { args: [-s, key, -I, test, -n, "a,b", key.pub], setup: *key }

  -L:
    id: certificate
    description: Show what a certificate says
    effects: read_only
    cardinality: unbounded
    use: [key]
    args:
      -L: Show the certificate
    env: { TZ: UTC0 }
    parser:
      type: blocks
      verbatim: true
      match:
        - { match: ' {8}Type: (?<algorithm>\S+) (?<role>\w+) certificate', start: true }
        - ' {8}Public key: \S+ (?<fingerprint>\S+)'
        - ' {8}Signing CA: \S+ (?<authority>\S+).*'
        - ' {8}Key ID: "(?<key_id>.*)"'
        - ' {8}Serial: (?<serial>\d+)'
        - " {8}Valid: (?<period>.*)"
        # All three headings are printed, in this order.
        - { match: ' {8}(?:Principals|Critical Options|Extensions): (?:\(none\))?', into: lists }
        - { match: " {16}(?<text>.*)", into: [lists, items] }
        - { match: '.*:(?:\d+:)?', as: ignored }
    fields:
      <<: *certificate
      valid_from:
        { type: time, format: utc, from: period, extract: '(?:from|after) (\S+)', nullable: true, description: When it begins }
      valid_until:
        { type: time, format: utc, from: period, extract: '(?:to|before) (\S+)', nullable: true, description: When it ends }
      algorithm: *algorithm
      fingerprint: *fingerprint
      authority: { type: string, description: The fingerprint of the key that signed it }
      principals: &listed
        type: array
        from: [lists, 0, items]
        items: { type: string, from: text }
        default: []
        usual: null
        description: Whom it is good for; empty for anybody
      critical_options: { <<: *listed, from: [lists, 1, items], description: Its restrictions }
      extensions: { <<: *listed, from: [lists, 2, items], description: What it permits }
    examples:
      - args: [-Lf, key-cert.pub]
        setup: ssh-keygen -qt ed25519 -N '' -C '' -f key; ssh-keygen -qs key -I test -n a,b -V 20300101Z:20310101Z key.pub

  -e:
    id: export
    description: Write a public key in another format
    effects: read_only
    output_kind: opaque
    media_type: text/plain
    use: [key, unlock]
    args:
      -e: Export the key
      -m FORMAT: RFC4716, PKCS8 or PEM

  -i:
    id: import
    description: Write a key of another format in OpenSSH's
    effects: read_only
    output_kind: opaque
    media_type: text/plain
    use: [key]
    args:
      -i: Import the key
      -m FORMAT: RFC4716, PKCS8 or PEM

outcomes:
  no_match: The host is not among the known hosts
