# These rules hold for every tool, after those of its own manifest.
# The C library's messages count only at the end of a line or in brackets, where a file's name does not stand.
errors:
  # Some of BusyBox's applets reject a flag with nothing but their usage text, which is then the first thing printed.
  - { stderr: '(?<![^])BusyBox v\d', result: unparsed }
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

# The packages that many tools come in.
message_catalogs: [libc, coreutils, findutils, diffutils, util-linux, procps-ng]
