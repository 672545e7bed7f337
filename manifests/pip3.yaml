manifest: 1
name: pip3
extends: pip
