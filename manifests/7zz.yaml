manifest: 1
name: 7zz
description: Make, list, check and unpack archives with 7-Zip's own build for Unix
extends: 7z
