manifest: 1
name: lscpu
description: Describe the processors
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
errors:
  - { stderr: "mutually exclusive|cannot be combined|may only be used with|unknown column", kind: usage }

x-text: &text { type: string, nullable: true }
x-count: &count { type: integer, nullable: true }
x-number: &number { type: number, nullable: true }
x-machine: &machine |
  cpu=sys/devices/system/cpu
  mkdir -p proc $cpu/cpu0/{topology,cache/index0}
  printf 'processor\t: 0\nvendor_id\t: Test\nmodel name\t: Test CPU\nflags\t\t: fpu lm\n\n' >proc/cpuinfo
  for list in possible present online; do echo 0 >$cpu/$list; done
  cd $cpu/cpu0
  echo 1 | tee topology/{thread,core}_siblings cache/index0/{level,shared_cpu_map}
  echo Data >cache/index0/type; echo 32K >cache/index0/size

defaults:
  effects: read_only
  other_args:
    -s, --sysroot FOLDER: { type: path, description: Read another system's /sys and /proc from here }
  presentation: ["-B, --bytes", "-x, --hex"]
  native: ["-J, --json", "-p, --parse[=COLUMNS]", --output-all, "-h, --help", "-V, --version"]

commands:
  lscpu:
    description: Show the processor's model, its cores, caches and features
    cardinality: single
    reserved: [--extended, --caches]
    add: [--json, --bytes]
    parser: { type: module, module: util-linux/lscpu }
    fields:
      architecture: { type: string, from: Architecture, description: "Such as x86_64 or aarch64" }
      cpus: { type: integer, from: CPU(s), description: How many logical CPUs there are }
      online_cpus: { <<: *text, from: On-line CPU(s) list, description: "Those in use, such as 0-3" }
      vendor: { <<: *text, from: Vendor ID, description: The maker }
      model_name: { <<: *text, from: Model name, description: "The model. A second kind of core is described in other" }
      family: { <<: *text, from: CPU family, description: The family's number }
      model: { <<: *text, from: Model, description: The model's number }
      stepping: { <<: *text, from: Stepping, description: The revision }
      sockets: { <<: *count, from: Socket(s), description: How many sockets there are }
      cores_per_socket: { <<: *count, from: Core(s) per socket, description: The cores in each }
      threads_per_core: { <<: *count, from: Thread(s) per core, description: The logical CPUs of each core }
      max_mhz: { <<: *number, from: CPU max MHz, description: The highest clock rate }
      min_mhz: { <<: *number, from: CPU min MHz, description: The lowest clock rate }
      byte_order: { <<: *text, from: Byte Order, description: Little Endian or Big Endian }
      virtualization: { <<: *text, from: Virtualization, description: "Its support for guests, such as VT-x" }
      hypervisor: { <<: *text, from: Hypervisor vendor, description: The hypervisor that this system runs under }
      flags: { type: array, from: Flags, split: whitespace, default: [], description: Its features }
      caches:
        type: array
        description: Its caches
        items:
          type: object
          fields:
            name: { type: string, description: Such as L1d }
            size_bytes: { type: size, from: size, description: The size of all instances together }
            instances: { <<: *count, description: How many there are }
      numa_nodes:
        type: array
        description: Its NUMA nodes
        items:
          type: object
          fields:
            node: { type: integer, description: The node's number }
            cpus: { type: string, description: "Its CPUs, such as 0-3" }
      vulnerabilities:
        type: array
        description: The hardware flaws that the kernel knows of
        items:
          type: object
          fields:
            name: { type: string, description: The flaw }
            status: { type: string, description: Whether it applies and how it is dealt with }
      other:
        type: array
        description: Everything else that lscpu says
        items:
          type: object
          fields:
            name: { type: string, description: The label }
            value: { <<: *text, description: The value }
    examples:
      - { args: [--sysroot, .], setup: *machine }

  --extended:
    description: List the logical CPUs
    cardinality: unbounded
    args:
      -e, --extended[=COLUMNS]:
        # The JSON of --extended is not valid where a value is missing.
        replace_with: ["--parse=CPU,CORE,SOCKET,NODE,ONLINE,MHZ,MAXMHZ,MINMHZ"]
        description: One record for each CPU
      -b, --online: Only online CPUs
      -c, --offline: Only offline CPUs
    other_args:
      -a, --all: Online and offline CPUs
      -y, --physical: Give the hardware's own numbers
    variants:
      - { when: { no_flag: [--all, --online, --offline] }, add: [--all] }
      - when: { value: { --extended: "^=?(?!(?:(?:CPU|CORE|SOCKET|NODE|ONLINE|(?:MAX|MIN)?MHZ|cpu|core|socket|node|online|(?:max|min)?mhz)(?:,|$))+$)[^=]" } }
        unparsed: a column has no field
    parser: { type: table, delimiter: ",", ignore: "^#", columns: [cpu, core, socket, node, online, mhz, maxmhz, minmhz] }
    fields:
      cpu: { type: integer, description: The logical CPU }
      core: { type: integer, nullable: true, description: Its core }
      socket: { type: integer, nullable: true, description: Its socket }
      node: { type: integer, nullable: true, description: Its NUMA node }
      online: { type: boolean, map: { Y: true, N: false }, nullable: true, description: Whether it is in use }
      mhz: { type: number, nullable: true, description: Its clock rate now }
      max_mhz: { type: number, from: maxmhz, nullable: true, description: Its highest clock rate }
      min_mhz: { type: number, from: minmhz, nullable: true, description: Its lowest clock rate }
    examples:
      - { args: [-e, --sysroot, .], setup: *machine }

  --caches:
    description: List the kinds of cache
    cardinality: bounded
    args:
      -C, --caches: One record for each kind of cache
    add: [--json, --bytes]
    parser: { type: json, path: caches }
    fields:
      name: { type: string, description: Such as L1d }
      level: { <<: *count, description: Its level }
      type: { <<: *text, decode: lowercase, description: "data, instruction or unified" }
      size_bytes: { type: size, from: all-size, nullable: true, description: The size of all instances together }
      instance_bytes: { type: size, from: one-size, nullable: true, description: The size of one }
      ways: { <<: *count, description: Its associativity }
      sets: { <<: *count, description: How many sets it has }
      line_bytes: { type: size, from: coherency-size, nullable: true, description: The size of a cache line }
    examples:
      - { args: [-C, --sysroot, .], setup: *machine }
