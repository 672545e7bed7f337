manifest: 1
name: gpg
description: Manage OpenPGP keys, and sign, verify, encrypt and decrypt files
grammar: { operands_end_flags: true }
schema_word: path
# The agent that gpg starts outlives the call and keeps its locale, so only the messages are made English.
locale: messages
target_env: [GNUPGHOME]
outcomes:
  bad_signature: A signature does not match the data

prompts:
  - { match: "[Pp]assphrase|PIN", kind: secret, via: terminal, hint: &unlock "Unlock the key in gpg-agent first, or pass --batch --pinentry-mode loopback --passphrase-file FILE" }
  - { match: 'exists\. Overwrite\?|^Overwrite\?', kind: confirmation, via: terminal, hint: Pass --yes to overwrite it }
  - { match: 'Use this key anyway\?', kind: confirmation, via: terminal, hint: "Check the fingerprint, then pass --trust-model always, or the wrapper's --yes before the --" }

errors:
  - stderr: "Bad passphrase|Bad session key|No passphrase given|No pinentry|problem with the agent|Inappropriate ioctl for device|Operation cancelled|in batchmode - can't get input"
    kind: auth
    hint: *unlock
  - { stderr: "decryption failed: No secret key", kind: auth, hint: Import the secret key that the message was encrypted to }
  - { stderr: "can't do this in batch mode|deletion.* requires confirmation", kind: confirmation_required, hint: "Pass --batch --yes, and name a secret key by its fingerprint" }
  - { stderr: There is no assurance this key belongs, kind: confirmation_required, hint: "Check the fingerprint, then pass --trust-model always" }
  - { stderr: "cannot open '/dev/tty'|no terminal at all requested", kind: input_required }
  - { stderr: there is a secret key for public key, kind: conflict, hint: Use --delete-secret-and-public-keys }
  - { stderr: "^gpg: A key for .* already exists", kind: conflict }
  - { stderr: "^gpg: .*(?:: No (?:public key|secret key|data|name)|not found: Not found|no default secret key.*)$", kind: not_found }
  - { stderr: "Unusable (?:public|secret) key$", kind: conflict, hint: "The key is expired, revoked or not meant for this use" }
  - { stderr: "no valid OpenPGP data found|no signed data|conflicting commands|^usage: gpg|^missing argument for option|no valid addressees|Invalid user ID|Unknown elliptic curve|Invalid value$", kind: usage }
  - { stderr: "can't connect to the agent|No agent running|waiting for lock", kind: unavailable }
  - { stderr: '^gpg: .+:\d+: (?:invalid|missing|argument)', kind: configuration }

x-key: &key |
  gpg -q --batch --passphrase '' --faked-system-time 20240101T000000 --quick-gen-key 'Test <test@example.invalid>' future-default default never
  gpg --check-trustdb
  echo hello >note

defaults:
  args:
    --homedir DIR: { type: path, model: denied, description: "The folder of keys and settings, if not ~/.gnupg. Its settings can name programs to run" }
    --batch: Never ask; fail instead
    --yes: Overwrite files and, with --batch, delete keys without asking
    # gpg looks for a name without a slash in its own folder, which a model's roots would not catch.
    --keyring FILE: { type: path, model_values: '^(?!~)[^:]*/', repeat: true, description: Use this keyring too }
    --no-default-keyring: Use only the keyrings that are named
    --trust-model MODEL: How keys are trusted; `always` trusts them all
  other_args:
    --no-tty: Never use the terminal
    -q, --quiet: Say less on stderr
    -v, --verbose: Say more on stderr
    --no-options: Do not read gpg.conf
    --no-autostart: Do not start the agent
    --no-permission-warning: Do not warn of unsafe permissions
    --no-auto-check-trustdb: Do not update the trust database on the way
    --always-trust: Trust every key
    --status-file FILE: { class: native, effects: idempotent, description: Write status lines to this file }
  presentation: ["--keyid-format FORMAT", --no-greeting]
  native: ["--status-fd FD", "-h, --help", --version]
  reserved: [-o, --output]
  stdin: ignored
  brief:
    - { when: { flag: --quiet }, text: true }

