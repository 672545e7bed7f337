# What lies under every manifest, and holds for a tool that has none. A manifest's own rules are tried first.

# Any tool may start git, ssh or gpg, so their helper programs are kept quiet everywhere.
helpers:
  GIT_EDITOR: editor
  GIT_SEQUENCE_EDITOR: editor
  GIT_ASKPASS: askpass
  GIT_PAGER: pager
  MANPAGER: pager
  SYSTEMD_PAGER: pager
unattended_env:
  SSH_ASKPASS_REQUIRE: never
  GPG_TTY: "{terminal}"
peeks_at_stdin: [rg, ag, ack, ug, ugrep, ast-grep]

# The C library's messages count only at the end of a line or in brackets, where a file's name does not stand.
errors:
  - stderr: '\b(?:[Uu]nrecognized|[Uu]nknown|[Ii]nvalid|[Ii]llegal|[Bb]ad) (?:option|switch|flag)\b|option .*(?:requires an? (?:argument|value)|is ambiguous|doesn''t allow an argument)'
    kind: usage
  - {
      stderr: '(?:: |\(|\] )(?:Permission denied|Operation not permitted)(?:\.?$|\)| \(|: '')',
      kind: permission_denied,
    }
  - {
      stderr: '(?:: |\(|\] )(?:No such (?:file or directory|process|device)|Not a directory)(?:\.?$|\)| \(|: '')',
      kind: not_found,
    }
  - {
      stderr: '(?:: |\(|\] )(?:File exists|Directory not empty|Is a directory|Address already in use)(?:\.?$|\)| \(|: '')',
      kind: conflict,
    }
  - stderr: '(?:: |\(|\] )(?:No space left on device|Input/output error|Read-only file system|Disk quota exceeded|File too large|File name too long|Too many levels of symbolic links|Too many open files|Invalid cross-device link)(?:\.?$|\)| \(|: '')'
    kind: io
  - stderr: '(?:: |\(|\] )(?:Connection (?:refused|reset by peer|timed out)|Network is unreachable|No route to host|Device or resource busy|Resource temporarily unavailable|Temporary failure in name resolution)(?:\.?$|\)| \(|: '')'
    kind: unavailable
  - { stderr: '^.+(?=\n(?:\S+: )?Try .\S+ --help. .*for more information)', kind: usage }
  - { stderr: "^[Uu]sage:", kind: usage }
