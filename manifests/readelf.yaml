manifest: 1
name: readelf
description: Show what is in ELF programs, libraries and object files
locale: neutral
stdin: ignored
can_prompt: false

kinds:
  corrupt_data: { exit_code: 20, description: "The input is damaged, or is not in the expected format" }
errors:
  - { stderr: ": No such file$", kind: not_found }
  - { stderr: "is not readable$", kind: permission_denied }
  - { stderr: "is not an ordinary file$|Nothing to do", kind: usage }
  - { stderr: "Not an ELF file|Failed to read file(?:'s magic number| header)|extends past end of file", kind: corrupt_data }

defaults:
  effects: read_only
  args:
    paths...: { type: path, required: true, description: "The ELF files, or archives of them" }
  other_args:
    -W, --wide: Cut no names
  native: ["-H, --help", "-v, --version"]

x-file: &file { match: "File: (?<file>.*)", as: section }
x-hex: &hex { type: string, extract: "^(?:0x)?0*(.+)" }
x-hex-bytes: &hex-bytes { type: integer, base: 16 }
x-object: &object |
  echo 'int count = 1; int next(void) { return count++; }' >a.c
  gcc -shared -fPIC -nostdlib -Wl,-soname,liba.so.1 -o liba.so a.c

groups:
  report:
    cardinality: unbounded
    add: [--wide]
    fields:
      file: { type: path, nullable: true, description: "The file or archive member, if there are several" }
  symbols:
    use: [report]
    args:
      -C, --demangle: Give C++ names as they are written in the source
    add: [--sym-base=10]
    parser:
      type: lines
      ignore: "^ +Num: +Value +Size Type |^Dynamic symbol information is not available"
      match:
        - *file
        - { match: "Symbol table '(?<table>.*)' contains \\d+ entr(?:y|ies):", as: section }
        - ' *(?<index>\d+): (?<value>[0-9a-f]+) +(?<size_bytes>\d+) (?<type><[^>]+>: \d+|\w+) +(?<binding><[^>]+>: \d+|\w+) +(?<visibility>[A-Z]+)(?: +\[[^\]]*\])? +(?<section>\w+) (?<name>.*?)(?: \(\d+\))?'
    fields:
      table: { type: string, description: The table that lists it }
      index: { type: integer, description: Its number in that table }
      name: { type: string, description: "Its name, with any version after @, or after @@ for the default one" }
      type: { type: string, description: "Such as FUNC, OBJECT or NOTYPE" }
      binding: { type: string, usual: GLOBAL, description: "Such as GLOBAL, LOCAL or WEAK" }
      visibility: { type: string, usual: DEFAULT, description: "DEFAULT, HIDDEN, PROTECTED or INTERNAL" }
      section: { type: string, description: "The number of the section that defines it, or UND if another file does, ABS or COM" }
      value: { <<: *hex, usual: "0", description: Its address or offset in hexadecimal }
      size_bytes: { type: size, usual: 0, description: Its size }

