# Written by `clispec-wrap manifest test --record`.
- args:
    - --check-sigs
  runs:
    - argv:
        - --with-colons
        - --check-sigs
      exit: 0
      stdout: |
        tru::1:1798897901:0:3:1:5
        pub:u:255:22:B8DE6D0BBEC40C28:1704067200:::u:::scESC:::::ed25519:::0:
        fpr:::::::::C8E41F6F139C8A80EEB6FABCB8DE6D0BBEC40C28:
        uid:u::::1704067200::14B7F2680EF0E8A75F42FD451C4273EBDB099638::Test <test@example.invalid>::::::::::0:
        sig:!::22:B8DE6D0BBEC40C28:1704067200::::Test <test@example.invalid>:13x::C8E41F6F139C8A80EEB6FABCB8DE6D0BBEC40C28:::8:
        sub:u:255:18:6E814AE68A3B8212:1704067200::::::e:::::cv25519::
        fpr:::::::::563790E592A8611F1CA897326E814AE68A3B8212:
        sig:!::22:B8DE6D0BBEC40C28:1704067200::::Test <test@example.invalid>:18x::C8E41F6F139C8A80EEB6FABCB8DE6D0BBEC40C28:::8:
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"user_id":"Test <test@example.invalid>","fingerprint":"C8E41F6F139C8A80EEB6FABCB8DE6D0BBEC40C28","key_id":"B8DE6D0BBEC40C28","algorithm":"eddsa","bits":255,"curve":"ed25519","created":"2024-01-01T00:00:00Z","expires":null,"validity":"ultimate","capabilities":["sign","certify"],"secret":null,"keygrip":null,"owner_trust":"ultimate","disabled":false,"user_ids":[{"user_id":"Test <test@example.invalid>","email":"test@example.invalid","validity":"ultimate","created":"2024-01-01T00:00:00Z"}],"subkeys":[{"fingerprint":"563790E592A8611F1CA897326E814AE68A3B8212","key_id":"6E814AE68A3B8212","algorithm":"ecdh","bits":255,"curve":"cv25519","created":"2024-01-01T00:00:00Z","expires":null,"validity":"ultimate","capabilities":["encrypt"],"secret":null,"keygrip":null}],"signatures":[{"key_id":"B8DE6D0BBEC40C28","signer":"Test <test@example.invalid>","user_id":"Test <test@example.invalid>","class":"13x","revocation":false,"check":"good","created":"2024-01-01T00:00:00Z","expires":null},{"key_id":"B8DE6D0BBEC40C28","signer":"Test <test@example.invalid>","user_id":null,"class":"18x","revocation":false,"check":"good","created":"2024-01-01T00:00:00Z","expires":null}]}'
    result: '{"total":1,"truncated":false}'
- args:
    - -k
    - nobody
  runs:
    - argv:
        - --with-colons
        - -k
        - nobody
      exit: 2
      stdout: |
        tru::1:1798897902:0:3:1:5
      stderr: |
        gpg: error reading key: No public key
  expect:
    exit: 4
    error: "not_found: gpg: error reading key: No public key"
