# Written by `clispec-wrap manifest test --record`.
- args:
    - x509
    - -in
    - cert.pem
    - -noout
    - -text
  runs:
    - argv:
        - x509
        - -subject
        - -issuer
        - -serial
        - -dates
        - -subject_hash
        - -nameopt
        - RFC2253,-esc_msb
        - -text
        - -certopt
        - no_header,no_version,no_serial,no_validity,no_subject,no_issuer,no_pubkey,no_sigdump,no_aux
        - -in
        - cert.pem
      exit: 0
      stdout: |
        subject=CN=example.invalid
        issuer=CN=example.invalid
        serial=44E4A2732C58C65C5611C82976AEACC0DD06566E
        notBefore=Jan  2 14:03:43 2027 GMT
        notAfter=Feb  1 14:03:43 2027 GMT
        ce5b2df4
                Signature Algorithm: ED25519
                X509v3 extensions:
                    X509v3 Subject Key Identifier: 
                        CC:23:BF:7E:A1:0B:80:26:AE:9E:40:B8:FE:10:E0:4D:58:2B:54:1F
                    X509v3 Authority Key Identifier: 
                        CC:23:BF:7E:A1:0B:80:26:AE:9E:40:B8:FE:10:E0:4D:58:2B:54:1F
                    X509v3 Basic Constraints: critical
                        CA:TRUE
                    X509v3 Subject Alternative Name: 
                        DNS:example.invalid, IP Address:127.0.0.1
        -----BEGIN CERTIFICATE-----
        MIIBazCCAR2gAwIBAgIUROSicyxYxlxWEcgpdq6swN0GVm4wBQYDK2VwMBoxGDAW
        BgNVBAMMD2V4YW1wbGUuaW52YWxpZDAeFw0yNzAxMDIxNDAzNDNaFw0yNzAyMDEx
        NDAzNDNaMBoxGDAWBgNVBAMMD2V4YW1wbGUuaW52YWxpZDAqMAUGAytlcAMhAONx
        DFM/FEkycZQCVpUlk3mo1CpVcHxutKMLLrmkDMv5o3UwczAdBgNVHQ4EFgQUzCO/
        fqELgCaunkC4/hDgTVgrVB8wHwYDVR0jBBgwFoAUzCO/fqELgCaunkC4/hDgTVgr
        VB8wDwYDVR0TAQH/BAUwAwEB/zAgBgNVHREEGTAXgg9leGFtcGxlLmludmFsaWSH
        BH8AAAEwBQYDK2VwA0EA0cIWgWaXGVCh1hD/v4cg/cz0eeHlcmqG0TUSBeMzFJ2h
        cCQUJ1zJaQj33fI9sK4stSPdiyFxv+7EIpmgPnuTAA==
        -----END CERTIFICATE-----
      stderr: ""
  expect:
    exit: 0
    result: '{"subject":"CN=example.invalid","common_name":"example.invalid","issuer":"CN=example.invalid","issuer_common_name":"example.invalid","serial":"44E4A2732C58C65C5611C82976AEACC0DD06566E","not_before":"2027-01-02T14:03:43Z","not_after":"2027-02-01T14:03:43Z","alt_names":[{"type":"dns","value":"example.invalid"},{"type":"ip address","value":"127.0.0.1"}],"ca":true,"key_type":"ed25519","key_bits":null,"key_curve":null,"signature_algorithm":"ED25519","sha256_fingerprint":"3D:16:C6:51:C9:5F:C6:EC:92:57:53:A5:4A:EC:A1:52:B0:0C:51:C5:B1:6B:9C:9A:8E:04:65:DA:E0:C5:95:F4","sha1_fingerprint":"C0:16:BB:28:20:A6:CB:7B:B9:65:7E:00:76:1A:27:1C:C6:EC:AE:46","subject_hash":"ce5b2df4","extensions":[{"name":"Subject Key Identifier","critical":false,"value":"CC:23:BF:7E:A1:0B:80:26:AE:9E:40:B8:FE:10:E0:4D:58:2B:54:1F"},{"name":"Authority Key Identifier","critical":false,"value":"CC:23:BF:7E:A1:0B:80:26:AE:9E:40:B8:FE:10:E0:4D:58:2B:54:1F"},{"name":"Basic Constraints","critical":true,"value":"CA:TRUE"},{"name":"Subject Alternative Name","critical":false,"value":"DNS:example.invalid, IP Address:127.0.0.1"}],"matches":null,"modulus":null,"pem":null}'
- args:
    - x509
    - -in
    - missing.pem
  runs:
    - argv:
        - x509
        - -subject
        - -issuer
        - -serial
        - -dates
        - -subject_hash
        - -nameopt
        - RFC2253,-esc_msb
        - -text
        - -certopt
        - no_header,no_version,no_serial,no_validity,no_subject,no_issuer,no_pubkey,no_sigdump,no_aux
        - -in
        - missing.pem
      exit: 1
      stdout: ""
      stderr: |
        Could not open file or uri for loading certificate from missing.pem
        40E7D8422B7F0000:error:16000069:STORE routines:ossl_store_get0_loader_int:unregistered scheme:../crypto/store/store_register.c:237:scheme=file
        40E7D8422B7F0000:error:80000002:system library:file_open:No such file or directory:../providers/implementations/storemgmt/file_store.c:266:calling stat(missing.pem)
        Unable to load certificate
  expect:
    exit: 4
    error: "not_found: a file does not exist"
