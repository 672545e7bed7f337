manifest: 1
name: sha1sum
description: Compute or check SHA-1 digests
extends: sha256sum
