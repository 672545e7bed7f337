manifest: 1
name: free
description: Report free and used memory
grammar: { abbreviations: true }
locale: neutral
stdin: ignored
can_prompt: false
errors:
  - { stderr: "^free: (?:seconds argument|failed to parse|Multiple unit)", kind: usage }

defaults:
  effects: read_only
  args:
    -v, --committed: Report committed memory too
  other_args:
    -l, --lohi: Report low and high memory too
  presentation:
    - -b, --bytes
    - -k, --kibi
    - -m, --mebi
    - -g, --gibi
    - -h, --human
    - -t, --total
    - -w, --wide
    - --kilo
    - --mega
    - --giga
    - --tera
    - --peta
    - --tebi
    - --pebi
    - --si
  native: [--help, "-V, --version"]
  add: [--bytes, --wide]
  parser:
    type: blocks
    ignore: ^ +total +used +free +shared +buffers +cache +available$
    match:
      - 'Mem: +(?<total_bytes>\d+) +(?<used_bytes>\d+) +(?<free_bytes>\d+) +(?<shared_bytes>\d+) +(?<buffers_bytes>\d+) +(?<cache_bytes>\d+) +(?<available_bytes>\d+)'
      - 'Swap: +(?<swap_total_bytes>\d+) +(?<swap_used_bytes>\d+) +(?<swap_free_bytes>\d+)'
      - 'Low: +(?<low_total_bytes>\d+) +\d+ +(?<low_free_bytes>\d+)'
      - 'High: +(?<high_total_bytes>\d+) +\d+ +(?<high_free_bytes>\d+)'
      - 'Comm: +(?<commit_limit_bytes>\d+) +(?<committed_bytes>\d+) +-?\d+'
  fields:
    total_bytes: { type: size, description: All usable memory }
    used_bytes: { type: size, description: The memory in use }
    free_bytes: { type: size, description: The memory that holds nothing }
    available_bytes: { type: size, description: What new programs can get without swapping }
    shared_bytes: { type: size, description: Shared memory and tmpfs }
    buffers_bytes: { type: size, description: The kernel's buffers }
    cache_bytes: { type: size, description: The page cache and reclaimable slabs }
    swap_total_bytes: { type: size, description: All swap space }
    swap_used_bytes: { type: size, description: The swap in use }
    swap_free_bytes: { type: size, description: The free swap }
    commit_limit_bytes: { type: size, nullable: true, description: "With --committed: what may be promised" }
    committed_bytes: { type: size, nullable: true, description: "With --committed: what has been promised" }
    low_total_bytes: { type: size, nullable: true, description: "With --lohi: all low memory" }
    low_free_bytes: { type: size, nullable: true, description: "With --lohi: the free low memory" }
    high_total_bytes: { type: size, nullable: true, description: "With --lohi: all high memory" }
    high_free_bytes: { type: size, nullable: true, description: "With --lohi: the free high memory" }

commands:
  free:
    description: Show memory and swap, in exact bytes
    cardinality: single
    reserved: [--seconds, --count]
    examples:
      - { args: [-h] }

  --seconds:
    description: Show memory and swap again and again
    output_kind: stream
    selected_by: [--count]
    args:
      -s, --seconds SECONDS: { type: number, description: The pause between samples }
      -c, --count N: { type: integer, description: Stop after this many samples }
    brief:
      - { when: { no_flag: --count }, text: true }
    examples:
      - { args: [-s, "0.1", -c, "2"] }