- args:
    - -K
  runs:
    - argv:
        - --with-colons
        - -K
      exit: 0
      stdout: |
        sec:u:255:22:072677755E49C745:1704067200:::u:::scESC:::+::ed25519:::0:
        fpr:::::::::62DB3EC2562E686D6802C729072677755E49C745:
        grp:::::::::3B6D9E43552AA0D9F596EC0B0575AA0B53701873:
        uid:u::::1704067200::14B7F2680EF0E8A75F42FD451C4273EBDB099638::Test <test@example.invalid>::::::::::0:
        ssb:u:255:18:F2E4B25967B3AC12:1704067200::::::e:::+::cv25519::
        fpr:::::::::25B4A98895798F9D6E564E02F2E4B25967B3AC12:
        grp:::::::::178BFBFB13698708B707767EF1A01FEBE6593627:
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"user_id":"Test <test@example.invalid>","fingerprint":"62DB3EC2562E686D6802C729072677755E49C745","key_id":"072677755E49C745","algorithm":"eddsa","bits":255,"curve":"ed25519","created":"2024-01-01T00:00:00Z","expires":null,"validity":"ultimate","capabilities":["sign","certify"],"secret":"present","keygrip":"3B6D9E43552AA0D9F596EC0B0575AA0B53701873","owner_trust":"ultimate","disabled":false,"user_ids":[{"user_id":"Test <test@example.invalid>","email":"test@example.invalid","validity":"ultimate","created":"2024-01-01T00:00:00Z"}],"subkeys":[{"fingerprint":"25B4A98895798F9D6E564E02F2E4B25967B3AC12","key_id":"F2E4B25967B3AC12","algorithm":"ecdh","bits":255,"curve":"cv25519","created":"2024-01-01T00:00:00Z","expires":null,"validity":"ultimate","capabilities":["encrypt"],"secret":"present","keygrip":"178BFBFB13698708B707767EF1A01FEBE6593627"}],"signatures":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - --show-keys
    - key.asc
  runs:
    - argv:
        - --with-colons
        - --show-keys
        - key.asc
      exit: 0
      stdout: |
        pub:-:255:22:DFCD6894DEE41D3E:1798897902:1861969902::-:::scSC:::::ed25519:::0:
        fpr:::::::::71F625F31F51C1466FA27C57DFCD6894DEE41D3E:
        uid:-::::1798897902::14B7F2680EF0E8A75F42FD451C4273EBDB099638::Test <test@example.invalid>::::::::::0:
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"user_id":"Test <test@example.invalid>","fingerprint":"71F625F31F51C1466FA27C57DFCD6894DEE41D3E","key_id":"DFCD6894DEE41D3E","algorithm":"eddsa","bits":255,"curve":"ed25519","created":"2027-01-02T13:51:42Z","expires":"2029-01-01T13:51:42Z","validity":"unknown","capabilities":["sign","certify"],"secret":null,"keygrip":null,"owner_trust":"unknown","disabled":false,"user_ids":[{"user_id":"Test <test@example.invalid>","email":"test@example.invalid","validity":"unknown","created":"2027-01-02T13:51:42Z"}],"subkeys":[],"signatures":[]}'
    result: '{"total":1,"truncated":false}'
- args:
    - --import
    - key.asc
  runs:
    - argv:
        - --status-fd
        - "1"
        - --import
        - key.asc
      exit: 0
      stdout: |
        [GNUPG:] KEY_CONSIDERED EEBF08E979B989A4A1DAB13692AA5F542BB6D14F 0
        [GNUPG:] IMPORTED 92AA5F542BB6D14F Test <test@example.invalid>
        [GNUPG:] IMPORT_OK 1 EEBF08E979B989A4A1DAB13692AA5F542BB6D14F
        [GNUPG:] IMPORT_RES 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0
      stderr: |
        gpg: key 92AA5F542BB6D14F: public key "Test <test@example.invalid>" imported
        gpg: Total number processed: 1
        gpg:               imported: 1
  expect:
    exit: 0
    items:
      - '{"fingerprint":"EEBF08E979B989A4A1DAB13692AA5F542BB6D14F","user_id":"Test <test@example.invalid>","added":["key"]}'
    result: '{"total":1,"truncated":false,"revocations":0,"changed":true}'
- args:
    - --no-autostart
    - --keyserver
    - hkp://127.0.0.1:9
    - --recv-keys
    - 0123456789ABCDEF
  runs:
    - argv:
        - --status-fd
        - "1"
        - --no-autostart
        - --keyserver
        - hkp://127.0.0.1:9
        - --recv-keys
        - 0123456789ABCDEF
      exit: 2
      stdout: |
        [GNUPG:] FAILURE recv-keys 33554524
      stderr: |
        gpg: no dirmngr running in this session
        gpg: keyserver receive failed: No dirmngr
  expect:
    exit: 10
    error: "unavailable: gpg: keyserver receive failed: No dirmngr"
- args:
    - --armor
    - --export
  runs:
    - argv:
        - --armor
        - --export
      exit: 0
      stdout: |
        -----BEGIN PGP PUBLIC KEY BLOCK-----

        mDMEZZIAgBYJKwYBBAHaRw8BAQdALLa3YIVX3GCcKZYVBVoOt4oskdRitcfdSuDr
        s5828SG0G1Rlc3QgPHRlc3RAZXhhbXBsZS5pbnZhbGlkPoiQBBMWCAA4FiEEEXiy
        KVZnzZqi/t0UtutKCS3545oFAmWSAIACGwMFCwkIBwIGFQoJCAsCBBYCAwECHgEC
        F4AACgkQtutKCS3545pwwQD/WWIp9PUF6jDCtVECbBmfElVFfJkm9ksW1PAYbZPa
        AJwA/RNEH1Jrqa5hsU+Uihv0Shpb7NUyO92km4AuvJG9zj0AuDgEZZIAgBIKKwYB
        BAGXVQEFAQEHQAw+95IEqdkTLLEe+5dYKSXVVycQjE2Nraq2N4uiiSJDAwEIB4h4
        BBgWCAAgFiEEEXiyKVZnzZqi/t0UtutKCS3545oFAmWSAIACGwwACgkQtutKCS35
        45rhrQD/WER/tCM0gTEsvm5ENqyhYVTb3QhKn0iDQfB7sZow4s0A/1fI3+3ApQ/U
        +97uxdzp74+0My2u8GawBXykzO1aiFUJ
        =lFOX
        -----END PGP PUBLIC KEY BLOCK-----
      stderr: ""
  expect:
    exit: 0
    bytes: 632
