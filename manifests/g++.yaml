manifest: 1
name: g++
description: Compile and link C++ programs
extends: gcc
commands:
  g++:
    id: plus_plus