commands:
  --file-header:
    description: Show each file's class, machine, type and entry point
    use: [report]
    args:
      -h, --file-header: Show the header
    parser:
      type: blocks
      ignore: "^  (?:Magic|Version|Size of [a-z ]+):"
      match:
        - *file
        - { match: "ELF Header:", start: true }
        - '  Class: +ELF(?<bits>\d+)'
        - "  Data: +2's complement, (?<byte_order>little|big) endian"
        - "  OS/ABI: +(?<abi>.*)"
        - '  ABI Version: +(?<abi_version>\d+)'
        - '  Type: +(?<type>.*?)(?: \((?<type_description>[A-Z].*)\))?'
        - "  Machine: +(?<machine>.*)"
        - '  Entry point address: +(?<entry>\S+)'
        - '  Start of program headers: +(?<program_headers_offset>\d+) .*'
        - '  Start of section headers: +(?<section_headers_offset>\d+) .*'
        - "  Flags: +(?<flags>.*)"
        # A count that does not fit in the header follows in brackets.
        - '  Number of program headers: +(?:\d+ \()?(?<program_headers>\d+)\)?'
        - '  Number of section headers: +(?:\d+ \()?(?<section_headers>\d+)\)?'
        - '  Section header string table index: +(?:\d+ \()?(?<names_section>\d+).*'
    fields:
      bits: { type: integer, description: 32 or 64 }
      byte_order: { type: string, enum: [little, big], description: Which end of a number comes first }
      machine: { type: string, description: The kind of processor }
      type: { type: string, description: "REL, EXEC, DYN or CORE" }
      type_description: { type: string, nullable: true, description: "The type in words, which tells a program from a library" }
      abi: { type: string, description: The operating system's ABI }
      abi_version: { type: integer, usual: 0, description: Its version }
      entry: { <<: *hex, description: "The address where it starts, in hexadecimal" }
      flags: { type: string, usual: "0x0", description: "The processor's flags, and their meaning" }
      program_headers: { type: integer, description: How many segments it has }
      program_headers_offset: { type: integer, description: Where their table is in the file }
      section_headers: { type: integer, description: How many sections it has }
      section_headers_offset: { type: integer, description: Where their table is in the file }
      names_section: { type: integer, description: The section that holds the names of sections }
    examples:
      - { args: [--file-header, /bin/sh], setup: "", publish: true }
      - { args: [-h, a.c], setup: *object }

  --dynamic:
    description: List what the loader is told, such as the libraries that a file needs and where to look for them
    use: [report]
    args:
      -d, --dynamic: List the dynamic section
    parser:
      type: lines
      ignore: "^(?:Dynamic section at offset |  Tag +Type |There is no dynamic section in this file)"
      match:
        - *file
        - ' 0x[0-9a-f]+ \((?<tag>NEEDED|SONAME|RPATH|RUNPATH)\) +[A-Za-z ]+: \[(?<value>.*)\]'
        - ' 0x[0-9a-f]+ \((?<tag>[^)]+)\) *(?:Flags: )?(?<value>.*)'
    fields:
      tag: { type: string, description: "Such as NEEDED, SONAME or RUNPATH" }
      value: { type: string, description: "A library's name, a search path, an address, a size or flags" }
    examples:
      - { args: [-d, liba.so], setup: *object }

  --section-headers:
    description: List the sections
    use: [report]
    args:
      -S, --section-headers, --sections: List the sections
    parser:
      type: lines
      ignore: '^(?:There (?:are|is) (?:\d+|no) section|Section Headers?:|  \[Nr\] |Key to Flags:|  [A-Za-z] \()'
      match:
        - *file
        - '  \[ *(?<index>\d+)\] (?<name>.*?) +(?<type>SYMTAB SECTION INDICES|\S+(?:: <unknown>)?) +(?<address>[0-9a-f]{8,16}) (?<offset>[0-9a-f]{6,}) (?<size_bytes>[0-9a-f]{6,}) (?<entry_bytes>[0-9a-f]{2,}) +(?<flags>[A-Za-z]*) +(?<link>\d+) +(?<info>\d+) +(?<alignment>\d+)'
    fields:
      index: { type: integer, description: Its number }
      name: { type: string, description: Its name }
      type: { type: string, description: "Such as PROGBITS, NOBITS or SYMTAB" }
      address: { <<: *hex, usual: "0", description: "Its address in memory, in hexadecimal" }
      offset: { <<: *hex-bytes, description: Where it is in the file }
      size_bytes: { <<: *hex-bytes, description: Its size }
      entry_bytes: { <<: *hex-bytes, usual: 0, description: "The size of each entry, if it is a table" }
      flags: { type: string, usual: "", description: "Such as W for writable, A for loaded and X for executable" }
      link: { type: integer, usual: 0, description: The section that it refers to }
      info: { type: integer, usual: 0, description: A number whose meaning depends on the type }
      alignment: { type: integer, usual: 1, description: Its address is a multiple of this }
    examples:
      - { args: [-S, liba.so], setup: *object }

  --syms:
    description: List the symbols of all tables
    use: [symbols]
    args:
      -s, --syms, --symbols: List the symbols
    examples:
      - { args: [-s, liba.so], setup: *object }

  --dyn-syms:
    description: List the symbols that a file exports and imports
    use: [symbols]
    args:
      --dyn-syms: List the dynamic symbols
    brief:
      - hide: [table]
    examples:
      - { args: [--dyn-syms, liba.so], setup: *object }

  readelf:
    description: Show the other reports, as readelf's own text
    output_kind: opaque
    media_type: text/plain
    args:
      -l, --program-headers, --segments: Show the segments, and the loader that the file asks for
      -n, --notes: Show the notes, such as the build ID
      -V, --version-info: Show the versions of symbols that the file defines and needs
      -r, --relocs: Show the relocations
      -p, --string-dump SECTION: Show the strings in this section
    other_args:
      -x, --hex-dump SECTION: Show the bytes of this section
      -A, --arch-specific: Show what is particular to the processor
      -e, --headers: Show all the headers
      -a, --all: Show nearly everything