- args:
    - --export-secret-keys
    - nobody
  runs:
    - argv:
        - --export-secret-keys
        - nobody
      exit: 0
      stdout: ""
      stderr: |
        gpg: WARNING: nothing exported
  expect:
    exit: 4
    error: "not_found: gpg: WARNING: nothing exported"
- args:
    - --dearmor
    - key.asc
  runs:
    - argv:
        - --dearmor
        - key.asc
      exit: 0
      stdout: ""
      stderr: ""
  expect:
    exit: 0
- args:
    - --verify
    - note.sig
    - note
  runs:
    - argv:
        - --status-fd
        - "1"
        - --verify
        - note.sig
        - note
      exit: 0
      stdout: |
        [GNUPG:] NEWSIG
        [GNUPG:] KEY_CONSIDERED 9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5 0
        [GNUPG:] SIG_ID j8i6+2d0wEnURFLk57emMxiOi6k 2027-01-02 1798897904
        [GNUPG:] KEY_CONSIDERED 9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5 0
        [GNUPG:] GOODSIG AFEDA4503FAD71F5 Test
        [GNUPG:] VALIDSIG 9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5 2027-01-02 1798897904 0 4 0 22 8 00 9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5
        [GNUPG:] KEY_CONSIDERED 9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5 0
        [GNUPG:] TRUST_ULTIMATE 0 pgp
      stderr: |
        gpg: Signature made Sat Jan  2 13:51:44 2027 UTC
        gpg:                using EDDSA key 9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5
        gpg: Good signature from "Test" [ultimate]
  expect:
    exit: 0
    items:
      - '{"valid":true,"status":"good","key_id":"AFEDA4503FAD71F5","user_id":"Test","fingerprint":"9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5","primary_fingerprint":"9207EEA89E3584BFAAC70D10AFEDA4503FAD71F5","trust":"ultimate","created":"2027-01-02T13:51:44Z","expires":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - --sign
    - note
  runs:
    - argv:
        - --status-fd
        - "1"
        - --sign
        - note
      exit: 0
      stdout: |
        [GNUPG:] KEY_CONSIDERED D4D03828EC2E7F90F721C39907F38A4D0FC8BC57 0
        [GNUPG:] KEY_CONSIDERED D4D03828EC2E7F90F721C39907F38A4D0FC8BC57 2
        [GNUPG:] BEGIN_SIGNING H8
        [GNUPG:] SIG_CREATED S 22 8 00 1798897905 D4D03828EC2E7F90F721C39907F38A4D0FC8BC57
      stderr: ""
  looks:
    - name: newest output
      value: note.gpg
  expect:
    exit: 0
    result: '{"path":"note.gpg","signers":["D4D03828EC2E7F90F721C39907F38A4D0FC8BC57"],"changed":true}'
- args:
    - -ab
    - note
  runs:
    - argv:
        - --status-fd
        - "1"
        - -ab
        - note
      exit: 0
      stdout: |
        [GNUPG:] KEY_CONSIDERED 838DBCBBB89605F0D695216A9359BB512677E286 0
        [GNUPG:] KEY_CONSIDERED 838DBCBBB89605F0D695216A9359BB512677E286 2
        [GNUPG:] BEGIN_SIGNING H8
        [GNUPG:] SIG_CREATED D 22 8 00 1798897905 838DBCBBB89605F0D695216A9359BB512677E286
      stderr: ""
  expect:
    exit: 0
    result: '{"path":"note.asc","signers":["838DBCBBB89605F0D695216A9359BB512677E286"],"changed":true}'
- args:
    - --clear-sign
    - note
  runs:
    - argv:
        - --status-fd
        - "1"
        - --clear-sign
        - note
      exit: 0
      stdout: |
        [GNUPG:] KEY_CONSIDERED 645FDC1283A97EC1D3E681B9E53259727C947221 0
        [GNUPG:] KEY_CONSIDERED 645FDC1283A97EC1D3E681B9E53259727C947221 2
        [GNUPG:] BEGIN_SIGNING H8
        [GNUPG:] SIG_CREATED C 22 8 01 1798897905 645FDC1283A97EC1D3E681B9E53259727C947221
      stderr: ""
  expect:
    exit: 0
    result: '{"path":"note.asc","signers":["645FDC1283A97EC1D3E681B9E53259727C947221"],"changed":true}'