- args:
    - x509
    - -in
    - cert.pem
    - -checkend
    - "31536000"
  runs:
    - argv:
        - x509
        - -subject
        - -enddate
        - -nameopt
        - RFC2253,-esc_msb
        - -in
        - cert.pem
        - -checkend
        - "31536000"
      exit: 1
      stdout: |
        subject=CN=example.invalid
        notAfter=Feb  1 14:03:44 2027 GMT
        Certificate will expire
      stderr: ""
  expect:
    exit: 1
    result: '{"expiring":true,"subject":"CN=example.invalid","not_after":"2027-02-01T14:03:44Z"}'
- args:
    - x509
    - -in
    - cert.pem
    - -outform
    - DER
    - -out
    - cert.der
  runs:
    - argv:
        - x509
        - -in
        - cert.pem
        - -outform
        - DER
        - -out
        - cert.der
      exit: 0
      stdout: ""
      stderr: ""
  looks:
    - name: output is a file
      value: true
    - name: openssl x509 -in cert.der -inform DER -subject -issuer -serial -dates -subject_hash -nameopt RFC2253,-esc_msb -text -certopt no_header,no_version,no_serial,no_validity,no_subject,no_issuer,no_pubkey,no_sigdump,no_aux
      value:
        code: 0
        stdout: |
          subject=CN=example.invalid
          issuer=CN=example.invalid
          serial=013F907D401FCE8E6C70736E52757C16CDF0E14B
          notBefore=Jan  4 16:03:05 2027 GMT
          notAfter=Feb  3 16:03:05 2027 GMT
          ce5b2df4
                  Signature Algorithm: ED25519
                  X509v3 extensions:
                      X509v3 Subject Key Identifier: 
                          2E:0D:A1:16:A1:B5:69:26:1E:31:EB:ED:E7:DA:CC:45:72:61:F9:B4
                      X509v3 Authority Key Identifier: 
                          2E:0D:A1:16:A1:B5:69:26:1E:31:EB:ED:E7:DA:CC:45:72:61:F9:B4
                      X509v3 Basic Constraints: critical
                          CA:TRUE
                      X509v3 Subject Alternative Name: 
                          DNS:example.invalid, IP Address:127.0.0.1
          -----BEGIN CERTIFICATE-----
          MIIBazCCAR2gAwIBAgIUAT+QfUAfzo5scHNuUnV8Fs3w4UswBQYDK2VwMBoxGDAW
          BgNVBAMMD2V4YW1wbGUuaW52YWxpZDAeFw0yNzAxMDQxNjAzMDVaFw0yNzAyMDMx
          NjAzMDVaMBoxGDAWBgNVBAMMD2V4YW1wbGUuaW52YWxpZDAqMAUGAytlcAMhAGxQ
          t13tH4nWq/gHU33sYpk8r9qr01N8UGgxWIwmWGVlo3UwczAdBgNVHQ4EFgQULg2h
          FqG1aSYeMevt59rMRXJh+bQwHwYDVR0jBBgwFoAULg2hFqG1aSYeMevt59rMRXJh
          +bQwDwYDVR0TAQH/BAUwAwEB/zAgBgNVHREEGTAXgg9leGFtcGxlLmludmFsaWSH
          BH8AAAEwBQYDK2VwA0EAgAOMU61zZvjlGbIcPIofO7mkxS4bZREJ9bDnWiSavw70
          0I6EXTIpCtejsJsKl5bSwhULyJjyHyZBn9fn2f+zAA==
          -----END CERTIFICATE-----
        stderr: ""
  expect:
    exit: 0
    result: '{"subject":"CN=example.invalid","common_name":"example.invalid","issuer":"CN=example.invalid","issuer_common_name":"example.invalid","serial":"013F907D401FCE8E6C70736E52757C16CDF0E14B","not_before":"2027-01-04T16:03:05Z","not_after":"2027-02-03T16:03:05Z","alt_names":[{"type":"dns","value":"example.invalid"},{"type":"ip address","value":"127.0.0.1"}],"ca":true,"key_type":"ed25519","key_bits":null,"key_curve":null,"signature_algorithm":"ED25519","sha256_fingerprint":"19:51:D2:F7:9C:73:89:52:06:0F:F2:6C:6F:B8:EE:7D:86:D1:11:55:78:2C:21:6C:E8:92:2A:30:82:62:CC:7B","sha1_fingerprint":"4C:20:9B:BF:FA:1F:33:7B:C4:12:4B:3A:74:AE:1D:A5:39:80:DE:E6","subject_hash":"ce5b2df4","extensions":[{"name":"Subject Key Identifier","critical":false,"value":"2E:0D:A1:16:A1:B5:69:26:1E:31:EB:ED:E7:DA:CC:45:72:61:F9:B4"},{"name":"Authority Key Identifier","critical":false,"value":"2E:0D:A1:16:A1:B5:69:26:1E:31:EB:ED:E7:DA:CC:45:72:61:F9:B4"},{"name":"Basic Constraints","critical":true,"value":"CA:TRUE"},{"name":"Subject Alternative Name","critical":false,"value":"DNS:example.invalid, IP Address:127.0.0.1"}],"path":"cert.der","changed":true}'
- args:
    - version
  runs:
    - argv:
        - version
      exit: 0
      stdout: |
        OpenSSL 3.0.19 27 Jan 2026 (Library: OpenSSL 3.0.19 27 Jan 2026)
      stderr: ""
  expect:
    exit: 0
    result: '{"name":"OpenSSL","version":"3.0.19","library_version":"3.0.19"}'
