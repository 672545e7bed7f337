manifest: 1
name: python3
extends: python