- args:
    - -e
    - -r
    - Test
    - note
  runs:
    - argv:
        - --status-fd
        - "1"
        - -e
        - -r
        - Test
        - note
      exit: 0
      stdout: |
        [GNUPG:] KEY_CONSIDERED 23C6947199D16A9326A3A7837CC06E0F0F6FA2C2 0
        [GNUPG:] KEY_CONSIDERED 23C6947199D16A9326A3A7837CC06E0F0F6FA2C2 0
        [GNUPG:] BEGIN_ENCRYPTION 2 9
        [GNUPG:] END_ENCRYPTION
      stderr: ""
  looks:
    - name: newest output
      value: note.gpg
  expect:
    exit: 0
    result: '{"path":"note.gpg","signers":[],"changed":true}'
- args:
    - --batch
    - --passphrase-file
    - note
    - -c
    - note
  runs:
    - argv:
        - --status-fd
        - "1"
        - --batch
        - --passphrase-file
        - note
        - -c
        - note
      exit: 0
      stdout: |
        [GNUPG:] NEED_PASSPHRASE_SYM 9 3 2
        [GNUPG:] BEGIN_ENCRYPTION 2 9
        [GNUPG:] END_ENCRYPTION
      stderr: ""
  looks:
    - name: newest output
      value: note.gpg
  expect:
    exit: 0
    result: '{"path":"note.gpg","signers":[],"changed":true}'
- args:
    - -d
    - missing.gpg
  runs:
    - argv:
        - -d
        - missing.gpg
      exit: 2
      stdout: ""
      stderr: |
        gpg: can't open 'missing.gpg': No such file or directory
        gpg: decrypt_message failed: No such file or directory
  expect:
    exit: 4
    error: "not_found: gpg: can't open 'missing.gpg': No such file or directory"
- args:
    - -q
    - --batch
    - --passphrase
    - ""
    - --quick-gen-key
    - Test
    - ed25519
  runs:
    - argv:
        - --status-fd
        - "1"
        - -q
        - --batch
        - --passphrase
        - ""
        - --quick-gen-key
        - Test
        - ed25519
      exit: 0
      stdout: |
        [GNUPG:] KEY_CONSIDERED 4B63DD4E28D3C601FA1D35367EF213879C4E905C 0
        [GNUPG:] KEY_CREATED P 4B63DD4E28D3C601FA1D35367EF213879C4E905C
      stderr: ""
  expect:
    exit: 0
    result: '{"fingerprint":"4B63DD4E28D3C601FA1D35367EF213879C4E905C","changed":true}'
- args:
    - -q
    - --batch
    - --gen-key
  runs:
    - argv:
        - --status-fd
        - "1"
        - -q
        - --batch
        - --gen-key
      exit: 0
      stdout: |
        [GNUPG:] KEY_CONSIDERED 7692EAFD5008452A18C48ABAAAA92A162D142363 0
        [GNUPG:] KEY_CREATED P 7692EAFD5008452A18C48ABAAAA92A162D142363
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"fingerprint":"7692EAFD5008452A18C48ABAAAA92A162D142363"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - --batch
    - --yes
    - --delete-keys
    - Test
  runs:
    - argv:
        - --batch
        - --yes
        - --delete-keys
        - Test
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: gpg --no-auto-check-trustdb --with-colons --list-keys -- Test
      value:
        code: 0
        stdout: |
          tru:o:1:1798897914:1:3:1:5
          pub:u:255:22:48F14D259F389DAD:1798897914:1861969914::u:::scSC:::::ed25519:::0:
          fpr:::::::::252E28CA243F9D05EBE48F6148F14D259F389DAD:
          uid:u::::1798897914::76C82682CD7AF7E812E513FA0E7914AB40B842E0::Test::::::::::0:
        stderr: |
          gpg: checking the trustdb
          gpg: marginals needed: 3  completes needed: 1  trust model: pgp
          gpg: depth: 0  valid:   1  signed:   0  trust: 0-, 0q, 0n, 0m, 0f, 1u
          gpg: next trustdb check due at 2029-01-01
    - name: gpg --no-auto-check-trustdb --with-colons --list-keys -- Test
      value:
        code: 2
        stdout: |
          tru:o:1:1798897914:1:3:1:5
        stderr: |
          gpg: checking the trustdb
          gpg: no ultimately trusted keys found
          gpg: error reading key: No public key
  expect:
    exit: 0
    items:
      - '{"fingerprint":"252E28CA243F9D05EBE48F6148F14D259F389DAD","user_id":"Test"}'
    result: '{"total":1,"truncated":false,"changed":true}'
