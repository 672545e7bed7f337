manifest: 1
name: sha224sum
description: Compute or check SHA-224 digests
extends: sha256sum
