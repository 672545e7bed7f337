manifest: 1
name: md5sum
description: Compute or check MD5 digests
extends: sha256sum
