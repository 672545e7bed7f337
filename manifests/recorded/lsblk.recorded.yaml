# Written by `clispec-wrap manifest test --record`.
- args:
    - --sysroot
    - .
  runs:
    - argv:
        - --json
        - --bytes
        - --output=NAME,KNAME,PATH,PKNAME,MAJ:MIN,TYPE,SIZE,MOUNTPOINTS,FSTYPE,FSVER,LABEL,UUID,PARTLABEL,PARTUUID,PARTTYPE,PTTYPE,RO,RM,ROTA,HOTPLUG,MODEL,VENDOR,TRAN,STATE,LOG-SEC,PHY-SEC
        - --sysroot
        - .
      exit: 0
      stdout: |
        {
           "blockdevices": [
              {
                 "name": "sda",
                 "kname": "sda",
                 "path": "/dev/sda",
                 "pkname": null,
                 "maj:min": "8:0",
                 "type": "disk",
                 "size": 2097152,
                 "mountpoints": [
                     null
                 ],
                 "fstype": null,
                 "fsver": null,
                 "label": null,
                 "uuid": null,
                 "partlabel": null,
                 "partuuid": null,
                 "parttype": null,
                 "pttype": null,
                 "ro": false,
                 "rm": false,
                 "rota": false,
                 "hotplug": false,
                 "model": null,
                 "vendor": null,
                 "tran": null,
                 "state": null,
                 "log-sec": null,
                 "phy-sec": null,
                 "children": [
                    {
                       "name": "sda1",
                       "kname": "sda1",
                       "path": "/dev/sda1",
                       "pkname": "sda",
                       "maj:min": "8:1",
                       "type": "part",
                       "size": 1048576,
                       "mountpoints": [
                           null
                       ],
                       "fstype": null,
                       "fsver": null,
                       "label": null,
                       "uuid": null,
                       "partlabel": null,
                       "partuuid": null,
                       "parttype": null,
                       "pttype": null,
                       "ro": false,
                       "rm": false,
                       "rota": false,
                       "hotplug": false,
                       "model": null,
                       "vendor": null,
                       "tran": null,
                       "state": null,
                       "log-sec": null,
                       "phy-sec": null
                    }
                 ]
              }
           ]
        }
      stderr: ""
  expect:
    exit: 0
    items:
      - '{"name":"sda","path":"/dev/sda","type":"disk","size_bytes":2097152,"mount_points":[],"parent":null,"depth":0,"kernel_name":"sda","device_number":"8:0","read_only":false,"removable":false,"hotplug":false,"rotational":false,"filesystem_type":null,"filesystem_version":null,"label":null,"uuid":null,"filesystem_size_bytes":null,"used_bytes":null,"available_bytes":null,"used_percent":null,"partition_table":null,"partition_label":null,"partition_uuid":null,"partition_type":null,"partition_type_name":null,"model":null,"vendor":null,"transport":null,"state":null,"logical_sector_bytes":null,"physical_sector_bytes":null,"serial":null,"wwn":null,"revision":null,"scsi_address":null,"scheduler":null,"alignment_bytes":null,"min_io_bytes":null,"optimal_io_bytes":null,"queue_length":null,"read_ahead_bytes":null,"discard_unit_bytes":null,"discard_max_bytes":null,"owner":null,"group":null,"mode":null}'
      - '{"name":"sda1","path":"/dev/sda1","type":"part","size_bytes":1048576,"mount_points":[],"parent":"sda","depth":1,"kernel_name":"sda1","device_number":"8:1","read_only":false,"removable":false,"hotplug":false,"rotational":false,"filesystem_type":null,"filesystem_version":null,"label":null,"uuid":null,"filesystem_size_bytes":null,"used_bytes":null,"available_bytes":null,"used_percent":null,"partition_table":null,"partition_label":null,"partition_uuid":null,"partition_type":null,"partition_type_name":null,"model":null,"vendor":null,"transport":null,"state":null,"logical_sector_bytes":null,"physical_sector_bytes":null,"serial":null,"wwn":null,"revision":null,"scsi_address":null,"scheduler":null,"alignment_bytes":null,"min_io_bytes":null,"optimal_io_bytes":null,"queue_length":null,"read_ahead_bytes":null,"discard_unit_bytes":null,"discard_max_bytes":null,"owner":null,"group":null,"mode":null}'
    result: '{"total":2,"truncated":false}'
- args:
    - /dev/null
  runs:
    - argv:
        - --json
        - --bytes
        - --output=NAME,KNAME,PATH,PKNAME,MAJ:MIN,TYPE,SIZE,MOUNTPOINTS,FSTYPE,FSVER,LABEL,UUID,PARTLABEL,PARTUUID,PARTTYPE,PTTYPE,RO,RM,ROTA,HOTPLUG,MODEL,VENDOR,TRAN,STATE,LOG-SEC,PHY-SEC
        - /dev/null
      exit: 32
      stdout: |
        {
           "blockdevices": [

           ]
        }
      stderr: |
        lsblk: /dev/null: not a block device
  expect:
    exit: 4
    error: "not_found: lsblk: /dev/null: not a block device"
