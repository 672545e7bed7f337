# Written by `clispec-wrap manifest test --record`.
- args:
    - -s
    - -F
    - fstab
  runs:
    - argv:
        - --json
        - --bytes
        - --output=TARGET,SOURCE,FSTYPE,OPTIONS,FSROOT,MAJ:MIN,PROPAGATION,ID,FREQ,PASSNO
        - --nofsroot
        - -s
        - -F
        - fstab
      exit: 0
      stdout: |
        {
           "filesystems": [
              {
                 "target": "/mnt/my disk",
                 "source": "/dev/sda1",
                 "fstype": "ext4",
                 "options": "ro,noatime",
                 "fsroot": null,
                 "maj:min": null,
                 "propagation": null,
                 "id": null,
                 "freq": 0,
                 "passno": 2
              }
           ]
        }
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"mount_point":"/mnt/my disk","source":"/dev/sda1","type":"ext4","options":["ro","noatime"],"read_only":true,"root":null,"device_number":null,"propagation":null,"id":null,"depth":0,"parent":null,"size_bytes":null,"used_bytes":null,"available_bytes":null,"used_percent":null,"label":null,"uuid":null,"partition_label":null,"partition_uuid":null,"vfs_options":null,"fs_options":null,"dump_days":0,"check_order":2}'
    result: '{"total":1,"truncated":false}'
- args:
    - /sys
  runs:
    - argv:
        - --json
        - --bytes
        - --output=TARGET,SOURCE,FSTYPE,OPTIONS,FSROOT,MAJ:MIN,PROPAGATION,ID
        - --nofsroot
        - /sys
      exit: 0
      stdout: |
        {
           "filesystems": [
              {
                 "target": "/sys",
                 "source": "sysfs",
                 "fstype": "sysfs",
                 "options": "rw,relatime",
                 "fsroot": "/",
                 "maj:min": "0:25",
                 "propagation": "private",
                 "id": 55
              }
           ]
        }
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"mount_point":"/sys","source":"sysfs","type":"sysfs","options":["rw","relatime"],"read_only":false,"root":"/","device_number":"0:25","propagation":"private","id":55,"depth":0,"parent":null,"size_bytes":null,"used_bytes":null,"available_bytes":null,"used_percent":null,"label":null,"uuid":null,"partition_label":null,"partition_uuid":null,"vfs_options":null,"fs_options":null,"dump_days":null,"check_order":null}'
    result: '{"total":1,"truncated":false}'
- args:
    - /no/such/path
  runs:
    - argv:
        - --json
        - --bytes
        - --output=TARGET,SOURCE,FSTYPE,OPTIONS,FSROOT,MAJ:MIN,PROPAGATION,ID
        - --nofsroot
        - /no/such/path
      exit: 1
      stdout: ""
      stderr: ""
  expect:
    exit: 1
    items: []
    result: '{"total":0,"truncated":false}'
