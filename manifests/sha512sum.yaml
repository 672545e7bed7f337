manifest: 1
name: sha512sum
description: Compute or check SHA-512 digests
extends: sha256sum