- args:
    - --batch
    - --delete-secret-keys
    - Test
  runs:
    - argv:
        - --batch
        - --delete-secret-keys
        - Test
      exit: 2
      stdout: ""
      stderr: |
        gpg: can't do this in batch mode
        gpg: (unless you specify the key by fingerprint)
  looks:
    - name: gpg --no-auto-check-trustdb --with-colons --list-secret-keys -- Test
      value:
        code: 0
        stdout: |
          sec:u:255:22:0C7A4D05FA62C85D:1704067200:::u:::scESC:::+::ed25519:::0:
          fpr:::::::::700880D2B800968D1CF1DA160C7A4D05FA62C85D:
          grp:::::::::427A3185DC64580336618982FC78DB62E08E049C:
          uid:u::::1704067200::14B7F2680EF0E8A75F42FD451C4273EBDB099638::Test <test@example.invalid>::::::::::0:
          ssb:u:255:18:483CFE59B287B0A9:1704067200::::::e:::+::cv25519::
          fpr:::::::::3D3FF1AC68A8721AE4401525483CFE59B287B0A9:
          grp:::::::::43E3617454013DD2D1191C48A9C9BDC7566AA286:
        stderr: ""
    - name: gpg --no-auto-check-trustdb --with-colons --list-secret-keys -- Test
      value:
        code: 0
        stdout: |
          sec:u:255:22:0C7A4D05FA62C85D:1704067200:::u:::scESC:::+::ed25519:::0:
          fpr:::::::::700880D2B800968D1CF1DA160C7A4D05FA62C85D:
          grp:::::::::427A3185DC64580336618982FC78DB62E08E049C:
          uid:u::::1704067200::14B7F2680EF0E8A75F42FD451C4273EBDB099638::Test <test@example.invalid>::::::::::0:
          ssb:u:255:18:483CFE59B287B0A9:1704067200::::::e:::+::cv25519::
          fpr:::::::::3D3FF1AC68A8721AE4401525483CFE59B287B0A9:
          grp:::::::::43E3617454013DD2D1191C48A9C9BDC7566AA286:
        stderr: ""
  expect:
    exit: 6
    error: "confirmation_required: gpg: can't do this in batch mode"
- args:
    - --delete-secret-and-public-keys
    - Test
  runs:
    - argv:
        - --delete-secret-and-public-keys
        - Test
      exit: 130
      stdout: ""
      stderr: |
        gpg (GnuPG) 2.2.40; Copyright (C) 2022 g10 Code GmbH
        This is free software: you are free to change and redistribute it.
        There is NO WARRANTY, to the extent permitted by law.


        gpg: signal Interrupt caught ... exiting
      refusal:
        kind: confirmation_required
        message: "gpg asked: Delete this key from the keyring? (y/N)"
        hint: Pass --batch --yes, and name a secret key by its fingerprint
  looks:
    - name: gpg --no-auto-check-trustdb --with-colons --list-keys -- Test
      value:
        code: 0
        stdout: |
          tru::1:1798897916:0:3:1:5
          pub:u:255:22:D33CE47140FB04FE:1704067200:::u:::scESC:::::ed25519:::0:
          fpr:::::::::17AAC79935D7D5DACF423A6BD33CE47140FB04FE:
          uid:u::::1704067200::14B7F2680EF0E8A75F42FD451C4273EBDB099638::Test <test@example.invalid>::::::::::0:
          sub:u:255:18:33885B0B22FE855B:1704067200::::::e:::::cv25519::
          fpr:::::::::A652CEE1379672587D6652CB33885B0B22FE855B:
        stderr: ""
    - name: gpg --no-auto-check-trustdb --with-colons --list-keys -- Test
      value:
        code: 0
        stdout: |
          tru::1:1798897916:0:3:1:5
          pub:u:255:22:D33CE47140FB04FE:1704067200:::u:::scESC:::::ed25519:::0:
          fpr:::::::::17AAC79935D7D5DACF423A6BD33CE47140FB04FE:
          uid:u::::1704067200::14B7F2680EF0E8A75F42FD451C4273EBDB099638::Test <test@example.invalid>::::::::::0:
          sub:u:255:18:33885B0B22FE855B:1704067200::::::e:::::cv25519::
          fpr:::::::::A652CEE1379672587D6652CB33885B0B22FE855B:
        stderr: ""
  expect:
    exit: 6
    error: "confirmation_required: gpg asked: Delete this key from the keyring? (y/N)"
