manifest: 1
name: sha384sum
description: Compute or check SHA-384 digests
extends: sha256sum