groups:
  passphrase:
    args:
      --pinentry-mode MODE: { enum: [default, ask, cancel, error, loopback], description: With `loopback` gpg itself takes the passphrase }
      --passphrase-file FILE: { type: path, only_read: true, description: Read the passphrase from this file; needs --batch and loopback }
    other_args:
      --passphrase-fd FD: { type: integer, description: Read the passphrase from this descriptor }
      --passphrase TEXT: The passphrase, which other users can then see
      --no-symkey-cache: Do not let the agent remember a symmetric passphrase
    variants:
      - { when: { value: { --passphrase-fd: ^0$ } }, stdin: data }
      - { when: { value: { --passphrase-file: &stdin '^(?:-|/dev/(?:stdin|fd/0)|/proc/self/fd/0)$' } }, stdin: data }

  input:
    variants:
      - { when: { max_operands: 0 }, stdin: data }
      - { when: { operand: *stdin }, stdin: data }

  output:
    args:
      -o, --output FILE: { type: path, description: Write to this file }
    variants:
      - { when: { flag: --output }, effects: idempotent }
      - { when: { value: { --output: &stdout '^(?:-|/dev/(?:stdout|fd/1)|/proc/self/fd/1)$' } }, effects: read_only, opaque: true }

  listing:
    effects: read_only
    cardinality: unbounded
    args:
      --with-keygrip: Give each key's keygrip
    other_args:
      --fingerprint: Show fingerprints, as every record does
    presentation: [--with-fingerprint, "--with-subkey-fingerprint, --with-subkey-fingerprints", --fixed-list-mode]
    native: [--with-colons]
    add: [--with-colons]
    parser: { type: module, module: gpg/keys }
    fields:
      user_id: { type: string, nullable: true, description: The primary user ID }
      <<: &key-fields
        fingerprint: { type: string, description: The key's fingerprint }
        key_id: { type: string, description: Its long ID }
        algorithm:
          type: string
          map: { 1: rsa, 2: rsa, 3: rsa, 16: elgamal, 17: dsa, 18: ecdh, 19: ecdsa, 20: elgamal, 22: eddsa, 8: kyber, 25: x25519, 26: x448, 27: ed25519, 28: ed448 }
          description: The public key algorithm
        bits: { type: integer, description: The key's length }
        curve: { type: string, nullable: true, description: The elliptic curve }
        created: &time { type: time, format: unix, description: When it was made }
        expires: &expires { type: time, format: unix, nullable: true, description: "When it expires, or null for never" }
        validity: &validity
          type: string
          nullable: true
          map: { o: unknown, "-": unknown, "?": unknown, q: undefined, i: invalid, d: disabled, r: revoked, e: expired, n: never, m: marginal, f: full, u: ultimate, w: well_known, s: special }
          description: How far it is known to be its owner's, or why it is unusable
        capabilities:
          type: array
          items: { type: string, map: { e: encrypt, s: sign, c: certify, a: authenticate, r: restricted_encrypt, t: timestamp, g: group } }
          description: What this key itself can do
        secret: { type: string, nullable: true, enum: [present, offline, card], description: Where the secret part is; null in a list of public keys }
        keygrip: { type: string, nullable: true, description: The agent's name for it }
      owner_trust: { <<: *validity, description: How far its owner is trusted to certify others }
      disabled: { type: boolean, usual: false, description: Whether it is disabled }
      user_ids:
        type: array
        description: Its user IDs, the revoked and expired ones too
        items:
          type: object
          fields:
            user_id: { type: string, nullable: true, description: "The whole text, or null for a photo" }
            email: { type: string, nullable: true, extract: '(?:^|<)([^<>\s@]+@[^<>\s]+)>?$', description: The address in it }
            validity: *validity
            created: { <<: *time, nullable: true }
      subkeys: { type: array, usual: [], items: { type: object, fields: *key-fields }, description: "Its subkeys, the revoked and expired ones too" }
      signatures:
        type: array
        usual: []
        description: With --list-signatures or --check-signatures, the signatures on it
        items:
          type: object
          fields:
            key_id: { type: string, description: The signing key }
            signer: { type: string, nullable: true, description: "The signer's user ID, if that key is known" }
            user_id: { type: string, nullable: true, description: "The user ID that is signed, or null for a key or photo" }
            class: { type: string, description: "The signature class in hex, then x if exportable or l if local" }
            revocation: { type: boolean, usual: false, description: Whether it revokes }
            check: { type: string, nullable: true, map: { "!": good, "-": bad, "?": missing_key, "%": error }, description: The result of checking it }
            created: *time
            expires: *expires
    brief:
      - show:
          [fingerprint, algorithm, bits, curve, created, expires, capabilities, secret, disabled, user_ids.user_id, user_ids.validity,
           subkeys.algorithm, subkeys.bits, subkeys.curve, subkeys.created, subkeys.expires, subkeys.capabilities, subkeys.validity, subkeys.secret,
           signatures]
      - { when: { flag: --keyid-format }, add: [key_id, subkeys.key_id] }
      - { when: { flag: --with-subkey-fingerprint }, add: [subkeys.fingerprint] }
      - { when: { flag: --with-keygrip }, add: [keygrip, subkeys.keygrip] }

  names:
    args:
      names...: { description: "Only keys with these fingerprints, IDs or parts of a user ID" }

  writing:
    use: [passphrase, input]
    effects: non_idempotent
    cardinality: single
    args:
      file: { type: path, description: "The file to read, if not stdin" }
      -o, --output FILE: { type: path, description: "Write here, if not beside the file" }
      -a, --armor: Write text, not binary
      -u, --local-user KEY: { repeat: true, description: Sign with this key }
    other_args:
      --default-key KEY: Sign with this key if no other is named
      --digest-algo NAME: The hash to sign with
      --cipher-algo NAME: The cipher
      --compress-algo NAME: The compression
      -z LEVEL: { type: integer, description: The compression level }
      -t, --textmode: Normalise line endings
    add: [--status-fd, "1"]
    parser: { type: module, module: gpg/status#written }
    changed: true
    fields:
      path: { type: path, description: The file that was written }
      signers: { type: array, usual: [], description: The fingerprints of the keys that signed }
    variants:
      - { when: { max_operands: 0, no_flag: --output }, opaque: true }
      - { when: { operand: "^-$", no_flag: --output }, opaque: true }
      - { when: { value: { --output: *stdout } }, opaque: true }

  exporting:
    use: [names, output]
    effects: read_only
    output_kind: opaque
    media_type: application/pgp-keys
    args:
      -a, --armor: Write text, not binary
    other_args:
      --export-options LIST: Options such as export-minimal
    errors:
      - { exit: 0, stderr: "WARNING: nothing exported", kind: not_found }

  deleting:
    effects: idempotent
    cardinality: bounded
    args:
      names...: { required: true, description: "The keys, by fingerprint, ID or part of a user ID" }
    prompts:
      - match: 'Delete this key from the keyring\?|really delete\?'
        kind: confirmation
        via: terminal
        hint: Pass --batch --yes, and name a secret key by its fingerprint
    changed: records
    fields:
      fingerprint: { type: string, description: The key that was deleted }
      user_id: { type: string, nullable: true, description: Its primary user ID }
    parser: { type: module, module: gpg/deleted }

  deleting-secrets:
    use: [deleting]
    parser: { type: module, module: gpg/deleted, options: --list-secret-keys }

commands:
  --list-keys:
    description: List the public keys
    everyday: true
    use: [names, listing]
    selected_by: [--fingerprint, --list-signatures, --check-signatures]
    args:
      -k, --list-keys, --list-key, --list-public-keys: List the public keys
      --list-signatures, --list-sigs: Give the signatures on each key
      --check-signatures, --check-sigs: Give the signatures on each key, and check them
    examples:
      - { args: [--check-sigs], setup: *key }
      - { args: [-k, nobody], setup: "gpg -k" }

  --list-secret-keys:
    description: List the keys whose secret part is here
    everyday: true
    use: [names, listing]
    args:
      -K, --list-secret-keys: List the secret keys
    examples:
      - { args: [-K], setup: *key }

  --show-keys:
    description: List the keys in files, without importing them
    use: [listing, input]
    args:
      files...: { type: path, only_read: true, description: "The files, if not stdin" }
      --show-keys, --show-key: List the keys in files
    examples:
      - { args: [--show-keys, key.asc], setup: &exported "gpg -k; export GNUPGHOME=$PWD; gpg --batch --passphrase '' --quick-gen-key 'Test <test@example.invalid>' ed25519; gpg -a --export >key.asc; gpgconf --kill all" }

  --import:
    description: Add keys to the keyring
    everyday: true
    use: [passphrase, input]
    effects: idempotent
    cardinality: bounded
    args:
      files...: { type: path, only_read: true, description: "The files, if not stdin" }
      --import: Add keys to the keyring
      -n, --dry-run: Change nothing
    other_args:
      --import-options LIST: { class: native, description: "Options such as show-only" }
    add: [--status-fd, "1"]
    parser: { type: module, module: gpg/status#imported }
    variants:
      - { when: { flag: --dry-run }, effects: read_only }
    fields: &imported
      fingerprint: { type: string, description: The key }
      user_id: { type: string, nullable: true, description: "Its primary user ID, if the key is new" }
      added: { type: array, items: { type: string, enum: [key, user_ids, signatures, subkeys, secret_key] }, description: What the keyring did not have }
    envelope: &revocations
      revocations: { type: integer, default: 0, description: How many keys were revoked by the import }
    examples:
      - { args: [--import, key.asc], setup: *exported }

  --receive-keys:
    description: Fetch keys from a keyserver and add them to the keyring
    effects: idempotent
    cardinality: bounded
    args:
      keys...: { required: true, description: The fingerprints or IDs }
      --receive-keys, --recv-keys, --recv-key, --recv: Fetch keys
      --keyserver URL: The keyserver
    add: [--status-fd, "1"]
    parser: { type: module, module: gpg/status#imported }
    fields: *imported
    envelope: *revocations
    errors:
      - { stderr: "keyserver receive failed: (?!No data)", kind: unavailable }
    examples:
      - { args: [--no-autostart, --keyserver, "hkp://127.0.0.1:9", --recv-keys, 0123456789ABCDEF], setup: gpg -k }

  --export:
    description: Write public keys
    everyday: true
    use: [exporting]
    args: { --export: Write public keys }
    examples:
      - { args: [--armor, --export], setup: *key }

  --export-secret-keys:
    description: Write secret keys
    use: [exporting, passphrase]
    args: { "--export-secret-keys, --export-secret-key": Write secret keys }
    examples:
      - { args: [--export-secret-keys, nobody], setup: "gpg -k" }

  --dearmor:
    description: Turn an armored file into binary
    use: [output, input]
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    args:
      file: { type: path, description: "The file, if not stdin; the result is written beside it" }
      --dearmor: Turn an armored file into binary
    variants:
      - { when: { min_operands: 1 }, effects: idempotent }
    examples:
      - { args: [--dearmor, key.asc], setup: *exported }

  --verify:
    description: Check the signatures on a file
    everyday: true
    run_to_end: true
    use: [output, input]
    effects: read_only
    cardinality: bounded
    args:
      signature: { type: path, only_read: true, description: "The signature or signed file, if not stdin" }
      files...: { type: path, only_read: true, description: The data that a detached signature covers }
      --verify: Check signatures
    add: [--status-fd, "1"]
    parser:
      type: blocks
      match:
        - match: '\[GNUPG:\] (?<status>(?:GOOD|BAD|EXP|EXPKEY|REVKEY)SIG) (?<key_id>\S+) ?(?<user_id>.*)'
          start: true
        - match: '\[GNUPG:\] ERRSIG (?<key_id>\S+)(?: \S+){3} (?<created>\S+) 9(?: (?<fingerprint>\S+).*)?'
          set: { status: missing_key }
          start: true
        - match: '\[GNUPG:\] ERRSIG (?<key_id>\S+)(?: \S+){3} (?<created>\S+) \S+(?: (?<fingerprint>\S+).*)?'
          set: { status: unchecked }
          start: true
        - '\[GNUPG:\] VALIDSIG (?<fingerprint>\S+) \S+ (?<created>\S+) (?<expires>\S+)(?:(?: \S+){5} (?<primary>\S+))?.*'
        - '\[GNUPG:\] TRUST_(?<trust>\S+).*'
        # gpg documents that new keywords may appear.
        - &other-status { match: '\[GNUPG:\] .*', as: ignored }
    fields:
      valid: { type: boolean, from: status, extract: ^(GOODSIG)$, map: { GOODSIG: true }, default: false, usual: null, description: "Whether it matches, and neither it nor its key is expired or revoked. See `trust` for whose key it is" }
      status:
        type: string
        map: { GOODSIG: good, BADSIG: bad, EXPSIG: expired_signature, EXPKEYSIG: expired_key, REVKEYSIG: revoked_key }
        enum: [good, bad, expired_signature, expired_key, revoked_key, missing_key, unchecked]
        description: What the check found
      key_id: { type: string, description: The signing key }
      user_id: { type: string, decode: percent, nullable: true, description: Its primary user ID }
      fingerprint: { type: string, null_if: ["-"], description: The fingerprint of the signing key or subkey }
      primary_fingerprint: { type: string, from: primary, nullable: true, description: That of its primary key }
      trust: { type: string, decode: lowercase, nullable: true, enum: [undefined, never, marginal, fully, ultimate], description: How far the key is known to be its owner's }
      created: { <<: *time, nullable: true }
      expires: { <<: *expires, null_if: [0] }
    errors:
      - { exit: 1, outcome: bad_signature }
    brief:
      # gpg's own account is on stderr.
      - show: [valid, status, trust]
    examples:
      - { args: [--verify, note.sig, note], setup: "gpg -q --batch --passphrase '' --quick-gen-key Test ed25519; echo hello >note; gpg -qb note; gpg -k" }

  --sign:
    description: Sign a file, writing the data and the signature together
    use: [writing]
    args: { "-s, --sign": Sign }
    examples:
      - { args: [--sign, note], setup: *key }

  --detach-sign:
    description: Write a file's signature to a file of its own
    everyday: true
    use: [writing]
    args:
      -b, --detach-sign, --detach-sig: Write a detached signature
    other_args:
      -s, --sign: Sign
    examples:
      - { args: [-ab, note], setup: *key }

  --clear-sign:
    description: Sign a text and keep it readable
    use: [writing]
    args: { "--clear-sign, --clearsign": Sign and keep the text readable }
    examples:
      - { args: [--clear-sign, note], setup: *key }

  --encrypt:
    description: Encrypt a file to public keys
    everyday: true
    use: [writing]
    args:
      -e, --encrypt: Encrypt
      -r, --recipient KEY: { repeat: true, description: Who can decrypt it }
      -f, --recipient-file FILE: { type: path, only_read: true, repeat: true, description: Encrypt to the key in this file }
      -s, --sign: Sign it too
    other_args:
      -R, --hidden-recipient KEY: { repeat: true, description: A recipient whom the message does not name }
      -c, --symmetric: Let a passphrase decrypt it too
      --auto-key-locate LIST: Where to look for a missing key
      --no-auto-key-locate: Do not look for a missing key on the network
    examples:
      - { args: [-e, -r, Test, note], setup: *key }

  --symmetric:
    description: Encrypt a file with a passphrase
    use: [writing]
    args:
      -c, --symmetric: Encrypt with a passphrase
      -s, --sign: Sign it too
    examples:
      - { args: [--batch, --passphrase-file, note, -c, note], setup: "echo hello >note; gpg -k" }

  --decrypt:
    description: Decrypt a file, and check any signature in it
    everyday: true
    use: [passphrase, output, input]
    effects: read_only
    output_kind: opaque
    media_type: application/octet-stream
    args:
      file: { type: path, only_read: true, description: "The file, if not stdin" }
      -d, --decrypt: Decrypt
    errors:
      - { exit: 1, stderr: BAD signature, outcome: bad_signature }
    examples:
      - { args: [-d, missing.gpg], setup: "gpg -k" }

  --quick-generate-key:
    description: Make a new key
    use: [passphrase]
    effects: non_idempotent
    cardinality: single
    args:
      user_id: { required: true, description: "Whose it is, as `Name <address>`" }
      algorithm: { description: "Such as ed25519, rsa4096 or default" }
      usage: { description: "Some of sign, cert, auth and encr with commas, or default" }
      expiry: { description: "A date, a span such as 2y, or never" }
      --quick-generate-key, --quick-gen-key: Make a new key
    prompts:
      - { match: 'Continue\? \(Y/n\)|Create anyway\?', kind: confirmation, via: terminal, hint: Pass --batch }
    add: [--status-fd, "1"]
    parser: &created
      type: lines
      match: ['\[GNUPG:\] KEY_CREATED \S+ (?<fingerprint>\S+).*', *other-status]
    changed: true
    errors:
      - { stderr: "^gpg: A key for .* already exists", kind: conflict, nothing_done: true }
    fields:
      fingerprint: { type: string, description: The new key }
    examples:
      - { args: [-q, --batch, --passphrase, "", --quick-gen-key, Test, ed25519], setup: "" }

  --generate-key:
    description: Make new keys from a file of parameters; needs --batch
    use: [passphrase, input]
    effects: non_idempotent
    cardinality: bounded
    selected_by: [--full-generate-key]
    args:
      file: { type: path, description: "The parameters, if not on stdin" }
      --generate-key, --gen-key: Make new keys
      # The parameters can name any file to write the keys to. A model makes a key with --quick-generate-key.
      --batch: { model: denied, description: Never ask; fail instead }
    other_args:
      --full-generate-key, --full-gen-key: Make new keys, asking for every choice
    add: [--status-fd, "1"]
    parser: *created
    changed: records
    fields:
      fingerprint: { type: string, description: The new key }
    examples:
      - { args: [-q, --batch, --gen-key], setup: "", stdin: "Key-Type: eddsa\nKey-Curve: ed25519\nName-Real: Test\n%no-protection\n" }

  --delete-keys:
    description: Delete public keys
    use: [deleting]
    args: { "--delete-keys, --delete-key": Delete public keys }
    examples:
      - { args: [--batch, --yes, --delete-keys, Test], setup: "gpg -q --batch --passphrase '' --quick-gen-key Test ed25519; rm ~/.gnupg/private-keys-v1.d/*" }

  --delete-secret-keys:
    description: Delete the secret parts of keys
    use: [deleting-secrets]
    args: { "--delete-secret-keys, --delete-secret-key": Delete secret keys }
    examples:
      - { args: [--batch, --delete-secret-keys, Test], setup: *key }

  --delete-secret-and-public-keys:
    description: Delete keys with their secret parts
    use: [deleting]
    args: { "--delete-secret-and-public-keys, --delete-secret-and-public-key": Delete both parts of keys }
    examples:
      - { args: [--delete-secret-and-public-keys, Test], setup: *key }
