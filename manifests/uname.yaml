manifest: 1
name: uname
description: Name the kernel and the machine
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false

commands:
  uname:
    description: Show the kernel's name, release and version, the host name and the architecture
    effects: read_only
    cardinality: single
    presentation:
      - -a, --all
      - -s, --kernel-name
      - -n, --nodename
      - -r, --kernel-release
      - -v, --kernel-version
      - -m, --machine
      - -p, --processor
      - -i, --hardware-platform
      - -o, --operating-system
    native: [--help, --version]
    # Unlike -a, this prints the unknown values too, so each has its place.
    add: [-snrvmpio]
    parser:
      type: lines
      # One record, even if the host name has a newline.
      terminator: "\0"
      match: '(?<kernel_name>\S+) (?<hostname>.*) (?<kernel_release>\S+) (?<kernel_version>#.*) (?<machine>\S+) (?<processor>\S+) (?<hardware_platform>\S+) (?<operating_system>\S+)\n'
    fields:
      kernel_name: { type: string, description: "The kernel, such as Linux" }
      hostname: { type: string, description: The machine's name }
      kernel_release: { type: string, description: The kernel's release }
      kernel_version: { type: string, description: The kernel's build number and date }
      machine: { type: string, description: "The architecture, such as x86_64" }
      processor: { type: string, null_if: [unknown], description: The processor type }
      hardware_platform: { type: string, null_if: [unknown], description: The hardware platform }
      operating_system: { type: string, description: "The operating system, such as GNU/Linux" }
    brief:
      # uname prints bare values, to be copied. A model that calls it as a tool can name no flag, and gets them all.
      - text: true
    examples:
      - { args: [-a] }
